// Sub-pixel matches between two views. Descriptors give a few seeds, which spread over the surface; then one
// fundamental matrix, or one homography, must explain the matches.

import { type Matrix3, type Point, transformPoint } from '@viewsphere/core';
import { invert3, multiply3 } from '@viewsphere/core/internal';
import { estimateFundamental, estimateHomography } from '@viewsphere/pose';
import type { StudiedView } from '../learning/learn-view.ts';
import { type PointField, Propagation, type Seed } from '../measuring/propagation.ts';
import { nearestPoint, seedAt, suggestSeeds } from '../measuring/seeds.ts';
import { classCeilings } from '../recognition/keypoint-classifier.ts';
import type { Probe } from '../recognition/probes.ts';
import { findAgreeing, type KeypointMatch, matchClasses } from '../recognition/view-matching.ts';

const MAX_SUGGESTIONS = 400;
const MAX_SEEDS = 40;
const MAX_FACES = 3;
/** Once this share of a view's points is matched, there is no other face to look for. */
const ENOUGH_SHARE = 0.75;
const EPIPOLAR_PIXELS = 0.7;
const PLANE_PIXELS = 1.5;
const MIN_MATCHES = 22;
/** A pair shows one plane if a homography fits this share of its matches. */
const FLAT_SHARE = 0.85;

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
  if (spread.length < MIN_MATCHES) return undefined;
  const [from, to]: number[][] = [[], []];
  for (const { point, warp } of spread) {
    from.push(first.pixels[point][0], first.pixels[point][1]);
    to.push(warp[0], warp[1]);
  }
  const epipolar = estimateFundamental(from, to, { thresholdPixels: EPIPOLAR_PIXELS, maxIterations: 200 });
  const plane = estimateHomography(from, to, { thresholdPixels: PLANE_PIXELS, maxIterations: 12 });
  const [onLines, onPlane] = [epipolar, plane].map((fit) => fit?.inliers ?? []);
  // The few matches off a box's main face are what show its depth, so they are kept even if the pair counts as flat.
  const kept = onLines.length > onPlane.length ? onLines : onPlane;
  if (kept.length < MIN_MATCHES) return undefined;
  const matches = kept.map((i) => spread[i]);
  if (!plane || onPlane.length < FLAT_SHARE * onLines.length) return { matches };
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
  const propagation = new Propagation(first, second.pyramid);
  const isOpen = ({ x, y }: KeypointMatch): boolean =>
    propagation.correlations[nearestPoint(first, transformPoint(canvasFromView, [x, y]))] === 0;
  for (const probe of probes) {
    let left = matchClasses(keypoints, classCeilings(keypoints.classes), probe.keypoints).slice(0, MAX_SUGGESTIONS);
    // Matches do not spread over a crease, so each face of a box needs seeds of its own.
    for (let face = 0, found = 1; face < MAX_FACES && found > 0; face++) {
      if (propagation.count > ENOUGH_SHARE * first.pixels.length) break;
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
  const seeds = matches
    .filter((_, i) => i % Math.ceil(matches.length / (3 * MAX_SEEDS)) === 0)
    .flatMap(({ point, warp }) => {
      const m = invert3([warp[2], warp[3], 0, warp[4], warp[5], 0, 0, 0, 1]);
      const place: Point = [warp[0], warp[1]];
      return seedAt(second, nearestPoint(second, place), place, [...first.pixels[point], m[0], m[1], m[3], m[4]]);
    });
  const propagation = new Propagation(second, first.pyramid);
  propagation.spread(seeds, 1);
  return keepRigid(second, first, propagation.matches());
}
