// Linear SVMs and ridge regression, by epochs of dual coordinate descent in a random order.

import { createRandom, type JobOptions } from '@viewsphere/core';
import { withDefaults } from '@viewsphere/core/internal';
import {
  type Descent,
  type LinearModel,
  type Objective,
  type SparseRows,
  withSparseDescent,
} from '@viewsphere/kernels';

export type { LinearModel, Objective };

export interface SolverOptions extends JobOptions {
  /** Stop once the duality gap is this share of the objective. */
  readonly tolerance?: number;
  readonly epochs?: number;
  readonly seed?: number;
}

const SOLVER_DEFAULTS = { tolerance: 0.02, epochs: 10, seed: 0 };

/** Trains several models on the same rows, reading each row once an epoch. */
export function solveLinear(
  rows: SparseRows,
  objectives: readonly Objective[],
  options?: SolverOptions,
): LinearModel[] {
  return withSparseDescent(rows, objectives, (descent) => descend(descent, options));
}

/** Runs epochs until every model has converged. */
export function descend(descent: Descent, options?: SolverOptions): LinearModel[] {
  const { tolerance, epochs, seed, onProgress, signal } = withDefaults(SOLVER_DEFAULTS, options);
  const random = createRandom(seed);
  const order = new Uint32Array(descent.rowCount).map((_, i) => i);
  for (let epoch = 0, hasConverged = false; epoch < epochs && !hasConverged; epoch++) {
    signal?.throwIfAborted();
    hasConverged = descent.runEpoch(random.shuffle(order), tolerance);
    onProgress?.({ stage: 'solving', fraction: (epoch + 1) / epochs });
  }
  return descent.models();
}
