import { applyPose, type Camera, type Pose, rayThrough, type Vector3, type Vectors } from '@viewsphere/core';
import { checkCamera, flattenVectors } from '@viewsphere/core/internal';
import { NormalEquations } from '../algebra/normal-equations.ts';
import type { Estimator } from '../estimators/estimator.ts';
import { checkSameCount } from '../estimators/matches.ts';
import { type Consensus, type RansacOptions, ransac } from '../estimators/ransac.ts';
import { nudgePose, writePoseSlopes } from './pose-steps.ts';
import { posesFromThreePoints } from './three-points.ts';

export interface CameraPoseOptions extends RansacOptions {
  /** Tried before any sample, such as the last frame's pose. */
  readonly guess?: Pose;
}

const equations = /* @__PURE__ */ new NormalEquations(6);

export class PoseEstimator implements Estimator<Pose> {
  readonly sampleSize = 3;
  readonly count: number;
  readonly #points: Vector3[] = [];
  readonly #rays: Vector3[] = [];
  readonly #focalPixels: number;

  constructor(points: Vectors, pixels: Vectors, camera: Camera) {
    checkCamera(camera);
    const [p, q] = [flattenVectors('the points', points, 3), flattenVectors('the pixels', pixels, 2)];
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

/**
 * The pose of an object from its 3D points and the pixels where they are seen, some of them wrongly.
 *
 * @example
 * const found = estimateCameraPose(points, pixels, { focalPixels: 700, centre: [320, 240] });
 * console.log(found?.model.rotation, found?.inliers);
 */
export function estimateCameraPose(
  points: Vectors,
  pixels: Vectors,
  camera: Camera,
  options?: CameraPoseOptions,
): Consensus<Pose> | undefined {
  const estimator = new PoseEstimator(points, pixels, camera);
  const found = ransac(estimator, options);
  if (!found) return undefined;
  // The search stops refining once the consensus is settled, which is a step short of the least squares.
  const weights = new Float64Array(estimator.count);
  for (const i of found.inliers) weights[i] = 1;
  return { ...found, model: estimator.refit(found.model, weights) ?? found.model };
}
