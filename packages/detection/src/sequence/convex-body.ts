// A class's shape as the planes that bound it from 26 directions: enough to tell how deep a pixel of the object lies.

import type { Vector3 } from '@viewsphere/core';

/**
 * A normal and an offset for each plane, in turn. `points` are x, y and z in turn. The directions are those of the 3D
 * box's faces, edges and corners.
 */
export function boundingPlanes(points: ArrayLike<number>, halfSize: Vector3): Float64Array {
  const signs = [-1, 0, 1];
  const directions = signs.flatMap((x) => signs.flatMap((y) => signs.map((z) => [x, y, z])));
  const planes = directions
    .filter((direction) => direction.some(Boolean))
    .flatMap((direction) => {
      const [x, y, z] = direction.map((sign, axis) => sign / Math.max(halfSize[axis], 0.01));
      let offset = 0;
      for (let i = 0; i < points.length; i += 3)
        offset = Math.max(offset, x * points[i] + y * points[i + 1] + z * points[i + 2]);
      return [x, y, z, offset];
    });
  return Float64Array.from(planes);
}

/** How many lengths of its direction (x, y, z) a ray goes before it enters the body, or 0 if it does not. */
export function enterBody(planes: Float64Array, origin: readonly number[], x: number, y: number, z: number): number {
  let entry = 0;
  let exit = Infinity;
  for (let i = 0; i < planes.length; i += 4) {
    const slope = planes[i] * x + planes[i + 1] * y + planes[i + 2] * z;
    const reach =
      (planes[i + 3] - planes[i] * origin[0] - planes[i + 1] * origin[1] - planes[i + 2] * origin[2]) / slope;
    if (slope < 0) entry = Math.max(entry, reach);
    else exit = Math.min(exit, reach);
  }
  return entry < exit ? entry : 0;
}
