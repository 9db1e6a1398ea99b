import { dot } from '@viewsphere/appearance/stages';
import { boxArea, boxOverlap, clipBox, type Size, sigmoid } from '@viewsphere/core';
import type { Fusion } from '../model/class-model.ts';
import type { Candidate } from './candidate.ts';
import { logOdds, rivalryCues, type Scored, scoreCues } from './cues.ts';

export interface Ranked extends Scored {
  readonly candidate: Candidate;
  readonly rivalry: number[];
  readonly probability: number;
}

/** Two boxes that overlap this much are one object. */
const SAME_OBJECT_OVERLAP = 0.5;

/** Scores candidates and drops those that repeat a better one. Best first. */
export function rankCandidates(candidates: readonly Candidate[], image: Size, fusion: Fusion): Ranked[] {
  const scored = candidates.map((candidate) => ({
    candidate,
    box: clipBox(candidate.box, image),
    logOdds:
      candidate.looks.length > 0
        ? dot(scoreCues(candidate, image), fusion.score)
        : logOdds(candidate.glances[0].weight),
  }));
  const kept: Ranked[] = [];
  for (const own of scored.sort((a, b) => b.logOdds - a.logOdds)) {
    if (boxArea(own.box) === 0 || kept.some(({ box }) => boxOverlap(box, own.box) > SAME_OBJECT_OVERLAP)) continue;
    const rivalry = rivalryCues(own, kept);
    kept.push({ ...own, rivalry, probability: sigmoid(dot(fusion.rivalry, rivalry)) });
  }
  return kept.sort((a, b) => b.probability - a.probability);
}
