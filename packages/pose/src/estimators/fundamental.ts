// Seven-point samples, refined by the eight-point method with Sampson's weights (Hartley and Zisserman, chapter 11).

import type { Matrix3, Vectors } from '@viewsphere/core';
import { determinant3, invert3, multiply3, transformVector, transpose3 } from '@viewsphere/core/internal';
import { leastEigenvector, NormalEquations, nullVector } from '../algebra/cholesky.ts';
import { cubicRoots } from '../algebra/cubic.ts';
import { type ConditionedPoints, conditionMatches } from './matches.ts';
import { type Consensus, type Estimator, type RansacOptions, ransac } from './ransac.ts';

const equations = /* @__PURE__ */ new NormalEquations(9);
const sampleRows = /* @__PURE__ */ new Float64Array(7 * 9);

/** Gauss-Jordan elimination of the first seven columns. False if the rows are dependent. */
function eliminate(rows: Float64Array): boolean {
  for (let column = 0; column < 7; column++) {
    let pivot = column;
    for (let row = column + 1; row < 7; row++) {
      if (Math.abs(rows[9 * row + column]) > Math.abs(rows[9 * pivot + column])) pivot = row;
    }
    const inverse = 1 / rows[9 * pivot + column];
    if (!(Math.abs(inverse) < 1e12)) return false;
    for (let k = column; k < 9; k++) {
      const value = rows[9 * pivot + k] * inverse;
      rows[9 * pivot + k] = rows[9 * column + k];
      rows[9 * column + k] = value;
    }
    for (let row = 0; row < 7; row++) {
      const factor = rows[9 * row + column];
      if (row !== column) for (let k = column + 1; k < 9; k++) rows[9 * row + k] -= factor * rows[9 * column + k];
    }
  }
  return true;
}

class FundamentalEstimator implements Estimator<Matrix3> {
  readonly sampleSize = 7;
  readonly count: number;
  readonly #from: ConditionedPoints;
  readonly #to: ConditionedPoints;
  /** The squared gradient of each match's algebraic error, for the model last measured. */
  readonly #gradients: Float64Array;

  constructor(from: ConditionedPoints, to: ConditionedPoints) {
    this.count = from.values.length / 2;
    this.#from = from;
    this.#to = to;
    this.#gradients = new Float64Array(this.count);
  }

  /** The terms of toᵀ·F·from = 0. */
  #writeRow(i: number, row: Float64Array, start: number): void {
    for (let k = 0, at = start; k < 3; k++) {
      const factor = k < 2 ? this.#to.values[2 * i + k] : 1;
      row[at++] = factor * this.#from.values[2 * i];
      row[at++] = factor * this.#from.values[2 * i + 1];
      row[at++] = factor;
    }
  }

  fitSample(sample: Int32Array): Matrix3[] {
    const r = sampleRows;
    for (let k = 0; k < 7; k++) this.#writeRow(sample[k], r, 9 * k);
    if (!eliminate(r)) return [];
    const first = [r[7], r[16], r[25], r[34], r[43], r[52], r[61], -1, 0];
    const second = [r[8], r[17], r[26], r[35], r[44], r[53], r[62], 0, -1];
    // det(x·first + second) = 0 is a cubic in x.
    const mixed = (a: Matrix3, b: Matrix3): number => {
      const product = multiply3(invert3(a, 1), b);
      return product[0] + product[4] + product[8];
    };
    const lead = determinant3(first);
    const roots = cubicRoots(mixed(first, second) / lead, mixed(second, first) / lead, determinant3(second) / lead);
    return roots.map((x) => first.map((value, i) => x * value + second[i]));
  }

  measure(f: Matrix3, first: number, step: number, errors: Float64Array): void {
    const p = this.#from.values;
    const q = this.#to.values;
    const gradients = this.#gradients;
    const perFromPixel = 1 / this.#from.spread ** 2;
    const perToPixel = 1 / this.#to.spread ** 2;
    for (let i = first; i < errors.length; i += step) {
      const x = p[2 * i];
      const y = p[2 * i + 1];
      const u = q[2 * i];
      const v = q[2 * i + 1];
      const a = f[0] * x + f[1] * y + f[2];
      const b = f[3] * x + f[4] * y + f[5];
      const c = f[0] * u + f[3] * v + f[6];
      const d = f[1] * u + f[4] * v + f[7];
      const error = a * u + b * v + f[6] * x + f[7] * y + f[8];
      const gradient = (a * a + b * b) * perToPixel + (c * c + d * d) * perFromPixel;
      gradients[i] = gradient;
      errors[i] = (error * error) / gradient;
    }
  }

  refit(f: Matrix3, weights: Float64Array): Matrix3 | undefined {
    equations.clear();
    for (let i = 0; i < weights.length; i++) {
      if (weights[i] === 0) continue;
      this.#writeRow(i, equations.row, 0);
      equations.add(0, weights[i] / this.#gradients[i]);
    }
    const spread = equations.matrix.slice();
    let fitted = leastEigenvector(equations.matrix, f);
    // Newton steps onto det F = 0 along the directions that the matches fix least; an SVD would ignore the matches.
    for (let step = 0; fitted && step < 3; step++) {
      const normal = transpose3(invert3(fitted, 1));
      equations.matrix.set(spread);
      equations.vector.set(normal);
      const stiff = spread[0] + spread[40] + spread[80];
      for (let i = 0; i < 9; i++) {
        equations.matrix[10 * i] += 1e-12 * stiff;
        for (let j = 0; j <= i; j++) equations.matrix[9 * i + j] += stiff * fitted[i] * fitted[j];
      }
      const direction = equations.solve();
      if (!direction) return undefined;
      const length = determinant3(fitted) / normal.reduce((total, value, i) => total + value * direction[i], 0);
      fitted = fitted.map((value, i) => value - length * direction[i]);
    }
    return fitted;
  }
}

/**
 * The unit matrix F of rank 2 with toᵀ·F·from = 0 for most matches; errors are Sampson distances.
 *
 * @example
 * const { from, to } = matchedPoints(matchDescriptors(a, b), a, b);
 * const rightMatches = estimateFundamental(from, to, { thresholdPixels: 1.5 })?.inliers;
 */
export function estimateFundamental(
  from: Vectors,
  to: Vectors,
  options?: RansacOptions,
): Consensus<Matrix3> | undefined {
  const [a, b] = conditionMatches(from, to);
  const found = ransac(new FundamentalEstimator(a, b), options);
  const epipole = found && nullVector(found.model);
  if (!found || !epipole) return undefined;
  const excess = transformVector(found.model, epipole);
  const singular = found.model.map((value, i) => value - excess[Math.floor(i / 3)] * epipole[i % 3]);
  const model = multiply3(transpose3(invert3(b.toPixels)), multiply3(singular, invert3(a.toPixels)));
  const size = Math.hypot(...model);
  return { ...found, model: model.map((value) => value / size) };
}
