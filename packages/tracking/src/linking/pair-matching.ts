// Sub-pixel matches between two views. Descriptors give a few seeds, which spread over the surface; then one
// fundamental matrix, or one homography, must explain the matches.

import { type Matrix3, type Point, transformPoint } from '@viewsphere/core';
import { invert3, multiply3, thinOut } from '@viewsphere/core/internal';
import { estimateFundamental, estimateHomography } from '@viewsphere/pose';
import { AMPLE_MATCHES, GATE_PIXELS, MAX_SAMPLES, NOISE_PIXELS, samplesFor } from '@viewsphere/pose/internal';
import type { StudiedView } from '../learning/learn-view.ts';
import { type PointField, Propagation, type Seed } from '../measuring/propagation.ts';
import { nearestPoint, seedAt, suggestSeeds } from '../measuring/seeds.ts';
import { KEYPOINTS_PER_VIEW } from '../model/model.ts';
import { classCeilings } from '../recognition/keypoint-classifier.ts';
import type { Probe } from '../recognition/probes.ts';
import { findAgreeing, type KeypointMatch, matchClasses } from '../recognition/view-matching.ts';
import { MOST_SHARE } from '../settings.ts';
import { DETAIL_CORRELATION } from './fine-detail.ts';

const MAX_SEEDS = 2 * AMPLE_MATCHES;
/** Even views of opposite sides match along their outlines, at up to this share of their points. */
const OUTLINE_SHARE = 0.05;
const MAX_FACES = 3;

export interface Prepared extends PointField {
  readonly studied: StudiedView;
}

export interface PairMatches {
  /** Where points of the first view lie on the canvas of the second. */
  readonly matches: readonly Seed[];
  /** From one view's units to the other's, if that explains the matches. */
  readonly homography?: Matrix3;
}

export interface ViewPair extends PairMatches {
  readonly from: number;
  readonly to: number;
}

function keepRigid(first: Prepared, second: Prepared, spread: readonly Seed[]): PairMatches | undefined {
  const least = Math.max(AMPLE_MATCHES, OUTLINE_SHARE * first.pixels.length);
  if (spread.length < least) return undefined;
  const [from, to]: number[][] = [[], []];
  for (const { point, warp } of spread) {
    from.push(first.pixels[point][0], first.pixels[point][1]);
    to.push(warp[0], warp[1]);
  }
  const epipolar = estimateFundamental(from, to, { thresholdPixels: NOISE_PIXELS, maxIterations: MAX_SAMPLES });
  const plane = estimateHomography(from, to, {
    thresholdPixels: GATE_PIXELS.strict,
    maxIterations: samplesFor(MOST_SHARE, 4),
  });
  const [onLines, onPlane] = [epipolar, plane].map((fit) => fit?.inliers ?? []);
  // The few matches off a box's main face are what show its depth, so they are kept even if the pair counts as flat.
  const kept = onLines.length > onPlane.length ? onLines : onPlane;
  if (kept.length < least) return undefined;
  const matches = kept.map((i) => spread[i]);
  if (!plane || onPlane.length < MOST_SHARE * onLines.length) return { matches };
  const canvasFromView = invert3(first.studied.canvas.viewFromCanvas);
  return {
    matches,
    homography: multiply3(second.studied.canvas.viewFromCanvas, multiply3(plane.model, canvasFromView)),
  };
}

/** `probes` hold the second view's keypoints. */
export function matchPair(first: Prepared, second: Prepared, probes: readonly Probe[]): PairMatches | undefined {
  const { keypoints, canvas } = first.studied;
  const canvasFromView = invert3(canvas.viewFromCanvas);
  const propagation = new Propagation(first, second.pyramid, DETAIL_CORRELATION);
  const isOpen = ({ x, y }: KeypointMatch): boolean =>
    propagation.correlations[nearestPoint(first, transformPoint(canvasFromView, [x, y]))] === 0;
  for (const probe of probes) {
    let left = matchClasses(keypoints, classCeilings(keypoints.classes), probe.keypoints).slice(0, KEYPOINTS_PER_VIEW);
    // Matches do not spread over a crease, so each face of a box needs seeds of its own.
    for (let face = 0, found = 1; face < MAX_FACES && found > 0; face++) {
      if (propagation.count > MOST_SHARE * first.pixels.length) break;
      if (propagation.count > 0) left = left.filter(isOpen);
      const agreeing = findAgreeing(left).slice(0, MAX_SEEDS);
      found = -propagation.count;
      propagation.spread(suggestSeeds(first, canvas.viewFromCanvas, agreeing, probe.frameFromProbe), 2);
      found += propagation.count;
      left = left.filter((match) => !agreeing.includes(match));
    }
  }
  return keepRigid(first, second, propagation.matches());
}

/** The second view's points in the first, from the matches the other way. */
export function matchBack(first: Prepared, second: Prepared, { matches }: PairMatches): PairMatches | undefined {
  const seeds = thinOut(matches, 3 * MAX_SEEDS).flatMap(({ point, warp }) => {
    const m = invert3([warp[2], warp[3], 0, warp[4], warp[5], 0, 0, 0, 1]);
    const place: Point = [warp[0], warp[1]];
    return seedAt(second, nearestPoint(second, place), place, [...first.pixels[point], m[0], m[1], m[3], m[4]]);
  });
  const propagation = new Propagation(second, first.pyramid, DETAIL_CORRELATION);
  propagation.spread(seeds, 1);
  return keepRigid(second, first, propagation.matches());
}
