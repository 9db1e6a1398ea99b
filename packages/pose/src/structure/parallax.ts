import type { Vector3 } from '@viewsphere/core';
import { addScaled3, dot3, RADIANS_PER_DEGREE } from '@viewsphere/core/internal';

/** The angle between two cameras as seen from a point. A roll or a pan gives none. */
export function parallaxDegrees(point: Vector3, firstEye: Vector3, secondEye: Vector3): number {
  const a = addScaled3(firstEye, point, -1);
  const b = addScaled3(secondEye, point, -1);
  return Math.acos(Math.min(1, dot3(a, b) / Math.sqrt(dot3(a, a) * dot3(b, b)))) / RADIANS_PER_DEGREE;
}
