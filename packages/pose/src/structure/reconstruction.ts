// Incremental structure from motion (Schönberger and Frahm 2016): two cameras by their relative pose, the rest by the
// points already triangulated, and a bundle adjustment whenever the set has grown by a quarter.

import type { Camera, Image, Pose, PosedCamera } from '@viewsphere/core';
import { checkCamera, checkInteger } from '@viewsphere/core/internal';
import type { Landmark } from '../cameras/bundle.ts';
import { estimateHomography } from '../estimators/homography.ts';
import { mergeStructures } from './merging.ts';
import { calibratePair } from './pair-focals.ts';
import { type Pair, pairsOf, placeByMask, placeByPair, placeByPoints, placeOnTurntable } from './placing.ts';
import { Structure, type Track } from './structure.ts';

const MIN_POINTS = 25;
/** Sightings that miss their point by more than this are dropped: loosely while building, strictly at the end. */
const LOOSE_PIXELS = 5;
const STRICT_PIXELS = 1.5;
const SIGHTINGS_PER_CAMERA = { building: 100, final: 600 };
/** A camera is placed safely by this many known points, and as a last resort by this many. */
const POINTS_PER_POSE = { safe: 60, least: 16 };
/** Up to this many cameras may be the mirror image of the truth without showing it. */
const FEW_CAMERAS = 8;
const GROWTH = 1.25;
/** A wrong start spoils everything, so several are each grown to this many cameras, and the best goes on. */
const STARTS = 3;
const START_CAMERAS = 5;
/** Once several cameras are placed, one that no known point reaches may see a look-alike side, and needs a strong pair. */
const MIN_BRIDGE_MATCHES = 45;
const BRIDGE_TRIES = 4;

export interface ReconstructionOptions {
  /** For each camera, a number that those with one unknown focal length share, or −1 if it is known. */
  readonly lenses?: readonly number[];
  /** The object's silhouette in each picture. On a turntable, these place the cameras that no match reaches. */
  readonly masks?: readonly Image[];
  readonly signal?: AbortSignal;
}

export interface Reconstruction {
  /** Undefined where a camera could not be placed. */
  readonly cameras: readonly (PosedCamera | undefined)[];
  /** For each track: its point and the sightings that agree with it, or undefined. */
  readonly landmarks: readonly (Landmark | undefined)[];
  /** That of `adjustBundle`. */
  readonly cost: number;
}

function adjust(structure: Structure, { lenses }: ReconstructionOptions, stage: 'building' | 'final'): number {
  // Two views say next to nothing about the focal length.
  const adjustFocal = lenses !== undefined && structure.placed.size > 2;
  const maxIterations = stage === 'final' || structure.placed.size <= START_CAMERAS ? 15 : 6;
  return structure.adjust(SIGHTINGS_PER_CAMERA[stage], { maxIterations, adjustFocal, lenses, robustPixels: 0.7 });
}

function bridge(structure: Structure, pairs: readonly Pair[]): number | undefined {
  const { placed } = structure;
  const across = pairs.filter(({ cameras: [a, b] }) => placed.has(a) !== placed.has(b)).slice(0, BRIDGE_TRIES);
  for (const place of [placeOnTurntable, placeByPair]) {
    for (const pair of across) {
      if (place === placeByPair && placed.size >= START_CAMERAS && pair.pixels[0].length < MIN_BRIDGE_MATCHES) continue;
      const added = place(structure, pair);
      if (added !== undefined) return added;
    }
  }
  return undefined;
}

interface Growth {
  /** Whether it may also use few points, or none. */
  readonly isLastResort?: boolean;
  readonly limit?: number;
  /** Cameras that belong to other structures. */
  readonly taken?: ReadonlySet<number>;
}

function grow(structure: Structure, pairs: readonly Pair[], options: ReconstructionOptions, growth: Growth): void {
  const { isLastResort, limit = Infinity, taken } = growth;
  const noFailures = (): number[] => structure.cameras.map((_, camera) => (taken?.has(camera) ? Infinity : 0));
  const free = pairs.filter(({ cameras }) => !cameras.some((camera) => taken?.has(camera)));
  let failures = noFailures();
  for (let adjusted = structure.placed.size; structure.placed.size < limit; ) {
    options.signal?.throwIfAborted();
    const isFresh = adjusted === structure.placed.size;
    let added = placeByPoints(structure, failures, POINTS_PER_POSE.safe);
    if (isLastResort && isFresh)
      added ??= placeByPoints(structure, noFailures(), POINTS_PER_POSE.least) ?? bridge(structure, free);
    if (added === undefined && isFresh) return;
    if (added !== undefined) structure.triangulate(LOOSE_PIXELS, added);
    if (added !== undefined && structure.placed.size < GROWTH * adjusted) continue;
    adjust(structure, options, 'building');
    structure.triangulate(LOOSE_PIXELS);
    [adjusted, failures] = [structure.placed.size, noFailures()];
  }
}

