// Fits a view's homography to a fraction of a pixel, by finding its patches in the frame. It always measures against
// the learnt view, so it cannot drift.

import { type Matrix3, transformPoint } from '@viewsphere/core';
import { homographyZoom, invert3, multiply3, similarity } from '@viewsphere/core/internal';
import type { Pyramid } from '@viewsphere/features';
import { findWarpedPatches } from '@viewsphere/features/internal';
import { WARP_LENGTH } from '@viewsphere/kernels';
import { estimateHomography } from '@viewsphere/pose';
import { samplesFor } from '@viewsphere/pose/internal';
import type { LiveView, Placement } from '../live-view.ts';
import { VIEW_RADIUS } from '../model/model.ts';
import { MIN_CORRELATION, MIN_MATCHES, PATCH_PIXELS } from '../settings.ts';
import { excessOf, FIRM_SHARE, measureTwice, type PatchEffort, type PatchFit } from './patch-fit.ts';

/** A view's close-ups take over once the frame shows it at this many times the size of its thumbnail. */
const CLOSE_UP_ZOOM = 3;

/** Patches found in a frame. */
export interface FoundPatches {
  /** Their places in view units, and in the frame. */
  readonly places: number[];
  readonly pixels: number[];
  tried: number;
  /** The size of a patch's pixel, in view units. */
  pixelUnits: number;
}

export interface Alignment extends PatchFit, Placement {
  /** All that were found, those that parallax keeps off the homography included. */
  readonly found: FoundPatches;
  readonly inliers: readonly number[];
}

/** Adds those of a view's patches that the frame shows. `placeFromView` leads to the units of the places. */
function findPatches(
  view: LiveView,
  frame: Pyramid,
  frameFromView: Matrix3,
  placeFromView: Matrix3,
  { patches, octaves }: PatchEffort,
  found: FoundPatches,
): void {
  const { places, pixels } = view.patches;
  const h = multiply3(frameFromView, view.viewFromThumbnail);
  // A small object has room for few patches that do not repeat each other.
  const limit = Math.min(patches, 2 * (homographyZoom(frameFromView, [0, 0]) / PATCH_PIXELS) ** 2);
  const warps = new Float32Array(WARP_LENGTH * patches);
  const [chosen, points]: number[][] = [[], []];
  for (let i = 0, at = 0; 2 * i < pixels.length && chosen.length < limit; i++) {
    const x = pixels[2 * i];
    const y = pixels[2 * i + 1];
    const nearness = 1 / (h[6] * x + h[7] * y + h[8]);
    const u = (h[0] * x + h[1] * y + h[2]) * nearness;
    const v = (h[3] * x + h[4] * y + h[5]) * nearness;
    if (!(u > 0 && v > 0 && u < frame.width && v < frame.height)) continue;
    chosen.push(i);
    points.push(x, y);
    warps[at++] = u;
    warps[at++] = v;
    warps[at++] = (h[0] - u * h[6]) * nearness;
    warps[at++] = (h[1] - u * h[7]) * nearness;
    warps[at++] = (h[3] - v * h[6]) * nearness;
    warps[at++] = (h[4] - v * h[7]) * nearness;
  }
  if (chosen.length === 0) return;
  const flow = findWarpedPatches(view.pyramid, frame, points, warps.subarray(0, WARP_LENGTH * chosen.length), {
    octaves,
  });
  const zoom = placeFromView[0];
  found.tried += chosen.length;
  found.pixelUnits = flow.firstStep * view.viewFromThumbnail[0] * zoom;
  for (let k = 0; k < chosen.length; k++) {
    if (flow.correlations[k] < MIN_CORRELATION) continue;
    found.places.push(
      zoom * places[2 * chosen[k]] + placeFromView[2],
      zoom * places[2 * chosen[k] + 1] + placeFromView[5],
    );
    found.pixels.push(flow.pixels[2 * k], flow.pixels[2 * k + 1]);
  }
}

function alignOnce({ view, homography }: Placement, frame: Pyramid, effort: PatchEffort): Alignment | undefined {
  const found: FoundPatches = { places: [], pixels: [], tried: 0, pixelUnits: 0 };
  const zoom = homographyZoom(homography, [0, 0]);
  if (view.closeUps.length > 0 && zoom * view.viewFromThumbnail[0] > CLOSE_UP_ZOOM) {
    const share = { ...effort, patches: effort.patches >> 1 };
    for (const part of view.closeUps)
      findPatches(part, frame, multiply3(homography, part.parentFromView), part.parentFromView, share, found);
  } else findPatches(view, frame, homography, similarity(1), effort, found);
  const { places, pixels, tried, pixelUnits } = found;
  if (places.length < 2 * MIN_MATCHES) return undefined;
  if (effort.isTracking && excessOf({ patches: places.length / 2, tried }) <= 0) return undefined;
  // The fit is made in the view, where a patch's error is the same in all directions.
  const viewFromFrame = invert3(homography);
  const landed: number[] = [];
  for (let at = 0; at < pixels.length; at += 2) {
    const place = transformPoint(viewFromFrame, [pixels[at], pixels[at + 1]]);
    landed.push(place[0], place[1]);
  }
  if (!landed.every(Number.isFinite) || !(pixelUnits > 0)) return undefined;
  const fit = estimateHomography(places, landed, {
    thresholdPixels: pixelUnits,
    maxIterations: samplesFor(FIRM_SHARE, 4),
    guess: similarity(1),
    reachPixels: VIEW_RADIUS,
  });
  if (!fit || fit.inliers.length < MIN_MATCHES) return undefined;
  const { model, inliers, errorPixels } = fit;
  let moved = 0;
  for (const i of inliers)
    moved += Math.abs(landed[2 * i] - places[2 * i]) + Math.abs(landed[2 * i + 1] - places[2 * i + 1]);
  const refined = multiply3(homography, model);
  if (!view.allows(refined)) return undefined;
  const patches = inliers.length;
  const noisePixels = errorPixels * zoom;
  return {
    view,
    homography: refined,
    patches,
    tried,
    moved: moved / patches / pixelUnits,
    noisePixels,
    found,
    inliers,
  };
}

export function alignView(start: Placement, frame: Pyramid, effort: PatchEffort): Alignment | undefined {
  return measureTwice<Alignment>(effort, (first) =>
    alignOnce(first ?? start, frame, first ? { ...effort, octaves: 1 } : effort),
  );
}
