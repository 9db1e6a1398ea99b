import { type Box, DIRECTIONS, directionOf, turnDegrees } from '@viewsphere/core';
import { azimuthSector, mean, sigmoid, sum } from '@viewsphere/core/internal';
import { confidenceCues } from '../cues/azimuth-cues.ts';
import { weigh } from '../cues/cue.ts';
import type { Detection, ExplainedDetection } from '../detection.ts';
import { describeFit, type ObjectPrior } from '../fit/object-fit.ts';
import type { ObjectFitter } from '../fit/object-fitter.ts';
import type { SceneCamera } from '../fit/scene-camera.ts';
import type { ClassModel } from '../model/class-model.ts';
import { azimuthProbabilities, likeliestAzimuth } from './azimuth.ts';
import { type Candidate, type PoseHypothesis, readElevation, readRoll } from './candidate.ts';
import type { AppearancePrior } from './geometry-stage.ts';

export interface Circumstances {
  readonly model: Pick<ClassModel, 'className' | 'calibration' | 'geometry'>;
  readonly scene: SceneCamera;
  /** Absent without geometry. */
  readonly fitter?: ObjectFitter;
}

export interface Verdict {
  readonly candidate: Candidate;
  readonly box: Box;
  readonly probability: number;
  /** The caller gave the box, and gets it back unchanged. */
  readonly isGiven?: boolean;
}

export type Conclusion = Omit<ExplainedDetection, 'ellipses'>;

/** How far the fit may stray from the fused angles. Appearance has already weighed the box's proportions. */
const AZIMUTH_SPREAD_DEGREES = 2;
const ELEVATION_SPREAD_DEGREES = 4;
const ROLL_SPREAD_DEGREES = 2;

/** What the 3D fit starts from: appearance, and the swarm's pose that is nearest to the chosen azimuth. */
export function priorOfFit(appearance: AppearancePrior, poses: readonly PoseHypothesis[]): ObjectPrior {
  const { degrees } = likeliestAzimuth(appearance.azimuthProbabilities);
  const apart = ({ view }: PoseHypothesis): number => Math.abs(turnDegrees(view.azimuthDegrees, degrees));
  const view = poses.toSorted((a, b) => apart(a) - apart(b)).at(0)?.view;
  const elevations = [appearance.elevationDegrees, view?.elevationDegrees].flatMap((each) => each ?? []);
  return {
    box: appearance.box,
    boxRollDegrees: appearance.rollDegrees,
    azimuth: { degrees, spreadDegrees: AZIMUTH_SPREAD_DEGREES },
    ...(elevations.length > 0 && { elevation: { degrees: mean(elevations), spreadDegrees: ELEVATION_SPREAD_DEGREES } }),
    distanceRadii: view?.distanceRadii,
  };
}

/** Turns all the evidence on one object into a detection. With geometry, one 3D fit gives its box and its viewpoint. */
export function conclude(verdict: Verdict, { model, scene, fitter }: Circumstances): Conclusion {
  const { candidate, box, probability, isGiven } = verdict;
  const fusion = fitter ? model.calibration.geometry : model.calibration.appearance;
  const probabilities = azimuthProbabilities(candidate, fusion.azimuth);
  const { degrees: azimuth, mass } = likeliestAzimuth(probabilities);
  const elevationDegrees = readElevation(candidate.predictions, model.calibration.networkShare);
  const { rollDegrees } = candidate;
  const appearance = { box: candidate.box, rollDegrees, azimuthProbabilities: probabilities, elevationDegrees };
  const roll = { degrees: readRoll(candidate.predictions), spreadDegrees: ROLL_SPREAD_DEGREES };
  const knowsRoll = candidate.predictions.some(({ extractor }) => extractor === 'network');
  const fit = fitter?.fit({ ...priorOfFit(appearance, candidate.poses), ...(knowsRoll && { roll }) }, scene);
  const elevation = elevationDegrees ?? mean(model.geometry.elevationRangeDegrees);
  const found = fit
    ? describeFit(fit, scene)
    : { box, viewpoint: { azimuth, elevation, roll: roll.degrees, name: directionOf(azimuth) } };
  const { parts } = candidate;
  const votes = parts?.votes ?? [];
  return {
    class: model.className,
    score: probability,
    ...found,
    ...(isGiven && { box }),
    viewpoint: { ...found.viewpoint, confidence: sigmoid(weigh(fusion.confidence, confidenceCues(mass))) },
    ...(fit && { fit }),
    azimuthProbabilities: probabilities,
    parts: parts?.byDirection[azimuthSector(found.viewpoint.azimuth)] ?? [],
    votes: DIRECTIONS.map((_, direction) => (votes[direction] ?? 0) / (sum(votes) || 1)),
  };
}

export function withoutEvidence(detection: Detection): Detection {
  const { class: className, score, box, id, viewpoint, cuboid, pose, size, ground } = detection;
  return {
    class: className,
    score,
    box,
    ...(id !== undefined && { id }),
    viewpoint,
    ...(cuboid && { cuboid }),
    ...(pose && { pose, size }),
    ...(ground && { ground }),
  };
}
