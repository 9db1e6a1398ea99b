// An iterated extended Kalman filter for a rigid pose and the camera's focal length. Velocities follow an
// Ornstein-Uhlenbeck process, so an object that is not seen slows down instead of flying off.

import type { Camera, Pose } from '@viewsphere/core';
import { checkCamera, checkFinite, checkPositive, invertSymmetric, sum, withDefaults } from '@viewsphere/core/internal';
import { nudgePose, turnBetween } from '../cameras/pose-steps.ts';
import { type Measurement, POSE_LENGTH, PoseEquations, STEP_LENGTH } from './pose-equations.ts';

/** The state is a step (see `PoseEquations`), then the rates of its turn and its shift. */
const STATE_LENGTH = STEP_LENGTH + POSE_LENGTH;
const ZOOM = POSE_LENGTH;
/** Hand-held motion: its usual speeds, and how long one lasts. */
const RADIANS_PER_SECOND = 1.5;
const RADII_PER_SECOND = 4;
const MOTION_SECONDS = 0.25;
/** An unknown focal length is let wander by this share in a second, so that early errors are forgotten. */
const FOCAL_DRIFT = 0.01;
/** A step that moves the object by less than this many radii ends the iteration. */
const SETTLED_RADII = 2e-4;

export interface PoseState {
  readonly pose: Pose;
  readonly camera: Camera;
  /** Radians a second about the camera's axes, then the origin's velocity. */
  readonly velocity: readonly number[];
  /** 13×13, by rows: turn, shift, log of the focal length, and the two velocities. */
  readonly covariance: Float64Array;
  readonly timeSeconds: number;
  readonly settings: Required<Omit<PoseStartOptions, 'timeSeconds'>>;
}

export interface PoseStartOptions {
  /** The object's size, in the pose's unit. It scales how fast the object is expected to move. */
  readonly radius?: number;
  /** The standard deviation of the log of the focal length. At 0 it is known, and stays as it is. */
  readonly focalSpread?: number;
  readonly timeSeconds?: number;
}

export const POSE_START_DEFAULTS: Required<PoseStartOptions> = { radius: 1, focalSpread: 0, timeSeconds: 0 };

function speedOf(axis: number, radius: number): number {
  return axis < 3 ? RADIANS_PER_SECOND : RADII_PER_SECOND * radius;
}

/**
 * The state of an object that was just found near `pose`: at rest, and so uncertain that measurements decide.
 *
 * @example
 * let state = startPose(rough, camera, { radius: 0.1 });
 * state = updatePose(predictPose(state, 1 / 30), [measurePoints(points, pixels)]);
 */
export function startPose(pose: Pose, camera: Camera, options?: PoseStartOptions): PoseState {
  const { radius, focalSpread, timeSeconds } = withDefaults(POSE_START_DEFAULTS, options);
  checkCamera(camera);
  checkPositive('radius', radius);
  checkFinite('the pose', [...pose.rotation, ...pose.translation, focalSpread, timeSeconds]);
  const distance = Math.hypot(...pose.translation) + radius;
  const speeds = Array.from({ length: POSE_LENGTH }, (_, axis) => speedOf(axis, radius));
  const covariance = new Float64Array(STATE_LENGTH ** 2);
  for (const [i, spread] of [1, 1, 1, distance, distance, distance, focalSpread || 1e-9, ...speeds].entries())
    covariance[(STATE_LENGTH + 1) * i] = spread ** 2;
  return { pose, camera, velocity: [0, 0, 0, 0, 0, 0], covariance, timeSeconds, settings: { radius, focalSpread } };
}

