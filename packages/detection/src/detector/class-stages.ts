// One class's way from proposals to candidates. Detection and training's held-out trials both go through it.
import type { Sampler } from '@viewsphere/appearance/internal';
import { type Box, boxOverlap, clipBox } from '@viewsphere/core';
import type { Extractor } from '../extractors/extractor.ts';
import type { SceneCamera } from '../fit/scene-camera.ts';
import type { ClassModel } from '../model/class-model.ts';
import { AppearanceStages } from './appearance-stages.ts';
import { likeliestAzimuth } from './azimuth.ts';
import { type Candidate, meanBox } from './candidate.ts';
import { cutSides } from './edges.ts';
import { GeometryStage } from './geometry-stage.ts';

export interface StageOptions {
  readonly geometry: boolean;
  readonly seed: number;
  /** False measures geometry apart from the reads that it triggers. */
  readonly readsAgain?: boolean;
}

/** The paper's rule: a pose that overlaps the pre-detection by less has not converged, and the pre-detection stands. */
const CONVERGED_OVERLAP = 0.3;
/** Where the pose leaves the box as it is and the azimuth is sure, reading again would add nothing. */
const SAME_BOX_OVERLAP = 0.8;
const SURE_MASS = 0.9;

export class ClassStages {
  readonly appearance: AppearanceStages;
  readonly geometry?: GeometryStage;
  readonly #readsAgain: boolean;

  constructor(model: ClassModel, network: Extractor | undefined, { geometry, seed, readsAgain = true }: StageOptions) {
    this.appearance = new AppearanceStages(model, network);
    this.geometry = geometry ? new GeometryStage(model, seed) : undefined;
    this.#readsAgain = readsAgain;
  }

  /** Gives a likely candidate its poses, reads again where the first puts the object, and moves the box halfway there. */
  pose(image: Sampler, scene: SceneCamera, candidate: Candidate): Candidate {
    const { appearance, geometry } = this;
    if (!geometry || !candidate.parts) return candidate;
    const prior = appearance.prior(candidate);
    const poses = geometry.fitPoses(candidate.parts, prior, scene);
    const [{ box }] = poses;
    if (boxOverlap(clipBox(box, image), clipBox(candidate.box, image)) < CONVERGED_OVERLAP)
      return { ...candidate, poses };
    const isSettled =
      boxOverlap(box, candidate.box) > SAME_BOX_OVERLAP &&
      likeliestAzimuth(prior.azimuthProbabilities).mass > SURE_MASS;
    const read = isSettled || !this.#readsAgain ? candidate : appearance.readAgain(image, candidate, box);
    return { ...read, box: meanBox([box, appearance.boxOf(read.predictions)]), poses };
  }

  /** A given box is trusted. If the image cuts it, the pose says where the object goes on, and it is read there. */
  examineGiven(image: Sampler, scene: SceneCamera, box: Box): Candidate {
    const candidate = this.appearance.examineGiven(image, box);
    if (cutSides(box, image).includes(true)) return { ...this.pose(image, scene, candidate), box: candidate.box };
    return {
      ...candidate,
      poses: this.geometry?.fitPoses(candidate.parts, this.appearance.prior(candidate), scene) ?? [],
    };
  }
}
