// Matches one view's classes to a frame's keypoints, and keeps the matches that agree on where the view is.

import type { Matrix3 } from '@viewsphere/core';
import type { Keypoints } from '@viewsphere/features';
import { DESCRIPTOR_BYTES, nearestToClasses } from '@viewsphere/kernels';
import { estimateHomography } from '@viewsphere/pose';
import { AMPLE_MATCHES, MAX_SAMPLES } from '@viewsphere/pose/internal';
import type { KeypointClasses } from '../model/keypoint-coding.ts';
import { FLAT_UNITS, VIEW_RADIUS } from '../model/model.ts';
import { KEYPOINT_PIXELS, MIN_MATCHES, ROLL_COSINE, ROLL_SECTORS } from '../settings.ts';

/** A class whose best keypoint is no likelier than coin tosses is taken as unseen. */
const MIN_SCORE = 0;
/** How far a match may differ from its seed in place, as a share of their distance, and so in size. */
const STRETCH = 0.4;
const ZOOM_RATIO = 1 / (1 - STRETCH);

export interface KeypointMatch {
  /** The position of the class in its view. */
  readonly keypoint: number;
  readonly score: number;
  /** In view units. */
  readonly x: number;
  readonly y: number;
  /** In the frame. */
  readonly u: number;
  readonly v: number;
  /** The roll and the size that this match alone implies. */
  readonly cos: number;
  readonly sin: number;
  readonly zoom: number;
  /** The size of a pixel of the level where it was seen. */
  readonly scale: number;
}

export type SeenKeypoints = Omit<Keypoints, 'strengths'>;

const ANGLE_BINS = 2 * ROLL_SECTORS;
/** Given a view's roll, a class is sought among the keypoints that point within this many bins of its way. */
const ROLL_BINS = 3;

const binOf = (radians: number): number => Math.floor((radians / (2 * Math.PI) + 4) * ANGLE_BINS) % ANGLE_BINS;

/** Keypoints in the order of their angles, and where each bin of angles starts among them. */
export interface SortedKeypoints extends SeenKeypoints {
  readonly starts: Int32Array;
}

/** The keypoints that pass a test, sorted. */
export function sortKeypoints(seen: SeenKeypoints, isWanted?: (keypoint: number) => boolean): SortedKeypoints {
  const starts = new Int32Array(ANGLE_BINS + 1);
  const bins = new Int8Array(seen.count).fill(-1);
  for (let i = 0; i < seen.count; i++) {
    if (isWanted && !isWanted(i)) continue;
    bins[i] = binOf(seen.angles[i]);
    starts[bins[i] + 1]++;
  }
  for (let bin = 0; bin < ANGLE_BINS; bin++) starts[bin + 1] += starts[bin];
  const count = starts[ANGLE_BINS];
  const [points, scales, angles] = [2, 1, 1].map((length) => new Float32Array(length * count));
  const length = DESCRIPTOR_BYTES / 4;
  const words = new Int32Array(length * count);
  const source = new Int32Array(seen.descriptors.buffer, seen.descriptors.byteOffset, length * seen.count);
  const next = starts.slice();
  for (let from = 0; from < seen.count; from++) {
    if (bins[from] < 0) continue;
    const to = next[bins[from]]++;
    points[2 * to] = seen.points[2 * from];
    points[2 * to + 1] = seen.points[2 * from + 1];
    scales[to] = seen.scales[from];
    angles[to] = seen.angles[from];
    for (let k = 0; k < length; k++) words[length * to + k] = source[length * from + k];
  }
  return { count, points, scales, angles, descriptors: new Uint8Array(words.buffer), starts };
}

/** For each class, the keypoints that point its way if the view has this roll. */
export function rangesAtRoll(
  { count, angles }: KeypointClasses,
  { starts, count: total }: SortedKeypoints,
  roll: number,
): Int32Array {
  const ranges = new Int32Array(2 * count);
  for (let i = 0; i < count; i++) {
    const first = (binOf(angles[i] + roll) + ANGLE_BINS - ROLL_BINS) % ANGLE_BINS;
    const end = first + 2 * ROLL_BINS + 1;
    ranges[2 * i] = starts[first] % total;
    ranges[2 * i + 1] = (end > ANGLE_BINS ? total + starts[end - ANGLE_BINS] : starts[end]) - starts[first];
  }
  return ranges;
}

