import { clipBox, type Size } from '@viewsphere/core';
import { boxArea, sigmoid, suppressOverlaps } from '@viewsphere/core/internal';
import { type Cues, type Weights, weigh } from '../cues/cue.ts';
import { rivalryCues, type Scored, scoreCues } from '../cues/score-cues.ts';
import type { Calibration, Variant } from '../model/class-model.ts';
import type { Candidate } from './candidate.ts';
import { rolledBox } from './roll.ts';

export interface Ranked extends Scored {
  readonly candidate: Candidate;
  readonly rivalry: Cues;
  readonly probability: number;
}

/** Two boxes that overlap this much are one object. */
const SAME_OBJECT_OVERLAP = 0.5;

/** A candidate that was not examined has the score of its screening. */
export function scoreWeights({ isExamined, poses }: Candidate, { appearance, geometry }: Calibration): Weights {
  return isExamined ? (poses.length > 0 ? geometry : appearance).score : { screening: 1 };
}

/** Scores candidates and drops those that repeat a better one. Best first. */
export function rankCandidates(
  candidates: readonly Candidate[],
  image: Size,
  calibration: Calibration,
  variant: Variant,
): Ranked[] {
  const scored = candidates.map((candidate) => ({
    candidate,
    box: clipBox(rolledBox(candidate.box, candidate.rollDegrees), image),
    logOdds: weigh(scoreWeights(candidate, calibration), scoreCues(candidate, image)),
  }));
  const shown = scored.filter(({ box }) => boxArea(box) > 0).sort((a, b) => b.logOdds - a.logOdds);
  const kept: Ranked[] = [];
  for (const own of suppressOverlaps(shown, ({ box }) => box, SAME_OBJECT_OVERLAP)) {
    const rivalry = rivalryCues(own, kept);
    kept.push({ ...own, rivalry, probability: sigmoid(weigh(calibration[variant].rivalry, rivalry)) });
  }
  return kept.sort((a, b) => b.probability - a.probability);
}
