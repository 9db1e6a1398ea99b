import { type PartEvidence, type Sampler, turnAbout, warpedSampler } from '@viewsphere/appearance/internal';
import { type Box, clipBox, type Matrix3, transformPoint } from '@viewsphere/core';
import { boxArea, boxCentre, centredBox } from '@viewsphere/core/internal';
import type { Cues } from '../cues/cue.ts';

export type ExtractorName = 'daisy' | 'network';

/** Where an object may be. The box is the whole object's as it would be upright, and is rolled about its middle. */
export interface Place {
  readonly box: Box;
  /** Clockwise. */
  readonly rollDegrees: number;
}

/** What an extractor's heads make of one window. Its place is the object's, corrected. */
export interface Prediction extends Place {
  readonly extractor: ExtractorName;
  readonly window: Box;
  readonly cues: Cues;
  /** The heads' outputs for the azimuth. Those of several predictions can be averaged. */
  readonly azimuth: readonly number[];
  readonly elevationDegrees?: number;
  readonly parts?: PartEvidence;
}

export interface ReadOptions {
  /** Reads the mirror image, for a second opinion, and turns the result back. */
  readonly mirrored?: boolean;
  readonly withParts?: boolean;
  /** Another class's prediction of nearly the same window will do. */
  readonly isRough?: boolean;
}

/** Turns an upright window into features, and those into a prediction. */
export type Extractor = (image: Sampler, window: Box, options: ReadOptions) => Prediction;

/** A corrected box must keep this share of itself inside the image. */
const LEAST_VISIBLE = 0.2;

/** The image, turned about a place's middle so that its object is upright. */
export function turnUpright(image: Sampler, { box, rollDegrees }: Place): { view: Sampler; imageFromView?: Matrix3 } {
  if (rollDegrees === 0) return { view: image };
  const imageFromView = turnAbout(boxCentre(box), rollDegrees);
  return { view: warpedSampler(image, imageFromView), imageFromView };
}

/** A rolled place is turned upright to be read, since the heads know objects best that way. */
export function readPlace(
  extractor: Extractor,
  image: Sampler,
  { box: window, rollDegrees }: Place,
  options: ReadOptions = {},
): Prediction {
  const { view, imageFromView } = turnUpright(image, { box: window, rollDegrees });
  const prediction = extractor(view, window, options);
  const box =
    boxArea(clipBox(prediction.box, image)) >= LEAST_VISIBLE * boxArea(prediction.box) ? prediction.box : window;
  if (!imageFromView) return box === prediction.box ? prediction : { ...prediction, box };
  const byDirection = prediction.parts?.byDirection.map((parts) =>
    parts.map((part) => ({ ...part, position: transformPoint(imageFromView, part.position) })),
  );
  return {
    ...prediction,
    box: centredBox(...transformPoint(imageFromView, boxCentre(box)), box[2], box[3]),
    rollDegrees: rollDegrees + prediction.rollDegrees,
    parts: prediction.parts && byDirection && { ...prediction.parts, byDirection },
  };
}
