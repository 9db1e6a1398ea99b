// Finds an object by its look alone, for one that is too small, plain or blurred to give keypoints. It must stand
// about as it was learnt.

import { similarity } from '@viewsphere/core/internal';
import type { LiveView, Placement } from '../live-view.ts';
import { correlateNear, measureLook, scanChanceLikeness, scanFrame } from '../measuring/correlation.ts';
import { FRAME_PATCHES, isLocked } from '../measuring/patch-fit.ts';
import { pinView } from '../measuring/pinning.ts';
import type { Scene } from '../measuring/scene.ts';
import { COARSE, FINE } from '../measuring/template.ts';
import type { ViewSighting } from '../sighting.ts';
import { isLookalike } from './detail.ts';
import { SURE_EVIDENCE } from './verification.ts';

/** Sizes are tried this far apart, from this share of the frame's shorter side. */
export const SIZE_STEP = 1.25;
const SMALLEST_SHARE = 0.1;
/** The sizes, in steps from the smallest, up to about two thirds of the frame. */
const SIZES = Array.from({ length: Math.floor(-Math.log(SMALLEST_SHARE) / Math.log(SIZE_STEP)) - 1 }, (_, i) => i);
/** A scan's cost falls with the square of the size, so these cost about the same. */
export const SIZE_GROUPS = [SIZES.slice(0, 1), SIZES.slice(1, 3), SIZES.slice(3)];
/** An object's views are too alike to count as further tries. */
const CHANCE_LIKENESS = scanChanceLikeness(SIZES.length);

function verifyLook(scene: Scene, peak: Placement): ViewSighting | undefined {
  const { picture } = scene;
  let look = correlateNear(peak, picture, undefined, 1);
  for (let round = 0; round < 2 && look.fineLikeness > CHANCE_LIKENESS / 2; round++)
    look = correlateNear(look, picture, undefined, 1);
  if (look.fineLikeness < CHANCE_LIKENESS) return undefined;
  const pinned = pinView(scene, look, { patches: FRAME_PATCHES, octaves: 2 });
  const fit = isLocked(pinned?.fit) ? pinned.fit : undefined;
  // At twice what chance reaches, it is sure.
  const evidence = SURE_EVIDENCE * (look.fineLikeness / CHANCE_LIKENESS - 1);
  if (pinned && fit) look = measureLook(pinned, picture);
  if (isLookalike(look, picture)) return undefined;
  return { object: peak.view.object, cue: 'look', evidence, look, fit, state: pinned?.state };
}

/** Looks for the views all over the frame, at the sizes of one of the `SIZE_GROUPS`. */
export function searchByLook(scene: Scene, views: readonly LiveView[], sizes: readonly number[]): ViewSighting[] {
  const { picture } = scene;
  const { width, height } = picture.grey;
  const templates = views.map((view) => view.template(COARSE, picture));
  const withColour = views.some(({ learnt }) => learnt.thumbnail.hasColour);
  return sizes
    .map((size) => Math.min(width, height) * SMALLEST_SHARE * SIZE_STEP ** size)
    .filter((unit) => unit >= FINE)
    .flatMap((unit) => scanFrame(templates, picture, similarity(unit, width / 2, height / 2), withColour).slice(0, 2))
    .flatMap(({ template, homography }) => verifyLook(scene, { view: views[template], homography }) ?? []);
}
