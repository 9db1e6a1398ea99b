import {
  checkFinite,
  type Matrix3,
  multiply3,
  type Point,
  type Pose,
  transformPoint,
  type Vector3,
} from '@viewsphere/core';
import { NormalEquations } from '../algebra/cholesky.ts';
import { addScaled, applyPose, rotationAbout } from '../algebra/rotation.ts';
import { checkSameCount, flatten, type Points } from '../estimators/matches.ts';
import { type Consensus, type Estimator, type RansacOptions, ransac } from '../estimators/ransac.ts';
import { type Camera, checkCamera, rayThrough, writePoseSlopes } from './pinhole.ts';
import { posesFromThreePoints } from './three-points.ts';

export interface CameraPoseOptions extends RansacOptions {
  /** Tried before any sample, such as the last frame's pose. */
  readonly guess?: Pose;
}

const equations = /* @__PURE__ */ new NormalEquations(6);

/** Turns a pose about the object's origin and shifts it, by the six numbers from `at`. */
export function nudgePose({ rotation, translation }: Pose, step: Float64Array, at = 0): Pose {
  return {
    rotation: multiply3(rotationAbout(step[at], step[at + 1], step[at + 2]), rotation),
    translation: addScaled(translation, [step[at + 3], step[at + 4], step[at + 5]], 1),
  };
}

class PoseEstimator implements Estimator<Pose> {
  readonly sampleSize = 3;
  readonly count: number;
  readonly #points: Vector3[] = [];
  readonly #rays: Vector3[] = [];
  readonly #focalPixels: number;

  constructor(points: Points, pixels: Points, camera: Camera) {
    checkCamera(camera);
    const [p, q] = [flatten('the points', points, 3), flatten('the pixels', pixels, 2)];
    this.count = p.length / 3;
    checkSameCount(this.count, q.length / 2);
    for (let i = 0; i < this.count; i++) {
      this.#points.push([p[3 * i], p[3 * i + 1], p[3 * i + 2]]);
      this.#rays.push(rayThrough(camera, [q[2 * i], q[2 * i + 1]]));
    }
    this.#focalPixels = camera.focalPixels;
  }

  fitSample(sample: Int32Array): Pose[] {
    const pick = (list: Vector3[]): Vector3[] => [list[sample[0]], list[sample[1]], list[sample[2]]];
    return posesFromThreePoints(pick(this.#points), pick(this.#rays));
  }

  measure(pose: Pose, first: number, step: number, errors: Float64Array): void {
    for (let i = first; i < errors.length; i += step) {
      const seen = applyPose(pose, this.#points[i]);
      const ray = this.#rays[i];
      const squared = (seen[0] / seen[2] - ray[0]) ** 2 + (seen[1] / seen[2] - ray[1]) ** 2;
      errors[i] = seen[2] > 0 ? squared * this.#focalPixels ** 2 : Infinity;
    }
  }

  refit(pose: Pose, weights: Float64Array): Pose | undefined {
    equations.clear();
    for (let i = 0; i < weights.length; i++) {
      if (weights[i] === 0) continue;
      const seen = applyPose(pose, this.#points[i]);
      for (let axis = 0; axis < 2; axis++) {
        writePoseSlopes(seen, pose.translation, axis, equations.row);
        equations.add(this.#rays[i][axis] - seen[axis] / seen[2], weights[i]);
      }
    }
    const step = equations.solve();
    return step && nudgePose(pose, step);
  }
}

/** The pose of an object from its 3D points and the pixels where they are seen, some of them wrongly. */
export function estimateCameraPose(
  points: Points,
  pixels: Points,
  camera: Camera,
  options?: CameraPoseOptions,
): Consensus<Pose> | undefined {
  return ransac(new PoseEstimator(points, pixels, camera), options);
}

export interface PlanePose {
  readonly pose: Pose;
  /** The root-mean-square distance between where the pose and the homography put the given points. */
  readonly errorPixels: number;
}

/**
 * The poses of the plane z = 0 that a homography from its x and y to pixels allows, the best first. A small or distant
 * plane has two, tilted opposite ways, that fit almost equally. `corners` are three or more points of the plane.
 */
export function posesFromHomography(homography: Matrix3, corners: readonly Point[], camera: Camera): PlanePose[] {
  checkFinite('the homography', homography);
  const points = corners.map(([x, y]) => [x, y, 0]);
  const pixels = corners.map((corner) => transformPoint(homography, corner));
  if (corners.length < 3 || !pixels.flat().every(Number.isFinite)) return [];
  const estimator = new PoseEstimator(points, pixels, camera);
  const errors = new Float64Array(corners.length);
  const poses = estimator.fitSample(Int32Array.of(0, 1, 2)).map((start) => {
    let best = { pose: start, errorPixels: Infinity };
    for (let round = 0, pose: Pose | undefined = start; pose && round < 12; round++) {
      estimator.measure(pose, 0, 1, errors);
      const errorPixels = Math.sqrt(errors.reduce((total, error) => total + error) / errors.length);
      const gain = best.errorPixels - errorPixels;
      if (gain > 0) best = { pose, errorPixels };
      if (Math.abs(gain) < 1e-4) break;
      pose = estimator.refit(pose, errors.fill(1));
    }
    return best;
  });
  return poses.filter(({ errorPixels }) => errorPixels < Infinity).sort((a, b) => a.errorPixels - b.errorPixels);
}
