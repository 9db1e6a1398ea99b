import { boxOverlap, clipBox } from '@viewsphere/core';
import type { PlaneSampler } from '@viewsphere/kernels';
import type { SceneCamera } from '../fit/scene-camera.ts';
import type { AppearanceStages } from './appearance-stages.ts';
import { likeliestAzimuth } from './azimuth.ts';
import { type Candidate, meanBox } from './candidate.ts';
import { cutSides } from './edges.ts';
import type { GeometryStage } from './geometry-stage.ts';

export interface PoseStages {
  readonly appearance: AppearanceStages;
  readonly geometry: GeometryStage;
  /** False measures geometry apart from the reads that it triggers. */
  readonly looksAgain?: boolean;
}

/** The paper's rule: a pose that overlaps the pre-detection by less has not converged, and the pre-detection stands. */
const CONVERGED_OVERLAP = 0.3;
/** Where the pose leaves the box as it is and the azimuth is sure, looking again would add nothing. */
const SAME_BOX_OVERLAP = 0.8;
const SURE_MASS = 0.9;

/** Gives a candidate its poses, looks again where the first one puts the object, and moves the box halfway there. */
export function poseCandidate(
  { appearance, geometry, looksAgain = true }: PoseStages,
  image: PlaneSampler,
  scene: SceneCamera,
  candidate: Candidate,
): Candidate {
  const prior = appearance.prior(candidate);
  const poses = geometry.fitPoses(candidate.parts, prior, scene);
  const [{ box }] = poses;
  if (boxOverlap(clipBox(box, image), clipBox(candidate.box, image)) < CONVERGED_OVERLAP)
    return { ...candidate, poses };
  const isSettled =
    boxOverlap(box, candidate.box) > SAME_BOX_OVERLAP && likeliestAzimuth(prior.azimuthProbabilities).mass > SURE_MASS;
  const readings = [...candidate.readings, ...(isSettled || !looksAgain ? [] : appearance.readBothWays(image, box))];
  return { ...candidate, box: meanBox([box, meanBox(readings.map((reading) => reading.box))]), readings, poses };
}

/** A given box is trusted. If the image cuts it, the pose says where the object goes on, and it is read there. */
export function poseGiven(
  stages: PoseStages,
  image: PlaneSampler,
  scene: SceneCamera,
  candidate: Candidate,
): Candidate {
  if (cutSides(candidate.box, image).includes(true))
    return { ...poseCandidate(stages, image, scene, candidate), box: candidate.box };
  return { ...candidate, poses: stages.geometry.fitPoses(candidate.parts, stages.appearance.prior(candidate), scene) };
}
