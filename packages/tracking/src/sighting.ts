import { type Box, boxAround, type Point } from '@viewsphere/core';
import { boxCorners } from '@viewsphere/core/internal';
import { type PoseState, poseSpread } from '@viewsphere/pose';
import type { LiveObject } from './live-object.ts';
import type { Look } from './measuring/correlation.ts';
import type { PatchFit } from './measuring/patch-fit.ts';
import type { ShapeFollower } from './shapes/seam.ts';

/** A pose is reported while the standard deviation of its rotation is below this. */
const MAX_POSE_RADIANS = 0.12;

/** What placed an object in a frame. */
export type Cue = 'keypoints' | 'patches' | 'look' | 'contours';

interface Common {
  readonly object: LiveObject;
  readonly cue: Cue;
  /** The log-odds that it is this object. */
  readonly evidence: number;
  /** Set when patches pinned it to a fraction of a pixel. */
  readonly fit?: PatchFit;
}

/** One copy of an object in one frame, placed by a learnt view. */
export interface ViewSighting extends Common {
  readonly look: Look;
  /** Set when this frame measured the pose. */
  readonly state?: PoseState;
  /** In place of the view's corners through the homography. */
  readonly outline?: Point[];
}

/** The same, placed by the shape of its mesh. */
export interface ShapeSighting extends Common {
  readonly shape: ShapeFollower;
  readonly state: PoseState;
}

export type Sighting = ViewSighting | ShapeSighting;

export function outlineOf(sighting: Sighting): Point[] {
  if ('shape' in sighting) return boxCorners(sighting.shape.describe(sighting.state).box);
  return sighting.outline ?? sighting.look.view.outline(sighting.look.homography);
}

export function boxOf(sighting: Sighting): Box {
  return boxAround(outlineOf(sighting));
}

export function isFixed(state: PoseState | undefined): state is PoseState {
  return state !== undefined && poseSpread(state).radians < MAX_POSE_RADIANS;
}
