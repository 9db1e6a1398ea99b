import {
  AXES,
  azimuthHarmonics,
  countRowBlocks,
  ELEVATION_UNIT_DEGREES,
  HEADS,
  objectLayout,
  type PyramidLayout,
  partCentres,
  partLayout,
  pyramidCode,
  ROW_SCALE,
  sideMoves,
  withoutProportions,
} from '@viewsphere/appearance/stages';
import { type LinearModel, type Objective, solveLinear } from '@viewsphere/appearance/training';
import {
  azimuthSector,
  createRandom,
  DIRECTIONS,
  type PartGrid,
  partAt,
  RADIANS_PER_DEGREE,
  turnDegrees,
} from '@viewsphere/core';
import { countWords, WORD_DIMENSIONS } from '@viewsphere/kernels';
import { meetsEdges } from '../detector/edges.ts';
import {
  CORRECTABLE_OVERLAP,
  type Describing,
  unpackSamples,
  type WindowSample,
  type WindowSamples,
} from './window-samples.ts';

export interface SolveInput {
  /** Those of the folds to train on. */
  readonly packs: readonly WindowSamples[];
  readonly describing: Describing;
  readonly seed: number;
}

/** A target and its cost; undefined leaves the sample out. */
type Lesson<Sample> = (sample: Sample) => readonly [target: number, cost: number] | undefined;

/** From this overlap on, a window counts as showing its object. */
const SHOWING_OVERLAP = 0.6;
const COSTS = {
  object: 3,
  overlap: 1,
  sides: 8,
  view: 8,
  preDetector: 1,
  parts: 0.5,
};
/** An object costs this many times a piece of background, and a partial one this share of that. */
const OBJECT_COST = 3;
const PARTIAL_SHARE = 0.5;
/** The cosine of the widest angle from an axis at which a view still teaches it. */
const ALONG_AXIS = 0.75;
/** The viewpoint is read from corrected boxes, which overlap about this much, so looser ones count for less. */
const TIGHT_OVERLAP = 0.8;
/** A part costs this many times anything else. */
const PART_COST = 4;
const PART_SAMPLES = 60_000;
const MOST_PARTS_PER_WINDOW = 10;
/** A part is not trained against itself as seen from this near its own direction. */
const NEAR_DIRECTION_DEGREES = 35;

function objective<Sample>(loss: Objective['loss'], samples: readonly Sample[], lesson: Lesson<Sample>): Objective {
  const targets = new Float32Array(samples.length);
  const costs = new Float32Array(samples.length);
  for (const [i, sample] of samples.entries()) [targets[i], costs[i]] = lesson(sample) ?? [0, 0];
  return { loss, targets, costs };
}

function trust({ example, weight }: WindowSample): number {
  return weight * (example?.kind === 'whole' ? 1 : PARTIAL_SHARE);
}

function objectLesson(cost: number, wholeOnly: boolean): Lesson<WindowSample> {
  return (sample) => {
    if (sample.isBackground) return [-1, cost * sample.weight];
    if (sample.overlap < SHOWING_OVERLAP || (wholeOnly && sample.example?.kind !== 'whole')) return undefined;
    return [1, cost * OBJECT_COST * trust(sample)];
  };
}

function headObjective(head: number, samples: readonly WindowSample[]): Objective {
  if (head === HEADS.whole || head === HEADS.any)
    return objective('hinge', samples, objectLesson(COSTS.object, head === HEADS.whole));
  return objective(head >= HEADS.ends ? 'hinge' : 'squared', samples, (sample) => {
    const { example, overlap, box, image } = sample;
    if (!example) return undefined;
    if (head === HEADS.overlap)
      return overlap > 0.15 ? [4 * (overlap - 0.5), COSTS.overlap * Math.min(trust(sample), 0.2)] : undefined;
    if (overlap < CORRECTABLE_OVERLAP) return undefined;
    if (head >= HEADS.sides && head < HEADS.harmonics) {
      const side = head - HEADS.sides;
      // Where a photo cuts an object off, nobody knows where it ends.
      if (!example.fullExtent && meetsEdges(example.box, image)[side]) return undefined;
      return [
        sideMoves(box, example.box)[side],
        COSTS.sides * trust(sample) * (example.fullExtent ? 1 : PARTIAL_SHARE),
      ];
    }
    const degrees = head === HEADS.elevation ? example.elevationDegrees : example.azimuthDegrees;
    if (degrees === undefined || overlap < 0.5) return undefined;
    if (head === HEADS.elevation) return [degrees / ELEVATION_UNIT_DEGREES, COSTS.view * trust(sample)];
    const cost = COSTS.view * trust(sample) * (example.rarity ?? 1) * (overlap / TIGHT_OVERLAP) ** 3;
    if (head < HEADS.ends) return [azimuthHarmonics(degrees)[head - HEADS.harmonics], cost];
    const along = Math.cos((degrees - ((head - HEADS.ends) * 180) / AXES) * RADIANS_PER_DEGREE);
    return Math.abs(along) > ALONG_AXIS ? [Math.sign(along), cost] : undefined;
  });
}

