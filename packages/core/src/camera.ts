import type { Point } from './box.ts';
import { checkFinite, checkPositive } from './checks.ts';
import { applyPose, type Pose } from './pose.ts';
import type { Vector3 } from './vector3.ts';

/** A camera with square pixels and no distortion. */
export interface Camera {
  readonly focalPixels: number;
  /** Where the optical axis meets the image: usually its centre. */
  readonly centre: Point;
}

/** A camera and where it stood. */
export interface PosedCamera extends Camera {
  readonly pose: Pose;
}

export function checkCamera({ focalPixels, centre }: Camera): void {
  checkPositive('focalPixels', focalPixels);
  checkFinite("the camera's centre", [centre?.[0], centre?.[1]]);
}

/** The pixel where a point of the object is seen. It must be in front of the camera. */
export function projectPoint({ focalPixels, centre }: Camera, pose: Pose, point: ArrayLike<number>): Point {
  const seen = applyPose(pose, point);
  return [centre[0] + (focalPixels * seen[0]) / seen[2], centre[1] + (focalPixels * seen[1]) / seen[2]];
}

/** The point at depth 1 that a pixel sees, in the camera's frame. */
export function rayThrough({ focalPixels, centre }: Camera, pixel: Point): Vector3 {
  return [(pixel[0] - centre[0]) / focalPixels, (pixel[1] - centre[1]) / focalPixels, 1];
}
