// Incremental structure from motion (Schönberger and Frahm 2016): two cameras by their relative pose, the rest by the
// points already triangulated, and a bundle adjustment whenever the set has grown by a quarter.

import { type Camera, type Image, InputError, type Pose, type PosedCamera } from '@viewsphere/core';
import { checkCamera, checkInteger } from '@viewsphere/core/internal';
import type { Landmark } from '../cameras/bundle.ts';
import { estimateHomography } from '../estimators/homography.ts';
import { mergeStructures } from './merging.ts';
import { calibratePair } from './pair-focals.ts';
import { type Pair, pairsOf, placeByMask, placeByPair, placeByPoints, placeOnTurntable } from './placing.ts';
import {
  AGREEING_SHARE,
  AMPLE_MATCHES,
  GATE_PIXELS,
  LEAST_COST,
  MAX_SAMPLES,
  NOISE_PIXELS,
  ROUGH_ITERATIONS,
  SAFE_MATCHES,
  SIGHTINGS,
} from './settings.ts';
import { dropOverhanging } from './silhouettes.ts';
import { Structure, type Track } from './structure.ts';

/** Up to this many cameras may be the mirror image of the truth without showing it. */
const FEW_CAMERAS = 8;
const GROWTH = 1.25;
/** A wrong start spoils everything, so several are each grown to this many cameras, and the best goes on. */
const STARTS = 3;
const START_CAMERAS = 5;
const BRIDGE_TRIES = 4;

