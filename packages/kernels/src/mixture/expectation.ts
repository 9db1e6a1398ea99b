import { InputError } from '@viewsphere/core';
import { checkInteger, countVectors, sum } from '@viewsphere/core/internal';
import { mixtureModule } from '../generated/mixture.ts';
import { withKernel } from '../kernel.ts';

/** A weighted Gaussian, ready to evaluate. */
export interface WhitenedGaussian {
  readonly weight: number;
  readonly mean: ArrayLike<number>;
  /** The inverse of the covariance's lower Cholesky factor, by rows. */
  readonly whitening: readonly ArrayLike<number>[];
}

/** Sums over the vectors that a component is responsible for, of 1, x − mean, and their outer products. */
export interface Moments {
  readonly mass: number;
  readonly first: Float64Array;
  /** The lower triangle, row after row. */
  readonly second: Float64Array;
}

export interface Expectation {
  /** The expectation step of EM. */
  step(components: readonly WhitenedGaussian[]): { logLikelihood: number; moments: Moments[] };
  /** Each vector's log density and likeliest component. */
  score(components: readonly WhitenedGaussian[]): { logDensities: Float32Array; components: Uint32Array };
}

function packComponent({ weight, mean, whitening }: WhitenedGaussian, dimensions: number): number[] {
  if (mean.length !== dimensions || whitening.length !== dimensions) {
    throw new InputError(`a component does not have ${dimensions} dimensions`);
  }
  const packed = [Math.log2(weight) - (dimensions / 2) * Math.log2(2 * Math.PI), ...Array.from(mean)];
  for (let i = 0; i < dimensions; i++) {
    packed[0] += Math.log2(whitening[i][i]);
    for (let j = 0; j <= i; j++) packed.push(whitening[i][j] * Math.sqrt(Math.LOG2E / 2));
  }
  return packed;
}

/** The kernel takes vectors in groups of this many. */
const GROUP = 16;

function interleave(vectors: ArrayLike<number>, dimensions: number, groups: Float32Array): void {
  for (let n = 0; n * dimensions < vectors.length; n++) {
    const first = (n - (n % GROUP)) * (dimensions + 1) + (n % GROUP);
    for (let i = 0; i < dimensions; i++) groups[first + GROUP * i] = vectors[n * dimensions + i];
    groups[first + GROUP * dimensions] = 1;
  }
}

/** Holds vectors ready while `work` evaluates Gaussian mixtures on them. */
export function withExpectation<Result>(
  vectors: ArrayLike<number>,
  dimensions: number,
  work: (expectation: Expectation) => Result,
): Result {
  const count = countVectors('the list of vectors', vectors, dimensions);
  const groupCount = Math.ceil(count / GROUP);
  const size = 1 + dimensions + (dimensions * (dimensions + 1)) / 2;
  return withKernel(mixtureModule, (kernel) => {
    const groupValues = GROUP * (dimensions + 1);
    const groups = kernel.zeros(4 * groupCount * groupValues);
    interleave(vectors, dimensions, kernel.view(Float32Array, groups, groupCount * groupValues));
    const [densities, labels] = [0, 1].map(() => kernel.zeros(4 * GROUP * groupCount));
    /** Gives the components' moments, one after another. */
    const evaluate = (components: readonly WhitenedGaussian[], withMoments: boolean): Float64Array =>
      kernel.scoped(() => {
        const k = components.length;
        checkInteger('the number of components', k, 1);
        const packed = kernel.put(Float32Array.from(components.flatMap((one) => packComponent(one, dimensions))));
        const scratch = kernel.allocate(4 * k * groupValues);
        const [sums, totals] = [kernel.zeros(k * size * 16), kernel.zeros(k * size * 8)];
        kernel.run.expect(
          groups,
          groupCount,
          dimensions,
          packed,
          k,
          scratch,
          sums,
          withMoments ? totals : 0,
          densities,
          labels,
        );
        return kernel.read(totals, new Float64Array(k * size));
      });
    return work({
      step(components) {
        const all = evaluate(components, true);
        return {
          logLikelihood: sum(kernel.view(Float32Array, densities, count)) * Math.LN2,
          moments: components.map((_, index) => {
            const own = all.subarray(index * size, (index + 1) * size);
            return { mass: own[0], first: own.subarray(1, 1 + dimensions), second: own.subarray(1 + dimensions) };
          }),
        };
      },
      score(components) {
        evaluate(components, false);
        const logDensities = kernel.read(densities, new Float32Array(count));
        for (let i = 0; i < count; i++) logDensities[i] *= Math.LN2;
        return { logDensities, components: kernel.read(labels, new Uint32Array(count)) };
      },
    });
  });
}
