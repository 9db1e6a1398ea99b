import { AZIMUTH_STEPS } from '@viewsphere/appearance/internal';
import { type ChoiceCase, fitChoices, fitOdds } from '@viewsphere/appearance/internal/training';
import { type Box, turnDegrees } from '@viewsphere/core';
import { argMax, sum } from '@viewsphere/core/internal';
import { AZIMUTH_STEP_DEGREES, azimuthCues, confidenceCues } from '../cues/azimuth-cues.ts';
import type { Cues, Weights } from '../cues/cue.ts';
import { scoreCues, screeningCues } from '../cues/score-cues.ts';
import { RIGHT_WITHIN_DEGREES } from '../detection.ts';
import { azimuthProbabilities, likeliestAzimuth } from '../detector/azimuth.ts';
import { type Candidate, readBox } from '../detector/candidate.ts';
import { type Ranked, rankCandidates } from '../detector/ranking.ts';
import { rolledBox } from '../detector/roll.ts';
import type { Calibration, Fusion, Variant } from '../model/class-model.ts';
import { type Example, judgeBox } from './examples.ts';
import type { FinishedTrial, ScreenedTrial, Trial } from './held-out.ts';

/** A detection is right from this overlap on. */
const RIGHT_OVERLAP = 0.5;
/** How firmly the weights are held to their priors. */
const PENALTY = 4;
/** Only found objects count for the azimuth, and they are few. */
const AZIMUTH_PENALTY = 10;
/** How exact a labelled azimuth is taken to be, unless it is coarse. */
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

/** The weights that `prior` names, fitted to say how likely each case is to be right. */
function fitWeights(cases: readonly { cues: Cues; right: boolean }[], prior: Weights, penalty: number): Weights {
  const names = Object.keys(prior);
  const listed = cases.map(({ cues, right }) => ({ cues: names.map((name) => cues[name] ?? 0), right }));
  return nameWeights(names, fitOdds(listed, Object.values(prior), penalty));
}

function nameWeights(names: readonly string[], weights: readonly number[]): Weights {
  return Object.fromEntries(names.map((name, i) => [name, weights[i]]));
}

export function calibrateScreening(trials: readonly ScreenedTrial[], prior: Weights): Weights {
  const cases = trials.flatMap((trial) =>
    trial.windows.flatMap(({ proposal, prediction, box }) => {
      const found = match(box, trial);
      return found === undefined ? [] : [{ cues: screeningCues(proposal, prediction, trial), right: found !== false }];
    }),
  );
  return fitWeights(cases, prior, PENALTY);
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

interface AzimuthOutcome {
  readonly candidate: Candidate;
  readonly truth: number;
  readonly spread: number;
}

function withAzimuths(outcomes: readonly Outcome[]): AzimuthOutcome[] {
  return outcomes.flatMap(({ candidate, example }) => {
    if (example?.azimuthDegrees === undefined || !candidate.parts) return [];
    return [{ candidate, truth: example.azimuthDegrees, spread: example.azimuthSpreadDegrees ?? LABEL_SPREAD_DEGREES }];
  });
}

function azimuthCase({ candidate, truth, spread }: AzimuthOutcome, names: readonly string[]): ChoiceCase {
  const nearness = Array.from({ length: AZIMUTH_STEPS }, (_, step) =>
    Math.exp(-((turnDegrees(truth, step * AZIMUTH_STEP_DEGREES) / spread) ** 2) / 2),
  );
  const total = sum(nearness);
  const cues = azimuthCues(candidate);
  const choices = nearness.map((_, step) => names.map((name) => cues[name]?.[step] ?? 0));
  return { choices, truth: nearness.map((near) => near / total) };
}

/** Further `crops` help to weigh the azimuth's cues. They are not like photos, so they set no score or confidence. */
export function calibrateFusion(
  trials: readonly FinishedTrial[],
  crops: readonly FinishedTrial[],
  variant: Variant,
  calibration: Calibration,
): Fusion {
  const withGeometry = variant === 'geometry';
  // Geometry starts from what appearance has found, with its own cues at their priors.
  const start = (key: keyof Fusion): Weights => ({ ...calibration[variant][key], ...calibration.appearance[key] });
  const prior = {
    score: start('score'),
    rivalry: start('rivalry'),
    azimuth: start('azimuth'),
    confidence: start('confidence'),
  };
  const scoreCases = trials.flatMap((trial) =>
    trial[variant].flatMap((candidate) => {
      const found = (withGeometry ? candidate.poses.length > 0 : candidate.isExamined)
        ? match(rolledBox(candidate.box, candidate.rollDegrees), trial)
        : undefined;
      return found === undefined ? [] : [{ cues: scoreCues(candidate, trial), right: found !== false }];
    }),
  );
  const score = fitWeights(scoreCases, prior.score, PENALTY);
  const outcomes = rankTrials(trials, variant, { ...calibration, [variant]: { ...prior, score } });
  const rivalry = fitWeights(
    outcomes.map(({ rivalry, example }) => ({ cues: rivalry, right: !!example })),
    prior.rivalry,
    PENALTY / 4,
  );

  const posed = withAzimuths(outcomes);
  const posedCrops = withAzimuths(rankTrials(crops, variant, calibration));
  const names = Object.keys(prior.azimuth);
  const azimuthCases = [...posed, ...posedCrops].map((outcome) => azimuthCase(outcome, names));
  const azimuth = nameWeights(names, fitChoices(azimuthCases, Object.values(prior.azimuth), AZIMUTH_PENALTY));
  const confidenceCases = posed.map(({ candidate, truth }) => {
    const { degrees, mass } = likeliestAzimuth(azimuthProbabilities(candidate, azimuth));
    return { cues: confidenceCues(mass), right: Math.abs(turnDegrees(degrees, truth)) <= RIGHT_WITHIN_DEGREES };
  });
  return { score, rivalry, azimuth, confidence: fitWeights(confidenceCases, prior.confidence, PENALTY) };
}

/** The blend of the network's boxes and DAISY's that fits the held-out objects best. */
export function calibrateNetworkShare(trials: readonly FinishedTrial[], calibration: Calibration): number {
  const found = rankTrials(trials, 'appearance', calibration).filter(
    ({ example, candidate }) => example && candidate.parts,
  );
  const shares = [0.5, 0, 0.25, 0.75, 1];
  const fitOf = (share: number): number =>
    sum(
      found.map(
        ({ candidate, trial }) => judgeBox(readBox(candidate.predictions, share), trial.examples, trial).overlap,
      ),
    );
  return shares[argMax(shares.map(fitOf))];
}
