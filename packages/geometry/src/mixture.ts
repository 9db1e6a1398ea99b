// Gaussian mixtures by expectation-maximisation (Dempster, Laird and Rubin, 1977). The number of components minimises
// the description length, −log L + ½·parameters·log N (Rissanen, 1978).
import {
  checkFinite,
  checkInteger,
  checkPositive,
  countVectors,
  createRandom,
  InputError,
  type JobOptions,
  LimitError,
  type Mixture,
  mean,
  type Random,
  sum,
  withDefaults,
} from '@viewsphere/core';
import { type Expectation, type Moments, type WhitenedGaussian, withExpectation } from '@viewsphere/kernels';
import { kmeans } from 'ml-kmeans';
import { CholeskyDecomposition } from 'ml-matrix';

export interface MixtureOptions extends JobOptions {
  /** Fixes the number of components, instead of choosing it. */
  readonly components?: number;
  readonly maxComponents?: number;
  readonly maxIterations?: number;
  /** EM stops when a step adds less than this to the mean log-likelihood. */
  readonly tolerance?: number;
  /** Added to each variance, as a share of the data's own variance along that axis, so that none collapses. */
  readonly varianceFloor?: number;
  readonly seed?: number;
}

export const MIXTURE_DEFAULTS = { maxComponents: 8, maxIterations: 100, tolerance: 1e-3, varianceFloor: 1e-6, seed: 0 };

/** For each component: a weight, a mean (d numbers) and a covariance (d × d, row-major). */
export interface FittedMixture extends Mixture {
  /** The mean, over the vectors, of the natural log of the density. */
  readonly logLikelihood: number;
}

interface Gaussian {
  readonly weight: number;
  readonly mean: number[];
  readonly covariance: number[][];
}

interface Standardised {
  readonly values: Float32Array;
  readonly axes: readonly { centre: number; spread: number }[];
}

interface EmState {
  readonly gaussians: readonly Gaussian[];
  readonly whitened: readonly WhitenedGaussian[];
  readonly moments: readonly Moments[];
  readonly logLikelihood: number;
}

type Settings = typeof MIXTURE_DEFAULTS & JobOptions;

const MAX_DIMENSIONS = 256;
/** k-means only has to land EM in the right basin, which a sample does. */
const START_VECTORS_PER_COMPONENT = 32;
const START_ITERATIONS = 8;
/** Of this many k-means starts, EM goes on from the likeliest. */
const STARTS = 3;
/** The starts are compared on this many vectors for each component and dimension. */
const TRIAL_VECTORS_PER_DIMENSION = 40;
/** The search over sizes ends after this many in a row that do not shorten the description. */
const PATIENCE = 2;
/** A component that explains less than this many vectors is dropped. */
const LEAST_MASS = 1e-3;

/** Undefined if the covariance is not positive definite. */
function whiten({ weight, mean, covariance }: Gaussian): WhitenedGaussian | undefined {
  const cholesky = new CholeskyDecomposition(covariance);
  if (!cholesky.isPositiveDefinite()) return undefined;
  const lower = cholesky.lowerTriangularMatrix;
  const whitening: number[][] = [];
  for (let i = 0; i < mean.length; i++) {
    const row = mean.map((_, j) => Number(i === j));
    for (let k = 0; k < i; k++) for (let j = 0; j <= k; j++) row[j] -= lower.get(i, k) * whitening[k][j];
    whitening.push(row.map((value) => value / lower.get(i, i)));
  }
  return { weight, mean, whitening };
}

/** Rounding can tip a flat component's covariance below zero; then its floor is raised until it is valid. */
function whitenFloored(gaussian: Gaussian, floor: number): WhitenedGaussian {
  for (let added = floor; ; added *= 10) {
    for (const [i, row] of gaussian.covariance.entries()) row[i] += added;
    const whitened = whiten(gaussian);
    if (whitened) return whitened;
  }
}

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

/** Narrow round Gaussians on k-means centres: one EM step from them gives each cluster's own mean and covariance. */
function startFromKMeans(vectors: Float32Array, scales: number[], size: number, random: Random): WhitenedGaussian[] {
  const dimensions = scales.length;
  const chosen = sampleVectors(vectors, dimensions, size * START_VECTORS_PER_COMPONENT, random);
  const sample = Array.from({ length: chosen.length / dimensions }, (_, index) =>
    scales.map((scale, axis) => scale * chosen[index * dimensions + axis]),
  );
  // k-means++ cannot pick more centres than there are different vectors.
  const different = new Set<string>();
  for (let i = 0; i < sample.length && different.size < size; i++) different.add(String(sample[i]));
  const { centroids } = kmeans(sample, different.size, {
    seed: 1 + random.below(2 ** 30),
    maxIterations: START_ITERATIONS,
  });
  const whitening = scales.map((scale, i) => scales.map((_, j) => (i === j ? 100 * scale : 0)));
  return centroids
    .filter((centre) => centre.every(Number.isFinite))
    .map((centre) => ({ weight: 1, mean: centre.map((value, axis) => value / scales[axis]), whitening }));
}

