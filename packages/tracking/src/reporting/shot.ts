import {
  type Box,
  boxAround,
  type Camera,
  type Matrix3,
  type Point,
  type Pose,
  transformPoint,
} from '@viewsphere/core';
import { invert3, multiply3 } from '@viewsphere/core/internal';
import type { Picture } from '@viewsphere/features/internal';
import type { LiveView } from '../live-view.ts';
import { type FocalEstimate, usualFocalPixels } from './focal-length.ts';
import type { ScoreCues } from './score.ts';

export interface TrackedObject {
  readonly name: string;
  /** The probability that it is this object, and that `box` overlaps the true one by half. */
  readonly score: number;
  /** The learnt view that fits best, counted from 0 within the object. */
  readonly view: number;
  /** The upright rectangle around the outline. */
  readonly box: Box;
  /** The view's corners: top left, top right, bottom right, bottom left. */
  readonly outline: Point[];
  readonly pose?: Pose;
  /** The focal length that the pose goes with. */
  readonly focalPixels?: number;
}

/** What a frame's objects share: the picture, what is known of the camera, and how they are scored. */
export interface Shot {
  readonly picture: Picture;
  readonly focalPixels: number | undefined;
  readonly centre: Point;
  readonly estimate: FocalEstimate;
  readonly score: (cues: ScoreCues) => number;
}

export function cameraFor(
  { picture: { grey }, focalPixels, centre, estimate }: Shot,
  view: LiveView,
  aligned?: Matrix3,
): Camera {
  const { plane } = view.learnt;
  if (focalPixels !== undefined) return { focalPixels, centre };
  const { focalRatio } = view.object;
  if (!plane)
    return {
      focalPixels: focalRatio ? focalRatio * Math.max(grey.width, grey.height) : usualFocalPixels(grey),
      centre,
    };
  const [left, right] = view.corners.map((corner) => transformPoint(invert3(plane), corner));
  if (aligned) estimate.add(multiply3(aligned, plane), Math.hypot(right[0] - left[0], right[1] - left[1]), grey);
  return { focalPixels: estimate.focalPixels(grey), centre };
}

export function report(
  view: LiveView,
  score: number,
  outline: Point[],
  pose: Pose | undefined,
  camera: Camera,
): TrackedObject {
  const found = { name: view.object.name, score, view: view.index, box: boxAround(outline), outline };
  if (!pose) return found;
  // The tracker keeps its own pose, so the caller gets a copy.
  const copy: Pose = { rotation: [...pose.rotation], translation: [...pose.translation] };
  return { ...found, pose: copy, focalPixels: camera.focalPixels };
}
