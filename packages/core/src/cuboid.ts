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

/** The corners of a 3D box from −1 to 1, x, y and z in turn: the front face, then the rear face in the same order. */
export const CUBOID_CORNERS: readonly number[] = [1, -1].flatMap((z) => FACE_SIGNS.flatMap(([x, y]) => [x, y, z]));

/** The 8 image corners of a 3D box: the front face, then the rear face in the same order. */
export function projectCuboid(view: ObjectView, halfSize: Vector3): Point[] {
  return projectPoints(
    view,
    CUBOID_CORNERS.map((sign, i) => sign * halfSize[i % 3]),
  );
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
