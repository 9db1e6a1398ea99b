// Section 4 of Liebelt and Schmid: an SVM for each part of each base viewpoint.

import { type Box, createRandom, DIRECTIONS, type Random, type Size, turnDegrees } from '@viewsphere/core';
import { azimuthSector, partAt, SECTOR_DEGREES, softmax } from '@viewsphere/core/internal';
import { countWords } from '@viewsphere/kernels';
import type { LinearModel, Objective } from '../learning/linear-solver.ts';
import { type ChoiceCase, fitChoices } from '../learning/log-linear.ts';
import { type PartCalibration, USUAL_PART_CALIBRATION } from './part-detections.ts';
import { solvePyramids } from './pyramid-solver.ts';
import type { PyramidLayout } from './spatial-pyramid.ts';
import { choosePartGrid, partCentres, partLayout, type WindowShape } from './window-shape.ts';

/** Telling the directions apart is the hard task, so most of a part's samples are that part from all round. */
const OWN_SAMPLES = 16_000;
const OTHER_SAMPLES = 3000;
/** Of the part from another direction, of the part from the SVM's own, and of another part or the background. */
const COSTS = { turned: 0.15, own: 0.45, other: 0.3 };
/** Up to the first angle from its direction a part is an example, and from the second a counterexample. */
const OWN_DEGREES = 30;
const TURNED_DEGREES = 45;
/** At the codes' own length of 1, each step of the solver mostly moves the bias, which then never settles. */
const SOLVER = { scale: 4, epochs: 3 };
const LEVELLING = { samples: 3000, rounds: 6 };

export interface PartSample {
  readonly histogram: Uint32Array;
  /** −1 for background. */
  readonly part: number;
  readonly azimuthDegrees: number;
  /** Above 1 for a view that the photos seldom show. */
  readonly rarity: number;
  readonly isRender: boolean;
}

/** A described window, of an object or else of background. */
export interface PartWindow {
  readonly box: Box;
  /** Places outside it teach nothing. */
  readonly image: Size;
  readonly partWords: Uint16Array;
  readonly object?: { readonly box: Box; readonly azimuthDegrees: number; readonly rarity?: number };
  readonly isRender?: boolean;
}

export interface PartTrainingSet {
  readonly windows: readonly PartWindow[];
  readonly shape: WindowShape;
  readonly wordCount: number;
  readonly seed: number;
}

/** Draws pyramids from the windows. */
class PartSampler {
  readonly layout: PyramidLayout;
  readonly partCount: number;
  readonly #windows: readonly PartWindow[];
  readonly #random: Random;
  /** For the background and then each part, its places: the window's index · places in a window + the place. */
  readonly #places: number[][];

  constructor({ windows, shape, wordCount, seed }: PartTrainingSet) {
    const grid = choosePartGrid(shape);
    this.layout = partLayout(shape, wordCount);
    this.partCount = grid.columns * grid.rows;
    this.#windows = windows;
    this.#random = createRandom(seed);
    this.#places = Array.from({ length: 1 + this.partCount }, () => []);
    const inUnitBox = partCentres(shape, [0, 0, 1, 1]);
    for (const [index, { box, image, object }] of windows.entries()) {
      for (const [place, [across, down]] of inUnitBox.entries()) {
        const [x, y] = [box[0] + across * box[2], box[1] + down * box[3]];
        if (x < 0 || y < 0 || x > image.width || y > image.height) continue;
        const part = object ? partAt(grid, object.box, x, y) : -1;
        this.#places[1 + part].push(index * inUnitBox.length + place);
      }
    }
  }

  /** Up to `count` different samples of one part, or with −1 of the background. */
  draw(part: number, count: number): PartSample[] {
    const { pyramids } = this.layout;
    const chosen = this.#random.shuffle(this.#places[1 + part]).slice(0, count);
    return chosen.map((at) => {
      const { partWords, object, isRender = false } = this.#windows[Math.floor(at / pyramids.length)];
      const [histogram] = countWords(partWords, { ...this.layout, pyramids: [pyramids[at % pyramids.length]] });
      const { azimuthDegrees = 0, rarity = 1 } = object ?? {};
      return { histogram, part, azimuthDegrees, rarity, isRender };
    });
  }

  /** A third are from the background, and the rest are spread over the parts. */
  drawAny(count: number): PartSample[] {
    return this.#places.flatMap((_, i) =>
      this.draw(i - 1, Math.ceil(i === 0 ? count / 3 : (2 * count) / 3 / this.partCount)),
    );
  }
}

