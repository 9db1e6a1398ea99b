// People often label only eight directions. A model that took those for exact would answer only with them, and be half
// a step off for every view between two.
import { type TrainingPhoto, usableExamples } from './examples.ts';

const STEPS_DEGREES = [90, 45, 30, 22.5];
/** Labels are coarse if this share of them are multiples of a step. Of exact ones, only fronts and sides often are. */
const LEAST_SHARE = 0.9;
const ROUNDING_DEGREES = 0.6;

/** Gives coarse azimuths a spread of half their step, at which two neighbours blend into one peak between them. */
export function spreadCoarseLabels(photos: readonly TrainingPhoto[]): readonly TrainingPhoto[] {
  const azimuths = photos.flatMap(usableExamples).flatMap(({ azimuthDegrees }) => azimuthDegrees ?? []);
  const step = STEPS_DEGREES.find((degrees) => {
    const multiples = azimuths.filter(
      (azimuth) => Math.abs(azimuth - degrees * Math.round(azimuth / degrees)) < ROUNDING_DEGREES,
    );
    return multiples.length >= LEAST_SHARE * azimuths.length;
  });
  if (!step) return photos;
  return photos.map((photo) => ({
    ...photo,
    examples: photo.examples.map((example) => ({ ...example, azimuthSpreadDegrees: step / 2 })),
  }));
}
