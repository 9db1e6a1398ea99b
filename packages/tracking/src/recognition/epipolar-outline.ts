import type { Point } from '@viewsphere/core';
import { homographyZoom, transformVector } from '@viewsphere/core/internal';
import { estimateFundamental } from '@viewsphere/pose';
import type { Sighting } from './verification.ts';
import { framePointsOf, viewPointsOf } from './view-matching.ts';

/** A fundamental matrix fits any seven matches and is lenient to the rest, so it must win by this ratio and margin. */
const CLEAR_RATIO = 1.25;
const CLEAR_MARGIN = 10;
/** Lines are extrapolated far from the matches, so no corner moves more than this many view units. */
const MAX_MOVE_UNITS = 0.1;

/** The view's corners in the frame, moved onto their epipolar lines if the matches show that the object is not flat. */
export function epipolarOutline({ view, homography, matches, inliers }: Sighting): Point[] {
  const outline = view.outline(homography);
  const needed = CLEAR_RATIO * inliers + CLEAR_MARGIN;
  if (matches.length < needed) return outline;
  const unit = homographyZoom(homography, [0, 0]);
  const from = viewPointsOf(matches).map((value) => value * unit);
  const fit = estimateFundamental(from, framePointsOf(matches), {
    thresholdPixels: Math.max(1, unit / 200),
    maxIterations: 100,
  });
  if (!fit || fit.inliers.length < needed) return outline;
  return outline.map(([x, y], i) => {
    const [a, b, c] = transformVector(fit.model, [view.corners[i][0] * unit, view.corners[i][1] * unit, 1]);
    const step = (a * x + b * y + c) / (a * a + b * b);
    return Math.abs(step) * Math.hypot(a, b) < MAX_MOVE_UNITS * unit ? [x - step * a, y - step * b] : [x, y];
  });
}
