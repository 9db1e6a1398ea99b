// Decides whether a view really is where its keypoints say. Four kinds of evidence add up: the keypoints that fit one
// rigid object, the patches that are found, the look of the whole, and its colours.

import { transformPoint } from '@viewsphere/core';
import { homographyZoom, invert3, multiply3 } from '@viewsphere/core/internal';
import type { LiveView, Placement } from '../live-view.ts';
import { CLEAR_LIKENESS, colourDistance, measureLook } from '../measuring/correlation.ts';
import { measurePlane } from '../measuring/flat-pose.ts';
import { excessOf, FRAME_PATCHES, isFirm, isLocked } from '../measuring/patch-fit.ts';
import { pinView } from '../measuring/pinning.ts';
import type { Scene } from '../measuring/scene.ts';
import { MIN_UNIT_PIXELS, unitPixels } from '../model/model.ts';
import type { ViewSighting } from '../sighting.ts';
import { isLookalike, isPrint } from './detail.ts';
import { countSpread, fitEpipolar, outlineOnLines } from './epipolar.ts';
import { type Probe, rectifiedProbe } from './probes.ts';
import {
  countPlaces,
  framePointsOf,
  rangesAtRoll,
  sortKeypoints,
  type ViewMatch,
  viewPointsOf,
} from './view-matching.ts';

/** A sighting with this evidence ends a photo's search, and a further copy needs as much. */
export const SURE_EVIDENCE = 4;
const MIN_PLACES = 4;
/** A view that lacks at most this much evidence is looked at more closely, unless its colours speak against it. */
const OPEN_EVIDENCE = 2 * SURE_EVIDENCE;
/** Colours at this distance from the view's say nothing either way, and the very same ones add this much evidence. */
const NEUTRAL_COLOUR_DISTANCE = 55;
const COLOUR_WEIGHT = 1.5;
/** The evidence that a keypoint adds if it fits, and a patch. */
const KEYPOINT_WEIGHT = 0.5;
const PATCH_WEIGHT = KEYPOINT_WEIGHT / 2;
/** The log-odds that a likeness of 1 adds, and those of a view with no evidence at all. */
const LIKENESS_WEIGHT = 6;
const BASE_EVIDENCE = -8.8;
/** Parallax spoils the look. Where that fits and the patches do not, a similar object is likelier than a deep one. */
const PARALLAX_LIKENESS = 0.45;
const EFFORT = { patches: 2 * FRAME_PATCHES, octaves: 2 };

/** What became of a view that the keypoints voted for. */
export interface Candidate {
  readonly name: string;
  readonly view: number;
  /** The separate places at which keypoints fit one rigid object. */
  readonly keypoints: number;
  readonly patches?: number;
  readonly likeness?: number;
  /** If the rest was not enough: how many patches were found by spreading from the keypoints. */
  readonly spread?: number;
  /** The log-odds that it is there. */
  readonly evidence?: number;
  readonly verdict: 'found' | 'too few keypoints' | 'too little evidence' | 'a lookalike';
}

export function weighEvidence(places: number, excessPatches: number, likeness: number): number {
  return (
    KEYPOINT_WEIGHT * places + PATCH_WEIGHT * Math.max(0, excessPatches) + LIKENESS_WEIGHT * likeness + BASE_EVIDENCE
  );
}

interface Verdict {
  readonly candidate: Candidate;
  readonly sighting?: ViewSighting;
  /** Where it lies, if it only just failed. */
  readonly doubtful?: Placement;
}

