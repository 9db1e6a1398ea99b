// Follows an object that was learnt from pictures. Patches at the predicted place are exact, and are enough while they
// hold firmly. Otherwise correlation finds the object, and patches refine that if they can.

import { transformPoint } from '@viewsphere/core';
import { similarity } from '@viewsphere/core/internal';
import type { PoseState } from '@viewsphere/pose';
import { AMPLE_MATCHES } from '@viewsphere/pose/internal';
import { principalZooms } from '../homography-shape.ts';
import type { LiveView, Placement } from '../live-view.ts';
import { correlateNear, type Look, meanLikeness, measureLook, scanFrame, tryView } from '../measuring/correlation.ts';
import { excessOf, FRAME_PATCHES, isFirm, isLocked, SOLID_PATCHES } from '../measuring/patch-fit.ts';
import { type Pinned, pinSolid, pinView } from '../measuring/pinning.ts';
import { predictState, type Scene } from '../measuring/scene.ts';
import { centreView } from '../measuring/surface-patches.ts';
import { COARSE } from '../measuring/template.ts';
import { isLookalike } from '../recognition/detail.ts';
import { SIZE_STEP } from '../recognition/look-search.ts';
import { weighEvidence } from '../recognition/verification.ts';
import { MOST_SHARE } from '../settings.ts';
import type { ViewSighting } from '../sighting.ts';
import { expectedAt } from './motion.ts';
import { IN_SIGHT, LOST } from './settings.ts';
import { REFRESH_SECONDS, type ViewMemory } from './view-memory.ts';

/** Every other scan looks for the object standing as it was learnt, at these sizes in turn. */
const SCAN_ZOOMS = [1, 1 / SIZE_STEP, SIZE_STEP];

function sightingOf(look: Look, pinned?: Pinned): ViewSighting {
  // Being where it was expected is worth as much as ample keypoints.
  const evidence = weighEvidence(AMPLE_MATCHES, excessOf(pinned?.fit), meanLikeness(look));
  return {
    object: look.view.object,
    cue: pinned ? 'patches' : 'look',
    evidence,
    look,
    fit: pinned?.fit,
    state: pinned?.state,
  };
}

function isSure(pinned: Pinned): boolean {
  const { fit, view } = pinned;
  // A solid is seldom firm, since some of its patches are always hidden, and a poor one is firm on too few.
  return !view.plane && pinned.state ? excessOf(fit) > AMPLE_MATCHES : isFirm(fit);
}

/** Patches where the motion so far puts them. They are sought further only if they must be. */
function pinPredicted(
  { last, motion }: ViewMemory,
  scene: Scene,
  isFresh: boolean,
  predicted?: PoseState,
): Pinned | undefined {
  const { object, look, fit, state } = last;
  const pin = (octaves: number): Pinned | undefined =>
    predicted && state && object.solidViews.length > 0
      ? pinSolid(scene, object, predicted, { patches: SOLID_PATCHES, octaves, isTracking: true })
      : pinView(
          scene,
          { view: look.view, homography: expectedAt(motion, scene.timeSeconds) },
          { patches: FRAME_PATCHES, octaves, isTracking: true },
          { predicted, isContinued: isFresh && state !== undefined },
        );
  if (!fit) return undefined;
  const near = fit.moved < 1 ? pin(1) : undefined;
  // A wider search would not add to a fit that has about as many patches as the last.
  return near && isLocked(near.fit) && (isSure(near) || near.fit.patches >= MOST_SHARE * fit.patches) ? near : pin(2);
}

/** The look as it is, or as patches pin it, unless those on one side of a turning object make it fit worse. */
function refine(memory: ViewMemory, scene: Scene, look: Look, predicted?: PoseState, tried?: Pinned): ViewSighting {
  const effort = { patches: FRAME_PATCHES, octaves: 1, isTracking: true };
  const isWorthTrying = look.likeness >= IN_SIGHT.clearLikeness || memory.last.state !== undefined;
  const pinned = isLocked(tried?.fit) ? tried : isWorthTrying ? pinView(scene, look, effort, { predicted }) : undefined;
  if (!pinned || !isLocked(pinned.fit)) return sightingOf(look);
  const isSameView = pinned.view === memory.last.look.view;
  const recent = isSameView ? memory.recent : undefined;
  let exact = measureLook(pinned, scene.picture, recent);
  // Once a view no longer fits as a whole, its patches are a poor guide to where the object's outline is.
  if (pinned.view.middle && exact.likeness < IN_SIGHT.clearLikeness && pinned.state)
    exact = measureLook(centreView(pinned, pinned.state), scene.picture, recent);
  const isAsGood = isSameView
    ? meanLikeness(exact) > meanLikeness(look) - IN_SIGHT.margin
    : exact.likeness > look.likeness - IN_SIGHT.margin;
  if (isAsGood) return sightingOf(exact, pinned);
  if (!isSure(pinned)) return sightingOf(look);
  return sightingOf(pinned.view.plane || !pinned.state ? exact : look, pinned);
}

