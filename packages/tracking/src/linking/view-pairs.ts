// Sub-pixel matches between two views. Descriptors give the first few; optical flow spreads from those to their
// neighbours, held in check by the epipolar lines.
import { invert3, type Matrix3, multiply3, type Point, transformPoint, transformVector } from '@viewsphere/core';
import { createPyramid, detectKeypoints, followPoints, type Keypoints, type Pyramid } from '@viewsphere/features';
import { estimateFundamental, estimateHomography } from '@viewsphere/pose';
import type { StudiedView } from '../learning/learn-view.ts';
import { asSeen, classCeilings } from '../recognition/keypoint-classifier.ts';
import { ViewClassifier } from '../recognition/view-classifier.ts';
import { matchView } from '../recognition/view-matching.ts';

/** Each view is tried against this many others. */
const NEIGHBOURS = 5;
const MIN_SEEDS = 12;
const MIN_MATCHES = 40;
const MIN_CORRELATION = 0.8;
const MIN_TEXTURE = 1;
const EPIPOLAR_PIXELS = 1;
const SPREADING_ROUNDS = 2;
/** A pair shows one plane if a homography fits this share of its matches. */
const FLAT_SHARE = 0.85;

export interface ViewPair {
  readonly from: number;
  readonly to: number;
  /** Where keypoints of `from` lie on the canvas of `to`. */
  readonly matches: ReadonlyMap<number, Point>;
  /** From one view's units to the other's, if that explains the matches. */
  readonly homography?: Matrix3;
}

interface Prepared {
  readonly studied: StudiedView;
  readonly pyramid: Pyramid;
  readonly detected: Keypoints;
  readonly pixels: Point[];
}

/** A view's keypoints in its canvas's pixels. */
export function canvasPixels({ keypoints: { count, points }, canvas }: StudiedView): Point[] {
  const canvasFromView = invert3(canvas.viewFromCanvas);
  return Array.from({ length: count }, (_, i) => transformPoint(canvasFromView, [points[2 * i], points[2 * i + 1]]));
}

function epipolarDistance(fundamental: Matrix3, from: Point, to: Point): number {
  const line = transformVector(fundamental, [from[0], from[1], 1]);
  return Math.abs(line[0] * to[0] + line[1] * to[1] + line[2]) / Math.sqrt(line[0] ** 2 + line[1] ** 2);
}

/** Each keypoint, shifted as the nearest matched one was. */
function guessPlaces(pixels: readonly Point[], known: ReadonlyMap<number, Point>): number[] {
  const matched = [...known].map(([keypoint, [u, v]]) => ({ x: pixels[keypoint][0], y: pixels[keypoint][1], u, v }));
  const guesses: number[] = [];
  for (const [x, y] of pixels) {
    let [nearest, least] = [matched[0], Infinity];
    for (const match of matched) {
      const squared = (match.x - x) ** 2 + (match.y - y) ** 2;
      if (squared >= least) continue;
      nearest = match;
      least = squared;
    }
    guesses.push(x + nearest.u - nearest.x, y + nearest.v - nearest.y);
  }
  return guesses;
}

function fitEpipolar(pixels: readonly Point[], matches: ReadonlyMap<number, Point>, thresholdPixels: number) {
  const entries = [...matches];
  const fit = estimateFundamental(
    entries.map(([keypoint]) => pixels[keypoint]),
    [...matches.values()],
    { thresholdPixels, maxIterations: 300 },
  );
  return fit && fit.inliers.length >= MIN_SEEDS
    ? { fundamental: fit.model, matches: new Map(fit.inliers.map((i) => entries[i])) }
    : undefined;
}

function matchPair(first: Prepared, second: Prepared): Pick<ViewPair, 'matches' | 'homography'> | undefined {
  const { keypoints, canvas } = first.studied;
  const rough = matchView(keypoints, classCeilings(keypoints.classes), second.detected);
  if (!rough || rough.agreeing.length < MIN_SEEDS) return undefined;
  // All further work is on the second view warped onto the first, where patches look alike.
  const secondFromFirst = multiply3(rough.homography, canvas.viewFromCanvas);
  const firstFromSecond = invert3(secondFromFirst);
  if (!firstFromSecond.every(Number.isFinite)) return undefined;
  const warped = createPyramid(second.pyramid.warp(secondFromFirst, canvas.image));
  const { pixels } = first;
  let fit = fitEpipolar(
    pixels,
    new Map(rough.agreeing.map(({ keypoint, u, v }) => [keypoint, transformPoint(firstFromSecond, [u, v])])),
    1.5,
  );
  for (let round = 0; fit && round < SPREADING_ROUNDS; round++) {
    const flow = followPoints(first.pyramid, warped, pixels.flat(), {
      octaves: 1,
      guesses: guessPlaces(pixels, fit.matches),
    });
    const found = new Map<number, Point>();
    for (const [i, pixel] of pixels.entries()) {
      const place: Point = [flow.points[2 * i], flow.points[2 * i + 1]];
      const isSure = flow.correlations[i] > MIN_CORRELATION && flow.textures[i] > MIN_TEXTURE;
      if (isSure && epipolarDistance(fit.fundamental, pixel, place) < 4 * EPIPOLAR_PIXELS) found.set(i, place);
    }
    fit = fitEpipolar(pixels, found, EPIPOLAR_PIXELS / Math.SQRT2);
  }
  if (!fit || fit.matches.size < MIN_MATCHES) return undefined;

  const matches = new Map(
    [...fit.matches].map(([keypoint, place]) => [keypoint, transformPoint(secondFromFirst, place)]),
  );
  const plane = estimateHomography(
    [...matches.keys()].map((keypoint) => pixels[keypoint]),
    [...matches.values()],
    { thresholdPixels: 1.5, maxIterations: 20 },
  );
  if (!plane || plane.inliers.length < FLAT_SHARE * matches.size) return { matches };
  return {
    matches,
    homography: multiply3(second.studied.canvas.viewFromCanvas, multiply3(plane.model, invert3(canvas.viewFromCanvas))),
  };
}

/** The pairs of views that overlap, in both directions where both work. */
export function matchViews(views: readonly StudiedView[], signal?: AbortSignal): ViewPair[] {
  if (views.length < 2) return [];
  const classifier = new ViewClassifier(views.map(({ view }) => view));
  const prepared = views.map((studied): Prepared => {
    const pyramid = createPyramid(studied.canvas.image);
    return { studied, pyramid, detected: detectKeypoints(pyramid, { count: 2500 }), pixels: canvasPixels(studied) };
  });
  return prepared.flatMap((second, to) => {
    signal?.throwIfAborted();
    const votes = classifier.rank(asSeen(second.studied.keypoints), [to, to + 1]);
    return votes.slice(0, NEIGHBOURS).flatMap(({ view: from }) => {
      const pair = matchPair(prepared[from], second);
      return pair ? [{ from, to, ...pair }] : [];
    });
  });
}
