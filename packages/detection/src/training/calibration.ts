import { type ChoiceCase, fitChoices, fitOdds } from '@viewsphere/appearance/internal/training';
import { type Box, turnDegrees } from '@viewsphere/core';
import { sum } from '@viewsphere/core/internal';
import { AZIMUTH_STEP_DEGREES, AZIMUTH_STEPS, azimuthCues, confidenceCues } from '../cues/azimuth-cues.ts';
import { PRIOR_CALIBRATION } from '../cues/prior-calibration.ts';
import { scoreCues, screeningCues } from '../cues/score-cues.ts';
import { RIGHT_WITHIN_DEGREES } from '../detection.ts';
import { azimuthProbabilities, likeliestAzimuth } from '../detector/azimuth.ts';
import type { Candidate } from '../detector/candidate.ts';
import { type Ranked, rankCandidates } from '../detector/ranking.ts';
import type { Calibration, Fusion, Variant } from '../model/class-model.ts';
import { type Example, judgeBox } from './examples.ts';
import type { FinishedTrial, GlancedTrial, Trial } from './held-out.ts';

/** A detection is right from this overlap on. */
const RIGHT_OVERLAP = 0.5;
/** How firmly the weights are held to their priors. */
const PENALTY = 4;
/** Only found objects count for the azimuth, and they are few. */
const AZIMUTH_PENALTY = 10;
/** How exact a labelled azimuth is taken to be. */
const LABEL_SPREAD_DEGREES = 5;

/** The example that a box finds, `false` if it is wrong, or undefined if it falls on an ignored box. */
function match(box: Box, trial: Trial): Example | false | undefined {
  const { example, overlap } = judgeBox(box, trial.examples, trial);
  if (overlap >= RIGHT_OVERLAP) return example;
  return judgeBox(
    box,
    trial.examples.filter(({ kind }) => kind === 'ignored'),
    trial,
  ).isBackground
    ? false
    : undefined;
}

export function calibrateScreening(trials: readonly GlancedTrial[]): number[] {
  const cases = trials.flatMap((trial) =>
    trial.glances.flatMap(({ proposal, reading, box }) => {
      const found = match(box, trial);
      return found === undefined ? [] : [{ cues: screeningCues(proposal, reading, trial), right: found !== false }];
    }),
  );
  return fitOdds(cases, PRIOR_CALIBRATION.screening, PENALTY);
}

export interface Outcome extends Ranked {
  readonly trial: Trial;
  /** The example that it is the first to find. */
  readonly example?: Example;
}

export function rankTrials(trials: readonly FinishedTrial[], variant: Variant, calibration: Calibration): Outcome[] {
  return trials.flatMap((trial) => {
    const taken = new Set<Example>();
    return rankCandidates(trial[variant], trial, calibration, variant).flatMap((ranked) => {
      const found = match(ranked.box, trial);
      if (found === undefined) return [];
      const example = found && !taken.has(found) ? found : undefined;
      if (example) taken.add(example);
      return [{ ...ranked, trial, example }];
    });
  });
}

function azimuthCase(candidate: Candidate, azimuthDegrees: number, withGeometry: boolean): ChoiceCase {
  const nearness = Array.from({ length: AZIMUTH_STEPS }, (_, step) =>
    Math.exp(-((turnDegrees(azimuthDegrees, step * AZIMUTH_STEP_DEGREES) / LABEL_SPREAD_DEGREES) ** 2) / 2),
  );
  const total = sum(nearness);
  return { choices: azimuthCues(candidate, withGeometry), truth: nearness.map((near) => near / total) };
}

export function calibrateFusion(trials: readonly FinishedTrial[], variant: Variant, calibration: Calibration): Fusion {
  const withGeometry = variant === 'geometry';
  // Geometry starts from what appearance has found, with its own cues at their priors.
  const start = (key: keyof Fusion): number[] =>
    PRIOR_CALIBRATION[variant][key].map((weight, i) => calibration.appearance[key][i] ?? weight);
  const prior = {
    score: start('score'),
    rivalry: start('rivalry'),
    azimuth: start('azimuth'),
    confidence: start('confidence'),
  };
  const scoreCases = trials.flatMap((trial) =>
    trial[variant].flatMap((candidate) => {
      const found = (withGeometry ? candidate.poses.length > 0 : candidate.parts)
        ? match(candidate.box, trial)
        : undefined;
      return found === undefined ? [] : [{ cues: scoreCues(candidate, trial), right: found !== false }];
    }),
  );
  const score = fitOdds(scoreCases, prior.score, PENALTY);
  const outcomes = rankTrials(trials, variant, { ...calibration, [variant]: { ...prior, score } });
  const rivalry = fitOdds(
    outcomes.map(({ rivalry, example }) => ({ cues: rivalry, right: !!example })),
    prior.rivalry,
    PENALTY / 4,
  );

  const posed = outcomes.flatMap(({ candidate, example }) =>
    example?.azimuthDegrees === undefined || !candidate.parts ? [] : [{ candidate, truth: example.azimuthDegrees }],
  );
  const azimuth = fitChoices(
    posed.map(({ candidate, truth }) => azimuthCase(candidate, truth, withGeometry)),
    prior.azimuth,
    AZIMUTH_PENALTY,
  );
  const confidenceCases = posed.map(({ candidate, truth }) => {
    const { degrees, mass } = likeliestAzimuth(azimuthProbabilities(candidate, azimuth, withGeometry));
    return { cues: confidenceCues(mass), right: Math.abs(turnDegrees(degrees, truth)) <= RIGHT_WITHIN_DEGREES };
  });
  return { score, rivalry, azimuth, confidence: fitOdds(confidenceCases, prior.confidence, PENALTY) };
}
