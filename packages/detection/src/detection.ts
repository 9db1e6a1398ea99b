import type { Box, DetectedPart, Direction, PartEllipse, Point, Pose, Vector3 } from '@viewsphere/core';
import type { Stage } from './cues/cue.ts';
import type { ObjectFit } from './fit/object-fit.ts';

export interface Viewpoint {
  /** In degrees: 0 sees the front, 90 has the nose pointing to the image's left. */
  readonly azimuth: number;
  /** In degrees above the object's horizon. */
  readonly elevation: number;
  /** In degrees clockwise: how far the object leans in the image. */
  readonly roll?: number;
  /** In object radii. Only with geometry, and only if the focal length is known. */
  readonly distance?: number;
  readonly name: Direction;
  /** The probability that the azimuth is within 22.5° of the truth. */
  readonly confidence: number;
}

/** Where an object stands, in the ground's own coordinates. */
export interface GroundPlace {
  /** In metres: the point under the middle of the 3D box. */
  readonly position: readonly [east: number, north: number];
  /** Where its front points, in degrees clockwise from north. */
  readonly heading: number;
  /** In metres a second. Only in video. */
  readonly speed?: number;
}

export interface Detection {
  readonly class: string;
  /** The probability that the box holds an object of the class. */
  readonly score: number;
  readonly box: Box;
  /** In a sequence, stays the same for one object. */
  readonly id?: number;
  readonly viewpoint: Viewpoint;
  /** The 3D box's corners in the image, in the order of `projectCuboid`. Only with geometry. */
  readonly cuboid?: readonly Point[];
  /**
   * Object to camera, in metres. The origin is the middle of the 3D box, with +Y up and +Z front. It needs a ground,
   * or else a focal length and a class with a size.
   */
  readonly pose?: Pose;
  /** The width, height and length of the 3D box, in metres. Only with `pose`. */
  readonly size?: Vector3;
  /** Only if the ground is given. */
  readonly ground?: GroundPlace;
}

/** What each stage that had a say added to a detection. */
export interface Reasons {
  /** To the log-odds of the score. */
  readonly score: Partial<Record<Stage, number>>;
  /** To the log-probability of each of `azimuthProbabilities`. */
  readonly azimuth: Partial<Record<Stage, readonly number[]>>;
}

/** A detection with the evidence behind it. */
export interface ExplainedDetection extends Detection {
  /** Left out for a window that was dismissed when it was screened. */
  readonly reasons?: Reasons;
  /** The probability of each azimuth, in equal steps round the circle from the front. */
  readonly azimuthProbabilities: readonly number[];
  /** The part detections of the chosen base viewpoint. */
  readonly parts: readonly DetectedPart[];
  /** The share of the parts' votes for each of `DIRECTIONS`. */
  readonly votes: readonly number[];
  /** Empty without geometry. */
  readonly ellipses: readonly PartEllipse[];
  /** The 3D fit that the box, the viewpoint and the 3D box come from. Only with geometry. */
  readonly fit?: ObjectFit;
}

/** The four panels of figure 6 of Liebelt and Schmid, as data. */
export interface Explanation {
  /** The windows that were screened. Their probabilities, summed over the image, are its density. */
  readonly windows: readonly { readonly box: Box; readonly probability: number }[];
  readonly detections: readonly ExplainedDetection[];
}

/** An azimuth this close to the truth counts as right. */
export const RIGHT_WITHIN_DEGREES = 22.5;
