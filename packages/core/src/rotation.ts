import { RADIANS_PER_DEGREE } from './azimuth.ts';
import { invert3, type Matrix3, transpose3 } from './matrix3.ts';
import { clamp } from './statistics.ts';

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

/** The angle of the rotation that takes one orientation to another, from 0 to 180. */
export function degreesBetween(a: Matrix3, b: Matrix3): number {
  const trace = a.reduce((total, value, i) => total + value * b[i], 0);
  return Math.acos(clamp((trace - 1) / 2, -1, 1)) / RADIANS_PER_DEGREE;
}
