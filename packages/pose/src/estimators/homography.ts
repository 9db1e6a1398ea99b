import { InputError, type Matrix3, type Vectors } from '@viewsphere/core';
import { checkFinite, determinant3, invert3, multiply3 } from '@viewsphere/core/internal';
import { NormalEquations } from '../algebra/normal-equations.ts';
import type { Estimator } from './estimator.ts';
import { area, throughFourPoints, withUnitCorner } from './four-points.ts';
import { type ConditionedPoints, conditionMatches } from './matches.ts';
import { type Consensus, type RansacOptions, ransac } from './ransac.ts';

export interface HomographyOptions extends RansacOptions {
  /** Tried before any sample. With `maxIterations: 0` it is only refined. */
  readonly guess?: Matrix3;
  /**
   * For points that lie only roughly on a plane, or are bunched. A last fit then resists perspective and shear, the
   * more so the larger its errors are, and so stays sane at `reachPixels` from the points. An exact fit is unchanged.
   */
  readonly reachPixels?: number;
}

/** Triangles smaller than this, in conditioned units, are collinear. */
const MIN_AREA_PRODUCT = 1e-10;
/** Matches in units so large that all lie within the threshold, as in a unit square, are judged by this share of their spread. */
const COLLAPSED_SHARE = 0.05;
const equations = /* @__PURE__ */ new NormalEquations(8);

class HomographyEstimator implements Estimator<Matrix3> {
  readonly sampleSize = 4;
  readonly count: number;
  readonly #from: Float64Array;
  readonly #to: Float64Array;
  readonly #spread: number;
  readonly #fromSpread: number;

  constructor(from: ConditionedPoints, to: ConditionedPoints) {
    this.count = from.values.length / 2;
    this.#from = from.values;
    this.#to = to.values;
    this.#spread = to.spread;
    this.#fromSpread = from.spread;
  }

  fitSample(sample: Int32Array): Matrix3[] {
    const p = this.#from;
    const q = this.#to;
    const a = 2 * sample[0];
    const b = 2 * sample[1];
    const c = 2 * sample[2];
    const d = 2 * sample[3];
    // A view of a plane keeps the handedness of every triangle, or mirrors them all.
    const first = area(p, a, b, c) * area(q, a, b, c);
    const side = Math.abs(first) > MIN_AREA_PRODUCT ? Math.sign(first) : 0;
    if (side * area(p, d, b, c) * area(q, d, b, c) < MIN_AREA_PRODUCT) return [];
    if (side * area(p, a, d, c) * area(q, a, d, c) < MIN_AREA_PRODUCT) return [];
    if (side * area(p, a, b, d) * area(q, a, b, d) < MIN_AREA_PRODUCT) return [];
    return [throughFourPoints(p, q, a, b, c, d)];
  }

  measure(h: Matrix3, first: number, step: number, errors: Float64Array): void {
    const p = this.#from;
    const q = this.#to;
    const unit = this.#spread ** 2;
    for (let i = first; i < errors.length; i += step) {
      const x = p[2 * i];
      const y = p[2 * i + 1];
      const zoom = 1 / (h[6] * x + h[7] * y + 1);
      const dx = (h[0] * x + h[1] * y + h[2]) * zoom - q[2 * i];
      const dy = (h[3] * x + h[4] * y + h[5]) * zoom - q[2 * i + 1];
      errors[i] = (dx * dx + dy * dy) * unit;
    }
  }