/** A random sample of the vectors, or all of them if they are no more than `wanted`. */
function sampleVectors(vectors: Float32Array, dimensions: number, wanted: number, random: Random): Float32Array {
  const count = vectors.length / dimensions;
  if (count <= wanted) return vectors;
  const sample = new Float32Array(wanted * dimensions);
  for (let at = 0; at < sample.length; at += dimensions) {
    const first = random.below(count) * dimensions;
    for (let axis = 0; axis < dimensions; axis++) sample[at + axis] = vectors[first + axis];
  }
  return sample;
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

function runEm(expectation: Expectation, data: Standardised, size: number, settings: Settings) {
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

/** Mean 0 and variance 1 on each axis, so that single precision is enough in any units. */
function standardise(vectors: ArrayLike<number>, dimensions: number): Standardised {
  const count = vectors.length / dimensions;
  const values = new Float32Array(vectors.length);
  const axes = Array.from({ length: dimensions }, (_, axis) => {
    let [total, squares] = [0, 0];
    for (let i = axis; i < vectors.length; i += dimensions) total += vectors[i] - vectors[axis];
    const centre = vectors[axis] + total / count;
    for (let i = axis; i < vectors.length; i += dimensions) squares += (vectors[i] - centre) ** 2;
    const spread = Math.sqrt(squares / count) || 1;
    if (!(spread > 1e-15 && spread < 1e15 && Math.abs(centre) < 1e30)) {
      throw new LimitError(`axis ${axis} of the vectors is beyond single precision: change its units`);
    }
    for (let i = axis; i < vectors.length; i += dimensions) values[i] = (vectors[i] - centre) / spread;
    return { centre, spread };
  });
  return { values, axes };
}

/** Fits a mixture with full covariances to vectors stored one after another. */
export function fitMixture(vectors: ArrayLike<number>, dimensions: number, options?: MixtureOptions): FittedMixture {
  const settings = withDefaults(MIXTURE_DEFAULTS, options);
  checkInteger('dimensions', dimensions, 1, MAX_DIMENSIONS);
  const count = countVectors('the list of vectors', vectors, dimensions);
  if (count === 0) throw new InputError('there are no vectors to fit');
  if (settings.components !== undefined) checkInteger('components', settings.components, 1, count);
  checkInteger('maxComponents', settings.maxComponents, 1);
  checkInteger('maxIterations', settings.maxIterations, 1);
  checkPositive('tolerance', settings.tolerance);
  checkPositive('varianceFloor', settings.varianceFloor);

  const data = standardise(vectors, dimensions);
  const { values, axes } = data;
  const first = settings.components ?? 1;
  const last = settings.components ?? Math.min(settings.maxComponents, count);
  const { gaussians, logLikelihood } = withExpectation(values, dimensions, (expectation) => {
    let best = runEm(expectation, data, first, settings);
    for (let size = first + 1, bestSize = first; size <= Math.min(last, bestSize + PATIENCE); size++) {
      settings.onProgress?.({ stage: `fitting ${size} components`, fraction: (size - 1) / last });
      const next = runEm(expectation, data, size, settings);
      // A component on a handful of vectors can be nearly flat by chance, which inflates its likelihood.
      const supported = next.gaussians.every(({ weight }) => weight * count > 3 * (dimensions + 1));
      if (supported && next.descriptionLength < best.descriptionLength) [best, bestSize] = [next, size];
    }
    return best;
  });
  const rescale = (row: number[], i: number): number[] => row.map((v, j) => v * axes[i].spread * axes[j].spread);
  return {
    weights: Float32Array.from(gaussians, ({ weight }) => weight),
    means: Float32Array.from(gaussians.flatMap((one) => one.mean.map((v, i) => axes[i].centre + v * axes[i].spread))),
    covariances: Float32Array.from(gaussians.flatMap(({ covariance }) => covariance.flatMap(rescale))),
    logLikelihood: logLikelihood / count - dimensions * mean(axes.map(({ spread }) => Math.log(spread))),
  };
}

/** The natural log of the mixture's density at each vector, and the component most likely to have made it. */
export function scoreMixture(
  { weights, means, covariances }: Mixture,
  vectors: ArrayLike<number>,
): { logDensities: Float32Array; components: Uint32Array } {
  checkInteger('the number of components', weights.length, 1);
  const dimensions = countVectors('the list of means', means, weights.length);
  if (countVectors('the list of covariances', covariances, dimensions ** 2) !== weights.length) {
    throw new InputError('the mixture needs one covariance for each component');
  }
  checkFinite('the list of weights', weights);
  const row = (values: Float32Array, index: number): number[] =>
    Array.from(values.subarray(index * dimensions, (index + 1) * dimensions));
  const whitened = Array.from(weights, (weight, k) => {
    const mean = row(means, k);
    const covariance = mean.map((_, i) => row(covariances, k * dimensions + i));
    const symmetric = covariance.every((values, i) => values.every((value, j) => value === covariance[j][i]));
    const gaussian = symmetric && weight >= 0 && whiten({ weight, mean, covariance });
    if (!gaussian) throw new InputError(`component ${k} needs a weight from 0 and a positive definite covariance`);
    return gaussian;
  });
  return withExpectation(vectors, dimensions, (expectation) => {
    expectation.step(whitened);
    return expectation.scores();
  });
}
