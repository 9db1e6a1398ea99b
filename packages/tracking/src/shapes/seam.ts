// What the tracker asks of an object's shape, as learnt from a mesh: candidate poses, and contours to refine them by.
// Poses are those of the mesh centred and scaled to a radius of 1, until `describe` gives them in its own units.

import type { Box, Camera, Pose } from '@viewsphere/core';
import type { Picture } from '@viewsphere/features/internal';
import type { Measurement, PoseState } from '@viewsphere/pose';
import type { LearntObject } from '../model/model.ts';

export interface PoseCandidate {
  readonly object: LearntObject;
  /** Refined and verified. */
  readonly pose: Pose;
  /** How firmly the image fixes that pose. */
  readonly measurement: Measurement;
  /** The log-odds that the object is there at this pose. Candidates below 0 are dropped. */
  readonly evidence: number;
}

export interface ShapeSearch {
  /** A photo gets one chance, while a frame of video may do a part of the search and leave the rest to the next. */
  readonly isPhoto: boolean;
  readonly timeSeconds: number;
  /** Where objects that were lost a short while ago were last seen. */
  readonly lastPoses: ReadonlyMap<LearntObject, Pose>;
}

/** Follows one copy of an object. */
export interface ShapeFollower {
  /**
   * Updates a prediction by the shape's own measurements together with `others`, starting from `start` if given.
   * `evidence` is the log-odds that the object is there: below 0, this frame counts as a miss.
   */
  refine(
    frame: Picture,
    predicted: PoseState,
    others: readonly Measurement[],
    start?: PoseState,
  ): { readonly state: PoseState; readonly evidence: number };
  /** Says that the tracker believes this state, so that the follower may learn from the frame. */
  accept(frame: Picture, state: PoseState): void;
  /** The box round the projected shape, the nearest rendered view, and the pose in the mesh's own axes and unit. */
  describe(state: Pick<PoseState, 'pose' | 'camera'>): {
    readonly box: Box;
    readonly view: number;
    readonly pose: Pose;
  };
}

/** Serves all of a model's objects that have a shape. */
export interface ShapeTracker {
  find(frame: Picture, camera: Camera, wanted: readonly LearntObject[], search: ShapeSearch): PoseCandidate[];
  follow(object: LearntObject): ShapeFollower;
}