  /** Many points are often matched to one, and a map that squeezes the plane onto that point, or a line, fits them all. */
  isDegenerate(h: Matrix3, inliers: readonly number[], thresholdPixels: number): boolean {
    const p = this.#from;
    let [sumX, sumY, squares] = [0, 0, 0];
    for (const i of inliers) {
      sumX += p[2 * i];
      sumY += p[2 * i + 1];
      squares += p[2 * i] ** 2 + p[2 * i + 1] ** 2;
    }
    const reach = Math.sqrt((squares - (sumX ** 2 + sumY ** 2) / inliers.length) / inliers.length);
    const leastPixels = Math.min(thresholdPixels, COLLAPSED_SHARE * Math.max(this.#spread, this.#fromSpread));
    const determinant = Math.abs(determinant3(h));
    let spreadOut = 0;
    for (const i of inliers) {
      const z = h[6] * p[2 * i] + h[7] * p[2 * i + 1] + 1;
      const u = (h[0] * p[2 * i] + h[1] * p[2 * i + 1] + h[2]) / z;
      const v = (h[3] * p[2 * i] + h[4] * p[2 * i + 1] + h[5]) / z;
      // The Jacobian's determinant over its norm is about its smaller singular value.
      const norm = (h[0] - h[6] * u) ** 2 + (h[1] - h[7] * u) ** 2 + (h[3] - h[6] * v) ** 2 + (h[4] - h[7] * v) ** 2;
      const leastZoom = determinant / (z * z * Math.sqrt(norm));
      if (leastZoom * reach * this.#spread > leastPixels) spreadOut++;
    }
    return 2 * spreadOut <= inliers.length;
  }

  /** A Gauss-Newton step on the transfer error. `reach` is in conditioned units. */
  refit(h: Matrix3, weights: Float64Array, reach = 0): Matrix3 | undefined {
    const p = this.#from;
    const q = this.#to;
    const { matrix: m, vector: g } = equations.clear();
    let squares = 0;
    // The rows are (x, y, z, 0, 0, 0, −ux, −uy) and (0, 0, 0, x, y, z, −vx, −vy), so few of the sums differ.
    for (let i = 0; i < weights.length; i++) {
      const weight = weights[i];
      if (weight === 0) continue;
      const z = 1 / (h[6] * p[2 * i] + h[7] * p[2 * i + 1] + 1);
      const x = p[2 * i] * z;
      const y = p[2 * i + 1] * z;
      const u = h[0] * x + h[1] * y + h[2] * z;
      const v = h[3] * x + h[4] * y + h[5] * z;
      const du = q[2 * i] - u;
      const dv = q[2 * i + 1] - v;
      for (let k = 0; k < 3; k++) {
        const term = weight * (k === 0 ? x : k === 1 ? y : z);
        m[k] += term * x;
        m[8 + k] += term * y;
        m[16 + k] += term * z;
        m[48 + k] -= term * x * u;
        m[51 + k] -= term * x * v;
        m[56 + k] -= term * y * u;
        m[59 + k] -= term * y * v;
        g[k] += term * du;
        g[3 + k] += term * dv;
      }
      const far = weight * (u * u + v * v);
      m[54] += far * x * x;
      m[62] += far * x * y;
      m[63] += far * y * y;
      g[6] -= weight * x * (u * du + v * dv);
      g[7] -= weight * y * (u * du + v * dv);
      squares += weight * (du * du + dv * dv);
    }
    for (let row = 0; row < 3; row++) for (let k = 0; k <= row; k++) m[8 * row + 27 + k] = m[8 * row + k];
    if (reach > 0) resistDistortion(h, reach, squares);
    const step = equations.solve();
    return step && h.map((value, i) => (i < 8 ? value + step[i] : 1));
  }
}

/** Priors: across the reach, depth changes by about this share, and shear is about this much. */
const USUAL_PERSPECTIVE = 0.1;
const USUAL_SHEAR = 0.25;
/** The errors of a model that does not fit are correlated, so their effective number is capped at this. */
const INDEPENDENT_ERRORS = 24;

function resistDistortion(h: Matrix3, reach: number, squares: number): void {
  const variance = squares / INDEPENDENT_ERRORS;
  const zoomSquared = (h[0] ** 2 + h[1] ** 2 + h[3] ** 2 + h[4] ** 2) / 2;
  const pull = (i: number, j: number, sign: number, usual: number): void => {
    equations.row.fill(0);
    equations.row[j] = sign;
    equations.row[i] = 1;
    equations.add(-(h[i] + sign * h[j]), variance / usual ** 2);
  };
  pull(6, 0, 0, USUAL_PERSPECTIVE / reach);
  pull(7, 0, 0, USUAL_PERSPECTIVE / reach);
  pull(0, 4, -1, USUAL_SHEAR * Math.sqrt(zoomSquared));
  pull(1, 3, 1, USUAL_SHEAR * Math.sqrt(zoomSquared));
}

/**
 * The homography that takes most of `from` to `to`, scaled to end in 1. Undefined if the points fix none, or only one
 * that squeezes its inliers onto a point or a line.
 *
 * @example
 * const { from, to } = matchedPoints(matchDescriptors(a, b), a, b);
 * const found = estimateHomography(from, to);
 * if (found) console.log(transformPoint(found.model, [0, 0]), found.inliers.length);
 */
export function estimateHomography(
  from: Vectors,
  to: Vectors,
  options: HomographyOptions = {},
): Consensus<Matrix3> | undefined {
  const [a, b] = conditionMatches(from, to);
  const { guess, reachPixels = 0 } = options;
  if (guess && guess.length !== 9) throw new InputError('a homography has 9 numbers');
  checkFinite('the guess', guess ?? []);
  const estimator = new HomographyEstimator(a, b);
  const start = guess && withUnitCorner(multiply3(invert3(b.toPixels), multiply3(guess, a.toPixels)));
  const found = ransac(estimator, { ...options, guess: start });
  if (!found) return undefined;
  let { model } = found;
  if (reachPixels > 0) {
    const weights = new Float64Array(estimator.count);
    for (const i of found.inliers) weights[i] = 1;
    for (let round = 0; round < 2; round++) model = estimator.refit(model, weights, reachPixels / a.spread) ?? model;
  }
  const inPixels = withUnitCorner(multiply3(b.toPixels, multiply3(model, invert3(a.toPixels))));
  return inPixels.every(Number.isFinite) ? { ...found, model: inPixels } : undefined;
}