/** Where the object should be at a later time, and how much less sure that is. */
export function predictPose(state: PoseState, timeSeconds: number): PoseState {
  const elapsed = timeSeconds - state.timeSeconds;
  if (!(elapsed > 0)) return state;
  const kept = Math.exp(-elapsed / MOTION_SECONDS);
  const reach = MOTION_SECONDS * (1 - kept);
  const covariance = state.covariance.slice();
  // F·P·Fᵀ: first along the rows, then down the columns.
  for (const [line, entry] of [
    [STATE_LENGTH, 1],
    [1, STATE_LENGTH],
  ]) {
    for (let i = 0; i < POSE_LENGTH; i++) {
      for (let j = 0; j < STATE_LENGTH; j++) {
        const rate = (STEP_LENGTH + i) * line + j * entry;
        covariance[i * line + j * entry] += reach * covariance[rate];
        covariance[rate] *= kept;
      }
    }
  }
  const wander = MOTION_SECONDS ** 2 * ((2 * elapsed) / MOTION_SECONDS - 3 + 4 * kept - kept ** 2);
  for (let i = 0, rate = STEP_LENGTH; i < POSE_LENGTH; i++, rate++) {
    const variance = speedOf(i, state.settings.radius) ** 2;
    covariance[(STATE_LENGTH + 1) * i] += variance * wander;
    covariance[STATE_LENGTH * i + rate] += variance * reach * (1 - kept);
    covariance[STATE_LENGTH * rate + i] += variance * reach * (1 - kept);
    covariance[(STATE_LENGTH + 1) * rate] += variance * (1 - kept ** 2);
  }
  if (state.settings.focalSpread > 0) covariance[(STATE_LENGTH + 1) * ZOOM] += FOCAL_DRIFT ** 2 * elapsed;
  const pose = nudgePose(
    state.pose,
    state.velocity.map((rate) => rate * reach),
  );
  return { ...state, pose, velocity: state.velocity.map((rate) => rate * kept), covariance, timeSeconds };
}

type Estimate = Pick<PoseState, 'pose' | 'camera'>;

function stepBetween(from: Estimate, to: Estimate): number[] {
  const zoom = to.camera.focalPixels / from.camera.focalPixels;
  const [a, b] = [from.pose.translation, to.pose.translation];
  const turn = turnBetween(from.pose.rotation, to.pose.rotation);
  return [turn[0], turn[1], turn[2], b[0] - a[0], b[1] - a[1], b[2] - zoom * a[2], Math.log(zoom)];
}

function takeStep({ pose, camera }: Estimate, step: Float64Array, isFocalKnown: boolean): Estimate {
  if (isFocalKnown) return { pose: nudgePose(pose, step), camera };
  const zoom = Math.exp(step[ZOOM]);
  const [x, y, z] = pose.translation;
  return {
    pose: nudgePose({ rotation: pose.rotation, translation: [x, y, zoom * z] }, step),
    camera: { focalPixels: zoom * camera.focalPixels, centre: camera.centre },
  };
}

function stepBlock(covariance: Float64Array): Float64Array {
  const block = new Float64Array(STEP_LENGTH ** 2);
  for (let i = 0; i < STEP_LENGTH; i++)
    for (let j = 0; j < STEP_LENGTH; j++) block[STEP_LENGTH * i + j] = covariance[STATE_LENGTH * i + j];
  return block;
}

