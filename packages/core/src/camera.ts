import { RADIANS_PER_DEGREE } from './azimuth.ts';
import type { Point } from './box.ts';

export type Vector3 = readonly [x: number, y: number, z: number];

/** Object to camera, in OpenCV's camera frame: x right, y down, z forward. `rotation` is 3×3, row-major. */
export interface Pose {
  readonly rotation: readonly number[];
  readonly translation: Vector3;
}

/**
 * How an object of radius 1 (+Y up, +Z front) appears to a level camera that looks straight at its centre.
 * The camera stands at distance·(cos b sin a, sin b, cos b cos a), for azimuth a and elevation b.
 */
export interface ObjectView {
  readonly azimuthDegrees: number;
  readonly elevationDegrees: number;
  /** In object radii. It sets only the strength of the perspective; `radiusPixels` sets the size. */
  readonly distanceRadii: number;
  /** Where the object's centre lands in the image. */
  readonly centre: Point;
  /** The length in the image of one radius, at the depth of the centre. */
  readonly radiusPixels: number;
}

/** Object to camera, row-major: the rows are the camera's right, down and forward. */
export function viewRotation(azimuthDegrees: number, elevationDegrees: number): number[] {
  const sinA = Math.sin(azimuthDegrees * RADIANS_PER_DEGREE);
  const cosA = Math.cos(azimuthDegrees * RADIANS_PER_DEGREE);
  const sinB = Math.sin(elevationDegrees * RADIANS_PER_DEGREE);
  const cosB = Math.cos(elevationDegrees * RADIANS_PER_DEGREE);
  return [cosA, 0, -sinA, sinB * sinA, -cosB, sinB * cosA, -cosB * sinA, -sinB, -cosB * cosA];
}

/** Projects points of the object, stored as x, y, z in turn, into the image. */
export function projectPoints(view: ObjectView, points: ArrayLike<number>): Point[] {
  const r = viewRotation(view.azimuthDegrees, view.elevationDegrees);
  const projected: Point[] = [];
  for (let i = 0; i < points.length; i += 3) {
    const [x, y, z] = [points[i], points[i + 1], points[i + 2]];
    const zoom = view.radiusPixels / (1 + (r[6] * x + r[7] * y + r[8] * z) / view.distanceRadii);
    projected.push([
      view.centre[0] + zoom * (r[0] * x + r[1] * y + r[2] * z),
      view.centre[1] + zoom * (r[3] * x + r[4] * y + r[5] * z),
    ]);
  }
  return projected;
}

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

/** The 16 column-major numbers for `object.matrix.fromArray`, with a three.js camera at the origin. */
export function toThreeMatrix({ rotation: r, translation: t }: Pose): number[] {
  return [r[0], -r[3], -r[6], 0, r[1], -r[4], -r[7], 0, r[2], -r[5], -r[8], 0, t[0], -t[1], -t[2], 1];
}
