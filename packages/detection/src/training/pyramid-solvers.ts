import { objectLayout, partCentres, partLayout } from '@viewsphere/appearance/internal';
import {
  type LinearModel,
  type Objective,
  type PyramidLayout,
  pyramidCode,
  solveLinear,
} from '@viewsphere/appearance/internal/training';
import { createRandom, DIRECTIONS, type PartGrid, turnDegrees } from '@viewsphere/core';
import { azimuthSector, partAt, SECTOR_DEGREES } from '@viewsphere/core/internal';
import { countWords, WORD_DIMENSIONS } from '@viewsphere/kernels';
import { COSTS, objective, objectLesson, SHOWING_OVERLAP, type SolveInput } from './lessons.ts';
import { unpackSamples, type WindowSample } from './window-samples.ts';

/** A part costs this many times anything else. */
const PART_COST = 4;
const PART_SAMPLES = 60_000;
const MOST_PARTS_PER_WINDOW = 10;
/** A part is not trained against itself as seen from this near its own direction. */
const NEAR_DIRECTION_DEGREES = 35;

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
      ({ azimuthDegrees }) =>
        Math.abs(turnDegrees(azimuthDegrees, direction * SECTOR_DEGREES)) < NEAR_DIRECTION_DEGREES,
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
