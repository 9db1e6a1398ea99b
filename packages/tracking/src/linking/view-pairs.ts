// Sub-pixel matches between two views. Descriptors suggest a few planes. The second view is warped onto the first by
// each, so that patches look alike however far the object has turned, and optical flow spreads the matches from
// there. A false suggestion does not spread. Last, one fundamental matrix must explain them all.
import { invert3, type Matrix3, multiply3, type Point, similarity, transformPoint } from '@viewsphere/core';
import { createPyramid, detectKeypoints, followPoints, type Pyramid } from '@viewsphere/features';
import { estimateFundamental, estimateHomography } from '@viewsphere/pose';
import type { StudiedView } from '../learning/learn-view.ts';
import { classCeilings } from '../recognition/keypoint-classifier.ts';
import { type Probe, TILT_COUNT, tiltedProbe } from '../recognition/tilts.ts';
import { ViewClassifier } from '../recognition/view-classifier.ts';
import { matchView } from '../recognition/view-matching.ts';
import { fineDetail } from './fine-detail.ts';
import { groupsOf } from './groups.ts';

/** Each view is tried against this many others. */
const NEIGHBOURS = 4;
const KEYPOINTS = 2000;
const SPACING_PIXELS = 9;
const PLANES = 3;
const MIN_SEEDS = 7;
const PLANE_PIXELS = 4;
const SPREADING_ROUNDS = 3;
/** Matches spread this far in a round. */
const REACH_PIXELS = 50;
const MIN_CORRELATION = 0.7;
const MIN_TEXTURE = 6;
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

export interface Matching {
  readonly pairs: readonly ViewPair[];
  /** Each view's points on its canvas. Its keypoints come first. */
  readonly pixels: readonly Point[][];
}

interface Prepared {
  readonly studied: StudiedView;
  readonly pyramid: Pyramid;

  readonly pixels: Point[];
  /** The keypoints whose patches have texture in both directions. */
  readonly textured: number[];
}

interface Match {
  readonly keypoint: number;
  readonly from: Point;
  readonly to: Point;
  readonly correlation: number;
}

function squareOf(pixel: Point, side: number): number {
  return Math.floor(pixel[0] / side) * 4096 + Math.floor(pixel[1] / side);
}

export function countSquares(pixels: readonly Point[]): number {
  return new Set(pixels.map((pixel) => squareOf(pixel, PLACE_PIXELS))).size;
}

function sidesOf(matches: readonly Match[]): [number[], number[]] {
  const [from, to]: number[][] = [[], []];
  for (const match of matches) {
    from.push(match.from[0], match.from[1]);
    to.push(match.to[0], match.to[1]);
  }
  return [from, to];
}

function fitPlane(matches: readonly Match[], thresholdPixels: number, guess?: Matrix3) {
  return estimateHomography(...sidesOf(matches), {
    thresholdPixels,
    maxIterations: guess ? 10 : 100,
    guess,
    reachPixels: 100,
  });
}

