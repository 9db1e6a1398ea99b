// Chooses which views to match with each other.

import { type Point, transformPoint } from '@viewsphere/core';
import { invert3, similarity } from '@viewsphere/core/internal';
import { createPyramid, detectKeypoints, followPoints } from '@viewsphere/features';
import type { StudiedView } from '../learning/learn-view.ts';
import { classCeilings } from '../recognition/keypoint-classifier.ts';
import { type Probe, TILT_COUNT, tiltedProbe } from '../recognition/tilts.ts';
import { ViewClassifier } from '../recognition/view-classifier.ts';
import { matchView } from '../recognition/view-matching.ts';
import { fineDetail } from './fine-detail.ts';
import { groupsOf } from './groups.ts';
import { type FlowMatch, matchPair, type Prepared, squareOf, type ViewPair } from './pair-matching.ts';

/** Each view is tried against this many others. */
const NEIGHBOURS = 4;
const KEYPOINTS = 2000;
const SPACING_PIXELS = 9;
const MIN_TEXTURE = 6;

export interface Matching {
  readonly pairs: readonly ViewPair[];
  /** Each view's points on its canvas. Its keypoints come first. */
  readonly pixels: readonly Point[][];
}

function suggestMatches({ studied: { keypoints }, pixels }: Prepared, probe: Probe): FlowMatch[] {
  const agreeing = matchView(keypoints, classCeilings(keypoints.classes), probe.keypoints)?.agreeing ?? [];
  return agreeing.map(({ keypoint, u, v }) => ({
    keypoint,
    from: pixels[keypoint],
    to: transformPoint(probe.frameFromProbe, [u, v]),
    correlation: 0,
  }));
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
