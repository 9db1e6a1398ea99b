import { InputError, type Matrix3, type Vectors } from '@viewsphere/core';
import { flattenVectors, invert3, multiply3 } from '@viewsphere/core/internal';

/** Twice the signed area of a triangle of points. */
export function area(p: Float64Array, a: number, b: number, c: number): number {
  return (p[b] - p[a]) * (p[c + 1] - p[a + 1]) - (p[c] - p[a]) * (p[b + 1] - p[a + 1]);
}

/** The homography that takes the projective basis to four points, given by their offsets. */
function fromBasis(p: Float64Array, a: number, b: number, c: number, d: number): Matrix3 {
  const u = area(p, d, b, c);
  const v = area(p, a, d, c);
  const w = area(p, a, b, d);
  return [u * p[a], v * p[b], w * p[c], u * p[a + 1], v * p[b + 1], w * p[c + 1], u, v, w];
}

export function withUnitCorner(m: Matrix3): Matrix3 {
  return m.map((value) => value / m[8]);
}

/** Between the points at these offsets on each side. */
export function throughFourPoints(
  from: Float64Array,
  to: Float64Array,
  a: number,
  b: number,
  c: number,
  d: number,
): Matrix3 {
  return withUnitCorner(multiply3(fromBasis(to, a, b, c, d), invert3(fromBasis(from, a, b, c, d), 1)));
}

/** The exact homography between two sets of four points. */
export function homographyBetween(from: Vectors, to: Vectors): Matrix3 {
  const [a, b] = [flattenVectors('from', from, 2), flattenVectors('to', to, 2)].map((side) => new Float64Array(side));
  if (a.length !== 8 || b.length !== 8) throw new InputError('an exact homography takes four points a side');
  return throughFourPoints(a, b, 0, 2, 4, 6);
}