function judgeMatch(
  view: LiveView,
  match: ViewMatch | undefined,
  { frameFromProbe }: Probe,
  scene: Scene,
  priorOdds: number,
): Verdict {
  const { object, index } = view;
  const onPlane = match ? countPlaces(match.inliers) : 0;
  const rough = match && multiply3(frameFromProbe, match.homography);
  if (!match || !rough || onPlane < MIN_PLACES || !view.allows(rough))
    return { candidate: { name: object.name, view: index, keypoints: onPlane, verdict: 'too few keypoints' } };

  const agreeing = match.agreeing.map((each) => {
    const [u, v] = transformPoint(frameFromProbe, [each.u, each.v]);
    return { ...each, u, v };
  });
  const isCloseUp = view.parent?.closeUps.includes(view);
  const start: Placement =
    view.parent && isCloseUp
      ? { view: view.parent, homography: multiply3(rough, invert3(view.parentFromView)) }
      : { view, homography: rough };
  const noisePixels = match.errorPixels * homographyZoom(frameFromProbe, [0, 0]);
  const matches = { places: viewPointsOf(agreeing), pixels: framePointsOf(agreeing), noisePixels };
  const pinned = pinView(scene, start, EFFORT, { matches });
  const placement = pinned ?? start;
  const fit = isLocked(pinned?.fit) ? pinned.fit : undefined;
  const deep = isFirm(fit) || isCloseUp ? undefined : fitEpipolar(agreeing, match.inliers.length, rough);
  const places = deep ? Math.max(onPlane, deep.places) : onPlane;
  const look = measureLook(placement, scene.picture);
  const distance = colourDistance(look, scene.picture) ?? NEUTRAL_COLOUR_DISTANCE;
  const byColour = COLOUR_WEIGHT * (1 - distance / NEUTRAL_COLOUR_DISTANCE);
  // Patches that are too few to fix a placement still say something, so only half of the chance share is taken off.
  const excess = excessOf(pinned && { patches: pinned.fit.patches, tried: pinned.fit.tried / 2 });
  let evidence = priorOdds + weighEvidence(places, excess, look.likeness) + byColour;
  const isOpen = evidence < 0 && evidence > -OPEN_EVIDENCE && !isCloseUp && byColour >= 0;
  // A small object's patches are smooth, and fit almost anywhere.
  const isLarge = Math.min(homographyZoom(rough, [0, 0]), unitPixels(view.learnt.box)) >= MIN_UNIT_PIXELS;
  // Print has no parallax, and a placement that only spreading supports is too rough to tell it from a lookalike.
  const spread =
    isOpen && isLarge && look.likeness < PARALLAX_LIKENESS && !isPrint(view)
      ? countSpread(view, match.agreeing, frameFromProbe, scene.picture.grey)
      : undefined;
  evidence += PATCH_WEIGHT * (spread ?? 0);
  // Print shares its strokes with other print, so keypoints alone are not enough.
  const isWeak = evidence < 0 || (!fit && look.likeness < CLEAR_LIKENESS && isPrint(view));
  const verdict = isWeak ? 'too little evidence' : isLookalike(placement, scene.picture) ? 'a lookalike' : 'found';
  const patches = pinned?.fit.patches ?? 0;
  const { likeness } = look;
  const candidate: Candidate = {
    name: object.name,
    view: index,
    keypoints: places,
    patches,
    likeness,
    spread,
    evidence,
    verdict,
  };
  if (verdict !== 'found') return { candidate, doubtful: isOpen && evidence < 0 ? start : undefined };

  const inliers = [...match.inliers.keys()];
  const state =
    fit || deep
      ? pinned?.state
      : measurePlane(scene, { view, homography: rough }, { places: viewPointsOf(match.inliers), inliers, noisePixels });
  const outline = deep && !state ? outlineOnLines(placement, deep) : undefined;
  return { candidate, sighting: { object, cue: 'keypoints', evidence, look, fit, state, outline } };
}

/**
 * Judges a view by its matches among a probe's keypoints. `priorOdds` is added to the evidence. With `isThorough`, one
 * that only just fails is matched again, with the frame turned to face it.
 */
export function verifyView(
  view: LiveView,
  match: ViewMatch | undefined,
  probe: Probe,
  scene: Scene,
  { priorOdds, isThorough }: { readonly priorOdds: number; readonly isThorough?: boolean },
): Verdict {
  const first = judgeMatch(view, match, probe, scene, priorOdds);
  if (!isThorough || !first.doubtful) return first;
  const facing = rectifiedProbe(scene.picture.grey, first.doubtful.homography, view.learnt.box, probe.keypoints.count);
  if (facing.keypoints.count === 0) return first;
  const sorted = sortKeypoints(facing.keypoints);
  const second = judgeMatch(
    view,
    view.match(sorted, rangesAtRoll(view.keypoints, sorted, 0)),
    facing,
    scene,
    priorOdds,
  );
  return (second.candidate.evidence ?? -Infinity) > (first.candidate.evidence ?? -Infinity) ? second : first;
}
