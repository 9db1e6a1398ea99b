import type { Box, Camera, Pose } from '@viewsphere/core';
import { multiply3, transpose3 } from '@viewsphere/core/internal';
import { SHAPE_UNIT } from '@viewsphere/kernels';
import { EDGE_SLOTS, type Shape } from './shape.ts';

/** A point behind the camera is taken to be this far in front of it, in radii. */
const NEAREST = 0.05;

/** The box round a view's contour at a pose in radii. */
export function boxOfShape(
  shape: Shape,
  view: number,
  { rotation, translation: t }: Pose,
  { focalPixels, centre }: Camera,
): Box {
  const { edgePoints, edgeCounts, rotations } = shape;
  const r = multiply3(rotation, transpose3([...rotations.subarray(9 * view, 9 * view + 9)]));
  // A sheet seen edge on has no contour, and gets the box of its middle.
  let [left, top] = edgeCounts[2 * view] > 0 ? [Infinity, Infinity] : [t[0] / t[2], t[1] / t[2]];
  let [right, bottom] = edgeCounts[2 * view] > 0 ? [-Infinity, -Infinity] : [left, top];
  for (let i = 0, at = 3 * EDGE_SLOTS * view; i < edgeCounts[2 * view]; i++, at += 3) {
    const u = edgePoints[at] / SHAPE_UNIT;
    const v = edgePoints[at + 1] / SHAPE_UNIT;
    const w = edgePoints[at + 2] / SHAPE_UNIT;
    const depth = Math.max(NEAREST, r[6] * u + r[7] * v + r[8] * w + t[2]);
    const x = (r[0] * u + r[1] * v + r[2] * w + t[0]) / depth;
    const y = (r[3] * u + r[4] * v + r[5] * w + t[1]) / depth;
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return [
    centre[0] + focalPixels * left,
    centre[1] + focalPixels * top,
    focalPixels * (right - left),
    focalPixels * (bottom - top),
  ];
}
