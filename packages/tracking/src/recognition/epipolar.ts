// A deep object's matches fit no one homography, but they do fit a fundamental matrix.

import type { Matrix3, Point } from '@viewsphere/core';
import { homographyZoom, transformVector } from '@viewsphere/core/internal';
import type { Pyramid } from '@viewsphere/features';
import { estimateFundamental } from '@viewsphere/pose';
import { AMPLE_MATCHES, MAX_SAMPLES } from '@viewsphere/pose/internal';
import type { LiveView, Placement } from '../live-view.ts';
import { CHANCE_SHARE } from '../measuring/patch-fit.ts';
import { Propagation, type Seed } from '../measuring/propagation.ts';
import { suggestSeeds } from '../measuring/seeds.ts';
import { MOST_SHARE } from '../settings.ts';
import { NOMINAL_UNIT_PIXELS } from './keypoint-classifier.ts';
import { countPlaces, framePointsOf, type KeypointMatch, viewPointsOf } from './view-matching.ts';

/** A fundamental matrix fits this many more matches than a homography whatever they are, and a share of the rest. */
const FREE_MATCHES = 3;
/** Lines are extrapolated far from the matches, so no corner moves more than this many view units. */
const MAX_MOVE_UNITS = 0.1;

export interface EpipolarFit {
  /** From view units times `unit` to lines in the frame. */
  readonly fundamental: Matrix3;
  readonly unit: number;
  /** The separate places that fit, less those that would by chance. */
  readonly places: number;
}

/** The epipolar geometry of the matches, if it explains clearly more of them than the homography's `onPlane`. */
export function fitEpipolar(
  matches: readonly KeypointMatch[],
  onPlane: number,
  homography: Matrix3,
): EpipolarFit | undefined {
  const chance = FREE_MATCHES + CHANCE_SHARE * (matches.length - onPlane);
  if (matches.length <= onPlane / MOST_SHARE + chance) return undefined;
  const unit = homographyZoom(homography, [0, 0]);
  const from = viewPointsOf(matches).map((value) => value * unit);
  const options = { thresholdPixels: Math.max(1, unit / NOMINAL_UNIT_PIXELS), maxIterations: MAX_SAMPLES };
  const fit = estimateFundamental(from, framePointsOf(matches), options);
  if (!fit || fit.inliers.length <= onPlane / MOST_SHARE + chance) return undefined;
  const places = countPlaces(fit.inliers.map((i) => matches[i])) * (1 - chance / fit.inliers.length);
  return { fundamental: fit.model, unit, places: Math.round(places) };
}

/** A view's corners in the frame, moved onto their epipolar lines. */
export function outlineOnLines({ view, homography }: Placement, { fundamental, unit }: EpipolarFit): Point[] {
  return view.outline(homography).map(([x, y], i) => {
    const [a, b, c] = transformVector(fundamental, [view.corners[i][0] * unit, view.corners[i][1] * unit, 1]);
    const step = (a * x + b * y + c) / (a * a + b * b);
    return Math.abs(step) * Math.hypot(a, b) < MAX_MOVE_UNITS * unit ? [x - step * a, y - step * b] : [x, y];
  });
}

/** The rim of a view fits any object of the same shape, such as another CD, so only patches this near the middle count. */
const INNER_UNITS = 0.3;
/** How far a patch may lie from its epipolar line, in the thumbnail's pixels. */
const LINE_PIXELS = 0.33;

/**
 * How many of a view's patches are found by spreading from its keypoints' matches, and fit one epipolar geometry. Each
 * patch has its own warp, so this follows a surface that no homography does.
 */
export function countSpread(
  view: LiveView,
  matches: readonly KeypointMatch[],
  frameFromProbe: Matrix3,
  frame: Pyramid,
): number {
  const { field, viewFromThumbnail } = view;
  const propagation = new Propagation(field, frame);
  propagation.spread(suggestSeeds(field, viewFromThumbnail, matches.slice(0, AMPLE_MATCHES), frameFromProbe), 1);
  const found = propagation.matches();
  if (found.length < 2 * FREE_MATCHES) return 0;
  const [{ warp }] = found;
  const zoom = Math.sqrt(Math.abs(warp[2] * warp[5] - warp[3] * warp[4])) || 1;
  const fit = estimateFundamental(
    found.flatMap(({ point }) => field.pixels[point].map((value) => value * zoom)),
    found.flatMap((each) => [each.warp[0], each.warp[1]]),
    { thresholdPixels: LINE_PIXELS * zoom, maxIterations: MAX_SAMPLES },
  );
  const { places } = view.patches;
  const isInner = ({ point }: Seed): boolean => Math.hypot(places[2 * point], places[2 * point + 1]) < INNER_UNITS;
  return fit?.inliers.filter((i) => isInner(found[i])).length ?? 0;
}
