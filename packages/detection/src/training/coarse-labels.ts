// People often label only eight directions. A model that took those for exact would answer only with them, and be half
// a step off for every view between two.
import { mean, SECTOR_DEGREES } from '@viewsphere/core/internal';
import { type TrainingPhoto, usableExamples } from './examples.ts';

const STEPS_DEGREES = [90, 45, 30, 22.5];
/** Labels are coarse if this share of them are multiples of a step. Of exact ones, only fronts and sides often are. */
const LEAST_SHARE = 0.9;
/** Among exact labels, eight-direction ones show by this share on the diagonals, where about 1% fall by chance. */
const DIAGONAL_SHARE = 0.1;
const ROUNDING_DEGREES = 0.6;

const isMultiple = (degrees: number, step: number): boolean =>
  Math.abs(degrees - step * Math.round(degrees / step)) < ROUNDING_DEGREES;

/** Gives coarse azimuths a spread of half their step, at which two neighbours blend into one peak between them. */
export function spreadCoarseLabels(photos: readonly TrainingPhoto[]): readonly TrainingPhoto[] {
  const azimuths = photos.flatMap(usableExamples).flatMap(({ azimuthDegrees }) => azimuthDegrees ?? []);
  const shareOn = (step: number): number => mean(azimuths.map((degrees) => Number(isMultiple(degrees, step))));
  const isMixed = shareOn(SECTOR_DEGREES) - shareOn(2 * SECTOR_DEGREES) >= DIAGONAL_SHARE;
  const step = STEPS_DEGREES.find((each) => shareOn(each) >= LEAST_SHARE) ?? (isMixed ? SECTOR_DEGREES : undefined);
  if (!step) return photos;
  return photos.map((photo) => ({
    ...photo,
    examples: photo.examples.map((example) =>
      isMultiple(example.azimuthDegrees ?? 0, step) ? { ...example, azimuthSpreadDegrees: step / 2 } : example,
    ),
  }));
}
