import { type Camera, type Matrix3, type Pose, transformPoint, type Vectors } from '@viewsphere/core';
import { checkFinite, listPoints } from '@viewsphere/core/internal';
import { PoseEstimator } from './camera-pose.ts';

export interface PlanePose {
  readonly pose: Pose;
  /** The root-mean-square distance between where the pose and the homography put the given points. */
  readonly errorPixels: number;
}

/**
 * The poses of the plane z = 0 that a homography from its x and y to pixels allows, the best first. A small or distant
 * plane has two, tilted opposite ways, that fit almost equally. `onPlane` are three or more points of the plane.
 */
export function posesFromHomography(homography: Matrix3, onPlane: Vectors, camera: Camera): PlanePose[] {
  const corners = listPoints('the corners', onPlane);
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