export interface ReconstructionOptions {
  /** For each camera, a number that those with one unknown focal length share, or −1 if it is known. */
  readonly lenses?: readonly number[];
  /**
   * The object's silhouette in each picture. These hold two sides of it together that few matches tie, and on a turntable
   * they place the cameras that no match reaches.
   */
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

function adjust(structure: Structure, { lenses }: ReconstructionOptions, stage: keyof typeof SIGHTINGS): number {
  // Two views say next to nothing about the focal length.
  const adjustFocal = lenses !== undefined && structure.placed.size > 2;
  const maxIterations = stage === 'fine' || structure.placed.size <= START_CAMERAS ? undefined : ROUGH_ITERATIONS;
  return structure.adjust(SIGHTINGS[stage], { maxIterations, adjustFocal, lenses, robustPixels: NOISE_PIXELS });
}

function bridge(structure: Structure, pairs: readonly Pair[]): number | undefined {
  const { placed } = structure;
  const across = pairs.filter(({ cameras: [a, b] }) => placed.has(a) !== placed.has(b)).slice(0, BRIDGE_TRIES);
  for (const place of [placeOnTurntable, placeByPair]) {
    for (const pair of across) {
      // Once several cameras are placed, one that no known point reaches may see a look-alike side.
      if (place === placeByPair && placed.size >= START_CAMERAS && pair.pixels[0].length < SAFE_MATCHES) continue;
      const added = place(structure, pair);
      if (added !== undefined) return added;
    }
  }
  return undefined;
}

interface Growth {
  /** What may place a camera when no camera sees a safe number of known points. */
  readonly lastResort?: 'few points' | 'pairs';
  readonly limit?: number;
  /** Cameras that belong to other structures. */
  readonly taken?: ReadonlySet<number>;
}

function grow(structure: Structure, pairs: readonly Pair[], options: ReconstructionOptions, growth: Growth): void {
  const { lastResort, limit = Infinity, taken } = growth;
  const noFailures = (): number[] => structure.cameras.map((_, camera) => (taken?.has(camera) ? Infinity : 0));
  const free = pairs.filter(({ cameras }) => !cameras.some((camera) => taken?.has(camera)));
  let failures = noFailures();
  for (let adjusted = structure.placed.size; structure.placed.size < limit; ) {
    options.signal?.throwIfAborted();
    const isFresh = adjusted === structure.placed.size;
    let added = placeByPoints(structure, failures, SAFE_MATCHES);
    if (lastResort && isFresh) added ??= placeByPoints(structure, noFailures(), AMPLE_MATCHES);
    if (lastResort === 'pairs' && isFresh) added ??= bridge(structure, free);
    if (added === undefined && isFresh) return;
    if (added !== undefined) structure.triangulate(GATE_PIXELS.loose, added);
    if (added !== undefined && structure.placed.size < GROWTH * adjusted) continue;
    adjust(structure, options, 'rough');
    structure.triangulate(GATE_PIXELS.loose);
    [adjusted, failures] = [structure.placed.size, noFailures()];
  }
}

/** The pairs that show most depth, which lies in the matches that no one plane explains. No two share a camera. */
function rankStarts(pairs: readonly Pair[], cameraCount: number): Pair[] {
  const ratings = pairs.slice(0, 2 * cameraCount).map((pair) => {
    const [from, to] = pair.pixels;
    const onPlane =
      estimateHomography(from, to, { thresholdPixels: GATE_PIXELS.loose, maxIterations: MAX_SAMPLES })?.inliers
        .length ?? 0;
    return { pair, depthMatches: from.length - onPlane };
  });
  const ranked = ratings.sort((a, b) => b.depthMatches - a.depthMatches).map(({ pair }) => pair);
  const isApart = ({ cameras }: Pair, rank: number): boolean =>
    ranked.slice(0, rank).every((other) => !other.cameras.some((camera) => cameras.includes(camera)));
  return [...new Set([...ranked.filter(isApart), ...ranked])];
}

/** Pulls a structure together from far off. Gives its quality: many sightings that agree, at a low cost. */
function settle(structure: Structure, options: ReconstructionOptions): { structure: Structure; quality: number } {
  structure.triangulate(GATE_PIXELS.wide);
  structure.adjust(SIGHTINGS.rough, { maxIterations: ROUGH_ITERATIONS, robustPixels: GATE_PIXELS.loose });
  structure.triangulate(GATE_PIXELS.loose);
  const cost = adjust(structure, options, 'rough');
  structure.triangulate(GATE_PIXELS.loose);
  return { structure, quality: structure.support / (cost + LEAST_COST) };
}

/** A long lens leaves it almost open whether a shape is seen or its mirror image, so both are adjusted. */
function unmirror(structure: Structure, options: ReconstructionOptions): ReturnType<typeof settle> {
  const versions = [structure, ...(structure.placed.size > 2 ? [structure.mirrored()] : [])];
  return versions.map((each) => settle(each, options)).sort((a, b) => b.quality - a.quality)[0];
}

function start(empty: Structure, pairs: readonly Pair[], taken: ReadonlySet<number>, options: ReconstructionOptions) {
  const trials: ReturnType<typeof settle>[] = [];
  const free = pairs.filter(({ cameras }) => !cameras.some((camera) => taken.has(camera)));
  for (const pair of rankStarts(free, empty.cameras.length - taken.size).slice(0, 3 * STARTS)) {
    if (trials.some(({ structure }) => pair.cameras.every((camera) => structure.placed.has(camera)))) continue;
    const structure = empty.copy();
    if (placeByPair(structure, pair) === undefined) continue;
    structure.triangulate(GATE_PIXELS.loose);
    grow(structure, pairs, options, { limit: START_CAMERAS, taken });
    if (trials.push(unmirror(structure, options)) === STARTS) break;
  }
  return trials.sort((a, b) => b.structure.placed.size - a.structure.placed.size || b.quality - a.quality)[0]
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

/**
 * Adds the stray cameras, which may be what ties the other parts on, and then those parts, until no more fit. Through a
 * long lens a pair alone may misjudge its turn by tens of degrees, so pairs come last.
 */
function complete(
  main: Structure,
  parts: readonly Structure[],
  pairs: readonly Pair[],
  options: ReconstructionOptions,
): void {
  const safe = new Set(main.placed);
  let left = parts.filter(({ placed }) => placed.size > 2);
  const extend = (structure: Structure, lastResort: Growth['lastResort']): void => {
    const taken = new Set([main, ...left].flatMap((other) => (other === structure ? [] : [...other.placed])));
    grow(structure, pairs, options, { lastResort, taken });
  };
  const merge = (part: Structure): boolean => {
    const mirrors = part.placed.size > FEW_CAMERAS ? [] : [settle(part.mirrored(), options).structure];
    if (!mergeStructures(main, [part, ...mirrors], pairs, options.masks)) return false;
    // A wider gate would let the wrong matches across the gap swing the two sides apart again.
    main.triangulate(GATE_PIXELS.strict);
    for (const camera of main.placed) safe.add(camera);
    return true;
  };
  for (const part of left) if (part.placed.size > FEW_CAMERAS) extend(part, 'few points');
  for (const lastResort of ['few points', 'pairs'] as const) {
    for (let before = Infinity; left.length < before; left = left.filter((part) => !merge(part))) {
      before = left.length;
      extend(main, lastResort);
    }
  }
  // A large part that does not fit is left out, since no pose is better than a wrong one.
  left = left.filter(({ placed }) => placed.size > FEW_CAMERAS);
  extend(main, 'pairs');
  const late = [...main.placed].filter((camera) => !safe.has(camera));
  if (options.masks && safe.size >= START_CAMERAS) dropOverhanging(main, late, options.masks);
  if (main.placed.size > safe.size) settle(main, options);
}

function calibrateTwo(structure: Structure, { lenses }: ReconstructionOptions): void {
  const order = [...structure.placed];
  if (!lenses || order.some((camera) => lenses[camera] < 0)) return;
  structure.triangulate(GATE_PIXELS.wide);
  const landmarks = structure.points.flatMap((landmark) => {
    const sightings = landmark?.sightings.map(({ camera, pixel }) => ({ camera: order.indexOf(camera), pixel }));
    return landmark && sightings ? { point: landmark.point, sightings } : [];
  });
  if (landmarks.length < AMPLE_MATCHES) return;
  const cameras = calibratePair({ cameras: order.map((camera) => structure.cameras[camera]), landmarks });
  for (const [i, camera] of order.entries()) structure.cameras[camera] = cameras[i];
  structure.triangulate(GATE_PIXELS.loose);
}

function finish(structure: Structure, pairs: readonly Pair[], options: ReconstructionOptions) {
  options.signal?.throwIfAborted();
  adjust(structure, options, 'rough');
  structure.triangulate(GATE_PIXELS.strict);
  const cost = adjust(structure, options, 'fine');
  structure.triangulate(GATE_PIXELS.loose);
  const wrong = [...structure.placed].filter((camera) => (structure.agreementOf(camera) ?? 1) < AGREEING_SHARE);
  for (const camera of wrong) structure.placed.delete(camera);
  if (structure.placed.size < 2) return undefined;
  structure.triangulate(GATE_PIXELS.strict);
  while (options.masks && placeByMask(structure, options.masks) !== undefined) {
    // Nothing but the turntable ties these cameras to the rest, so an adjustment would only let them wander.
    const across = () => pairs.filter(({ cameras: [a, b] }) => structure.placed.has(a) !== structure.placed.has(b));
    while (across().some((pair) => placeOnTurntable(structure, pair) !== undefined));
    structure.triangulate(GATE_PIXELS.strict);
  }
  if (structure.points.filter(Boolean).length < AMPLE_MATCHES) return undefined;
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
  if (options.masks && options.masks.length !== cameras.length)
    throw new InputError(`there are ${cameras.length} cameras, but ${options.masks.length} masks`);
  for (const track of tracks)
    for (const { camera } of track) checkInteger("a sighting's camera", camera, 0, cameras.length - 1);
  const pairs = pairsOf(tracks);
  const empty = new Structure(cameras, tracks);
  const given = empty.copy();
  for (const [index, { pose }] of cameras.entries()) if (pose) given.placed.add(index);
  given.triangulate(GATE_PIXELS.loose);
  const before = given.placed.size;
  if (before > 0) grow(given, pairs, options, {});
  const parts = findParts(empty, pairs, new Set(given.placed), options);
  let main = before > 0 ? given : parts.shift();
  if (!main) return undefined;
  const safe = main.placed.size;
  if (safe > before) settle(main, options);
  complete(main, parts, pairs, options);
  if (safe < START_CAMERAS && main.placed.size > safe) main = unmirror(main, options).structure;
  if (before === 0 && main.placed.size === 2) calibrateTwo(main, options);
  return finish(main, pairs, options);
}
