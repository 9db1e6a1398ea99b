// The numbers that structure from motion depends on. The tracker judges its own matches by the same ones.

import { RANSAC_DEFAULTS } from '../estimators/ransac.ts';

/** The usual error of a match between two photos. It is the scale of the robust loss. */
export const NOISE_PIXELS = 0.8;

/** A sighting that misses its point by more than this is dropped. */
export const GATE_PIXELS = {
  /** Once all cameras are adjusted. */
  strict: 2 * NOISE_PIXELS,
  /** While cameras are being added. */
  loose: 5,
  /** Where a ring of views closes or two parts meet, the ends may at first disagree by this much. */
  wide: 40,
};

/** Wrong matches do not agree with each other in such numbers. */
export const AMPLE_MATCHES = 20;
/** This many also fix the geometry well, even if many lie along an outline. */
export const SAFE_MATCHES = 60;
/** A pose is believed if this share of the matches agree on it. */
export const AGREEING_SHARE = 0.3;
/** This share of a finished structure's points may still be wrongly placed. */
export const STRAY_SHARE = 0.03;

/** How many samples RANSAC needs to draw a clean one, if this share of the matches are right. */
export function samplesFor(share: number, sampleSize: number): number {
  return Math.ceil(Math.log(1 - RANSAC_DEFAULTS.confidence) / Math.log1p(-(share ** sampleSize)));
}

/** The usual bound on them, which is enough to find a pose that the `AGREEING_SHARE` agree on. */
export const MAX_SAMPLES = samplesFor(AGREEING_SHARE, 3);
/** How many of a camera's sightings are used. More would only take longer. */
export const SIGHTINGS = { rough: 100, fine: 600 };
/** The bound on the steps of an adjustment that another will follow. */
export const ROUGH_ITERATIONS = 5;
/** Costs of an adjustment below this are all alike. */
export const LEAST_COST = 0.02;
