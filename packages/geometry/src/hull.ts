// A few points whose projection has nearly the extent of a whole shape's, from any side.
import type { Mesh, Vector3 } from '@viewsphere/core';
import { argMax, dot } from '@viewsphere/core/internal';
import { simplifyMesh } from './simplify-mesh.ts';

export const HULL_POINTS = 64;
const SPIRAL_DIRECTIONS = 300;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const AXIS_DIRECTIONS: readonly Vector3[] = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 1, 0],
  [0, -1, 0],
  [0, 0, 1],
  [0, 0, -1],
];

/** Evenly spread over the sphere, after the six axes. */
function probeDirections(): Vector3[] {
  const spiral = Array.from({ length: SPIRAL_DIRECTIONS }, (_, i): Vector3 => {
    const y = 1 - (2 * i + 1) / SPIRAL_DIRECTIONS;
    const across = Math.sqrt(1 - y * y);
    return [across * Math.cos(i * GOLDEN_ANGLE), y, across * Math.sin(i * GOLDEN_ANGLE)];
  });
  return [...AXIS_DIRECTIONS, ...spiral];
}

function farthestPoint(points: Float32Array, [x, y, z]: Vector3): Float32Array {
  let [best, reach] = [0, -Infinity];
  for (let i = 0; i < points.length; i += 3) {
    const along = x * points[i] + y * points[i + 1] + z * points[i + 2];
    if (along > reach) [best, reach] = [i, along];
  }
  return points.subarray(best, best + 3);
}

/**
 * Up to `size` points on the convex hull of the shapes' Minkowski mean, whose extent in any direction is the mean of
 * their extents. Each point is added where the hull so far falls shortest.
 */
export function meanHull(shapes: readonly Float32Array[], size: number): Float32Array {
  const directions = probeDirections();
  const candidates = directions.map((direction) => {
    const farthest = shapes.map((points) => farthestPoint(points, direction));
    return [0, 1, 2].map((axis) => farthest.reduce((total, point) => total + point[axis], 0) / shapes.length);
  });
  let shortfalls = directions.map(() => Infinity);
  const hull: number[][] = [];
  while (hull.length < size) {
    const worst = hull.length < AXIS_DIRECTIONS.length ? hull.length : argMax(shortfalls);
    if (hull.length >= AXIS_DIRECTIONS.length && shortfalls[worst] <= 0) break;
    const point = candidates[worst];
    hull.push(point);
    shortfalls = directions.map((to, i) => Math.min(shortfalls[i], dot(candidates[i], to) - dot(point, to)));
  }
  return Float32Array.from(hull.flat());
}

/** For one mesh of radius 1. */
export function roughHull(mesh: Mesh): Float32Array {
  return meanHull([simplifyMesh(mesh).positions], HULL_POINTS);
}
