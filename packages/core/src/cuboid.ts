import type { Point } from './box.ts';
import { type ObjectView, projectPoints } from './object-view.ts';
import type { Vector3 } from './vector3.ts';

/** Corners 0 to 3 are the front face: bottom left, bottom right, top right, top left, by the object's own sides. */
const FACE_SIGNS = [
  [1, -1],
  [-1, -1],
  [-1, 1],
  [1, 1],
];

/** The 8 image corners of a 3D box: the front face, then the rear face in the same order. */
export function projectCuboid(view: ObjectView, [halfWidth, halfHeight, halfLength]: Vector3): Point[] {
  const face = (z: number): number[] => FACE_SIGNS.flatMap(([x, y]) => [x * halfWidth, y * halfHeight, z]);
  return projectPoints(view, [...face(halfLength), ...face(-halfLength)]);
}

/** Pairs of corners of `projectCuboid`. The first four edges bound the front face. */
export const CUBOID_EDGES: readonly (readonly [number, number])[] = [
  [0, 1],
  [1, 2],
  [2, 3],
  [3, 0],
  [4, 5],
  [5, 6],
  [6, 7],
  [7, 4],
  [0, 4],
  [1, 5],
  [2, 6],
  [3, 7],
];
