// A small change of a pose is six numbers: a turn about the object's origin, then a shift.

import type { Matrix3, Pose, Vector3 } from '@viewsphere/core';
import { addScaled3, multiply3, rotationAbout, scale3, transpose3 } from '@viewsphere/core/internal';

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

/** Turns a pose about the object's origin and shifts it, by the six numbers from `at`. */
export function nudgePose({ rotation, translation }: Pose, step: ArrayLike<number>, at = 0): Pose {
  return {
    rotation: multiply3(rotationAbout(step[at], step[at + 1], step[at + 2]), rotation),
    translation: addScaled3(translation, [step[at + 3], step[at + 4], step[at + 5]], 1),
  };
}

/** The turn, as an axis times radians, that takes one rotation to another less than half a turn away. */
export function turnBetween(from: Matrix3, to: Matrix3): Vector3 {
  const m = multiply3(to, transpose3(from));
  const axis: Vector3 = [m[7] - m[5], m[2] - m[6], m[3] - m[1]];
  const length = Math.hypot(axis[0], axis[1], axis[2]);
  return scale3(axis, Math.atan2(length, m[0] + m[4] + m[8] - 1) / (length || 1));
}
