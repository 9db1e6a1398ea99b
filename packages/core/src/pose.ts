import { multiply3, transformVector, transpose3 } from './matrix3.ts';
import { addScaled3, scale3, type Vector3 } from './vector3.ts';

/** Object to camera, in OpenCV's camera frame: x right, y down, z forward. `rotation` is 3×3, row-major. */
export interface Pose {
  readonly rotation: readonly number[];
  readonly translation: Vector3;
}

export const IDENTITY_POSE: Pose = { rotation: [1, 0, 0, 0, 1, 0, 0, 0, 1], translation: [0, 0, 0] };

/** Carries a point from the object's frame into the camera's. */
export function applyPose({ rotation, translation }: Pose, point: ArrayLike<number>): Vector3 {
  return addScaled3(translation, transformVector(rotation, point), 1);
}

/** The pose that applies `inner` first, and then `outer`. */
export function composePoses(outer: Pose, inner: Pose): Pose {
  return { rotation: multiply3(outer.rotation, inner.rotation), translation: applyPose(outer, inner.translation) };
}

/** Camera to object. Its translation is where the camera stands in the object's frame. */
export function invertPose({ rotation, translation }: Pose): Pose {
  const inverse = transpose3(rotation);
  return { rotation: inverse, translation: scale3(transformVector(inverse, translation), -1) };
}

/** The same pose in a unit of length that is `zoom` times smaller. */
export function zoomPose({ rotation, translation }: Pose, zoom: number): Pose {
  return { rotation, translation: scale3(translation, zoom) };
}

/** The 16 column-major numbers for `object.matrix.fromArray`, with a three.js camera at the origin. */
export function toThreeMatrix({ rotation: r, translation: t }: Pose): number[] {
  return [r[0], -r[3], -r[6], 0, r[1], -r[4], -r[7], 0, r[2], -r[5], -r[8], 0, t[0], -t[1], -t[2], 1];
}
