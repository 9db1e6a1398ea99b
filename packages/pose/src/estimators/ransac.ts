// RANSAC with truncated quadratic costs (MSAC), an early exit for hopeless samples, and local refinement of each new
// best (LO-RANSAC: Chum, Matas and Kittler 2003).

import { createRandom, InputError } from '@viewsphere/core';
import { checkInteger, checkPositive, withDefaults } from '@viewsphere/core/internal';

export interface RansacOptions {
  /** The largest error of an inlier. */
  readonly thresholdPixels?: number;
  /** Sampling stops when a clean sample has been drawn with this probability. */
  readonly confidence?: number;
  readonly maxIterations?: number;
  readonly seed?: number;
}

export const RANSAC_DEFAULTS: Required<RansacOptions> = {
  thresholdPixels: 3,
  confidence: 0.995,
  maxIterations: 5000,
  seed: 0,
};

export interface Estimator<Model> {
  readonly count: number;
  readonly sampleSize: number;
  /** Every model that a minimal sample allows. */
  fitSample(sample: Int32Array): Model[];
  /** Writes the squared errors, in pixels, of the matches first, first + step, and so on. */
  measure(model: Model, first: number, step: number, errors: Float64Array): void;
  /** One round of weighted least squares. */
  refit(model: Model, weights: Float64Array): Model | undefined;
  /** Whether a model agrees with its inliers only because it says next to nothing about them. */
  isDegenerate?(model: Model, inliers: readonly number[], thresholdPixels: number): boolean;
}

export interface Consensus<Model> {
  readonly model: Model;
  /** The positions of the matches that agree. */
  readonly inliers: number[];
  /** Their root-mean-square error. */
  readonly errorPixels: number;
  readonly iterations: number;
}

/** A model is first tried on about this many matches. */
const PREVIEW_MATCHES = 24;
const REFITS = 4;

function truncatedCost(errors: Float64Array, limit: number): number {
  let cost = 0;
  // biome-ignore lint/complexity/useMathMinMax: Math.min would pass a NaN on
  for (let i = 0; i < errors.length; i++) cost += errors[i] < limit ? errors[i] : limit;
  return cost;
}

function countBelow(errors: Float64Array, first: number, step: number, limit: number): number {
  let count = 0;
  for (let i = first; i < errors.length; i += step) if (errors[i] < limit) count++;
  return count;
}

function listBelow(errors: Float64Array, limit: number): number[] {
  const positions: number[] = [];
  for (let i = 0; i < errors.length; i++) if (errors[i] < limit) positions.push(i);
  return positions;
}

/** Refits while the cost falls. `errors` holds the model's squared errors, before and after. */
function polish<Model>(estimator: Estimator<Model>, start: Model, errors: Float64Array, limit: number): Model {
  const weights = new Float64Array(errors.length);
  let [model, cost] = [start, truncatedCost(errors, limit)];
  for (let round = 0; round < REFITS; round++) {
    // Tukey's weights, reaching past the threshold so that the consensus can grow.
    for (let i = 0; i < errors.length; i++) weights[i] = errors[i] < 3 * limit ? (1 - errors[i] / (3 * limit)) ** 2 : 0;
    const next = estimator.refit(model, weights);
    if (next === undefined) break;
    estimator.measure(next, 0, 1, weights);
    const gain = cost - truncatedCost(weights, limit);
    if (!(gain > 0)) break;
    errors.set(weights);
    [model, cost] = [next, cost - gain];
    if (gain < 0.1 * limit) break;
  }
  return model;
}

function drawSample(sample: Int32Array, below: (count: number) => number, count: number): void {
  for (let i = 0; i < sample.length; i++) {
    sample[i] = below(count);
    for (let j = 0; j < i; j++) {
      if (sample[j] !== sample[i]) continue;
      i--;
      break;
    }
  }
}

/** The model that most matches agree with, or undefined. A `guess` is tried before any sample. */
export function ransac<Model>(
  estimator: Estimator<Model>,
  options?: RansacOptions & { readonly guess?: Model },
): Consensus<Model> | undefined {
  const { thresholdPixels, confidence, maxIterations, seed, guess } = withDefaults(RANSAC_DEFAULTS, options);
  checkPositive('thresholdPixels', thresholdPixels);
  checkInteger('maxIterations', maxIterations, 0);
  if (!(confidence > 0 && confidence < 1))
    throw new InputError(`confidence must be between 0 and 1, not ${confidence}`);
  const { count, sampleSize } = estimator;
  if (count < sampleSize) return undefined;
  const { below } = createRandom(seed);
  const limit = thresholdPixels ** 2;
  const errors = new Float64Array(count);
  const sample = new Int32Array(sampleSize);
  const step = Math.floor(count / PREVIEW_MATCHES);
  let best: Model | undefined;
  let [bestCost, bestSampleCost, needed, previewFloor] = [Infinity, Infinity, maxIterations, 0];

  function consider(model: Model): void {
    if (step > 1 && previewFloor > 0) {
      const first = below(step);
      estimator.measure(model, first, step, errors);
      if (countBelow(errors, first, step, limit) < previewFloor) return;
    }
    estimator.measure(model, 0, 1, errors);
    const sampleCost = truncatedCost(errors, limit);
    // Raw samples compete with raw samples: a polished best would shut out better starts.
    if (!(sampleCost < bestSampleCost)) return;
    const expected = countBelow(errors, 0, 1, limit) / step;
    const polished = polish(estimator, model, errors, limit);
    if (estimator.isDegenerate?.(polished, listBelow(errors, limit), thresholdPixels)) return;
    bestSampleCost = sampleCost;
    previewFloor = Math.max(1, expected - 2 * Math.sqrt(expected));
    const cost = truncatedCost(errors, limit);
    if (cost >= bestCost) return;
    [best, bestCost] = [polished, cost];
    const cleanChance = (countBelow(errors, 0, 1, limit) / count) ** sampleSize;
    if (cleanChance > 0) needed = Math.min(maxIterations, Math.log(1 - confidence) / Math.log1p(-cleanChance));
  }

  if (guess !== undefined) consider(guess);
  let iterations = 0;
  for (; iterations < needed; iterations++) {
    drawSample(sample, below, count);
    for (const model of estimator.fitSample(sample)) consider(model);
  }
  if (best === undefined) return undefined;
  estimator.measure(best, 0, 1, errors);
  const inliers = listBelow(errors, limit);
  const squares = inliers.reduce((total, i) => total + errors[i], 0);
  if (inliers.length < sampleSize) return undefined;
  return { model: best, inliers, errorPixels: Math.sqrt(squares / inliers.length), iterations };
}
