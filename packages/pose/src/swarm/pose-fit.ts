import type { Box, ObjectView, PartEllipse, Size } from '@viewsphere/core';
import type { PartDetections } from '@viewsphere/kernels';

/** A Gaussian belief about an angle. */
export interface AnglePrior {
  readonly degrees: number;
  readonly spreadDegrees: number;
}

export interface PoseEvidence {
  /** The base viewpoint, as an index into `DIRECTIONS`. The azimuth is sought within 22.5° of it. */
  readonly direction: number;
  /** In image pixels. */
  readonly parts: PartDetections;
  /** Roughly where the object is. Where this meets the image's edge, the object may go on beyond it. */
  readonly box: Box;
  readonly imageSize: Size;
  readonly azimuthPrior?: AnglePrior;
  /** Without it, the elevation is sought within those that the geometry was learnt at. */
  readonly elevationPrior?: AnglePrior;
  /** Ties the distance to the size. Without it, only the perspective among the parts tells the distance. */
  readonly focalPixels?: number;
  readonly seed?: number;
}

export interface FittedPose {
  readonly view: ObjectView;
  /** The extent of the projected shape, not clipped to the image. */
  readonly box: Box;
  /**
   * How much better the pose explains the parts than scattering them evenly over the given box does: the mean log of
   * the ratio, weighted by probability. Parts that the pose puts outside the image are left out.
   */
  readonly likelihood: number;
  /** Of the parts that the pose puts inside the image, the share that a detection supports. */
  readonly coverage: number;
}

export interface PoseFitterOptions {
  /** The standard deviation of a detected part's position, in object radii. */
  readonly blurRadii?: number;
  /** The share of detections that are expected to be false. */
  readonly outlierShare?: number;
  /** Overlapping detections repeat each other, so against the priors all together count as at most this many. */
  readonly independentParts?: number;
  /** The standard deviation of the given box's edges, as a share of its sides. */
  readonly edgeSpread?: number;
  /** The least probability with which a detection supports its part. */
  readonly supportProbability?: number;
  /**
   * Mixtures pool many views and are blurred, so they are wider than the parts in one photo, and the likeliest pose is
   * too small. This offsets that: 0 is plain maximum likelihood, and 2 suits detections at the exact middle of each part.
   */
  readonly sizeLean?: number;
  readonly particles?: number;
  readonly iterations?: number;
}

export interface PoseFitter {
  /** The likeliest pose near one base viewpoint. Compare directions by their results' `likelihood`. */
  fit(evidence: PoseEvidence): FittedPose;
  /** A direction's mixture components as the view shows them, blur included. */
  ellipses(view: ObjectView, direction: number): PartEllipse[];
}