/** The pairs that show most depth, which lies in the matches that no one plane explains. No two share a camera. */
function rankStarts(pairs: readonly Pair[]): Pair[] {
  const ratings = pairs.slice(0, 60).map((pair) => {
    const [from, to] = pair.pixels;
    const onPlane = estimateHomography(from, to, { thresholdPixels: 4, maxIterations: 40 })?.inliers.length ?? 0;
    return { pair, depthMatches: from.length - onPlane + from.length / 20 };
  });
  const ranked = ratings.sort((a, b) => b.depthMatches - a.depthMatches).map(({ pair }) => pair);
  const isApart = ({ cameras }: Pair, rank: number): boolean =>
    ranked.slice(0, rank).every((other) => !other.cameras.some((camera) => cameras.includes(camera)));
  return [...new Set([...ranked.filter(isApart), ...ranked])];
}

function settle(structure: Structure, options: ReconstructionOptions) {
  structure.triangulate(4 * LOOSE_PIXELS);
  structure.adjust(SIGHTINGS_PER_CAMERA.building, { maxIterations: 5, robustPixels: LOOSE_PIXELS });
  structure.triangulate(LOOSE_PIXELS);
  const cost = adjust(structure, options, 'building');
  structure.triangulate(LOOSE_PIXELS);
  return { structure, cost, support: structure.support };
}

/** A long lens leaves it almost open whether a shape is seen or its mirror image, so both are adjusted. */
function unmirror(structure: Structure, options: ReconstructionOptions): { structure: Structure; cost: number } {
  const trials = [structure, ...(structure.placed.size > 2 ? [structure.mirrored()] : [])].map((each) =>
    settle(each, options),
  );
  const [own, other] = trials;
  return other && other.cost < own.cost && other.support > 0.95 * own.support ? other : own;
}

function start(empty: Structure, pairs: readonly Pair[], taken: ReadonlySet<number>, options: ReconstructionOptions) {
  const trials: { structure: Structure; cost: number }[] = [];
  const free = pairs.filter(({ cameras }) => !cameras.some((camera) => taken.has(camera)));
  for (const pair of rankStarts(free).slice(0, 3 * STARTS)) {
    if (trials.some(({ structure }) => pair.cameras.every((camera) => structure.placed.has(camera)))) continue;
    const structure = empty.copy();
    if (placeByPair(structure, pair) === undefined) continue;
    structure.triangulate(LOOSE_PIXELS);
    grow(structure, pairs, options, { limit: START_CAMERAS, taken });
    if (trials.push(unmirror(structure, options)) === STARTS) break;
  }
  const quality = ({ structure, cost }: (typeof trials)[number]): number => structure.support / (cost + 0.05);
  return trials.sort((a, b) => b.structure.placed.size - a.structure.placed.size || quality(b) - quality(a))[0]
    ?.structure;
}

/** Structures that are each safe by themselves, among the cameras that are not taken. The largest comes first. */
function findParts(
  empty: Structure,
  pairs: readonly Pair[],
  taken: Set<number>,
  options: ReconstructionOptions,
): Structure[] {
  const parts: Structure[] = [];
  for (let part = start(empty, pairs, taken, options); part; part = start(empty, pairs, taken, options)) {
    grow(part, pairs, options, { taken });
    parts.push(part);
    for (const camera of part.placed) taken.add(camera);
    // The best start has come down to a pair, so those that are left are better placed one by one.
    if (part.placed.size < 3) break;
  }
  return parts.sort((a, b) => b.placed.size - a.placed.size);
}

/** Where a ring of views closes, its two ends may at first disagree by more than any sensible limit. */
function closeLoops(structure: Structure, options: ReconstructionOptions): void {
  for (const robustPixels of [LOOSE_PIXELS, undefined]) {
    structure.triangulate((robustPixels ? 8 : 1) * LOOSE_PIXELS);
    if (robustPixels) structure.adjust(SIGHTINGS_PER_CAMERA.building, { maxIterations: 4, robustPixels });
    else adjust(structure, options, 'building');
  }
  structure.triangulate(LOOSE_PIXELS);
}

