// A relative pose as an essential matrix: its four decompositions, and its refinement by Sampson's distances.

import type { Camera, Matrix3, Pose } from '@viewsphere/core';
import { invert3, multiply3, nearestRotation, nullVector, scale3, transpose3, unit3 } from '@viewsphere/core/internal';
import { NormalEquations } from '../algebra/normal-equations.ts';
import type { Estimator } from '../estimators/estimator.ts';
import { nudgePose } from './pose-steps.ts';

const equations = /* @__PURE__ */ new NormalEquations(6);

/** Horn's closed form: the four poses of an essential matrix. */
export function posesOfEssential(matrix: Matrix3): Pose[] {
  const baseline = nullVector(transpose3(matrix));
  if (!baseline) return [];
  const [x, y, z] = baseline;
  const zoom = Math.SQRT2 / Math.hypot(...matrix);
  const essential = matrix.map((value) => value * zoom);
  const cofactors = transpose3(invert3(essential, 1));
  const twisted = multiply3([0, -z, y, z, 0, -x, -y, x, 0], essential);
  return [1, -1].flatMap((twist) => {
    const rotation = nearestRotation(cofactors.map((value, i) => value + twist * twisted[i]));
    return [1, -1].map((side) => ({ rotation, translation: scale3([x, y, z], side) }));
  });
}

/** Measures and refines poses whose translation has length 1. */
export class EssentialFit implements Pick<Estimator<Pose>, 'measure' | 'refit'> {
  /** For each match: x and y of its ray in the first camera, then in the second. */
  readonly #rays: Float64Array;
  readonly #perSquaredPixel: number[];
  /** What `#place` leaves: the first ray turned, the second crossed with the baseline, and the squared gradient. */
  readonly #work = new Float64Array(7);

  constructor(from: ArrayLike<number>, to: ArrayLike<number>, cameras: readonly Camera[]) {
    this.#rays = new Float64Array(2 * from.length);
    for (const [side, pixels] of [from, to].entries()) {
      const { centre, focalPixels } = cameras[side];
      for (let at = 0; at < pixels.length; at++)
        this.#rays[2 * (at & ~1) + 2 * side + (at & 1)] = (pixels[at] - centre[at & 1]) / focalPixels;
    }
    this.#perSquaredPixel = cameras.map(({ focalPixels }) => focalPixels ** -2);
  }

  /** The algebraic error of one match. */
  #place(r: Matrix3, t: ArrayLike<number>, i: number): number {
    const rays = this.#rays;
    const w = this.#work;
    const x = rays[4 * i];
    const y = rays[4 * i + 1];
    const u = rays[4 * i + 2];
    const v = rays[4 * i + 3];
    w[0] = r[0] * x + r[1] * y + r[2];
    w[1] = r[3] * x + r[4] * y + r[5];
    w[2] = r[6] * x + r[7] * y + r[8];
    w[3] = v * t[2] - t[1];
    w[4] = t[0] - u * t[2];
    w[5] = u * t[1] - v * t[0];
    const first = (r[0] * w[3] + r[3] * w[4] + r[6] * w[5]) ** 2 + (r[1] * w[3] + r[4] * w[4] + r[7] * w[5]) ** 2;
    const second = (t[1] * w[2] - t[2] * w[1]) ** 2 + (t[2] * w[0] - t[0] * w[2]) ** 2;
    w[6] = first * this.#perSquaredPixel[0] + second * this.#perSquaredPixel[1];
    return w[0] * w[3] + w[1] * w[4] + w[2] * w[5];
  }

  measure({ rotation, translation }: Pose, first: number, step: number, errors: Float64Array): void {
    for (let i = first; i < errors.length; i += step)
      errors[i] = this.#place(rotation, translation, i) ** 2 / this.#work[6];
  }

  refit(pose: Pose, weights: Float64Array): Pose | undefined {
    const { row, matrix } = equations.clear();
    const w = this.#work;
    for (let i = 0; i < weights.length; i++) {
      if (weights[i] === 0) continue;
      const error = this.#place(pose.rotation, pose.translation, i);
      const u = this.#rays[4 * i + 2];
      const v = this.#rays[4 * i + 3];
      row[0] = w[1] * w[5] - w[2] * w[4];
      row[1] = w[2] * w[3] - w[0] * w[5];
      row[2] = w[0] * w[4] - w[1] * w[3];
      row[3] = w[1] - w[2] * v;
      row[4] = w[2] * u - w[0];
      row[5] = w[0] * v - w[1] * u;
      equations.add(-error, weights[i] / w[6]);
    }
    // The baseline's length is not measured, so it is held.
    row.fill(0).set(pose.translation, 3);
    equations.add(0, 1e3 * (matrix[21] + matrix[28] + matrix[35]));
    const step = equations.solve();
    const next = step && nudgePose(pose, step);
    return next && { rotation: next.rotation, translation: unit3(next.translation) };
  }

  /** A match's depth in the first camera; NaN if its rays meet behind either. */
  depthOf({ rotation, translation: t }: Pose, i: number): number {
    this.#place(rotation, t, i);
    const w = this.#work;
    const [u, v] = [this.#rays[4 * i + 2], this.#rays[4 * i + 3]];
    const [a, b, c] = [w[1] - w[2] * v, w[2] * u - w[0], w[0] * v - w[1] * u];
    const depth = (a * w[3] + b * w[4] + c * w[5]) / (a * a + b * b + c * c);
    return depth > 0 && depth * w[2] + t[2] > 0 ? depth : Number.NaN;
  }
}
