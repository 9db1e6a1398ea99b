// Sub-pixel matches between two views. Descriptors suggest a few planes. The second view is warped onto the first by
// each, so that patches look alike however far the object has turned, and optical flow spreads the matches from
// there. A false suggestion does not spread. Last, one fundamental matrix must explain them all.
import { type Matrix3, type Point, transformPoint } from '@viewsphere/core';
import { invert3, multiply3 } from '@viewsphere/core/internal';
import { followPoints, type Pyramid } from '@viewsphere/features';
import { estimateFundamental, estimateHomography } from '@viewsphere/pose';
import type { StudiedView } from '../learning/learn-view.ts';

const PLANES = 3;
const MIN_SEEDS = 7;
const PLANE_PIXELS = 4;
const SPREADING_ROUNDS = 3;
/** Matches spread this far in a round. */
const REACH_PIXELS = 50;
const MIN_CORRELATION = 0.7;
const EPIPOLAR_PIXELS = 0.7;
/** Matches count once for each square of this size, and a pair needs this many squares. */
const PLACE_PIXELS = 12;
const MIN_PLACES = 22;
/** A pair shows one plane if a homography fits this share of its matches. */
const FLAT_SHARE = 0.85;

export interface ViewPair {
  readonly from: number;
  readonly to: number;
  /** Where keypoints of `from` lie on the canvas of `to`. */
  readonly matches: ReadonlyMap<number, Point>;
  /** From one view's units to the other's, if that explains the matches. */
  readonly homography?: Matrix3;
  /** How many matches lie well off their best plane. */
  readonly offPlane: number;
}

export interface Prepared {
  readonly studied: StudiedView;
  readonly pyramid: Pyramid;

  readonly pixels: Point[];
  /** The keypoints whose patches have texture in both directions. */
  readonly textured: number[];
}

export interface FlowMatch {
  readonly keypoint: number;
  readonly from: Point;
  readonly to: Point;
  readonly correlation: number;
}

export function squareOf(pixel: Point, side: number): number {
  return Math.floor(pixel[0] / side) * 4096 + Math.floor(pixel[1] / side);
}

export function countSquares(pixels: readonly Point[]): number {
  return new Set(pixels.map((pixel) => squareOf(pixel, PLACE_PIXELS))).size;
}

function sidesOf(matches: readonly FlowMatch[]): [number[], number[]] {
  const [from, to]: number[][] = [[], []];
  for (const match of matches) {
    from.push(match.from[0], match.from[1]);
    to.push(match.to[0], match.to[1]);
  }
  return [from, to];
}

function fitPlane(matches: readonly FlowMatch[], thresholdPixels: number, guess?: Matrix3) {
  return estimateHomography(...sidesOf(matches), {
    thresholdPixels,
    maxIterations: guess ? 10 : 100,
    guess,
    reachPixels: 100,
  });
}

/** Follows the keypoints near the known matches, each from the shift of the nearest. */
function spread(first: Prepared, second: Prepared, secondFromFirst: Matrix3, known: readonly FlowMatch[]): FlowMatch[] {
  const firstFromSecond = invert3(secondFromFirst);
  const [origins] = sidesOf(known);
  const [keypoints, points, guesses]: number[][] = [[], [], []];
  for (const keypoint of first.textured) {
    const [x, y] = first.pixels[keypoint];
    let nearest = -1;
    for (let i = 0, least = REACH_PIXELS ** 2; i < known.length; i++) {
      const squared = (origins[2 * i] - x) ** 2 + (origins[2 * i + 1] - y) ** 2;
      if (squared >= least) continue;
      nearest = i;
      least = squared;
    }
    if (nearest < 0) continue;
    const landed = transformPoint(firstFromSecond, known[nearest].to);
    if (!(Math.abs(landed[0] + landed[1]) < 1e6)) continue;
    keypoints.push(keypoint);
    points.push(x, y);
    guesses.push(x + landed[0] - origins[2 * nearest], y + landed[1] - origins[2 * nearest + 1]);
  }
  const flow = followPoints(first.pyramid, second.pyramid.warp(secondFromFirst, first.pyramid), points, {
    octaves: 1,
    guesses,
  });
  return keypoints.flatMap((keypoint, i) => {
    const correlation = flow.correlations[i];
    const to = transformPoint(secondFromFirst, [flow.points[2 * i], flow.points[2 * i + 1]]);
    return correlation > MIN_CORRELATION && Number.isFinite(to[0] + to[1])
      ? [{ keypoint, from: first.pixels[keypoint], to, correlation }]
      : [];
  });
}

function growPlane(first: Prepared, second: Prepared, start: Matrix3, seeds: FlowMatch[]): FlowMatch[] {
  let [homography, matches] = [start, seeds];
  for (let round = 0, before = 0; round < SPREADING_ROUNDS; round++) {
    matches = spread(first, second, homography, matches);
    if (matches.length < MIN_SEEDS || matches.length < 1.2 * before) break;
    before = matches.length;
    homography = fitPlane(matches, PLANE_PIXELS, homography)?.model ?? homography;
  }
  return matches;
}

export function matchPair(
  first: Prepared,
  second: Prepared,
  suggested: FlowMatch[],
): Omit<ViewPair, 'from' | 'to'> | undefined {
  let seeds = suggested;
  const best = new Map<number, FlowMatch>();
  for (let plane = 0; plane < PLANES && best.size < first.textured.length / 2; plane++) {
    const fit = fitPlane(seeds, PLANE_PIXELS);
    if (!fit || fit.inliers.length < MIN_SEEDS) break;
    const onPlane = fit.inliers.map((i) => seeds[i]);
    for (const match of growPlane(first, second, fit.model, onPlane)) {
      if (match.correlation > (best.get(match.keypoint)?.correlation ?? 0)) best.set(match.keypoint, match);
    }
    seeds = seeds.filter((seed) => !onPlane.includes(seed) && !best.has(seed.keypoint));
  }
  const pooled = [...best.values()];
  if (pooled.length < MIN_PLACES) return undefined;
  const epipolar = estimateFundamental(...sidesOf(pooled), { thresholdPixels: EPIPOLAR_PIXELS, maxIterations: 200 });
  const plane = fitPlane(pooled, 1.5);
  const [onLines, onPlane] = [epipolar, plane].map((fit) => fit?.inliers ?? []);
  const isFlat = plane && onPlane.length >= FLAT_SHARE * onLines.length;
  const kept = (isFlat ? onPlane : onLines).map((i) => pooled[i]);
  if (countSquares(kept.map(({ from }) => from)) < MIN_PLACES) return undefined;
  const matches = new Map(kept.map(({ keypoint, to }) => [keypoint, to]));
  const offPlane = kept.filter(
    ({ from, to }) =>
      plane && Math.hypot(...transformPoint(plane.model, from).map((value, axis) => value - to[axis])) > PLANE_PIXELS,
  ).length;
  if (!isFlat) return { matches, offPlane };
  return {
    matches,
    offPlane,
    homography: multiply3(
      second.studied.canvas.viewFromCanvas,
      multiply3(plane.model, invert3(first.studied.canvas.viewFromCanvas)),
    ),
  };
}
