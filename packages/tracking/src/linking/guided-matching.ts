// Once the cameras are known, each view's points are sought in all the views around it, each patch warped as its piece
// of surface would be. That reaches twice as far as matching does, and long tracks are what holds a shape true.

import {
  applyPose,
  invertPose,
  type Point,
  type PosedCamera,
  rayThrough,
  transformPoint,
  type Vector3,
} from '@viewsphere/core';
import { addScaled3, dot3, median, scale3, thinOut, transformVector, unit3 } from '@viewsphere/core/internal';
import { findWarpedPatches } from '@viewsphere/features/internal';
import { WARP_LENGTH } from '@viewsphere/kernels';
import type { Reconstruction, Sighting } from '@viewsphere/pose';
import { REACH_PIXELS } from '../measuring/propagation.ts';
import { MIN_VIEW_COSINE, warpPatch } from '../measuring/surface-patches.ts';
import { FRAME_LENGTH } from '../measuring/view-patches.ts';
import { fitNormal, listDepths } from '../model/surface.ts';
import { WIDE_PATCH_PIXELS } from '../settings.ts';
import { cameraInViewUnits } from './cameras.ts';
import type { Prepared } from './pair-matching.ts';
import type { Tracks } from './view-pairs.ts';

/** Each point is sought in this many of the nearest views. */
const NEIGHBOURS = 6;
/** No neighbours confirm a guided match, and a false one holds the cameras where they are, so more is asked of it. */
const GUIDED_CORRELATION = 0.7;

/** For each of a view's points that lies near a known one: the point, and its steps along x and y. */
function surfaceFrames(view: Prepared, camera: PosedCamera, known: readonly { pixel: Point; position: Vector3 }[]) {
  const { viewFromCanvas } = view.studied.canvas;
  const inUnits = cameraInViewUnits(view.studied, camera);
  const depths = listDepths(
    inUnits,
    known.map(({ pixel, position }) => ({ place: transformPoint(viewFromCanvas, pixel), position })),
  );
  const places = Float32Array.from(known.flatMap(({ pixel }) => pixel));
  const objectFromCamera = invertPose(camera.pose);
  const frames = new Float32Array(FRAME_LENGTH * view.pixels.length);
  const listed: number[] = [];
  for (const [index, [x, y]] of view.pixels.entries()) {
    let nearest = -1;
    for (let i = 0, least = REACH_PIXELS ** 2; i < known.length; i++) {
      const squared = (places[2 * i] - x) ** 2 + (places[2 * i + 1] - y) ** 2;
      if (squared >= least) continue;
      nearest = i;
      least = squared;
    }
    if (nearest < 0) continue;
    const normal = transformVector(camera.pose.rotation, fitNormal(inUnits, depths, nearest));
    const offset = dot3(normal, applyPose(camera.pose, known[nearest].position));
    const onPlane = (pixel: Point): Vector3 => {
      const ray = rayThrough(camera, pixel);
      return applyPose(objectFromCamera, scale3(ray, offset / dot3(normal, ray)));
    };
    const point = onPlane([x, y]);
    const steps = [onPlane([x + 1, y]), onPlane([x, y + 1])].flatMap((next) => addScaled3(next, point, -1));
    frames.set([...point, ...steps], FRAME_LENGTH * index);
    listed.push(index);
  }
  return { frames, listed };
}

/**
 * The tracks, with the sightings that the reconstruction leads to in place of those so far. Two views are matched only if
 * `hasMoved` holds for one of them.
 */
export function matchGuided(
  views: readonly Prepared[],
  tracks: Tracks,
  { cameras, landmarks }: Reconstruction,
  hasMoved: readonly boolean[],
  signal?: AbortSignal,
): Tracks {
  const known = views.map(() => [] as { pixel: Point; position: Vector3 }[]);
  const points = landmarks.flatMap((landmark) => landmark ?? []);
  for (const { point, sightings } of points)
    for (const { camera, pixel } of sightings) known[camera].push({ pixel, position: point });
  const [x, y, z] = [0, 1, 2].map((axis) => median(points.map(({ point }) => point[axis])));
  const directions = cameras.map(
    (camera) => camera && unit3(addScaled3(invertPose(camera.pose).translation, [x, y, z], -1)),
  );

  return views.map((view, from) => {
    signal?.throwIfAborted();
    const [camera, direction] = [cameras[from], directions[from]];
    if (!camera || !direction) return tracks[from];
    const neighbours = directions
      .map((other, to) => ({ to, cosine: other && to !== from ? dot3(direction, other) : -1 }))
      .filter(({ cosine }) => cosine > MIN_VIEW_COSINE)
      .sort((a, b) => b.cosine - a.cosine)
      .slice(0, NEIGHBOURS)
      .filter(({ to }) => hasMoved[from] || hasMoved[to]);
    if (neighbours.length === 0) return tracks[from];
    const { frames, listed } = surfaceFrames(view, camera, thinOut(known[from], view.pixels.length));
    const own = tracks[from].map((track) => [...track]);
    const warps = new Float32Array(WARP_LENGTH * (listed.length + 1));
    for (const { to } of neighbours) {
      const [chosen, places]: number[][] = [[], []];
      const other = cameras[to] as PosedCamera;
      const viewpoint = { pose: other.pose, camera: other };
      for (const index of listed) {
        if (!warpPatch(viewpoint, frames, FRAME_LENGTH * index, warps, WARP_LENGTH * chosen.length)) continue;
        chosen.push(index);
        places.push(...view.pixels[index]);
      }
      const used = warps.subarray(0, WARP_LENGTH * chosen.length);
      const { pixels, correlations } = findWarpedPatches(view.pyramid, views[to].pyramid, places, used, {
        // Where few matches tie two sides of an object, their cameras may still be some degrees off.
        octaves: 2,
        patchPixels: WIDE_PATCH_PIXELS,
      });
      for (const [k, index] of chosen.entries()) {
        if (correlations[k] < GUIDED_CORRELATION) continue;
        const sighting: Sighting = { camera: to, pixel: [pixels[2 * k], pixels[2 * k + 1]] };
        const at = own[index].findIndex((other) => other.camera === to);
        own[index][at < 0 ? own[index].length : at] = sighting;
      }
    }
    return own;
  });
}
