// A class's shape cannot fill every box: a van is no car, and another detector draws its boxes in its own way. So a track
// keeps the margins between its shape and its detections.

import { type Box, clipBox, type Size } from '@viewsphere/core';
import { meetsEdges } from '../detector/edges.ts';
import { boxOfSides, clipPolygon, convexOutline, sidesOfBox, sidesOfPolygon } from '../fit/silhouette.ts';

/** The extent of what an image shows of the convex hull of `points`, whose whole extent is `box`. */
export function visibleBox(points: readonly number[], box: Box, image: Size): Box {
  if (!meetsEdges(box, image).some(Boolean)) return box;
  const outline = convexOutline(points).flatMap((i) => [points[2 * i], points[2 * i + 1]]);
  const visible = clipPolygon(outline, [0, 0, image.width, image.height]);
  return visible.length > 0 ? boxOfSides(sidesOfPolygon(visible)) : clipBox(box, image);
}

/** How far the left, top, right and bottom of `box` are from those of `shape`, in shares of the shape's sides. */
export function marginsOf(box: Box, shape: Box): number[] {
  const from = sidesOfBox(shape);
  return sidesOfBox(box).map((at, side) => (at - from[side]) / Math.max(1, shape[2 + (side & 1)]));
}

export function withMargins(shape: Box, margins: readonly number[]): Box {
  const [left, top, right, bottom] = sidesOfBox(shape).map((at, side) => at + margins[side] * shape[2 + (side & 1)]);
  return [left, top, Math.max(0, right - left), Math.max(0, bottom - top)];
}
