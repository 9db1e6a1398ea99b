import { type PartEvidence, type Sampler, turnAbout, warpedSampler } from '@viewsphere/appearance/internal';
import { type Box, clipBox, transformPoint } from '@viewsphere/core';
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
export interface Reading extends Place {
  readonly extractor: ExtractorName;
  readonly window: Box;
  readonly cues: Cues;
  /** The heads' outputs for the azimuth. Those of several readings can be averaged. */
  readonly azimuth: readonly number[];
  readonly elevationDegrees?: number;
  readonly parts?: PartEvidence;
}

export interface ReadOptions {
  /** Reads the mirror image, for a second opinion, and turns the result back. */
  readonly mirrored?: boolean;
  readonly withParts?: boolean;
  /** Another class's reading of nearly the same window will do. */
  readonly isRough?: boolean;
}

/** Turns an upright window into features, and those into a reading. */
export type Extractor = (image: Sampler, window: Box, options: ReadOptions) => Reading;

/** A corrected box must keep this share of itself inside the image. */
const LEAST_VISIBLE = 0.2;

/** A rolled place is turned upright to be read, since the heads know objects best that way. */
export function readPlace(
  extractor: Extractor,
  image: Sampler,
  { box: window, rollDegrees }: Place,
  options: ReadOptions = {},
): Reading {
  const imageFromView = rollDegrees === 0 ? undefined : turnAbout(boxCentre(window), rollDegrees);
  const reading = extractor(imageFromView ? warpedSampler(image, imageFromView) : image, window, options);
  const box = boxArea(clipBox(reading.box, image)) >= LEAST_VISIBLE * boxArea(reading.box) ? reading.box : window;
  if (!imageFromView) return box === reading.box ? reading : { ...reading, box };
  const byDirection = reading.parts?.byDirection.map((parts) =>
    parts.map((part) => ({ ...part, position: transformPoint(imageFromView, part.position) })),
  );
  return {
    ...reading,
    box: centredBox(...transformPoint(imageFromView, boxCentre(box)), box[2], box[3]),
    rollDegrees: rollDegrees + reading.rollDegrees,
    parts: reading.parts && byDirection && { ...reading.parts, byDirection },
  };
}