/** Adds the stray cameras, which may be what ties the other parts on, and then those parts, until no more fit. */
function complete(
  main: Structure,
  parts: readonly Structure[],
  pairs: readonly Pair[],
  options: ReconstructionOptions,
): void {
  const versionsOf = (part: Structure): Structure[] =>
    part.placed.size > FEW_CAMERAS ? [part] : [part, settle(part.mirrored(), options).structure];
  let left = parts.filter(({ placed }) => placed.size > 2).map(versionsOf);
  for (let before = Infinity; left.length < before && left.length > 0; ) {
    before = left.length;
    grow(main, pairs, options, { isLastResort: true, taken: new Set(left.flatMap(([{ placed }]) => [...placed])) });
    left = left.filter((versions) => {
      if (!mergeStructures(main, versions)) return true;
      closeLoops(main, options);
      return false;
    });
  }
  grow(main, pairs, options, { isLastResort: true });
}

function calibrateTwo(structure: Structure, { lenses }: ReconstructionOptions): void {
  const order = [...structure.placed];
  if (!lenses || order.some((camera) => lenses[camera] < 0)) return;
  structure.triangulate(4 * LOOSE_PIXELS);
  const landmarks = structure.points.flatMap((landmark) => {
    const sightings = landmark?.sightings.map(({ camera, pixel }) => ({ camera: order.indexOf(camera), pixel }));
    return landmark && sightings ? { point: landmark.point, sightings } : [];
  });
  if (landmarks.length < MIN_POINTS) return;
  const cameras = calibratePair({ cameras: order.map((camera) => structure.cameras[camera]), landmarks });
  for (const [i, camera] of order.entries()) structure.cameras[camera] = cameras[i];
  structure.triangulate(LOOSE_PIXELS);
}

function finish(structure: Structure, pairs: readonly Pair[], options: ReconstructionOptions) {
  options.signal?.throwIfAborted();
  adjust(structure, options, 'building');
  structure.triangulate(STRICT_PIXELS);
  const cost = adjust(structure, options, 'final');
  structure.triangulate(LOOSE_PIXELS);
  const wrong = [...structure.placed].filter((camera) => structure.isContradicted(camera));
  for (const camera of wrong) structure.placed.delete(camera);
  if (structure.placed.size < 2) return undefined;
  structure.triangulate(STRICT_PIXELS);
  while (options.masks && placeByMask(structure, options.masks) !== undefined) {
    // Nothing but the turntable ties these cameras to the rest, so an adjustment would only let them wander.
    const across = () => pairs.filter(({ cameras: [a, b] }) => structure.placed.has(a) !== structure.placed.has(b));
    while (across().some((pair) => placeOnTurntable(structure, pair) !== undefined));
    structure.triangulate(STRICT_PIXELS);
  }
  if (structure.points.filter(Boolean).length < MIN_POINTS) return undefined;
  const cameras = structure.cameras.map((camera, i) => (structure.placed.has(i) ? camera : undefined));
  return { cameras, landmarks: structure.points, cost };
}

/**
 * Finds where cameras stood, and the points that they see, from tracks: lists of `{camera, pixel}` that each show one
 * point. Cameras that come with a `pose` start there. The frame and the scale are arbitrary. Undefined if no two
 * cameras show any depth.
 *
 * @example
 * const { cameras, landmarks } = reconstruct([camera, camera, camera], tracks);
 */
export function reconstruct(
  cameras: readonly (Camera & { readonly pose?: Pose })[],
  tracks: readonly Track[],
  options: ReconstructionOptions = {},
): Reconstruction | undefined {
  cameras.forEach(checkCamera);
  for (const track of tracks)
    for (const { camera } of track) checkInteger("a sighting's camera", camera, 0, cameras.length - 1);
  const pairs = pairsOf(tracks);
  const empty = new Structure(cameras, tracks);
  const given = empty.copy();
  for (const [index, { pose }] of cameras.entries()) if (pose) given.placed.add(index);
  given.triangulate(LOOSE_PIXELS);
  const before = given.placed.size;
  if (before > 0) grow(given, pairs, options, {});
  const parts = findParts(empty, pairs, new Set(given.placed), options);
  let main = before > 0 ? given : parts.shift();
  if (!main) return undefined;
  const safe = main.placed.size;
  complete(main, parts, pairs, options);
  if (main.placed.size > before) closeLoops(main, options);
  if (safe < START_CAMERAS && main.placed.size > safe) main = unmirror(main, options).structure;
  if (before === 0 && main.placed.size === 2) calibrateTwo(main, options);
  return finish(main, pairs, options);
}
