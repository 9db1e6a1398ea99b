// The number of components minimises the description length, −log L + ½·parameters·log N (Rissanen, 1978).

import { InputError, type JobOptions, type Mixture, type Vectors } from '@viewsphere/core';
import {
  checkInteger,
  checkPositive,
  flattenVectors,
  mean,
  takeDimensions,
  withDefaults,
  withJsonLists,
} from '@viewsphere/core/internal';
import { withExpectation } from '@viewsphere/kernels';
import { runEm } from './em.ts';
import { standardise } from './standardise.ts';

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

const MAX_DIMENSIONS = 256;
/** The search over sizes ends after this many in a row that do not shorten the description. */
const PATIENCE = 2;

/**
 * Fits a mixture of Gaussians with full covariances. Unless `components` is given, it chooses their number.
 * The result is plain data, which survives JSON.
 *
 * @example
 * const mixture = fitMixture([[0, 0], [1, 0], [0, 1], [9, 9], [8, 9], [9, 8]], { components: 2 });
 * scoreMixture(mixture, [[9, 9]]).components; // The component round (9, 9).
 */
export function fitMixture(vectors: readonly ArrayLike<number>[], options?: MixtureOptions): FittedMixture;
/** As above, for vectors whose values may also lie one after another. */
export function fitMixture(vectors: Vectors, dimensions: number, options?: MixtureOptions): FittedMixture;
export function fitMixture(given: Vectors, ...rest: unknown[]): FittedMixture {
  const [dimensions, options] = takeDimensions<[MixtureOptions?]>(given, rest, typeof rest[0] === 'number');
  const settings = withDefaults(MIXTURE_DEFAULTS, options);
  checkInteger('dimensions', dimensions, 1, MAX_DIMENSIONS);
  const vectors = flattenVectors('the vectors', given, dimensions);
  const count = vectors.length / dimensions;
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
  return withJsonLists({
    weights: Float32Array.from(gaussians, ({ weight }) => weight),
    means: Float32Array.from(gaussians.flatMap((one) => one.mean.map((v, i) => axes[i].centre + v * axes[i].spread))),
    covariances: Float32Array.from(gaussians.flatMap(({ covariance }) => covariance.flatMap(rescale))),
    logLikelihood: logLikelihood / count - dimensions * mean(axes.map(({ spread }) => Math.log(spread))),
  });
}
