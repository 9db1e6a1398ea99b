import type { Point, Vector3 } from '@viewsphere/core';
import { applyPose, invertPose, rayThrough } from '@viewsphere/core';
import { scale3 } from '@viewsphere/core/internal';
import type { KeypointClasses } from './keypoint-coding.ts';
import type { LearntView } from './model.ts';

/** A keypoint with its place in the view and on the object. */
export interface Landmark {
  readonly keypoint: number;
  readonly place: Point;
  readonly point: Vector3;
}

export function findLandmarks({ camera, keypoints }: LearntView, { points }: KeypointClasses): Landmark[] {
  if (!camera) return [];
  const objectFromCamera = invertPose(camera.pose);
  return Array.from(keypoints.depths).flatMap((depth, keypoint) => {
    const place: Point = [points[2 * keypoint], points[2 * keypoint + 1]];
    if (!(depth > 0)) return [];
    return [{ keypoint, place, point: applyPose(objectFromCamera, scale3(rayThrough(camera, place), depth)) }];
  });
}
