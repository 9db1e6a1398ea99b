import {
  clamp,
  invert3,
  type Matrix3,
  multiply3,
  type Pose,
  RADIANS_PER_DEGREE,
  transformVector,
  transpose3,
  type Vector3,
} from '@viewsphere/core';

export function dot(a: Vector3, b: Vector3): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function cross(a: Vector3, b: Vector3): Vector3 {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

/** a + factor·b. */
export function addScaled(a: Vector3, b: Vector3, factor: number): Vector3 {
  return [a[0] + factor * b[0], a[1] + factor * b[1], a[2] + factor * b[2]];
}

export function scaled(a: Vector3, factor: number): Vector3 {
  return [factor * a[0], factor * a[1], factor * a[2]];
}

export function unit(a: Vector3): Vector3 {
  return scaled(a, 1 / Math.sqrt(dot(a, a)));
}

/** The rotation about a vector by its length in radians (Rodrigues). */
export function rotationAbout(x: number, y: number, z: number): Matrix3 {
  const angle = Math.sqrt(x * x + y * y + z * z) || Number.EPSILON;
  const cos = Math.cos(angle);
  const s = Math.sin(angle) / angle;
  const c = 2 * (Math.sin(angle / 2) / angle) ** 2;
  // biome-ignore format: a matrix
  return [
    cos + c * x * x, c * x * y - s * z, c * x * z + s * y,
    c * x * y + s * z, cos + c * y * y, c * y * z - s * x,
    c * x * z - s * y, c * y * z + s * x, cos + c * z * z,
  ];
}

/** The rotation closest to a matrix of positive determinant: its polar factor, by Newton's iteration. */
export function nearestRotation(matrix: Matrix3): Matrix3 {
  let rotation = matrix;
  for (let step = 0, change = 1; step < 30 && change > 1e-9; step++) {
    const inverse = transpose3(invert3(rotation));
    change = rotation.reduce((total, value, i) => total + Math.abs(value - inverse[i]), 0);
    rotation = rotation.map((value, i) => (value + inverse[i]) / 2);
  }
  return rotation;
}

export function degreesBetween(a: Matrix3, b: Matrix3): number {
  const trace = a.reduce((total, value, i) => total + value * b[i], 0);
  return Math.acos(clamp((trace - 1) / 2, -1, 1)) / RADIANS_PER_DEGREE;
}

export function applyPose({ rotation, translation }: Pose, point: ArrayLike<number>): Vector3 {
  return addScaled(translation, transformVector(rotation, point), 1);
}

/** `inner` first, then `outer`. */
export function composePoses(outer: Pose, inner: Pose): Pose {
  return { rotation: multiply3(outer.rotation, inner.rotation), translation: applyPose(outer, inner.translation) };
}

export function invertPose({ rotation, translation }: Pose): Pose {
  const inverse = transpose3(rotation);
  return { rotation: inverse, translation: scaled(transformVector(inverse, translation), -1) };
}
