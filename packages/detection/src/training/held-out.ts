// Each fold's model runs on the photos that it has not seen. What it finds there calibrates it and measures it.

import type { LabelledPhoto, Size } from '@viewsphere/core';
import type { Detection } from '../detection.ts';
import { AppearanceStages, defaultMinSize } from '../detector/appearance-stages.ts';
import type { Candidate, Glance } from '../detector/candidate.ts';
import { conclude, withoutEvidence } from '../detector/conclusion.ts';
import { GeometryStage } from '../detector/geometry-stage.ts';
import { poseCandidate } from '../detector/pose-stages.ts';
import { rankCandidates } from '../detector/ranking.ts';
import { createObjectFitter } from '../fit/object-fitter.ts';
import type { ClassModel } from '../model/class-model.ts';
import type { Example } from './examples.ts';
import { type ImageLoader, type PhotoBatch, visitPhotos } from './photo-batch.ts';
import type { Scene } from './scenes.ts';

export interface Trial extends Size {
  readonly source: string;
  readonly examples: readonly Example[];
}

export interface GlancedTrial extends Trial {
  readonly glances: readonly Glance[];
}

export interface FinishedTrial extends Trial {
  readonly appearance: readonly Candidate[];
  readonly geometry: readonly Candidate[];
}

/** A crop is tried with a background round it, the same one in each pass. */
async function tryPhotos<Result>(
  batch: PhotoBatch,
  loadImage: ImageLoader,
  work: (scene: Scene, index: number) => Result,
): Promise<(Trial & Result)[]> {
  const trials: (Trial & Result)[] = [];
  await visitPhotos(batch, loadImage, ({ photo, shoot }) => {
    const scene = photo.isCrop ? shoot(photo.examples[0], 0, false) : photo;
    const { width, height } = scene.image;
    trials.push({ source: photo.source, width, height, examples: scene.examples, ...work(scene, trials.length) });
  });
  return trials;
}

export function glanceHeldOut(
  { batch, model }: { batch: PhotoBatch; model: ClassModel },
  loadImage: ImageLoader,
): Promise<GlancedTrial[]> {
  const stages = new AppearanceStages(model);
  return tryPhotos(batch, loadImage, ({ image }) => ({ glances: stages.glance(image, defaultMinSize(image)) }));
}

/** The part detections are not needed again, and are most of a candidate's size. */
function lighten(candidate: Candidate): Candidate {
  return { ...candidate, parts: candidate.parts && { ...candidate.parts, byDirection: [] } };
}

export function finishHeldOut(
  { batch, model, glances }: { batch: PhotoBatch; model: ClassModel; glances: readonly (readonly Glance[])[] },
  loadImage: ImageLoader,
): Promise<FinishedTrial[]> {
  const stages = new AppearanceStages(model);
  const geometry = new GeometryStage(model, batch.seed[0]);
  return tryPhotos(batch, loadImage, ({ image }, index) => {
    const candidates = stages.gather(
      image,
      glances[index].map(({ proposal, reading }) => stages.screen(image, proposal, reading)),
    );
    const posed = candidates.map((candidate) =>
      stages.isLikely(image, candidate)
        ? poseCandidate({ appearance: stages, geometry }, image, { image }, candidate)
        : candidate,
    );
    return { appearance: candidates.map(lighten), geometry: posed.map(lighten) };
  });
}

/** Boxes too small to learn from are marked ignored, and those at the photo's edge not clear. */
export interface HeldOutPhoto extends LabelledPhoto {
  readonly detections: readonly Detection[];
}

export function reportHeldOut(trials: readonly FinishedTrial[], model: ClassModel): HeldOutPhoto[] {
  const fitter = createObjectFitter(model);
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
      withoutEvidence(conclude(ranked, { model, fitter, scene: { image: trial } })),
    ),
  }));
}
