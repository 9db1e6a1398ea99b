import { boxOverlap, clipBox, type Size } from '@viewsphere/core';
import { boxArea, dot, logOdds, sigmoid } from '@viewsphere/core/internal';
import { rivalryCues, type Scored, scoreCues } from '../cues/score-cues.ts';
import type { Calibration, Variant } from '../model/class-model.ts';
import type { Candidate } from './candidate.ts';

export interface Ranked extends Scored {
  readonly candidate: Candidate;
  readonly rivalry: number[];
  readonly probability: number;
}

/** Two boxes that overlap this much are one object. */
const SAME_OBJECT_OVERLAP = 0.5;

function ownLogOdds(candidate: Candidate, image: Size, { appearance, geometry }: Calibration): number {
  if (!candidate.parts) return logOdds(candidate.glances[0].weight);
  return dot(scoreCues(candidate, image), (candidate.poses.length > 0 ? geometry : appearance).score);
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
    box: clipBox(candidate.box, image),
    logOdds: ownLogOdds(candidate, image, calibration),
  }));
  const kept: Ranked[] = [];
  for (const own of scored.sort((a, b) => b.logOdds - a.logOdds)) {
    if (boxArea(own.box) === 0 || kept.some(({ box }) => boxOverlap(box, own.box) > SAME_OBJECT_OVERLAP)) continue;
    const rivalry = rivalryCues(own, kept);
    kept.push({ ...own, rivalry, probability: sigmoid(dot(calibration[variant].rivalry, rivalry)) });
  }
  return kept.sort((a, b) => b.probability - a.probability);
}
