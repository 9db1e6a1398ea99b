import type { Point } from './box.ts';
import type { Vector3 } from './vector3.ts';

/** Nine numbers, row by row: a rotation, a homography or a fundamental matrix. */
export type Matrix3 = readonly number[];

/** The product a·b: the homography or rotation that applies `b` first, and then `a`. */
export function multiply3(a: Matrix3, b: Matrix3): Matrix3 {
  return [
    a[0] * b[0] + a[1] * b[3] + a[2] * b[6],
    a[0] * b[1] + a[1] * b[4] + a[2] * b[7],
    a[0] * b[2] + a[1] * b[5] + a[2] * b[8],
    a[3] * b[0] + a[4] * b[3] + a[5] * b[6],
    a[3] * b[1] + a[4] * b[4] + a[5] * b[7],
    a[3] * b[2] + a[4] * b[5] + a[5] * b[8],
    a[6] * b[0] + a[7] * b[3] + a[8] * b[6],
    a[6] * b[1] + a[7] * b[4] + a[8] * b[7],
    a[6] * b[2] + a[7] * b[5] + a[8] * b[8],
  ];
}

export function transpose3(m: Matrix3): Matrix3 {
  return [m[0], m[3], m[6], m[1], m[4], m[7], m[2], m[5], m[8]];
}

export function determinant3(m: Matrix3): number {
  return m[0] * (m[4] * m[8] - m[5] * m[7]) - m[1] * (m[3] * m[8] - m[5] * m[6]) + m[2] * (m[3] * m[7] - m[4] * m[6]);
}

/** The inverse, or with a `factor` of 1 the adjugate, which singular matrices have too. */
export function invert3(m: Matrix3, factor = 1 / determinant3(m)): Matrix3 {
  return [
    factor * (m[4] * m[8] - m[5] * m[7]),
    factor * (m[2] * m[7] - m[1] * m[8]),
    factor * (m[1] * m[5] - m[2] * m[4]),
    factor * (m[5] * m[6] - m[3] * m[8]),
    factor * (m[0] * m[8] - m[2] * m[6]),
    factor * (m[2] * m[3] - m[0] * m[5]),
    factor * (m[3] * m[7] - m[4] * m[6]),
    factor * (m[1] * m[6] - m[0] * m[7]),
    factor * (m[0] * m[4] - m[1] * m[3]),
  ];
}

export function transformVector(m: Matrix3, v: ArrayLike<number>): Vector3 {
  return [
    m[0] * v[0] + m[1] * v[1] + m[2] * v[2],
    m[3] * v[0] + m[4] * v[1] + m[5] * v[2],
    m[6] * v[0] + m[7] * v[1] + m[8] * v[2],
  ];
}

/** Carries a point through a homography. */
export function transformPoint(m: Matrix3, point: Point): Point {
  const x = point[0];
  const y = point[1];
  const depth = m[6] * x + m[7] * y + m[8];
  return [(m[0] * x + m[1] * y + m[2]) / depth, (m[3] * x + m[4] * y + m[5]) / depth];
}

/** The homography that scales and turns about the origin, then shifts. */
export function similarity(scale: number, shiftX = 0, shiftY = 0, radians = 0): Matrix3 {
  const cos = scale * Math.cos(radians);
  const sin = scale * Math.sin(radians);
  return [cos, -sin, shiftX, sin, cos, shiftY, 0, 0, 1];
}

/** A homography's derivative at a point: ∂x/∂x, ∂x/∂y, ∂y/∂x, ∂y/∂y. */
export function homographyJacobian(m: Matrix3, point: Point): [number, number, number, number] {
  const depth = m[6] * point[0] + m[7] * point[1] + m[8];
  const to = transformPoint(m, point);
  return [
    (m[0] - to[0] * m[6]) / depth,
    (m[1] - to[0] * m[7]) / depth,
    (m[3] - to[1] * m[6]) / depth,
    (m[4] - to[1] * m[7]) / depth,
  ];
}

/** How much a homography enlarges lengths near a point, on average. */
export function homographyZoom(m: Matrix3, point: Point): number {
  return Math.sqrt(Math.abs(determinant3(m) / (m[6] * point[0] + m[7] * point[1] + m[8]) ** 3));
}
