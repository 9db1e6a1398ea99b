// A viewpoint is measured against the ray to the object, since that is what its look depends on: a car that drives
// straight ahead shows its side when it is far to the left. These turn a viewpoint into a rotation and back.

import { type Matrix3, type Pose, type Vector3, wrapDegrees } from '@viewsphere/core';
import { clamp, multiply3, RADIANS_PER_DEGREE, transpose3, viewRotation } from '@viewsphere/core/internal';

/** In degrees. */
export interface ViewingAngles {
  readonly azimuth: number;
  readonly elevation: number;
  readonly roll: number;
}

/** To the camera's frame, from that of a camera that is panned and tilted to look along a ray, and then rolled. */
function cameraFromSight([x, y, z]: Vector3, rollDegrees: number): Matrix3 {
  const level = Math.sqrt(x * x + z * z);
  const length = Math.sqrt(level * level + y * y);
  const [sinPan, cosPan, sinTilt, cosTilt] = [x / level, z / level, y / length, level / length];
  const sin = Math.sin(rollDegrees * RADIANS_PER_DEGREE);
  const cos = Math.cos(rollDegrees * RADIANS_PER_DEGREE);
  // biome-ignore format: a matrix
  return [
    cos * cosPan - sin * sinTilt * sinPan, -sin * cosPan - cos * sinTilt * sinPan, cosTilt * sinPan,
    sin * cosTilt, cos * cosTilt, sinTilt,
    -cos * sinPan - sin * sinTilt * cosPan, sin * sinPan - cos * sinTilt * cosPan, cosTilt * cosPan,
  ];
}

/** The pose of an object that has its middle at `translation`, and is seen from these angles. */
export function poseOfAngles({ azimuth, elevation, roll }: ViewingAngles, translation: Vector3): Pose {
  return { rotation: multiply3(cameraFromSight(translation, roll), viewRotation(azimuth, elevation)), translation };
}

export function anglesOfPose({ rotation, translation }: Pose): ViewingAngles {
  const r = multiply3(transpose3(cameraFromSight(translation, 0)), rotation);
  return {
    azimuth: wrapDegrees(Math.atan2(-r[6], -r[8]) / RADIANS_PER_DEGREE),
    elevation: Math.asin(clamp(-r[7], -1, 1)) / RADIANS_PER_DEGREE,
    roll: Math.atan2(r[1], -r[4]) / RADIANS_PER_DEGREE,
  };
}
