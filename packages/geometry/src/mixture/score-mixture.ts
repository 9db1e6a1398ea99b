import { InputError, type Mixture, type Vectors } from '@viewsphere/core';
import { checkFinite, checkInteger, countVectors, flattenVectors, toFloats } from '@viewsphere/core/internal';
import { withExpectation } from '@viewsphere/kernels';
import { whiten } from './gaussian.ts';

/** The natural log of the mixture's density at each vector, and the component most likely to have made it. */
export function scoreMixture(
  mixture: Mixture,
  vectors: Vectors,
): { logDensities: Float32Array; components: Uint32Array } {
  const [weights, means, covariances] = [mixture.weights, mixture.means, mixture.covariances].map(toFloats);
  checkInteger('the number of components', weights.length, 1);
  const dimensions = countVectors('the list of means', means, weights.length);
  if (countVectors('the list of covariances', covariances, dimensions ** 2) !== weights.length) {
    throw new InputError('the mixture needs one covariance for each component');
  }
  checkFinite('the list of weights', weights);
  const row = (values: Float32Array, index: number): number[] =>
    Array.from(values.slice(index * dimensions, (index + 1) * dimensions));
  const whitened = Array.from(weights, (weight, k) => {
    const mean = row(means, k);
    const covariance = mean.map((_, i) => row(covariances, k * dimensions + i));
    const symmetric = covariance.every((values, i) => values.every((value, j) => value === covariance[j][i]));
    const gaussian = symmetric && weight >= 0 && whiten({ weight, mean, covariance });
    if (!gaussian) throw new InputError(`component ${k} needs a weight from 0 and a positive definite covariance`);
    return gaussian;
  });
  const values = flattenVectors('the vectors', vectors, dimensions);
  return withExpectation(values, dimensions, ({ score }) => score(whitened));
}
