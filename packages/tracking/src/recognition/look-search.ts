// Finds an object by its look alone, for one that is too small, plain or blurred to give keypoints. It must stand
// about as it was learnt.

import { similarity } from '@viewsphere/core/internal';
import type { LiveView, Placement } from '../live-view.ts';
import { correlateNear, measureLook, scanFrame } from '../measuring/correlation.ts';
import { isLocked } from '../measuring/patch-fit.ts';
import { pinView } from '../measuring/pinning.ts';
import type { Scene } from '../measuring/scene.ts';
import { COARSE } from '../measuring/template.ts';
import type { ViewSighting } from '../sighting.ts';
import { isLookalike } from './detail.ts';

/** Sizes are tried this far apart, between these shares of the frame's shorter side. */
const SIZE_STEP = 1.25;
const SMALLEST_SHARE = 0.1;
const LARGEST_SHARE = 0.7;
/** A coarse peak is looked at closely from this likeness. */
const PEAK_LIKENESS = 0.5;
/** The best of a whole frame's clutter stays below this. */
const CHANCE_LIKENESS = 0.62;
const EVIDENCE_PER_LIKENESS = 20;
export const LOOK_SIZES = 1 + Math.floor(Math.log(LARGEST_SHARE / SMALLEST_SHARE) / Math.log(SIZE_STEP));

function verifyLook(scene: Scene, peak: Placement): ViewSighting | undefined {
  const { picture } = scene;
  let look = correlateNear(peak, picture, undefined, 1);
  for (let round = 0; round < 2 && look.likeness > CHANCE_LIKENESS - 0.15; round++)
    look = correlateNear(look, picture, undefined, 1);
  if (look.likeness < CHANCE_LIKENESS) return undefined;
  const pinned = pinView(scene, look, { patches: 100, octaves: 2 });
  const fit = isLocked(pinned?.fit) ? pinned.fit : undefined;
  const evidence = EVIDENCE_PER_LIKENESS * (look.likeness - CHANCE_LIKENESS);
  if (pinned && fit) look = measureLook(pinned, picture);
  if (isLookalike(look, picture)) return undefined;
  return { object: peak.view.object, cue: 'look', evidence, look, fit, state: pinned?.state };
}

/** Looks for the views all over the frame at one of the `LOOK_SIZES`. */
export function searchByLook(scene: Scene, views: readonly LiveView[], size: number): ViewSighting[] {
  const { picture } = scene;
  const { width, height } = picture.grey;
  const unit = Math.min(width, height) * SMALLEST_SHARE * SIZE_STEP ** size;
  if (views.length === 0 || unit < 2 * COARSE) return [];
  const templates = views.map((view) => view.template(COARSE, picture));
  const withColour = views.some(({ learnt }) => learnt.thumbnail.hasColour);
  return scanFrame(templates, picture, similarity(unit, width / 2, height / 2), withColour)
    .filter(({ likeness }, rank) => likeness > PEAK_LIKENESS && rank < 2)
    .flatMap(({ template, homography }) => verifyLook(scene, { view: views[template], homography }) ?? []);
}
