import { RADIANS_PER_DEGREE } from './azimuth.ts';
import type { Point } from './box.ts';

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

/** Where the camera stands, without the object's place and size in the image. */
export type Viewing = Pick<ObjectView, 'azimuthDegrees' | 'elevationDegrees' | 'distanceRadii'>;

/** Nearer, the camera would be inside the object's box; farther, no perspective is left. */
export const NEAREST_RADII = 1.5;
export const FARTHEST_RADII = 50;
/** An ordinary photo's: a person standing a few steps from the object. */
export const USUAL_DISTANCE_RADII = 4;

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
