import { type Box, boxAround, type Point, type Pose } from '@viewsphere/core';
import { boxCorners } from '@viewsphere/core/internal';
import type { PoseState } from '@viewsphere/pose';
import { outlineOf, type Sighting } from '../sighting.ts';

export interface TrackedObject {
  readonly name: string;
  /** In video: tells copies apart, and stays the same while one is followed or briefly lost. */
  readonly id?: number;
  /** The probability that it is this object, and that `box` overlaps the true one by half. */
  readonly score: number;
  /** The learnt view that fits best, counted from 0 within the object. */
  readonly view: number;
  /** The upright rectangle around the outline. */
  readonly box: Box;
  /** The view's corners: top left, top right, bottom right, bottom left. */
  readonly outline: Point[];
  /** Left out where the evidence does not fix it. */
  readonly pose?: Pose;
  /** The focal length that the pose goes with. */
  readonly focalPixels?: number;
}

interface Parts {
  readonly id?: number;
  readonly score: number;
  readonly posed?: Pick<PoseState, 'pose' | 'camera'>;
  readonly outline?: Point[];
}

/** The result shares no array with the tracker, so the caller may edit it. */
export function report(sighting: Sighting, { id, score, posed, outline: given }: Parts): TrackedObject {
  const shaped = 'shape' in sighting ? sighting.shape.describe(posed ?? sighting.state) : undefined;
  const outline = shaped ? boxCorners(shaped.box) : (given ?? outlineOf(sighting));
  const view = 'look' in sighting ? sighting.look.view.index : (shaped?.view ?? 0);
  const found = {
    name: sighting.object.name,
    ...(id !== undefined && { id }),
    score,
    view,
    box: boxAround(outline),
    outline,
  };
  if (!posed) return found;
  const { rotation, translation } = (shaped ?? posed).pose;
  return {
    ...found,
    pose: { rotation: [...rotation], translation: [...translation] },
    focalPixels: posed.camera.focalPixels,
  };
}
