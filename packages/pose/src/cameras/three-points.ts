// The pose from three points. For depths s along unit rays r, |Pᵢ − Pⱼ|² = (sᵢ − sⱼ)² + sᵢsⱼ|rᵢ − rⱼ|². With sᵢsⱼ
// held constant that is weak perspective, a quadratic with two mirror solutions; each is iterated to the exact one.

import type { Matrix3, Pose, Vector3 } from '@viewsphere/core';
import {
  addScaled3,
  cross3,
  dot3,
  multiply3,
  scale3,
  transformVector,
  transpose3,
  unit3,
} from '@viewsphere/core/internal';

const ROUNDS = 12;

/** The squared lengths of a triangle's sides: 0 to 1, 0 to 2, and 1 to 2. */
function sides([a, b, c]: readonly Vector3[]): number[] {
  return [addScaled3(a, b, -1), addScaled3(a, c, -1), addScaled3(b, c, -1)].map((side) => dot3(side, side));
}

/** Rows: along the first side, across it, and the normal. */
function triangleAxes([a, b, c]: readonly Vector3[]): Matrix3 {
  const along = unit3(addScaled3(b, a, -1));
  const normal = unit3(cross3(along, addScaled3(c, a, -1)));
  return [...along, ...cross3(normal, along), ...normal];
}

function solveDepths([d1, d2, d3]: number[], gaps: number[], mirror: number): number[] {
  let [depth, ratio1, ratio2] = [1, 1, 1];
  let [last1, last2] = [0, 0];
  for (let round = 0; round < ROUNDS; round++) {
    const [c1, c2, c3] = [gaps[0] * ratio1, gaps[1] * ratio2, gaps[2] * ratio1 * ratio2];
    const [d, c] = [(d1 + d2 - d3) / 2, (c1 + c2 - c3) / 2];
    const [lead, middle, rest] = [c1 * c2 - c * c, (d1 * c2 + d2 * c1) / 2 - d * c, d1 * d2 - d * d];
    const squared = rest / (middle + Math.sqrt(Math.max(0, middle * middle - lead * rest)));
    const step1 = Math.sqrt(Math.max(0, d1 - squared * c1));
    const step2 = Math.sqrt(Math.max(0, d2 - squared * c2)) * (d < squared * c ? -1 : 1);
    const sign = round === 0 ? mirror : Math.sign(step1 * last1 + step2 * last2) || mirror;
    [depth, last1, last2] = [Math.sqrt(squared), sign * step1, sign * step2];
    [ratio1, ratio2] = [1 + last1 / depth, 1 + last2 / depth];
  }
  return [depth, depth * ratio1, depth * ratio2];
}

/** The two poses, tilted opposite ways, that put three points on three rays. None for collinear points. */
export function posesFromThreePoints(points: readonly Vector3[], rays: readonly Vector3[]): Pose[] {
  const directions = rays.map(unit3);
  const [lengths, gaps, axes] = [sides(points), sides(directions), triangleAxes(points)];
  return [1, -1].flatMap((mirror) => {
    const seen = solveDepths(lengths, gaps, mirror).map((depth, i) => scale3(directions[i], depth));
    const rotation = multiply3(transpose3(triangleAxes(seen)), axes);
    const translation = addScaled3(seen[0], transformVector(rotation, points[0]), -1);
    return translation.every(Number.isFinite) ? [{ rotation, translation }] : [];
  });
}
