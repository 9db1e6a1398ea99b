import { checkFinite, checkPositive, type Point, type Pose, type Vector3 } from '@viewsphere/core';
import { applyPose } from '../algebra/rotation.ts';

/** A camera with square pixels and no distortion. */
export interface Camera {
  readonly focalPixels: number;
  /** Where the optical axis meets the image: usually its centre. */
  readonly centre: Point;
}

export function checkCamera({ focalPixels, centre }: Camera): void {
  checkPositive('focalPixels', focalPixels);
  checkFinite("the camera's centre", [centre?.[0], centre?.[1]]);
}

export function projectPoint({ focalPixels, centre }: Camera, pose: Pose, point: ArrayLike<number>): Point {
  const seen = applyPose(pose, point);
  return [centre[0] + (focalPixels * seen[0]) / seen[2], centre[1] + (focalPixels * seen[1]) / seen[2]];
}

/** The point at depth 1 that a pixel sees, in the camera's frame. */
export function rayThrough({ focalPixels, centre }: Camera, pixel: Point): Vector3 {
  return [(pixel[0] - centre[0]) / focalPixels, (pixel[1] - centre[1]) / focalPixels, 1];
}

/**
 * Writes how one image coordinate (0 for x, 1 for y) of the point `seen`, in the camera's frame, changes with a small
 * turn about the object's origin and with a shift, in that order and for a focal length of 1.
 */
export function writePoseSlopes(seen: Vector3, origin: Vector3, axis: number, row: Float64Array, at = 0): void {
  const x = axis === 0 ? 1 / seen[2] : 0;
  const y = axis === 1 ? 1 / seen[2] : 0;
  const z = -seen[axis] / seen[2] ** 2;
  const armX = seen[0] - origin[0];
  const armY = seen[1] - origin[1];
  const armZ = seen[2] - origin[2];
  row[at] = armY * z - armZ * y;
  row[at + 1] = armZ * x - armX * z;
  row[at + 2] = armX * y - armY * x;
  row[at + 3] = x;
  row[at + 4] = y;
  row[at + 5] = z;
}
