import type { WhitenedGaussian } from '@viewsphere/kernels';
import { CholeskyDecomposition } from 'ml-matrix';

export interface Gaussian {
  readonly weight: number;
  readonly mean: number[];
  readonly covariance: number[][];
}

/** Undefined if the covariance is not positive definite. */
export function whiten({ weight, mean, covariance }: Gaussian): WhitenedGaussian | undefined {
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
export function whitenFloored(gaussian: Gaussian, floor: number): WhitenedGaussian {
  for (let added = floor; ; added *= 10) {
    for (const [i, row] of gaussian.covariance.entries()) row[i] += added;
    const whitened = whiten(gaussian);
    if (whitened) return whitened;
  }
}
