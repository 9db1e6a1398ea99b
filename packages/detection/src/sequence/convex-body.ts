// A class's shape as the planes that bound it from 26 directions: enough to tell how deep a pixel of the object lies.

import type { Vector3 } from '@viewsphere/core';
import { dot3 } from '@viewsphere/core/internal';

export interface BoundingPlane {
  readonly normal: Vector3;
  readonly offset: number;
}

/** `points` are x, y and z in turn. The directions are those of the 3D box's faces, edges and corners. */
export function boundingPlanes(points: ArrayLike<number>, halfSize: Vector3): BoundingPlane[] {
  const signs = [-1, 0, 1];
  const directions = signs.flatMap((x) => signs.flatMap((y) => signs.map((z) => [x, y, z])));
  return directions
    .filter((direction) => direction.some(Boolean))
    .map((direction) => {
      const [x, y, z] = direction.map((sign, axis) => sign / Math.max(halfSize[axis], 0.01));
      let offset = 0;
      for (let i = 0; i < points.length; i += 3)
        offset = Math.max(offset, x * points[i] + y * points[i + 1] + z * points[i + 2]);
      return { normal: [x, y, z], offset };
    });
}

/** How many lengths of `direction` a ray goes before it enters the body, if it does. */
export function enterBody(planes: readonly BoundingPlane[], origin: Vector3, direction: Vector3): number | undefined {
  let [entry, exit] = [0, Infinity];
  for (const { normal, offset } of planes) {
    const slope = dot3(normal, direction);
    const reach = (offset - dot3(normal, origin)) / slope;
    if (slope < 0) entry = Math.max(entry, reach);
    else exit = Math.min(exit, reach);
  }
  return entry > 0 && entry < exit ? entry : undefined;
}