/** Each class's likeliest keypoint, the best match first. */
export function matchClasses(
  view: KeypointClasses,
  ceilings: Int16Array,
  seen: SeenKeypoints,
  ranges?: Int32Array,
): KeypointMatch[] {
  const nearest = nearestToClasses(view.classes, seen.descriptors, ranges);
  const matches: KeypointMatch[] = [];
  for (let keypoint = 0; keypoint < view.count; keypoint++) {
    const i = nearest[3 * keypoint];
    const score = ceilings[keypoint] - nearest[3 * keypoint + 1];
    if (i < 0 || score < MIN_SCORE) continue;
    const roll = seen.angles[i] - view.angles[keypoint];
    matches.push({
      keypoint,
      // A match that stands out from its runner-up is likelier to be right.
      score: score + Math.min(ceilings[keypoint], nearest[3 * keypoint + 2] - nearest[3 * keypoint + 1]),
      x: view.points[2 * keypoint],
      y: view.points[2 * keypoint + 1],
      u: seen.points[2 * i],
      v: seen.points[2 * i + 1],
      cos: Math.cos(roll),
      sin: Math.sin(roll),
      zoom: seen.scales[i] / view.scales[keypoint],
      scale: seen.scales[i],
    });
  }
  return matches.sort((a, b) => b.score - a.score);
}

function agrees(seed: KeypointMatch, match: KeypointMatch): boolean {
  if (seed.cos * match.cos + seed.sin * match.sin < ROLL_COSINE) return false;
  if (match.zoom > ZOOM_RATIO * seed.zoom || seed.zoom > ZOOM_RATIO * match.zoom) return false;
  const cos = (seed.cos * seed.zoom + match.cos * match.zoom) / 2;
  const sin = (seed.sin * seed.zoom + match.sin * match.zoom) / 2;
  const dx = cos * (match.x - seed.x) - sin * (match.y - seed.y);
  const dy = sin * (match.x - seed.x) + cos * (match.y - seed.y);
  const missed = (match.u - seed.u - dx) ** 2 + (match.v - seed.v - dy) ** 2;
  return missed < STRETCH ** 2 * (dx * dx + dy * dy) + (2 * KEYPOINT_PIXELS * match.scale) ** 2;
}

/** How many separate places the matches mark: one corner matched on three levels is one piece of evidence. */
export function countPlaces(matches: readonly KeypointMatch[]): number {
  const kept: KeypointMatch[] = [];
  for (const match of matches) {
    const near = (other: KeypointMatch): boolean =>
      (other.u - match.u) ** 2 + (other.v - match.v) ** 2 < (2 * KEYPOINT_PIXELS) ** 2 * match.scale * other.scale;
    if (!kept.some(near)) kept.push(match);
  }
  return kept.length;
}

export interface ViewMatch {
  /** From view units to the frame. */
  readonly homography: Matrix3;
  /** The matches that fit it. */
  readonly inliers: KeypointMatch[];
  /** The matches that roughly agree, as those on a solid object do. */
  readonly agreeing: KeypointMatch[];
  readonly errorPixels: number;
}

export function viewPointsOf(matches: readonly KeypointMatch[]): number[] {
  const points: number[] = [];
  for (const { x, y } of matches) points.push(x, y);
  return points;
}

export function framePointsOf(matches: readonly KeypointMatch[]): number[] {
  const points: number[] = [];
  for (const { u, v } of matches) points.push(u, v);
  return points;
}

/** The largest group of matches that roughly agree on where the view is, the best first. */
export function findAgreeing(matches: readonly KeypointMatch[]): KeypointMatch[] {
  let agreeing: KeypointMatch[] = [];
  // The best few matches are each tried as the one that the others must agree with.
  for (const seed of matches.slice(0, AMPLE_MATCHES)) {
    // A seed in a group that already holds a third of all matches would only find that group again.
    if (3 * agreeing.length > matches.length && agreeing.includes(seed)) continue;
    const group: KeypointMatch[] = [];
    for (let i = 0; i < matches.length; i++) if (agrees(seed, matches[i])) group.push(matches[i]);
    if (group.length > agreeing.length) agreeing = group;
  }
  return agreeing;
}

export function fitView(agreeing: KeypointMatch[]): ViewMatch | undefined {
  if (agreeing.length < MIN_MATCHES) return undefined;
  const fit = estimateHomography(viewPointsOf(agreeing), framePointsOf(agreeing), {
    thresholdPixels: Math.max(KEYPOINT_PIXELS, FLAT_UNITS * agreeing[0].zoom),
    maxIterations: MAX_SAMPLES,
    reachPixels: VIEW_RADIUS,
  });
  if (!fit || fit.inliers.length < MIN_MATCHES) return undefined;
  return {
    homography: fit.model,
    inliers: fit.inliers.map((i) => agreeing[i]),
    agreeing,
    errorPixels: fit.errorPixels,
  };
}
