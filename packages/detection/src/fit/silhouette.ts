// The outline of a convex shape in an image, as a polygon whose corners' x and y are stored in turn.

import type { Box, Camera, Pose } from '@viewsphere/core';

/** A point nearer than this share of the object's distance, or behind the camera, is drawn as if at that depth. */
const LEAST_DEPTH = 0.02;

/** Projects points of an object (x, y, z in turn), each axis stretched by `stretch`. */
export function projectShape(
  points: ArrayLike<number>,
  stretch: readonly number[],
  { focalPixels, centre }: Camera,
  { rotation: r, translation: t }: Pose,
): number[] {
  const leastDepth = LEAST_DEPTH * Math.sqrt(t[0] * t[0] + t[1] * t[1] + t[2] * t[2]);
  const projected = new Array<number>((points.length / 3) * 2);
  for (let i = 0, at = 0; i < points.length; i += 3) {
    const x = points[i] * stretch[0];
    const y = points[i + 1] * stretch[1];
    const z = points[i + 2] * stretch[2];
    const zoom = focalPixels / Math.max(leastDepth, r[6] * x + r[7] * y + r[8] * z + t[2]);
    projected[at++] = centre[0] + zoom * (r[0] * x + r[1] * y + r[2] * z + t[0]);
    projected[at++] = centre[1] + zoom * (r[3] * x + r[4] * y + r[5] * z + t[1]);
  }
  return projected;
}

/** Which of the points make up their convex hull, in order (gift wrapping). */
export function convexOutline(points: readonly number[]): number[] {
  let first = 0;
  for (let i = 2; i < points.length; i += 2) if (points[i] < points[first]) first = i;
  const outline: number[] = [];
  for (let from = first; !outline.includes(from / 2); ) {
    outline.push(from / 2);
    let next = from;
    let alongX = 0;
    let alongY = 0;
    for (let i = 0; i < points.length; i += 2) {
      const x = points[i] - points[from];
      const y = points[i + 1] - points[from + 1];
      const turn = alongX * y - alongY * x;
      if (turn > 0 || (turn === 0 && x * x + y * y <= alongX * alongX + alongY * alongY)) continue;
      next = i;
      alongX = x;
      alongY = y;
    }
    from = next;
  }
  return outline;
}

/** The left, top, right and bottom of something. */
export type Sides = readonly number[];

export function sidesOfBox([x, y, width, height]: Box): Sides {
  return [x, y, x + width, y + height];
}

export function boxOfSides([left, top, right, bottom]: Sides): Box {
  return [left, top, right - left, bottom - top];
}

export function sidesOfPolygon(polygon: readonly number[]): Sides {
  const sides = [Infinity, Infinity, -Infinity, -Infinity];
  for (let i = 0; i < polygon.length; i++) {
    if (polygon[i] < sides[i & 1]) sides[i & 1] = polygon[i];
    if (polygon[i] > sides[2 + (i & 1)]) sides[2 + (i & 1)] = polygon[i];
  }
  return sides;
}

/** The part of a polygon within some sides, which may be infinite (Sutherland and Hodgman). It may be empty. */
export function clipPolygon(polygon: readonly number[], sides: Sides): readonly number[] {
  let corners = polygon;
  for (let side = 0; side < 4; side++) {
    if (!Number.isFinite(sides[side])) continue;
    const inwards = side < 2 ? 1 : -1;
    const kept: number[] = [];
    for (let to = 0, from = corners.length - 2; to < corners.length; from = to, to += 2) {
      const before = inwards * (corners[from + (side & 1)] - sides[side]);
      const after = inwards * (corners[to + (side & 1)] - sides[side]);
      if (before < 0 !== after < 0) {
        const share = before / (before - after);
        kept.push(
          corners[from] + share * (corners[to] - corners[from]),
          corners[from + 1] + share * (corners[to + 1] - corners[from + 1]),
        );
      }
      if (after >= 0) kept.push(corners[to], corners[to + 1]);
    }
    corners = kept;
  }
  return corners;
}

/** Turns a polygon clockwise about a point. */
export function turnPolygon(polygon: readonly number[], radians: number, centre: readonly number[]): number[] {
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  const turned: number[] = [];
  for (let i = 0; i < polygon.length; i += 2) {
    const [x, y] = [polygon[i] - centre[0], polygon[i + 1] - centre[1]];
    turned.push(centre[0] + cos * x - sin * y, centre[1] + sin * x + cos * y);
  }
  return turned;
}
