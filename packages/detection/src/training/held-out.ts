// Each fold's model runs on the photos that it has not seen. What it finds there calibrates it and measures it.

import { type Box, clipBox, type LabelledPhoto, type Size } from '@viewsphere/core';
import type { Detection } from '../detection.ts';
import type { Candidate, ScreenedWindow } from '../detector/candidate.ts';
import { ClassStages } from '../detector/class-stages.ts';
import { conclude, withoutEvidence } from '../detector/conclusion.ts';
import { proposeFor } from '../detector/proposals.ts';
import { rankCandidates } from '../detector/ranking.ts';
import { createNetworkExtractors } from '../extractors/network-extractor.ts';
import { createObjectFitter } from '../fit/object-fitter.ts';
import type { ClassModel } from '../model/class-model.ts';
import type { Example, TrainingPhoto } from './examples.ts';
import { type ImageLoader, type PhotoBatch, visitPhotos } from './photo-batch.ts';
import type { Scene } from './scenes.ts';

export interface Trial extends Size {
  readonly source: string;
  readonly examples: readonly Example[];
  /** Generated background, and further copies of a photo, calibrate the model but are not reported. */
  readonly isReported: boolean;
  /** For an object that was tried on another background, its box in its own photo. */
  readonly original?: Box;
}

export interface ScreenedTrial extends Trial {
  readonly windows: readonly ScreenedWindow[];
}

export interface FinishedTrial extends Trial {
  readonly appearance: readonly Candidate[];
  readonly geometry: readonly Candidate[];
}

export interface TrialInput {
  readonly batch: PhotoBatch;
  readonly model: ClassModel;
  readonly isRepeat: boolean;
  /** Objects that are moved to another background may also be cut off, hidden or bent. */
  readonly rough?: boolean;
}

/** From this share of copies with another background on, a class's photos are mostly on plain backdrops. */
const PLAIN_BACKDROP_SHARE = 0.5;

/** On its own backdrop, such an object would be found by a model that had learnt only the backdrop. */
export function subjectToMove({ isCrop, examples }: TrainingPhoto): Example | undefined {
  return isCrop ? examples[0] : examples.find(({ cutOut }) => cutOut && cutOut.share >= PLAIN_BACKDROP_SHARE);
}

/** A crop or a cut-out is tried on another background, the same one in each pass. */
async function tryPhotos<Result>(
  { batch, model, isRepeat, rough = false }: TrialInput,
  loadImage: ImageLoader,
  work: (stages: ClassStages, scene: Scene, index: number) => Result,
): Promise<(Trial & Result)[]> {
  const [network] = createNetworkExtractors([model.network]).extractors;
  const stages = new ClassStages(model, network, { geometry: true, seed: batch.seed[0] });
  const trials: (Trial & Result)[] = [];
  await visitPhotos(batch, loadImage, ({ photo, augment }) => {
    const subject = subjectToMove(photo);
    const moved = subject?.cutOut ? { ...subject, cutOut: { ...subject.cutOut, share: 1 } } : subject;
    const scene = moved ? augment(moved, 0, rough) : photo;
    const { width, height } = scene.image;
    const examples = scene.examples.map(({ cutOut: _, ...example }) => example);
    const isReported = !isRepeat && photo.pattern === undefined;
    trials.push({
      source: photo.source,
      width,
      height,
      examples,
      isReported,
      original: subject?.box,
      ...work(stages, scene, trials.length),
    });
  });
  return trials;
}

export function screenHeldOut(input: TrialInput, loadImage: ImageLoader): Promise<ScreenedTrial[]> {
  return tryPhotos(input, loadImage, ({ appearance }, { image }) => ({
    windows: appearance.screen(image, proposeFor(image, [input.model])[0]),
  }));
}

/** The part detections are not needed again, and are most of a candidate's size. */
function lighten(candidate: Candidate): Candidate {
  const predictions = candidate.predictions.map(({ parts: _, ...prediction }) => prediction);
  return { ...candidate, predictions, parts: candidate.parts && { ...candidate.parts, byDirection: [] } };
}

export function finishHeldOut(
  input: TrialInput & { windows: readonly (readonly ScreenedWindow[])[] },
  loadImage: ImageLoader,
): Promise<FinishedTrial[]> {
  return tryPhotos(input, loadImage, (stages, { image }, index) => {
    const { appearance } = stages;
    const screened = input.windows[index].map(({ proposal, prediction }) =>
      appearance.weighWindow(image, proposal, prediction),
    );
    const candidates = appearance.gather(image, screened);
    const posed = candidates.map((candidate) => stages.pose(image, { image }, candidate));
    return { appearance: candidates.map(lighten), geometry: posed.map(lighten) };
  });
}

/** Each photo's first object, on its labelled box. */
export function estimateHeldOut(input: TrialInput, loadImage: ImageLoader): Promise<FinishedTrial[]> {
  return tryPhotos(input, loadImage, (stages, { image, examples }) => {
    const posed = lighten(stages.examineGiven(image, { image }, clipBox(examples[0].box, image)));
    return { appearance: [{ ...posed, poses: [] }], geometry: [posed] };
  });
}

/** Boxes too small to learn from are marked ignored, and those at the photo's edge not clear. */
export interface HeldOutPhoto extends LabelledPhoto {
  readonly detections: readonly Detection[];
}

/** Boxes are given in the photo's own pixels, so that they can be drawn on it. */
function inPhoto(box: Box, { original, examples }: Trial): Box {
  if (!original) return box;
  const copied = examples[0].box;
  const [across, down] = [original[2] / copied[2], original[3] / copied[3]];
  return [
    original[0] + (box[0] - copied[0]) * across,
    original[1] + (box[1] - copied[1]) * down,
    box[2] * across,
    box[3] * down,
  ];
}

export function reportHeldOut(trials: readonly FinishedTrial[], model: ClassModel): HeldOutPhoto[] {
  const fitter = createObjectFitter(model);
  return trials
    .filter(({ isReported }) => isReported)
    .map((trial) => ({
      source: trial.source,
      labels: trial.examples.map(({ box, kind, azimuthDegrees, elevationDegrees }) => ({
        className: model.className,
        box: inPhoto(box, trial),
        azimuthDegrees,
        elevationDegrees,
        ignored: kind === 'ignored',
        clear: kind === 'whole',
      })),
      detections: rankCandidates(trial.geometry, trial, model.calibration, 'geometry').map((ranked) => {
        const found = withoutEvidence(conclude(ranked, { model, fitter, scene: { image: trial } }));
        return trial.original ? { ...found, box: inPhoto(found.box, trial), cuboid: undefined } : found;
      }),
    }));
}
