// Chooses which views to match with each other.

import type { Point } from '@viewsphere/core';
import { thinOut } from '@viewsphere/core/internal';
import { createPyramid, detectKeypoints, followPoints } from '@viewsphere/features';
import type { Sighting } from '@viewsphere/pose';
import type { StudiedView } from '../learning/learn-view.ts';
import { findNeighbours } from '../measuring/propagation.ts';
import { type Probe, TILT_COUNT, tiltedProbe, wholeProbe } from '../recognition/probes.ts';
import { ViewClassifier } from '../recognition/view-classifier.ts';
import { FEW_VIEWS, NOISE_LEVELS, PHOTO_KEYPOINTS, PHOTO_PIXELS } from '../settings.ts';
import { fineDetail } from './fine-detail.ts';
import { matchBack, matchPair, type Prepared, type ViewPair } from './pair-matching.ts';

/** Each view is first tried against this many others. */
const NEIGHBOURS = 3;
/** Neighbouring points share up to a third of their patches. */
const SPACING_PIXELS = 11;
/** Many views stand close together and need fewer points each, so they share this many. */
const ALL_POINTS = 40_000;

/** By view and then by point: its own sighting, and those in other views. */
export type Tracks = readonly (readonly Sighting[])[][];

function prepare(studied: StudiedView, maxPoints: number): Prepared {
  const { image, mask } = studied.canvas;
  const pyramid = createPyramid(fineDetail(image));
  // Optical flow needs no descriptor, so the points are corners of the fine detail, which even plain plaster has.
  const { points } = detectKeypoints(pyramid, { count: 2 * PHOTO_KEYPOINTS, levelsPerOctave: 1 });
  const { textures } = followPoints(pyramid, pyramid, points, { octaves: 1 });
  const taken = new Set<number>();
  const pixels = [...textures.keys()]
    .sort((a, b) => textures[b] - textures[a])
    .flatMap((i): Point[] => {
      const pixel: Point = [points[2 * i], points[2 * i + 1]];
      const square = Math.floor(pixel[1] / SPACING_PIXELS) * mask.width + Math.floor(pixel[0] / SPACING_PIXELS);
      const isOnObject = mask.data[Math.floor(pixel[1]) * mask.width + Math.floor(pixel[0])] > 128;
      return isOnObject && textures[i] > NOISE_LEVELS && !taken.has(square) && taken.add(square) ? [pixel] : [];
    });
  const kept = thinOut(pixels, maxPoints);
  return { studied, pyramid, pixels: kept, neighbours: findNeighbours(kept) };
}

/** Matches views in pairs, and keeps what it has found. */
export class ViewMatcher {
  readonly views: readonly Prepared[];
  /** Those that overlap, in both directions where both work. */
  readonly pairs: ViewPair[] = [];
  tracks: Tracks;
  readonly #classifier: ViewClassifier;
  readonly #linked = new Set<string>();
  readonly #failed = new Set<string>();

  constructor(views: readonly StudiedView[]) {
    this.#classifier = new ViewClassifier(views.map(({ view }) => view));
    this.views = views.map((view) => prepare(view, Math.min(ALL_POINTS / views.length, PHOTO_KEYPOINTS / 2)));
    this.tracks = this.views.map(({ pixels }, camera) => pixels.map((pixel) => [{ camera, pixel }]));
  }

  #add(pair: ViewPair): void {
    this.pairs.push(pair);
    const own = this.tracks[pair.from];
    for (const { point, warp } of pair.matches)
      if (own[point].every(({ camera }) => camera !== pair.to))
        own[point] = [...own[point], { camera: pair.to, pixel: [warp[0], warp[1]] }];
  }

  /** Tries a view, as it is or at a tilt, against the `count` likeliest of the wanted ones. */
  #match(to: number, tilt: number | undefined, count: number, isWanted: (from: number) => boolean): number {
    const { views } = this;
    const keyOf = (from: number): string => `${Math.min(from, to)} ${Math.max(from, to)}`;
    const isUntried = (from: number): boolean =>
      from !== to && !this.#linked.has(keyOf(from)) && !this.#failed.has(`${from} ${to} ${tilt}`);
    if (!views.some((_, from) => isWanted(from) && isUntried(from))) return 0;
    const pyramid = createPyramid(views[to].studied.canvas.image);
    const probeAt = (index?: number): Probe =>
      index === undefined
        ? wholeProbe(pyramid, PHOTO_KEYPOINTS, PHOTO_PIXELS)
        : tiltedProbe(pyramid, index, PHOTO_KEYPOINTS / 2, PHOTO_PIXELS);
    // Few views stand far apart and have only each other, so every pair is matched at every tilt.
    const tilts = views.length <= FEW_VIEWS && tilt === undefined ? [...Array(TILT_COUNT).keys()] : [];
    const probes = [tilt, ...tilts].map(probeAt);
    const votes = this.#classifier.rank(this.#classifier.classify(probes[0].keypoints, [to, to + 1]));
    let found = 0;
    for (const { view: from } of votes.filter(({ view }) => isWanted(view)).slice(0, count)) {
      if (!isUntried(from)) continue;
      const pair = matchPair(views[from], views[to], probes);
      if (!pair) {
        this.#failed.add(`${from} ${to} ${tilt}`);
        continue;
      }
      const back = matchBack(views[from], views[to], pair);
      this.#linked.add(keyOf(from));
      this.#add({ from, to, ...pair });
      if (back) this.#add({ from: to, to: from, ...back });
      found++;
    }
    return found;
  }

  matchNeighbours(view: number): void {
    this.#match(view, undefined, NEIGHBOURS, () => true);
  }

  /**
   * Tries harder to tie a view to some others, which may share a face that it sees at a steep angle. Unless it is
   * thorough, it stops at two.
   */
  matchStray(view: number, isWanted: (other: number) => boolean, isThorough = false): void {
    let found = this.#match(view, undefined, FEW_VIEWS, isWanted);
    for (let tilt = 0; tilt < TILT_COUNT && (isThorough || found < 2) && this.views.length > FEW_VIEWS; tilt++)
      found += this.#match(view, tilt, isThorough ? 4 : 2, isWanted);
  }
}
