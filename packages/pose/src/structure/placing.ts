// Each way to place one more camera.

import {
  boxAround,
  composePoses,
  type Image,
  invertPose,
  type Point,
  type Pose,
  rayThrough,
  type Vector3,
} from '@viewsphere/core';
import { boxCentre, median, thinOut, zoomPose } from '@viewsphere/core/internal';
import { estimateCameraPose } from '../cameras/camera-pose.ts';
import { estimateRelativePose } from '../cameras/relative-pose.ts';
import { triangulate } from '../cameras/triangulation.ts';
import { parallaxDegrees } from './parallax.ts';
import { AGREEING_SHARE, AMPLE_MATCHES, MAX_SAMPLES, NOISE_PIXELS } from './settings.ts';
import { MIN_PARALLAX_DEGREES, missPixels, type Structure, type Track } from './structure.ts';
import { findTurntable, type Turntable, turnByMask, turnsFrom } from './turntable.ts';

/** The matches of two cameras. */
export interface Pair {
  readonly cameras: readonly [number, number];
  readonly pixels: readonly [Point[], Point[]];
}

/** The pairs that tracks tie together, from the one with the most matches. */
export function pairsOf(tracks: readonly Track[]): Pair[] {
  const pairs = new Map<number, Pair>();
  const stride = 1 + tracks.reduce((most, track) => Math.max(most, ...track.map(({ camera }) => camera)), 0);
  for (const [first, ...others] of tracks) {
    for (const other of others) {
      const [a, b] = first.camera < other.camera ? [first, other] : [other, first];
      const key = a.camera * stride + b.camera;
      const pair: Pair = pairs.get(key) ?? { cameras: [a.camera, b.camera], pixels: [[], []] };
      pair.pixels[0].push(a.pixel);
      pair.pixels[1].push(b.pixel);
      pairs.set(key, pair);
    }
  }
  return [...pairs.values()].sort((a, b) => b.pixels[0].length - a.pixels[0].length);
}

/**
 * Places the camera that sees most of the known points, of those that agree with them. `failures` remembers how many
 * each saw when it did not, so that it is tried again only with more.
 */
export function placeByPoints(structure: Structure, failures: number[], minPoints: number): number | undefined {
  const { tracks, tracksOf, points, placed, cameras } = structure;
  const counts = tracksOf.map((own, camera) =>
    placed.has(camera) ? 0 : own.reduce((n, i) => n + (points[i] ? 1 : 0), 0),
  );
  for (const camera of [...counts.keys()].sort((a, b) => counts[b] - counts[a])) {
    if (counts[camera] < Math.max(minPoints, failures[camera] + 1)) continue;
    const known = tracksOf[camera].filter((index) => points[index]);
    const fit = estimateCameraPose(
      known.map((index) => points[index]?.point as Vector3),
      known.map((index) => tracks[index].find((sighting) => sighting.camera === camera)?.pixel as Point),
      cameras[camera],
      { maxIterations: MAX_SAMPLES },
    );
    if (fit && fit.inliers.length >= Math.max(minPoints, AGREEING_SHARE * known.length)) {
      structure.place(camera, fit.model);
      return camera;
    }
    failures[camera] = known.length;
  }
  return undefined;
}

function turntableOf({ placed, cameras }: Structure): Turntable | undefined {
  return findTurntable([...placed].map((camera) => cameras[camera].pose));
}

/** A pair with its placed camera first. */
export function fromPlaced({ placed }: Structure, { cameras, pixels }: Pair): Pair {
  return placed.has(cameras[1])
    ? { cameras: [cameras[1], cameras[0]], pixels: [pixels[1], pixels[0]] }
    : { cameras, pixels };
}

/** Places a pair's other camera where on the turntable their rays meet, if there is such a place. */
export function placeOnTurntable(structure: Structure, pair: Pair): number | undefined {
  const turntable = turntableOf(structure);
  if (!turntable) return undefined;
  const {
    cameras: [known, added],
    pixels: [from, to],
  } = fromPlaced(structure, pair);
  const tracks = thinOut([...from.keys()], AMPLE_MATCHES).map((i) =>
    [from[i], to[i]].map((pixel, camera) => ({ camera, pixel })),
  );
  const errorAt = (pose: Pose): number => {
    const cameras = [structure.cameras[known], { ...structure.cameras[added], pose }];
    return median(
      tracks.map((sightings) => {
        const point = triangulate(cameras, sightings);
        return point ? missPixels(cameras, sightings[1], point) : Number.MAX_VALUE;
      }),
    );
  };
  const trials = turnsFrom(turntable, structure.cameras[known].pose).map((pose) => ({ pose, error: errorAt(pose) }));
  const [best] = trials.sort((a, b) => a.error - b.error);
  if (!(best.error < NOISE_PIXELS)) return undefined;
  structure.place(added, best.pose);
  return added;
}

/** Places a camera that lies on the same circle as the others, beyond the reach of matches. */
export function placeByMask(structure: Structure, masks: readonly Image[]): number | undefined {
  const turntable = turntableOf(structure);
  const points = structure.points.flatMap((landmark) => (landmark ? [landmark.point] : []));
  const found = structure.cameras.flatMap((camera, index) => {
    const turn = turntable && !structure.placed.has(index) && turnByMask(turntable, points, camera, masks[index]);
    return turn ? [{ index, ...turn }] : [];
  });
  const [best] = found.sort((a, b) => a.spanDegrees - b.spanDegrees);
  if (best) structure.place(best.index, best.pose);
  return best?.index;
}

/** Places a pair's other camera, taking the matches to be as deep as the points that the placed one already has. */
export function placeByPair(structure: Structure, pair: Pair): number | undefined {
  const {
    cameras: [known, added],
    pixels,
  } = fromPlaced(structure, pair);
  const { cameras } = structure;
  const relative = estimateRelativePose(pixels[0], pixels[1], [cameras[known], cameras[added]])?.pose;
  if (!relative) return undefined;
  const middle = rayThrough(cameras[known], boxCentre(boxAround(pixels[0])));
  if (!(parallaxDegrees(middle, [0, 0, 0], invertPose(relative).translation) >= 2 * MIN_PARALLAX_DEGREES))
    return undefined;
  const { pose } = cameras[known];
  const depth = structure.depthFrom(known);
  structure.placed.add(known);
  structure.place(added, composePoses(zoomPose(relative, depth), pose));
  return added;
}