/** The object's other views take turns, so that a frame costs the same however many there are. */
function otherViews(view: LiveView, turn: number, count: number): LiveView[] {
  const others = view.object.views.filter((other) => other !== view);
  return others.slice(0, count).map((_, i) => others[(count * turn + i) % others.length]);
}

/** The best that the frame shows near the expected place. `turn` counts the frames. */
export function observeNear(memory: ViewMemory, scene: Scene, turn: number): ViewSighting {
  const { picture, timeSeconds } = scene;
  const { last, motion, recent } = memory;
  const predicted = memory.state && predictState(memory.state, scene);
  const isFresh = timeSeconds - memory.lookedSeconds < REFRESH_SECONDS;
  const pinned = pinPredicted(memory, scene, isFresh, predicted);
  if (pinned && isSure(pinned)) {
    const { view, homography } = pinned;
    const look =
      isFresh && view === last.look.view
        ? { ...last.look, homography }
        : measureLook(pinned, picture, view === last.look.view ? recent : undefined);
    // A solid's few points may fix its pose and still place its outline badly.
    if (view.plane || !pinned.state || look.likeness >= IN_SIGHT.clearLikeness) return sightingOf(look, pinned);
  }
  const relaxation = 1 - Math.exp((motion.timeSeconds - timeSeconds) / IN_SIGHT.memorySeconds);
  const expected = { view: last.look.view, homography: expectedAt(motion, timeSeconds) };
  let look = correlateNear(expected, picture, recent, relaxation);
  // The better the view fits, the less hurry there is to change it.
  const [isDistinct, isClear] = [look.fineLikeness >= LOST.refindLikeness, look.likeness >= IN_SIGHT.clearLikeness];
  const others = isClear ? otherViews(look.view, turn >> 1, turn % 2) : otherViews(look.view, turn, isDistinct ? 1 : 2);
  for (const view of others) {
    const placed = tryView(look, view, picture);
    if (placed.likeness < look.likeness) continue;
    const other = measureLook(placed, picture);
    if (other.likeness < look.likeness + IN_SIGHT.margin) continue;
    // A view that takes over resets the recent look, so one in doubt must not do so by chance.
    const floor = meanLikeness(look) < IN_SIGHT.holdLikeness ? LOST.refindLikeness : IN_SIGHT.confirmLikeness;
    if (other.fineLikeness >= floor) look = { ...other, recentLikeness: look.recentLikeness };
  }
  // Patches that do not hold are tried again only in every other frame.
  return last.fit || turn % 2 === 0 ? refine(memory, scene, look, predicted, pinned) : sightingOf(look);
}

/** The best that the whole frame shows, at about the size that the object last had. */
export function observeAnywhere(memory: ViewMemory, scene: Scene, turn: number): ViewSighting | undefined {
  const { picture } = scene;
  const { view, homography } = memory.last.look;
  const views = [view, ...otherViews(view, turn, 4)];
  const templates = [...views.map((each) => each.template(COARSE, picture)), memory.clear.coarse];
  const zoom = principalZooms(memory.clear.look.homography)[0] * SCAN_ZOOMS[(turn >> 1) % SCAN_ZOOMS.length];
  const shape = turn % 2 === 0 ? homography : similarity(zoom, ...transformPoint(homography, [0, 0]));
  const fit = (placement: Placement): Look =>
    correlateNear(placement, picture, placement.view === view ? memory.recent : undefined, 1);
  const [likeliest] = scanFrame(templates, picture, shape, view.learnt.thumbnail.hasColour)
    .slice(0, 2)
    .map((peak) => fit({ view: views[peak.template] ?? view, homography: peak.homography }))
    .sort((a, b) => b.fineLikeness - a.fineLikeness);
  // One step of size and roll seldom arrives.
  const best = likeliest.fineLikeness > IN_SIGHT.confirmLikeness / 2 ? fit(likeliest) : likeliest;
  if (best.fineLikeness < IN_SIGHT.confirmLikeness) return undefined;
  // Another view has no recent look to agree with.
  const sighting = refine(memory, scene, best.view === view ? best : { ...best, recentLikeness: 0 });
  return isLookalike(sighting.look, picture) ? undefined : sighting;
}
