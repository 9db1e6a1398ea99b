import { boxOverlap, InputError, type LabelledPhoto, median } from '@viewsphere/core';
import type { Detection } from '../detection.ts';
import { conclude, withoutEvidence } from '../detector/conclusion.ts';
import { rankCandidates } from '../detector/ranking.ts';
import type { ClassModel } from '../model/class-model.ts';
import type { FinishedTrial } from './held-out.ts';

/** Boxes too small to learn from are marked ignored, and those at the photo's edge not clear. */
export interface HeldOutPhoto extends LabelledPhoto {
  readonly detections: readonly Detection[];
}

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

export function reportHeldOut(trials: readonly FinishedTrial[], model: ClassModel): HeldOutPhoto[] {
  return trials.map((trial) => ({
    source: trial.source,
    labels: trial.examples.map(({ box, kind, azimuthDegrees, elevationDegrees }) => ({
      className: model.className,
      box,
      azimuthDegrees,
      elevationDegrees,
      ignored: kind === 'ignored',
      clear: kind === 'whole',
    })),
    detections: rankCandidates(trial.geometry, trial, model.calibration, 'geometry').map((ranked) =>
      withoutEvidence(conclude(ranked, { model, withGeometry: true, image: trial })),
    ),
  }));
}

/**
 * Unlabelled objects drag every score down, so no fixed score can mean "confident". A detection counts as confident
 * if it scores above half of the labelled objects that were found.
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
  if (suspects.length < Math.max(LEAST_SUSPECTS, SUSPECT_SHARE * backgrounds.length)) return;
  throw new UnlabelledObjectsError(
    `${suspects.length} of the ${backgrounds.length} photos without a box seem to show a ${className}: label them, or leave them out`,
    suspects,
  );
}
