import { boxOverlap, InputError } from '@viewsphere/core';
import { intersectionArea, mean, median } from '@viewsphere/core/internal';
import type { HeldOutPhoto } from './held-out.ts';

/** Many photos that have no box seem to show the class. */
export class UnlabelledObjectsError extends InputError {
  override name = 'UnlabelledObjectsError';
  /** Those photos with their confident detections, the surest first. */
  readonly suspects: readonly HeldOutPhoto[];

  constructor(message: string, suspects: readonly HeldOutPhoto[]) {
    super(message);
    this.suspects = suspects;
  }
}

const SUSPECT_SHARE = 0.1;
const LEAST_SUSPECTS = 4;
/** How many times as often as in the labelled photos the class must seem to turn up in the others. */
const LEAST_EXCESS = 2;

/**
 * Unlabelled objects drag every score down, so no fixed score can mean "confident". A detection counts as confident
 * if it scores above half of the labelled objects that were found. A weak model has such false alarms everywhere,
 * so the photos without boxes are suspect only if they have far more of them than the labelled ones.
 */
export function checkBackgrounds(photos: readonly HeldOutPhoto[], className: string): void {
  const usual = median(
    photos.flatMap(({ labels, detections }) =>
      labels
        .filter(({ clear }) => clear)
        .flatMap((label) => detections.find(({ box }) => boxOverlap(box, label.box) >= 0.5)?.score ?? []),
    ),
  );
  const backgrounds = photos.filter(({ labels }) => labels.length === 0);
  const suspects = backgrounds
    .map((photo) => ({ ...photo, detections: photo.detections.filter(({ score }) => score >= usual) }))
    .filter(({ detections }) => detections.length > 0)
    .sort((a, b) => b.detections[0].score - a.detections[0].score);
  const falseAlarmShare = mean(
    photos
      .filter(({ labels }) => labels.length > 0)
      .map(({ labels, detections }) =>
        Number(
          detections.some(
            ({ score, box }) => score >= usual && labels.every((label) => intersectionArea(box, label.box) === 0),
          ),
        ),
      ),
  );
  if (suspects.length < Math.max(LEAST_SUSPECTS, (SUSPECT_SHARE + LEAST_EXCESS * falseAlarmShare) * backgrounds.length))
    return;
  throw new UnlabelledObjectsError(
    `${suspects.length} of the ${backgrounds.length} photos without a box seem to show a ${className}: label them, or leave them out`,
    suspects,
  );
}
