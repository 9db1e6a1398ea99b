// Pins a rough placement down by its patches, and measures the pose if they fix one.

import type { PoseState } from '@viewsphere/pose';
import type { LiveObject } from '../live-object.ts';
import type { Placement } from '../live-view.ts';
import { alignView } from './alignment.ts';
import { measurePlane } from './flat-pose.ts';
import { excessOf, isFirm, isLocked, type PatchEffort, type PatchFit } from './patch-fit.ts';
import type { Scene } from './scene.ts';
import { measureSurface, poseFromPlaces, type SurfaceFit } from './solid-pose.ts';
import { nearestViews, placeView } from './surface-patches.ts';

/** A rough pose need put its points only within this many of their errors. */
const ROUGH_NOISES = 3;

export interface Pinned extends Placement {
  /** It may be no better than chance: see `isLocked`. */
  readonly fit: PatchFit;
  readonly state?: PoseState;
}

/** Matches from elsewhere, in view units and pixels, that may help a solid to its first pose. */
export interface PinHints {
  readonly predicted?: PoseState;
  /** See `measurePlane`. */
  readonly isContinued?: boolean;
  readonly matches?: { readonly places: number[]; readonly pixels: number[]; readonly noisePixels: number };
}

function placeSolid(object: LiveObject, fit: SurfaceFit | undefined): Pinned | undefined {
  if (!isLocked(fit)) return undefined;
  for (const view of nearestViews(object, fit.state.pose)) {
    const placement = placeView(view, fit.state);
    if (placement) return { ...placement, fit, state: fit.state };
  }
  return undefined;
}

/** Pins a solid where its pose is predicted. */
export function pinSolid(
  scene: Scene,
  object: LiveObject,
  predicted: PoseState,
  effort: PatchEffort,
): Pinned | undefined {
  return placeSolid(object, measureSurface(scene, object, predicted, effort));
}

export function pinView(scene: Scene, start: Placement, effort: PatchEffort, hints: PinHints = {}): Pinned | undefined {
  const { view } = start;
  const { predicted, isContinued, matches } = hints;
  const alignment = alignView(start, scene.picture.grey, effort);
  if (view.object.solidViews.includes(view)) {
    const places = [...(alignment?.found.places ?? []), ...(matches?.places ?? [])];
    const pixels = [...(alignment?.found.pixels ?? []), ...(matches?.pixels ?? [])];
    const noise = Math.max(0.5, alignment?.noisePixels ?? 0, matches?.noisePixels ?? 0);
    const rough = poseFromPlaces(scene, view, places, pixels, ROUGH_NOISES * noise, effort);
    const fit = rough && measureSurface(scene, view.object, predicted ?? rough, effort, rough);
    const solid = excessOf(fit) > excessOf(alignment) / 2 ? placeSolid(view.object, fit) : undefined;
    if (solid) return solid;
    // A view with few surface points is better outlined by its homography, but those points may still fix the pose.
    if (isLocked(alignment) && fit && isFirm(fit))
      return { view, homography: alignment.homography, fit: alignment, state: fit.state };
  }
  if (!alignment) return undefined;
  if (!isLocked(alignment)) return { ...start, fit: alignment };
  const { homography, found, inliers, noisePixels } = alignment;
  let state: PoseState | undefined;
  return {
    view,
    homography,
    fit: alignment,
    // Many a fit is passed over, so the pose is worked out only when it is asked for.
    get state() {
      state ??= measurePlane(scene, alignment, { places: found.places, inliers, noisePixels }, predicted, isContinued);
      return state;
    },
  };
}