export function sampleParts(input: PartTrainingSet, count: number): PartSample[] {
  return new PartSampler(input).drawAny(count);
}

function marginOf({ weights, bias }: LinearModel, histogram: Uint32Array): number {
  let margin = bias;
  for (let i = 0; i < histogram.length; i++) margin += weights[histogram[i]];
  return margin;
}

/**
 * SVMs that are trained apart do not agree on their offsets. An error too small to matter to one detection is the same
 * at every place of a window, so it adds up, and one direction wins the vote in most photos. This shifts one part's
 * eight biases until they share the probability equally over examples that are spread equally round the circle.
 */
function levelDirections(tables: readonly LinearModel[], samples: readonly PartSample[]): LinearModel[] {
  const [slope] = USUAL_PART_CALIBRATION;
  const sectors = samples.map(({ azimuthDegrees }) => azimuthSector(azimuthDegrees));
  const totals = DIRECTIONS.map(() => 0);
  for (const [i, { rarity }] of samples.entries()) totals[sectors[i]] += rarity;
  const margins = samples.map(({ histogram }) => tables.map((table) => marginOf(table, histogram)));
  // Iterative proportional fitting. A direction without examples has nothing to be levelled by.
  let shifts = DIRECTIONS.map(() => 0);
  for (let round = 0; round < LEVELLING.rounds; round++) {
    const masses = DIRECTIONS.map(() => 0);
    for (const [i, { rarity }] of samples.entries()) {
      const shares = softmax(margins[i].map((margin, direction) => slope * (margin + shifts[direction])));
      for (const [direction, share] of shares.entries()) masses[direction] += (share * rarity) / totals[sectors[i]];
    }
    shifts = shifts.map((shift, direction) =>
      totals[direction] > 0 ? shift - Math.log(masses[direction]) / slope : 0,
    );
  }
  return tables.map(({ weights, bias }, direction) => ({ weights, bias: bias + shifts[direction] }));
}

function partObjective(samples: readonly PartSample[], part: number, direction: number): Objective {
  const targets = new Float32Array(samples.length).fill(-1);
  const costs = Float32Array.from(samples, (sample, i) => {
    if (sample.part !== part) return COSTS.other;
    const apart = Math.abs(turnDegrees(sample.azimuthDegrees, direction * SECTOR_DEGREES));
    if (apart > OWN_DEGREES) return apart < TURNED_DEGREES ? 0 : COSTS.turned * sample.rarity;
    targets[i] = 1;
    return COSTS.own * sample.rarity;
  });
  return { loss: 'hinge', targets, costs: costs.map((cost) => cost / SOLVER.scale ** 2) };
}

/** Each part of each direction, against the other directions, the other parts and the background. */
export function trainParts(input: PartTrainingSet): LinearModel[] {
  const { seed } = input;
  const sampler = new PartSampler(input);
  const others = sampler.drawAny(OTHER_SAMPLES);
  const byPart = Array.from({ length: sampler.partCount }, (_, part) => {
    const own = sampler.draw(part, OWN_SAMPLES);
    const samples = [...own, ...others.filter((sample) => sample.part !== part)];
    const tables = solvePyramids(
      sampler.layout,
      samples.map(({ histogram }) => histogram),
      DIRECTIONS.map((_, direction) => partObjective(samples, part, direction)),
      { seed, ...SOLVER },
    );
    return levelDirections(tables, own.filter(({ isRender }) => !isRender).slice(0, LEVELLING.samples));
  });
  return DIRECTIONS.flatMap((_, direction) => byPart.map((tables) => tables[direction]));
}

export function calibrateParts(
  folds: readonly { samples: readonly PartSample[]; tables: readonly LinearModel[] }[],
): PartCalibration {
  const cases = folds.flatMap(({ samples, tables }) =>
    samples.map(({ histogram, part, azimuthDegrees }): ChoiceCase => {
      const right =
        part < 0 ? tables.length : (azimuthSector(azimuthDegrees) * tables.length) / DIRECTIONS.length + part;
      const choices = [...tables.map((table) => [marginOf(table, histogram), 0]), [0, 1]];
      return { choices, truth: choices.map((_, i) => Number(i === right)) };
    }),
  );
  const [slope, background] = fitChoices(cases, USUAL_PART_CALIBRATION, 0.01);
  return [slope, background];
}
