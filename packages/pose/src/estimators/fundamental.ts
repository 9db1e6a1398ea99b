// Seven-point samples, refined by the eight-point method with Sampson's weights (Hartley and Zisserman, chapter 11).

import type { Matrix3, Vectors } from '@viewsphere/core';
import {
  determinant3,
  dot,
  invert3,
  leastEigenvector,
  multiply3,
  nullVector,
  transformVector,
  transpose3,
} from '@viewsphere/core/internal';
import { cubicRoots } from '../algebra/cubic.ts';
import { NormalEquations } from '../algebra/normal-equations.ts';
import type { Estimator } from './estimator.ts';
import { type ConditionedPoints, conditionMatches } from './matches.ts';
import { type Consensus, type RansacOptions, ransac } from './ransac.ts';

/** A unit matrix whose determinant is below this has rank 2, as far as any match can tell. */
const SINGULAR = 1e-8;
const equations = /* @__PURE__ */ new NormalEquations(9);
const sampleRows = /* @__PURE__ */ new Float64Array(7 * 9);
/** The weighted sums of u², uv, v², u, v and 1, each times x², xy, y², x, y and 1. */
const moments = /* @__PURE__ */ new Float64Array(36);
const spread = /* @__PURE__ */ new Float64Array(81);
/** Where the product of two of a point's three homogeneous coordinates stands among those six. */
const PRODUCTS = [0, 1, 3, 1, 2, 4, 3, 4, 5];
const MOMENT_OF_ENTRY = /* @__PURE__ */ Uint8Array.from({ length: 81 }, (_, at) => {
  const [row, column] = [Math.floor(at / 9), at % 9];
  return 6 * PRODUCTS[3 * (row % 3) + (column % 3)] + PRODUCTS[3 * Math.floor(row / 3) + Math.floor(column / 3)];
});

function addProducts(sums: Float64Array, at: number, factor: number, u: number, v: number): void {
  const timesU = factor * u;
  const timesV = factor * v;
  sums[at] += timesU * u;
  sums[at + 1] += timesU * v;
  sums[at + 2] += timesV * v;
  sums[at + 3] += timesU;
  sums[at + 4] += timesV;
  sums[at + 5] += factor;
}

/**
 * Leaves the first seven unknowns in the last two columns, in terms of the last two. False if the rows are dependent.
 * Gaussian elimination with back substitution takes half the work of Gauss-Jordan.
 */
function eliminate(rows: Float64Array): boolean {
  for (let column = 0; column < 7; column++) {
    const top = 9 * column;
    let pivot = top;
    let largest = 0;
    for (let row = top; row < 63; row += 9) {
      const size = Math.abs(rows[row + column]);
      if (size > largest) {
        pivot = row;
        largest = size;
      }
    }
    if (!(largest > 1e-12)) return false;
    const inverse = 1 / rows[pivot + column];
    rows[pivot + column] = rows[top + column];
    for (let k = column + 1; k < 9; k++) {
      const value = rows[pivot + k] * inverse;
      rows[pivot + k] = rows[top + k];
      rows[top + k] = value;
      for (let row = top + 9; row < 63; row += 9) rows[row + k] -= rows[row + column] * value;
    }
  }
  for (let column = 6; column > 0; column--) {
    for (let row = 0; row < 9 * column; row += 9) {
      rows[row + 7] -= rows[row + column] * rows[9 * column + 7];
      rows[row + 8] -= rows[row + column] * rows[9 * column + 8];
    }
  }
  return true;
}

/** The trace of adj(a)·b, which is the slope of det(a + x·b) at x = 0. */
function mixedDeterminant(a: Matrix3, b: Matrix3): number {
  const m = invert3(a, 1);
  let trace = 0;
  for (let i = 0; i < 3; i++) trace += m[3 * i] * b[i] + m[3 * i + 1] * b[3 + i] + m[3 * i + 2] * b[6 + i];
  return trace;
}

