import type { Vector3 } from '@viewsphere/core';
import { dot3, mean, nullVector, quantile, scale3 } from '@viewsphere/core/internal';

/** The normal of the plane that the points lie closest to, facing the origin, and their thickness about it. */
export function fitPlane(points: readonly Vector3[]): { normal: Vector3; offset: number; thickness: number } {
  const centre = [0, 1, 2].map((axis) => mean(points.map((point) => point[axis])));
  const scatter = new Array<number>(9).fill(0);
  for (const point of points) {
    for (let i = 0; i < 3; i++)
      for (let j = 0; j < 3; j++) scatter[3 * i + j] += (point[i] - centre[i]) * (point[j] - centre[j]);
  }
  const [x, y, z] = nullVector(scatter) ?? [0, 0, -1];
  const normal = scale3([x, y, z], x * centre[0] + y * centre[1] + z * centre[2] > 0 ? -1 : 1);
  const heights = points.map((point) => dot3(point, normal));
  const offset = quantile(heights, 0.5);
  return {
    normal,
    offset,
    thickness: quantile(
      heights.map((height) => Math.abs(height - offset)),
      0.9,
    ),
  };
}
