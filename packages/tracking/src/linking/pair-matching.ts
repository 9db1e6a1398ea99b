// Sub-pixel matches between two views. Descriptors give a few seeds, which spread over the surface; then one
// fundamental matrix, or one homography, must explain the matches.

import { type Matrix3, type Point, transformPoint } from '@viewsphere/core';
import { homographyJacobian, invert3, mean, multiply3, similarity } from '@viewsphere/core/internal';
import { estimateFundamental, estimateHomography } from '@viewsphere/pose';
import type { StudiedView } from '../learning/learn-view.ts';
import { VIEW_RADIUS } from '../model/model.ts';
import { classCeilings } from '../recognition/keypoint-classifier.ts';
import { type Probe, TILT_COUNT, tilt } from '../recognition/probes.ts';
import {
  findAgreeing,
  framePointsOf,
  type KeypointMatch,
  matchClasses,
  viewPointsOf,
} from '../recognition/view-matching.ts';
import { movedWarp, type PointField, Propagation, type Seed } from './propagation.ts';

const MAX_SUGGESTIONS = 400;
const MAX_SEEDS = 40;
const MAX_FACES = 3;
/** Once this share of a view's points is matched, there is no other face to look for. */
const ENOUGH_SHARE = 0.75;
/** Seeds that lie on one plane take their warps from it. */
const MIN_PLANE_SEEDS = 8;
const SEED_PLANE_PIXELS = 4;
/** Any other's is tried as its keypoint gives it, and squeezed and stretched by this in each direction. */
const SEED_SQUEEZE = 1.35;
const SEED_REACH_PIXELS = 20;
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

function nearestPoint({ pixels }: Prepared, place: Point): number {
  const x = place[0];
  const y = place[1];
  let point = -1;
  for (let i = 0, least = SEED_REACH_PIXELS ** 2; i < pixels.length; i++) {
    const squared = (pixels[i][0] - x) ** 2 + (pixels[i][1] - y) ** 2;
    if (squared >= least) continue;
    point = i;
    least = squared;
  }
  return point;
}

/** The seed for a point, from a place near it whose warp is known. */
function seedAt({ pixels }: Prepared, point: number, [x, y]: Point, warp: readonly number[]): Seed[] {
  return point < 0 ? [] : [{ point, warp: movedWarp(warp, 0, pixels[point][0] - x, pixels[point][1] - y) }];
}

const SQUEEZES = [
  similarity(1),
  ...Array.from({ length: TILT_COUNT }, (_, i) =>
    multiply3(similarity(Math.sqrt(SEED_SQUEEZE)), tilt(SEED_SQUEEZE, (Math.PI * i) / TILT_COUNT)),
  ),
];

function suggestSeeds(first: Prepared, agreeing: readonly KeypointMatch[], { frameFromProbe }: Probe): Seed[] {
  const { canvas } = first.studied;
  const canvasFromView = invert3(canvas.viewFromCanvas);
  const options = { thresholdPixels: SEED_PLANE_PIXELS, maxIterations: 50, reachPixels: VIEW_RADIUS };
  const plane = estimateHomography(viewPointsOf(agreeing), framePointsOf(agreeing), options);
  const onPlane = plane && plane.inliers.length >= MIN_PLANE_SEEDS ? plane : undefined;
  // One match knows its zoom only to within a level of the pyramid.
  const zoom = Math.exp(mean(agreeing.map((match) => Math.log(match.zoom))));
  return agreeing.flatMap(({ x, y, u, v, cos, sin }, i) => {
    const turn = similarity(zoom, 0, 0, Math.atan2(sin, cos));
    const slopes = onPlane?.inliers.includes(i) ? homographyJacobian(onPlane.model, [x, y]) : undefined;
    const shapes = slopes
      ? [[slopes[0], slopes[1], 0, slopes[2], slopes[3], 0, 0, 0, 1]]
      : SQUEEZES.map((squeeze) => multiply3(turn, squeeze));
    const [to, from] = [transformPoint(frameFromProbe, [u, v]), transformPoint(canvasFromView, [x, y])];
    const point = nearestPoint(first, from);
    return shapes.flatMap((shape) => {
      const m = multiply3(multiply3(frameFromProbe, shape), canvas.viewFromCanvas);
      return seedAt(first, point, from, [to[0], to[1], m[0], m[1], m[3], m[4]]);
    });
  });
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
      propagation.spread(suggestSeeds(first, agreeing, probe), 2);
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
