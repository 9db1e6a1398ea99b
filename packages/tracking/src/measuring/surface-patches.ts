// Finds a solid object's surface points in a frame. The pose says where each should be and how its patch is warped,
// and the patches come from the views that were taken from nearest to where the camera now stands.

import { type Camera, invertPose, type Pose, projectPoint, transformPoint } from '@viewsphere/core';
import { dot3, invert3, multiply3, similarity, unit3 } from '@viewsphere/core/internal';
import type { Pyramid } from '@viewsphere/features';
import { findWarpedPatches } from '@viewsphere/features/internal';
import { WARP_LENGTH } from '@viewsphere/kernels';
import { AMPLE_MATCHES } from '@viewsphere/pose/internal';
import type { LiveObject } from '../live-object.ts';
import type { LiveView, Placement } from '../live-view.ts';
import { MIN_CORRELATION } from '../settings.ts';
import type { PatchEffort } from './patch-fit.ts';
import { FRAME_LENGTH } from './view-patches.ts';

/** The nearest view gives half of the patches, the next half of the rest, and so on up to this many. */
const MAX_VIEWS = 3;
/** A view from further round than this cosine shows little of what the frame does, unless it is the nearest. */
export const MIN_VIEW_COSINE = 0.5;
/** A patch that the pose squeezes more than this is seen too nearly edge on. */
const MAX_SQUEEZE = 2.5;

interface Viewpoint {
  readonly pose: Pose;
  readonly camera: Camera;
}

export interface SurfaceMatches {
  /** x, y and z of each point that was found, where it is in the frame, and the size there of its patch's pixels. */
  readonly points: number[];
  readonly pixels: number[];
  readonly scales: number[];
  readonly shifts: number[];
  tried: number;
}

/** The object's solid views, from the one whose camera stood in the nearest direction. */
export function nearestViews({ solidViews }: LiveObject, pose: Pose): LiveView[] {
  const eye = unit3(invertPose(pose).translation);
  return solidViews
    .map((view) => ({ view, cosine: dot3(eye, unit3(view.eye ?? eye)) }))
    .sort((a, b) => b.cosine - a.cosine)
    .filter(({ cosine }, rank) => rank === 0 || cosine > MIN_VIEW_COSINE)
    .map(({ view }) => view);
}

/** Writes the warp of the patch whose frame starts at `from`. False if it is turned away, or behind the camera. */
export function warpPatch(
  { pose: { rotation: r, translation: t }, camera: { focalPixels, centre } }: Viewpoint,
  frames: ArrayLike<number>,
  from: number,
  warps: Float32Array,
  at: number,
): boolean {
  const x = frames[from];
  const y = frames[from + 1];
  const z = frames[from + 2];
  const nearness = 1 / (r[6] * x + r[7] * y + r[8] * z + t[2]);
  const rayX = (r[0] * x + r[1] * y + r[2] * z + t[0]) * nearness;
  const rayY = (r[3] * x + r[4] * y + r[5] * z + t[1]) * nearness;
  warps[at] = centre[0] + focalPixels * rayX;
  warps[at + 1] = centre[1] + focalPixels * rayY;
  for (let axis = 0, k = from + 3; axis < 2; axis++, k += 3) {
    const away = r[6] * frames[k] + r[7] * frames[k + 1] + r[8] * frames[k + 2];
    const right = r[0] * frames[k] + r[1] * frames[k + 1] + r[2] * frames[k + 2];
    const down = r[3] * frames[k] + r[4] * frames[k + 1] + r[5] * frames[k + 2];
    warps[at + 2 + axis] = focalPixels * nearness * (right - rayX * away);
    warps[at + 4 + axis] = focalPixels * nearness * (down - rayY * away);
  }
  const area = warps[at + 2] * warps[at + 5] - warps[at + 3] * warps[at + 4];
  const squares = warps[at + 2] ** 2 + warps[at + 3] ** 2 + warps[at + 4] ** 2 + warps[at + 5] ** 2;
  return nearness > 0 && squares < (MAX_SQUEEZE + 1 / MAX_SQUEEZE) * area;
}

export function findSurfacePoints(
  object: LiveObject,
  frame: Pyramid,
  viewpoint: Viewpoint,
  { patches, octaves }: PatchEffort,
): SurfaceMatches {
  const matches: SurfaceMatches = { points: [], pixels: [], scales: [], shifts: [], tried: 0 };
  const taken = new Set<number>();
  const warps = new Float32Array(WARP_LENGTH * (patches + 1));
  const views = nearestViews(object, viewpoint.pose).slice(0, MAX_VIEWS);
  for (const [rank, view] of views.entries()) {
    const limit = (patches - matches.tried) >> Number(rank + 1 < views.length);
    const { pixels, points, frames } = view.patches;
    const [chosen, places]: number[][] = [[], []];
    for (let i = 0; i < points.length && chosen.length < limit; i++) {
      const at = WARP_LENGTH * chosen.length;
      if (points[i] < 0 || taken.has(points[i]) || !warpPatch(viewpoint, frames, FRAME_LENGTH * i, warps, at)) continue;
      if (!(warps[at] > 0 && warps[at + 1] > 0 && warps[at] < frame.width && warps[at + 1] < frame.height)) continue;
      chosen.push(i);
      places.push(pixels[2 * i], pixels[2 * i + 1]);
    }
    const own = warps.subarray(0, WARP_LENGTH * chosen.length);
    const flow = findWarpedPatches(view.pyramid, frame, places, own, { octaves });
    matches.tried += chosen.length;
    for (let k = 0; k < chosen.length; k++) {
      if (flow.correlations[k] < MIN_CORRELATION) continue;
      const at = FRAME_LENGTH * chosen[k];
      taken.add(points[chosen[k]]);
      matches.points.push(frames[at], frames[at + 1], frames[at + 2]);
      matches.pixels.push(flow.pixels[2 * k], flow.pixels[2 * k + 1]);
      matches.scales.push(Math.max(1, flow.secondStep));
      matches.shifts.push(flow.shifts[k]);
    }
  }
  return matches;
}

/** Where a pose puts a solid view: the affine map that best carries its patches to where their points land. */
export function placeView(view: LiveView, { pose, camera }: Viewpoint): Placement | undefined {
  const { places, points, frames } = view.patches;
  const moments = similarity(1).map(() => 0);
  const products = moments.slice();
  let count = 0;
  for (let i = 0; i < points.length && count < 2 * AMPLE_MATCHES; i++) {
    if (points[i] < 0) continue;
    const at = FRAME_LENGTH * i;
    const [u, v] = projectPoint(camera, pose, [frames[at], frames[at + 1], frames[at + 2]]);
    const place = [places[2 * i], places[2 * i + 1], 1];
    for (let k = 0; k < 3; k++) {
      for (let row = 0; row < 3; row++) moments[3 * row + k] += place[row] * place[k];
      products[k] += u * place[k];
      products[3 + k] += v * place[k];
    }
    count++;
  }
  const homography = multiply3(products, invert3(moments)).with(-1, 1);
  return count >= AMPLE_MATCHES && view.allows(homography) ? { view, homography } : undefined;
}

/** The placement moved onto the object's middle. The points lie on its near side, and carry a view off it as it turns. */
export function centreView({ view, homography }: Placement, { pose, camera }: Viewpoint): Placement {
  if (!view.middle) return { view, homography };
  const [to, from] = [projectPoint(camera, pose, view.middle), transformPoint(homography, [0, 0])];
  return { view, homography: multiply3(similarity(1, to[0] - from[0], to[1] - from[1]), homography) };
}
