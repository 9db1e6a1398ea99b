// Expectation-maximisation (Dempster, Laird and Rubin, 1977), for a fixed number of components.

import { createRandom, type JobOptions } from '@viewsphere/core';
import { sum } from '@viewsphere/core/internal';
import { type Expectation, type Moments, type WhitenedGaussian, withExpectation } from '@viewsphere/kernels';
import { type Gaussian, whitenFloored } from './gaussian.ts';
import { sampleVectors, startFromKMeans } from './k-means-start.ts';
import type { Standardised } from './standardise.ts';

interface Settings extends JobOptions {
  readonly maxIterations: number;
  readonly tolerance: number;
  readonly varianceFloor: number;
  readonly seed: number;
}

interface EmState {
  readonly gaussians: readonly Gaussian[];
  readonly whitened: readonly WhitenedGaussian[];
  readonly moments: readonly Moments[];
  readonly logLikelihood: number;
}

/** Of this many k-means starts, EM goes on from the likeliest. */
const STARTS = 3;
/** The starts are compared on this many vectors for each component and dimension. */
const TRIAL_VECTORS_PER_DIMENSION = 40;

/** A component that explains less than this many vectors is dropped. */
const LEAST_MASS = 1e-3;

function maximise(previous: readonly WhitenedGaussian[], moments: readonly Moments[]): Gaussian[] {
  const count = sum(moments.map(({ mass }) => mass));
  return moments.flatMap(({ mass, first, second }, k) => {
    if (!(mass > LEAST_MASS)) return [];
    const shift = Array.from(first, (value) => value / mass);
    const product = (i: number, j: number): number => second[(i * (i + 1)) / 2 + j] / mass - shift[i] * shift[j];
    return {
      weight: mass / count,
      mean: shift.map((value, i) => previous[k].mean[i] + value),
      covariance: shift.map((_, i) => shift.map((_, j) => product(Math.max(i, j), Math.min(i, j)))),
    };
  });
}

/** One maximisation and the expectation after it. */
function advance(
  expectation: Expectation,
  { whitened: previous, moments }: Pick<EmState, 'whitened' | 'moments'>,
  settings: Settings,
): EmState {
  settings.signal?.throwIfAborted();
  const gaussians = maximise(previous, moments);
  const whitened = gaussians.map((gaussian) => whitenFloored(gaussian, settings.varianceFloor));
  return { gaussians, whitened, ...expectation.step(whitened) };
}

function chooseStart({ values, axes }: Standardised, size: number, settings: Settings): readonly WhitenedGaussian[] {
  const dimensions = axes.length;
  const random = createRandom(settings.seed, size);
  const trial = sampleVectors(values, dimensions, size * (dimensions + 1) * TRIAL_VECTORS_PER_DIMENSION, random);
  const widest = Math.max(...axes.map(({ spread }) => spread));
  return withExpectation(trial, dimensions, (expectation) =>
    Array.from({ length: size === 1 ? 1 : STARTS }, (_, attempt) => {
      // The caller's units may mean something or may be a mixed bag, so the starts take turns to trust them.
      const scales = axes.map(({ spread }) => (attempt % 2 === 0 ? Math.max(spread / widest, 1e-4) : 1));
      const whitened = startFromKMeans(trial, scales, size, random);
      return advance(expectation, { whitened, ...expectation.step(whitened) }, settings);
    }).reduce((best, next) => (next.logLikelihood > best.logLikelihood ? next : best)),
  ).whitened;
}

export function runEm(expectation: Expectation, data: Standardised, size: number, settings: Settings) {
  const dimensions = data.axes.length;
  const count = data.values.length / dimensions;
  const whitened = chooseStart(data, size, settings);
  const first = expectation.step(whitened);
  let [before, state] = [first.logLikelihood, advance(expectation, { whitened, ...first }, settings)];
  for (let i = 1; i < settings.maxIterations && state.logLikelihood - before >= settings.tolerance * count; i++) {
    [before, state] = [state.logLikelihood, advance(expectation, state, settings)];
  }
  const parameters = state.gaussians.length * (1 + dimensions + (dimensions * (dimensions + 1)) / 2) - 1;
  return { ...state, descriptionLength: (parameters / 2) * Math.log(count) - state.logLikelihood };
}
