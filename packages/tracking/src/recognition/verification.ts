// Decides whether a view really is where its keypoints say. Three kinds of evidence add up: the keypoints, the
// patches that optical flow finds in place, and the look of the whole.

import { type Matrix3, type Point, transformPoint } from '@viewsphere/core';
import { multiply3 } from '@viewsphere/core/internal';
import type { Picture } from '@viewsphere/features/internal';
import { type Alignment, isLocked } from '../following/alignment.ts';
import type { LiveView } from '../live-view.ts';
import type { Probe } from './tilts.ts';
import { countPlaces, type KeypointMatch } from './view-matching.ts';

export interface Sighting {
  readonly view: LiveView;
  /** From view units to the frame. */
  readonly homography: Matrix3;
  /** The log-odds that it is this object. */
  readonly evidence: number;
  readonly likeness: number;
  /** Set when optical flow pinned the homography to a fraction of a pixel. */
  readonly alignment?: Alignment;
  /** The keypoints that agree, in the frame's pixels, and how many of them fit the homography. */
  readonly matches: readonly KeypointMatch[];
  readonly inliers: number;
}

const MIN_PLACES = 4;
const CHANCE_PATCHES = 12;

/** Log-odds. Patches count for little until there are more than chance puts in place, and likeness alone never suffices. */
function weighEvidence(places: number, patches: number, likeness: number): number {
  return 0.6 * places + 0.1 * patches + 0.15 * Math.max(0, patches - CHANCE_PATCHES) + 7 * likeness - 11;
}

function inFrame(match: KeypointMatch, frameFromProbe: Matrix3): KeypointMatch {
  const [u, v]: Point = transformPoint(frameFromProbe, [match.u, match.v]);
  return { ...match, u, v };
}

/** `priorOdds` is added to the evidence, for an object that is expected. */
export function verifyView(view: LiveView, probe: Probe, frame: Picture, priorOdds = 0): Sighting | undefined {
  const match = view.match(probe.keypoints);
  if (!match) return undefined;
  const rough = multiply3(probe.frameFromProbe, match.homography);
  const places = countPlaces(match.inliers);
  if (places < MIN_PLACES || !view.allows(rough)) return undefined;
  const aligned = view.align(frame, rough, 2);
  const alignment = isLocked(aligned) ? aligned : undefined;
  const homography = alignment?.homography ?? rough;
  const likeness = view.likeness(frame, homography);
  const evidence = priorOdds + weighEvidence(places, aligned?.patches ?? 0, likeness);
  if (evidence < 0) return undefined;
  const matches = match.agreeing.map((each) => inFrame(each, probe.frameFromProbe));
  return { view, homography, evidence, likeness, alignment, matches, inliers: match.inliers.length };
}
