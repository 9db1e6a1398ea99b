// A constant-velocity Kalman filter for one object's place in space and its turn about its own upright axis. Lengths are
// in the object's radii, so that a better estimate of its size is not taken for a motion.

import type { Matrix3, Pose, Vector3 } from '@viewsphere/core';
import { multiply3, rotationAbout, transformVector } from '@viewsphere/core/internal';

/** Where each quantity starts in the state: x, y and z in the camera's frame, the yaw in radians, and their rates. */
export const [POSITION, YAW, VELOCITY, YAW_RATE] = [0, 3, 4, 7];
const SIZE = 8;
const RATES = VELOCITY;
const DRIFT_SIGMAS = 1.5;

/** The weights of a linear measurement of the state. */
export type Row = readonly number[];

export function rowOf(first: number, ...weights: number[]): number[] {
  const row = [0, 0, 0, 0, 0, 0, 0, 0];
  for (let i = 0; i < weights.length; i++) row[first + i] = weights[i];
  return row;
}

export class MotionFilter {
  readonly #state = new Float64Array(SIZE);
  readonly #covariance = new Float64Array(SIZE * SIZE);
  readonly #gain = new Float64Array(SIZE);
  /** The rotation at a yaw of 0. */
  #rotation: Matrix3;

  /** `spreads` are the standard deviations of the state's eight values. The object starts at rest. */
  constructor({ rotation, translation }: Pose, spreads: readonly number[]) {
    this.#rotation = rotation;
    this.#state.set(translation);
    for (const [i, spread] of spreads.entries()) this.#covariance[i * (SIZE + 1)] = spread ** 2;
  }

  get pose(): Pose {
    const [x, y, z, yaw] = this.#state;
    return { rotation: multiply3(this.#rotation, rotationAbout(0, yaw, 0)), translation: [x, y, z] };
  }

  get velocity(): Vector3 {
    return [this.#state[VELOCITY], this.#state[VELOCITY + 1], this.#state[VELOCITY + 2]];
  }

  /** Replaces the rotation, and keeps its uncertainty. */
  setRotation(rotation: Matrix3): void {
    this.#rotation = rotation;
    this.#state[YAW] = 0;
  }

  valueOf(row: Row): number {
    let value = 0;
    for (let i = 0; i < SIZE; i++) value += row[i] * this.#state[i];
    return value;
  }

  /** The variance of `valueOf`. It leaves the covariance of the state with that value in `#gain`. */
  varianceOf(row: Row): number {
    let variance = 0;
    for (let i = 0; i < SIZE; i++) {
      let total = 0;
      for (let j = 0; j < SIZE; j++) total += this.#covariance[i * SIZE + j] * row[j];
      this.#gain[i] = total;
      variance += row[i] * total;
    }
    return variance;
  }

  measure(row: Row, value: number, spread: number): void {
    const variance = this.varianceOf(row) + spread ** 2;
    const step = (value - this.valueOf(row)) / variance;
    for (let i = 0; i < SIZE; i++) {
      this.#state[i] += this.#gain[i] * step;
      for (let j = 0; j < SIZE; j++) this.#covariance[i * SIZE + j] -= (this.#gain[i] * this.#gain[j]) / variance;
    }
  }

  /**
   * A measurement that gives only the share `news` of its evidence, as it repeats earlier errors. One that is far off shows
   * that the state has drifted, and the filter goes most of the way to it. `row` must be of length 1.
   */
  catchUp(row: Row, value: number, spread: number, news: number): void {
    const error = value - this.valueOf(row);
    const unexplained = error ** 2 - DRIFT_SIGMAS ** 2 * (this.varianceOf(row) + spread ** 2);
    for (let i = 0; i < SIZE && unexplained > 0; i++) {
      for (let j = 0; j < SIZE; j++) this.#covariance[i * SIZE + j] += unexplained * row[i] * row[j];
    }
    this.measure(row, value, spread / Math.sqrt(news));
  }

  /** Adds doubt to `count` values of the state. */
  loosen(first: number, count: number, spread: number): void {
    for (let i = first; i < first + count; i++) this.#covariance[i * (SIZE + 1)] += spread ** 2;
  }

  scale(first: number, count: number, factor: number): void {
    for (let i = first; i < first + count; i++) this.#state[i] *= factor;
  }

  /** The covariance is left as it is, since a turn between two frames is small. */
  turnCamera(turn: Matrix3): void {
    this.#rotation = multiply3(turn, this.#rotation);
    for (const first of [POSITION, VELOCITY]) {
      this.#state.set(transformVector(turn, this.#state.subarray(first, first + 3)), first);
    }
  }

  advance(seconds: number): void {
    const covariance = this.#covariance;
    for (let i = 0; i < RATES; i++) {
      this.#state[i] += seconds * this.#state[RATES + i];
      for (let j = 0; j < SIZE; j++) covariance[i * SIZE + j] += seconds * covariance[(RATES + i) * SIZE + j];
    }
    for (let i = 0; i < SIZE; i++) {
      for (let j = 0; j < RATES; j++) covariance[i * SIZE + j] += seconds * covariance[i * SIZE + RATES + j];
    }
  }
}