export function solveHeads({
  packs,
  describing,
  seed,
  heads,
}: SolveInput & { heads: readonly number[] }): LinearModel[] {
  const samples = unpackSamples(packs);
  const blockCount = countRowBlocks(describing.shape, describing.codebooks);
  // A box round only the visible part would teach false proportions for its azimuth.
  const teachesAzimuth = heads.some((head) => head >= HEADS.harmonics);
  const shown = samples.map((sample) =>
    teachesAzimuth && !sample.example?.fullExtent ? withoutProportions(sample) : sample,
  );
  const rows = { count: samples.length, blockCount, scale: ROW_SCALE, row: (i: number) => shown[i] };
  return solveLinear(
    rows,
    heads.map((head) => headObjective(head, samples)),
    { seed, epochs: 6, tolerance: 0.05 },
  );
}

/** Intersection-kernel SVMs on spatial pyramids, as tables. */
function solvePyramids(
  layout: PyramidLayout,
  histograms: readonly Uint32Array[],
  objectives: Objective[],
  seed: number,
): LinearModel[] {
  const code = pyramidCode(layout);
  const rows = {
    count: histograms.length,
    blockCount: code.blockCount,
    scale: 1,
    row: (i: number) => code.encode(histograms[i]),
  };
  return solveLinear(rows, objectives, { seed, epochs: 4, tolerance: 0.05 }).map((model) => code.tabulate(model));
}

export function solvePreDetector({ packs, describing, seed }: SolveInput): LinearModel[] {
  const layout = objectLayout(describing.shape, describing.codebooks.objectWords.length / WORD_DIMENSIONS);
  const lesson = objectLesson(COSTS.preDetector, false);
  const samples = unpackSamples(packs).filter(lesson);
  const histograms = samples.map(({ objectWords }) => countWords(objectWords, layout)[0]);
  return solvePyramids(layout, histograms, [objective('hinge', samples, lesson)], seed);
}

export interface PartSample {
  readonly histogram: Uint32Array;
  /** −1 for background. */
  readonly part: number;
  readonly azimuthDegrees: number;
}

/** Only objects whose whole extent is known teach the grid. A third of the samples are from hard background. */
export function drawPartSamples({ packs, describing, seed }: SolveInput, grid: PartGrid, wanted: number): PartSample[] {
  const layout = partLayout(describing.shape, describing.codebooks.partWords.length / WORD_DIMENSIONS);
  const random = createRandom(seed);
  const samples = unpackSamples(packs);
  const objects = samples.filter(
    ({ example, overlap }) =>
      example?.kind === 'whole' && example.azimuthDegrees !== undefined && overlap >= SHOWING_OVERLAP,
  );
  const backgrounds = samples.filter(({ isBackground, overlap }) => isBackground && overlap === 0);
  const draw = (windows: WindowSample[], count: number): PartSample[] =>
    windows.flatMap(({ box, example, partWords }) => {
      const centres = partCentres(describing.shape, box);
      const places = [...centres.keys()].filter(() => random.next() * windows.length * centres.length < count);
      if (places.length === 0) return [];
      return countWords(partWords, { ...layout, pyramids: places.map((place) => layout.pyramids[place]) }).map(
        (histogram, i) => ({
          histogram,
          part: example ? partAt(grid, example.box, ...centres[places[i]]) : -1,
          azimuthDegrees: example?.azimuthDegrees ?? 0,
        }),
      );
    });
  const third = Math.min(wanted / 3, (MOST_PARTS_PER_WINDOW * objects.length) / 2);
  return [...draw(objects, 2 * third), ...draw(backgrounds, third)];
}

/** Each part of each direction, against the other parts, the other directions and the background. */
export function solveParts(input: SolveInput & { grid: PartGrid }): LinearModel[] {
  const { describing, grid, seed } = input;
  const samples = drawPartSamples(input, grid, PART_SAMPLES);
  const layout = partLayout(describing.shape, describing.codebooks.partWords.length / WORD_DIMENSIONS);
  const objectives = DIRECTIONS.flatMap((_, direction) => {
    const own = samples.map(({ azimuthDegrees }) => azimuthSector(azimuthDegrees) === direction);
    const near = samples.map(
      ({ azimuthDegrees }) => Math.abs(turnDegrees(azimuthDegrees, direction * 45)) < NEAR_DIRECTION_DEGREES,
    );
    return Array.from({ length: grid.columns * grid.rows }, (_, part): Objective => {
      const targets = new Float32Array(samples.length).fill(-1);
      const costs = new Float32Array(samples.length).fill(COSTS.parts);
      for (let i = 0; i < samples.length; i++) {
        if (samples[i].part !== part || !near[i]) continue;
        targets[i] = 1;
        costs[i] *= own[i] ? PART_COST : 0;
      }
      return { loss: 'hinge', targets, costs };
    });
  });
  return solvePyramids(
    layout,
    samples.map(({ histogram }) => histogram),
    objectives,
    seed,
  );
}