function addScaled(a: Matrix3, b: ArrayLike<number>, factor: number): Matrix3 {
  // biome-ignore format: a matrix
  return [
    a[0] + factor * b[0], a[1] + factor * b[1], a[2] + factor * b[2],
    a[3] + factor * b[3], a[4] + factor * b[4], a[5] + factor * b[5],
    a[6] + factor * b[6], a[7] + factor * b[7], a[8] + factor * b[8],
  ];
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
    const lead = determinant3(first);
    const [square, linear] = [mixedDeterminant(first, second), mixedDeterminant(second, first)];
    const models: Matrix3[] = [];
    for (const x of cubicRoots(square / lead, linear / lead, determinant3(second) / lead)) {
      const model = addScaled(second, first, x);
      if (this.#isOriented(model, sample)) models.push(model);
    }
    return models;
  }

  /**
   * Whether the sample's points could all lie in front of both cameras (Chum, Werner and Matas 2004): each epipolar line
   * must then run the same way as the line from the epipole to its match. Most wrong samples fail this.
   */
  #isOriented(f: Matrix3, sample: Int32Array): boolean {
    const p = this.#from.values;
    const q = this.#to.values;
    // Each row of the adjugate is a multiple of the epipole, but some may vanish.
    const adjugate = invert3(f, 1);
    const sizeAt = (at: number): number => adjugate[at] ** 2 + adjugate[at + 1] ** 2 + adjugate[at + 2] ** 2;
    let row = sizeAt(3) > sizeAt(0) ? 3 : 0;
    if (sizeAt(6) > sizeAt(row)) row = 6;
    const epipoleX = adjugate[row];
    const epipoleY = adjugate[row + 1];
    const epipoleZ = adjugate[row + 2];
    let forwards = 0;
    for (let k = 0; k < 7; k++) {
      const at = 2 * sample[k];
      const a = f[0] * p[at] + f[1] * p[at + 1] + f[2];
      const b = f[3] * p[at] + f[4] * p[at + 1] + f[5];
      forwards += Number(a * (epipoleY - epipoleZ * q[at + 1]) + b * (epipoleZ * q[at] - epipoleX) > 0);
    }
    return forwards % 7 === 0;
  }

  measure(f: Matrix3, first: number, step: number, errors: Float64Array): void {
    const p = this.#from.values;
    const q = this.#to.values;
    const gradients = this.#gradients;
    const perFromPixel = 1 / this.#from.spread ** 2;
    const perToPixel = 1 / this.#to.spread ** 2;
    // The entries are copied into locals, since the loop's stores would make the engine read them again each turn.
    // biome-ignore format: a matrix
    const f0 = f[0], f1 = f[1], f2 = f[2], f3 = f[3], f4 = f[4], f5 = f[5], f6 = f[6], f7 = f[7], f8 = f[8];
    for (let i = first; i < errors.length; i += step) {
      const x = p[2 * i];
      const y = p[2 * i + 1];
      const u = q[2 * i];
      const v = q[2 * i + 1];
      const a = f0 * x + f1 * y + f2;
      const b = f3 * x + f4 * y + f5;
      const c = f0 * u + f3 * v + f6;
      const d = f1 * u + f4 * v + f7;
      const error = a * u + b * v + f6 * x + f7 * y + f8;
      const gradient = (a * a + b * b) * perToPixel + (c * c + d * d) * perFromPixel;
      gradients[i] = gradient;
      errors[i] = (error * error) / gradient;
    }
  }

  /** Sums the eight-point method's normal equations, whose 81 entries hold only 36 different products. */
  #sumEquations(weights: Float64Array): void {
    const p = this.#from.values;
    const q = this.#to.values;
    const m = moments.fill(0);
    for (let i = 0; i < weights.length; i++) {
      if (weights[i] === 0) continue;
      const weight = weights[i] / this.#gradients[i];
      const u = q[2 * i];
      const v = q[2 * i + 1];
      const x = weight * p[2 * i];
      const y = weight * p[2 * i + 1];
      addProducts(m, 0, x * p[2 * i], u, v);
      addProducts(m, 6, x * p[2 * i + 1], u, v);
      addProducts(m, 12, y * p[2 * i + 1], u, v);
      addProducts(m, 18, x, u, v);
      addProducts(m, 24, y, u, v);
      addProducts(m, 30, weight, u, v);
    }
    for (let at = 0; at < 81; at++) spread[at] = m[MOMENT_OF_ENTRY[at]];
  }

  refit(f: Matrix3, weights: Float64Array): Matrix3 | undefined {
    this.#sumEquations(weights);
    equations.matrix.set(spread);
    let fitted: Matrix3 | undefined = leastEigenvector(equations.matrix, f);
    // Newton steps onto det F = 0 along the directions that the matches fix least; an SVD would ignore the matches.
    for (let step = 0; fitted && step < 3 && Math.abs(determinant3(fitted)) > SINGULAR; step++) {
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
      fitted = addScaled(fitted, direction, -determinant3(fitted) / dot(normal, direction));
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