/** Carries a measured step over to the velocities, through their correlation with it: G = P·H·(prior block)⁻¹. */
function condition(predicted: PoseState, estimate: Estimate, information: Float64Array, posterior: Float64Array) {
  const before = predicted.covariance;
  const gains = new Float64Array(STATE_LENGTH * STEP_LENGTH);
  const changes = new Float64Array(STATE_LENGTH * STEP_LENGTH);
  for (let i = 0; i < STATE_LENGTH; i++) {
    for (let j = 0; j < STEP_LENGTH; j++)
      for (let k = 0; k < STEP_LENGTH; k++)
        gains[STEP_LENGTH * i + j] += before[STATE_LENGTH * i + k] * information[STEP_LENGTH * k + j];
    for (let j = 0; j < STEP_LENGTH; j++) {
      changes[STEP_LENGTH * i + j] = -before[STATE_LENGTH * i + j];
      for (let k = 0; k < STEP_LENGTH; k++)
        changes[STEP_LENGTH * i + j] += gains[STEP_LENGTH * i + k] * posterior[STEP_LENGTH * k + j];
    }
  }
  const covariance = new Float64Array(before.length);
  for (let i = 0; i < STATE_LENGTH; i++) {
    for (let j = 0; j <= i; j++) {
      let value = before[STATE_LENGTH * i + j];
      for (let k = 0; k < STEP_LENGTH; k++) value += changes[STEP_LENGTH * i + k] * gains[STEP_LENGTH * j + k];
      if (i < STEP_LENGTH) value = posterior[STEP_LENGTH * i + j];
      covariance[STATE_LENGTH * i + j] = covariance[STATE_LENGTH * j + i] = value;
    }
  }
  const step = stepBetween(predicted, estimate);
  const velocity = predicted.velocity.map((rate, i) =>
    step.reduce((total, value, k) => total + gains[STEP_LENGTH * (STEP_LENGTH + i) + k] * value, rate),
  );
  return { ...predicted, ...estimate, velocity, covariance };
}

export interface PoseUpdateOptions {
  /** Where the iteration starts, such as an earlier update of the same prediction. By default, the prediction. */
  readonly start?: Pose | Pick<PoseState, 'pose' | 'camera'>;
  readonly maxIterations?: number;
}

/** The state that best agrees with a prediction and with measurements of any kinds, whose normal equations add up. */
export function updatePose(
  predicted: PoseState,
  measurements: readonly Measurement[],
  { start = predicted, maxIterations = 5 }: PoseUpdateOptions = {},
): PoseState {
  const { radius, focalSpread } = predicted.settings;
  const information = invertSymmetric(stepBlock(predicted.covariance), STEP_LENGTH);
  if (!information) return predicted;
  let estimate: Estimate =
    'pose' in start ? { pose: start.pose, camera: start.camera } : { pose: start, camera: predicted.camera };
  let posterior: Float64Array | undefined;
  for (let iteration = 0; iteration < maxIterations; iteration++) {
    const equations = new PoseEquations(estimate.pose, estimate.camera);
    for (const measure of measurements) measure(equations);
    const { matrix, vector } = equations;
    const strayed = stepBetween(predicted, estimate);
    for (let i = 0; i < STEP_LENGTH; i++) {
      for (let j = 0; j < STEP_LENGTH; j++) {
        matrix[STEP_LENGTH * i + j] += information[STEP_LENGTH * i + j];
        vector[i] -= information[STEP_LENGTH * i + j] * strayed[j];
      }
    }
    const inverse = invertSymmetric(matrix, STEP_LENGTH);
    const step = new Float64Array(STEP_LENGTH);
    for (let i = 0; inverse && i < inverse.length; i++)
      step[Math.floor(i / STEP_LENGTH)] += inverse[i] * vector[i % STEP_LENGTH];
    const moved = Math.hypot(step[0], step[1], step[2], step[3] / radius, step[4] / radius, step[ZOOM]);
    if (!inverse || !(moved < 1e3)) break;
    posterior = inverse;
    estimate = takeStep(estimate, step, focalSpread === 0);
    if (moved < SETTLED_RADII) break;
  }
  return posterior ? condition(predicted, estimate, information, posterior) : predicted;
}

/** The standard deviations of a state's rotation, of its origin's place, and of the log of its focal length. */
export function poseSpread({ covariance }: PoseState): { radians: number; shift: number; focal: number } {
  const variances = Array.from({ length: STEP_LENGTH }, (_, i) => covariance[(STATE_LENGTH + 1) * i]);
  const spread = (first: number): number => Math.sqrt(sum(variances.slice(first, first + 3)));
  return { radians: spread(0), shift: spread(3), focal: spread(ZOOM) };
}
