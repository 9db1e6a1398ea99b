// RANSAC with truncated quadratic costs (MSAC), an early exit for hopeless samples, and local refinement of each new
// best (LO-RANSAC: Chum, Matas and Kittler 2003).

import { createRandom, InputError } from '@viewsphere/core';
import { checkInteger, checkPositive, withDefaults } from '@viewsphere/core/internal';
import type { Estimator } from './estimator.ts';
import { Tally } from './tally.ts';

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

export interface Consensus<Model> {
  readonly model: Model;
  /** The positions of the matches that agree. */
  readonly inliers: number[];
  /** Their root-mean-square error. */
  readonly errorPixels: number;
  readonly iterations: number;
}

interface Scored<Model> {
  readonly model: Model;
  readonly cost: number;
}

/** A model is first tried on about this many matches. */
const PREVIEW_MATCHES = 24;
const REFITS = 4;

/** Refits while the cost falls. The tally is that of the model, before and after. */
function polish<Model>(
  estimator: Estimator<Model>,
  tally: Tally<Model>,
  start: Scored<Model>,
  limit: number,
): Scored<Model> {
  let { model, cost } = start;
  for (let round = 0; round < REFITS; round++) {
    const next = estimator.refit(model, tally.weights());
    if (next === undefined) break;
    const gain = cost - tally.measure(next);
    if (!(gain > 0)) return { model, cost: tally.measure(model) };
    [model, cost] = [next, cost - gain];
    if (gain < 0.1 * limit) break;
  }
  return { model, cost };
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
  const tally = new Tally(estimator, limit);
  const sample = new Int32Array(sampleSize);
  const step = Math.floor(count / PREVIEW_MATCHES);
  let best: Scored<Model> | undefined;
  let [bestSampleCost, needed, previewFloor] = [Infinity, maxIterations, 0];

  function consider(model: Model): void {
    if (step > 1 && previewFloor > 0) {
      tally.measure(model, below(step), step);
      if (tally.count < previewFloor) return;
    }
    const cost = tally.measure(model);
    // Raw samples compete with raw samples: a polished best would shut out better starts.
    if (!(cost < bestSampleCost)) return;
    const expected = tally.count / step;
    const polished = polish(estimator, tally, { model, cost }, limit);
    if (estimator.isDegenerate?.(polished.model, tally.inliers(), thresholdPixels)) return;
    bestSampleCost = cost;
    previewFloor = Math.max(1, expected - 2 * Math.sqrt(expected));
    if (best && polished.cost >= best.cost) return;
    best = polished;
    const cleanChance = (tally.count / count) ** sampleSize;
    if (cleanChance > 0) needed = Math.min(maxIterations, Math.log(1 - confidence) / Math.log1p(-cleanChance));
  }

  if (guess !== undefined) consider(guess);
  let iterations = 0;
  for (; iterations < needed; iterations++) {
    drawSample(sample, below, count);
    for (const model of estimator.fitSample(sample)) consider(model);
  }
  if (best === undefined) return undefined;
  tally.measure(best.model);
  const inliers = tally.inliers();
  const squares = inliers.reduce((total, i) => total + tally.errors[i], 0);
  if (inliers.length < sampleSize) return undefined;
  return { model: best.model, inliers, errorPixels: Math.sqrt(squares / inliers.length), iterations };
}