/** Follows the keypoints near the known matches, each from the shift of the nearest. */
function spread(first: Prepared, second: Prepared, secondFromFirst: Matrix3, known: readonly Match[]): Match[] {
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

function growPlane(first: Prepared, second: Prepared, start: Matrix3, seeds: Match[]): Match[] {
  let [homography, matches] = [start, seeds];
  for (let round = 0, before = 0; round < SPREADING_ROUNDS; round++) {
    matches = spread(first, second, homography, matches);
    if (matches.length < MIN_SEEDS || matches.length < 1.2 * before) break;
    before = matches.length;
    homography = fitPlane(matches, PLANE_PIXELS, homography)?.model ?? homography;
  }
  return matches;
}

function suggestMatches({ studied: { keypoints }, pixels }: Prepared, probe: Probe): Match[] {
  const agreeing = matchView(keypoints, classCeilings(keypoints.classes), probe.keypoints)?.agreeing ?? [];
  return agreeing.map(({ keypoint, u, v }) => ({
    keypoint,
    from: pixels[keypoint],
    to: transformPoint(probe.frameFromProbe, [u, v]),
    correlation: 0,
  }));
}

function matchPair(first: Prepared, second: Prepared, suggested: Match[]): Omit<ViewPair, 'from' | 'to'> | undefined {
  let seeds = suggested;
  const best = new Map<number, Match>();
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

function prepare(studied: StudiedView): Prepared {
  const pyramid = createPyramid(fineDetail(studied.canvas.image));
  const { keypoints, canvas, view } = studied;
  const canvasFromView = invert3(canvas.viewFromCanvas);
  // Optical flow needs no descriptor, so corners of the fine detail fill the gaps between the stable keypoints.
  const faint = detectKeypoints(pyramid, { count: KEYPOINTS, levelsPerOctave: 1 });
  const pixels = [
    ...Array.from({ length: keypoints.count }, (_, i) =>
      transformPoint(canvasFromView, [keypoints.points[2 * i], keypoints.points[2 * i + 1]]),
    ),
    ...Array.from({ length: faint.count }, (_, i): Point => [faint.points[2 * i], faint.points[2 * i + 1]]),
  ];
  const { textures } = followPoints(pyramid, pyramid, pixels.flat(), { octaves: 1 });
  const taken = new Set<number>();
  const textured = [...pixels.keys()].filter((keypoint) => {
    const [x, y] = pixels[keypoint];
    const square = squareOf(pixels[keypoint], SPACING_PIXELS);
    const isWanted =
      keypoint < view.keypoints.depths.length ||
      (!taken.has(square) && canvas.mask.data[Math.floor(y) * pyramid.width + Math.floor(x)] > 128);
    return isWanted && textures[keypoint] > MIN_TEXTURE && taken.add(square);
  });
  return { studied, pyramid, pixels, textured };
}

/** The pairs of views that overlap, in both directions where both work. */
export function matchViews(views: readonly StudiedView[], signal?: AbortSignal): Matching {
  if (views.length < 2) return { pairs: [], pixels: [] };
  const classifier = new ViewClassifier(views.map(({ view }) => view));
  const prepared = views.map(prepare);
  const pyramids = views.map(({ canvas }) => createPyramid(canvas.image));
  const pairs: ViewPair[] = [];
  const tryViews = (to: number, probe: Probe, count: number, isWanted: (from: number) => boolean): void => {
    signal?.throwIfAborted();
    const votes = classifier.rank(probe.keypoints, [to, to + 1]).filter(({ view }) => isWanted(view));
    for (const { view: from } of votes.slice(0, count)) {
      if (pairs.some((other) => (other.from === from && other.to === to) || (other.from === to && other.to === from)))
        continue;
      const pair = matchPair(prepared[from], prepared[to], suggestMatches(prepared[from], probe));
      if (!pair) continue;
      const mirrored = [...pair.matches].map(([keypoint, pixel]) => ({
        keypoint: -1,
        from: pixel,
        to: prepared[from].pixels[keypoint],
        correlation: 0,
      }));
      const back = matchPair(prepared[to], prepared[from], mirrored);
      pairs.push({ from, to, ...pair }, ...(back ? [{ from: to, to: from, ...back }] : []));
    }
  };
  for (const [to, pyramid] of pyramids.entries()) {
    tryViews(
      to,
      { keypoints: detectKeypoints(pyramid, { count: KEYPOINTS }), frameFromProbe: similarity(1) },
      NEIGHBOURS,
      () => true,
    );
  }
  // Groups of views that are still apart may share a face that one of them sees at a steep angle.
  const groups = groupsOf(
    views.length,
    pairs.map(({ from, to }) => [from, to]),
  );
  for (const [to, pyramid] of pyramids.entries()) {
    for (let tilt = 0; tilt < TILT_COUNT && new Set(groups).size > 1; tilt++) {
      tryViews(to, tiltedProbe(pyramid, tilt, KEYPOINTS / 2, Infinity), 1, (from) => groups[from] !== groups[to]);
    }
  }
  return { pairs, pixels: prepared.map(({ pixels }) => pixels) };
}
