// Levenberg–Marquardt with forward differences, for problems of a few unknowns whose residuals are cheap.

import { checkFinite, checkInteger, dot, withDefaults } from '@viewsphere/core/internal';
import { NormalEquations } from './normal-equations.ts';

export interface LeastSquaresOptions {
  readonly maxIterations?: number;
  /** It stops when a step takes less than this off the sum of squares. */
  readonly tolerance?: number;
}

export const LEAST_SQUARES_DEFAULTS: Required<LeastSquaresOptions> = { maxIterations: 100, tolerance: 1e-10 };

export interface LeastSquaresResult {
  readonly position: number[];
  /** The sum of the squared residuals. */
  readonly cost: number;
}

const DIFFERENCE = 1e-6;
const FIRST_DAMPING = 1e-3;
const MOST_DAMPING = 1e6;

/**
 * The position near `start` with the least sum of squared residuals. Scale the unknowns so that 1 is a large change.
 *
 * @example
 * // The point that is 5 from (0, 0) and 5 from (6, 0): (3, 4).
 * leastSquares(([x, y]) => [Math.hypot(x, y) - 5, Math.hypot(x - 6, y) - 5], [1, 1]).position;
 */
export function leastSquares(
  residuals: (position: readonly number[]) => readonly number[],
  start: readonly number[],
  options?: LeastSquaresOptions,
): LeastSquaresResult {
  const { maxIterations, tolerance } = withDefaults(LEAST_SQUARES_DEFAULTS, options);
  checkInteger('maxIterations', maxIterations, 0);
  checkFinite('start', start);
  const size = start.length;
  const equations = new NormalEquations(size);
  let position = [...start];
  let errors = residuals(position);
  let cost = dot(errors, errors);
  let damping = FIRST_DAMPING;

  function step(moved: readonly (readonly number[])[]): Float64Array | undefined {
    equations.clear();
    for (let i = 0; i < errors.length; i++) {
      for (let axis = 0; axis < size; axis++) equations.row[axis] = (moved[axis][i] - errors[i]) / DIFFERENCE;
      equations.add(-errors[i], 1);
    }
    // The added term keeps an unknown that no residual depends on where it is.
    for (let at = 0; at < size * size; at += size + 1) equations.matrix[at] += damping * (equations.matrix[at] + 1e-6);
    return equations.solve();
  }

  for (let iteration = 0, gain = Infinity; iteration < maxIterations && gain > tolerance; iteration++) {
    const moved = position.map((value, axis) => residuals(position.with(axis, value + DIFFERENCE)));
    for (gain = 0; gain === 0 && damping < MOST_DAMPING; ) {
      const change = step(moved);
      const tried = position.map((value, axis) => value + (change?.[axis] ?? 0));
      const triedErrors = residuals(tried);
      const triedCost = dot(triedErrors, triedErrors);
      if (triedCost < cost) [position, errors, cost, gain] = [tried, triedErrors, triedCost, cost - triedCost];
      damping *= gain > 0 ? 0.2 : 10;
    }
  }
  return { position, cost };
}
