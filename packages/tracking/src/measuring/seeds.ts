// Turns keypoint matches into the warps from which matches can spread.

import { type Matrix3, type Point, transformPoint } from '@viewsphere/core';
import { homographyJacobian, invert3, mean, multiply3, similarity } from '@viewsphere/core/internal';
import { estimateHomography } from '@viewsphere/pose';
import { samplesFor } from '@viewsphere/pose/internal';
import { VIEW_RADIUS } from '../model/model.ts';
import { TILT_COUNT, tilt } from '../recognition/probes.ts';
import { framePointsOf, type KeypointMatch, viewPointsOf } from '../recognition/view-matching.ts';
import { KEYPOINT_PIXELS, MILD_SQUEEZE, MIN_MATCHES } from '../settings.ts';
import { FIRM_SHARE } from './patch-fit.ts';
import { movedWarp, type PointField, REACH_PIXELS, type Seed } from './propagation.ts';

export function nearestPoint({ pixels }: PointField, place: Point): number {
  const x = place[0];
  const y = place[1];
  let point = -1;
  for (let i = 0, least = (REACH_PIXELS / 2) ** 2; i < pixels.length; i++) {
    const squared = (pixels[i][0] - x) ** 2 + (pixels[i][1] - y) ** 2;
    if (squared >= least) continue;
    point = i;
    least = squared;
  }
  return point;
}

/** The seed for a point, from a place near it whose warp is known. */
export function seedAt({ pixels }: PointField, point: number, [x, y]: Point, warp: readonly number[]): Seed[] {
  return point < 0 ? [] : [{ point, warp: movedWarp(warp, 0, pixels[point][0] - x, pixels[point][1] - y) }];
}

/** A seed that lies on no plane is tried as its keypoint gives it, and squeezed in each direction. */
const SQUEEZES = [
  similarity(1),
  ...Array.from({ length: TILT_COUNT }, (_, i) =>
    multiply3(similarity(Math.sqrt(MILD_SQUEEZE)), tilt(MILD_SQUEEZE, (Math.PI * i) / TILT_COUNT)),
  ),
];

/** Seeds from keypoint matches. `viewFromField` leads from the first picture to the units of the matches' view. */
export function suggestSeeds(
  first: PointField,
  viewFromField: Matrix3,
  agreeing: readonly KeypointMatch[],
  frameFromProbe: Matrix3,
): Seed[] {
  const fieldFromView = invert3(viewFromField);
  const options = {
    thresholdPixels: 2 * KEYPOINT_PIXELS,
    maxIterations: samplesFor(FIRM_SHARE, 4),
    reachPixels: VIEW_RADIUS,
  };
  const plane = estimateHomography(viewPointsOf(agreeing), framePointsOf(agreeing), options);
  const onPlane = plane && plane.inliers.length > MIN_MATCHES ? plane : undefined;
  // One match knows its zoom only to within a level of the pyramid.
  const zoom = Math.exp(mean(agreeing.map((match) => Math.log(match.zoom))));
  return agreeing.flatMap(({ x, y, u, v, cos, sin }, i) => {
    const turn = similarity(zoom, 0, 0, Math.atan2(sin, cos));
    const slopes = onPlane?.inliers.includes(i) ? homographyJacobian(onPlane.model, [x, y]) : undefined;
    const shapes = slopes
      ? [[slopes[0], slopes[1], 0, slopes[2], slopes[3], 0, 0, 0, 1]]
      : SQUEEZES.map((squeeze) => multiply3(turn, squeeze));
    const [to, from] = [transformPoint(frameFromProbe, [u, v]), transformPoint(fieldFromView, [x, y])];
    const point = nearestPoint(first, from);
    return shapes.flatMap((shape) => {
      const m = multiply3(multiply3(frameFromProbe, shape), viewFromField);
      return seedAt(first, point, from, [to[0], to[1], m[0], m[1], m[3], m[4]]);
    });
  });
}
