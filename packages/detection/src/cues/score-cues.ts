import type { Proposal } from '@viewsphere/appearance/internal';
import { type Box, boxOverlap, clipBox, type Size } from '@viewsphere/core';
import { boxArea, groupBy, intersectionArea, logOdds, mean, sigmoid, sum } from '@viewsphere/core/internal';
import type { Candidate } from '../detector/candidate.ts';
import { FRAMING } from '../detector/proposals.ts';
import type { Prediction } from '../extractors/extractor.ts';
import type { Cues, CueTable } from './cue.ts';

function outsideShare(box: Box, image: Size): number {
  return 1 - boxArea(clipBox(box, image)) / boxArea(box);
}

export function screeningCues(proposal: Proposal, prediction: Prediction, image: Size): Cues {
  const framing = Number(proposal.template === FRAMING);
  return {
    bias: 1,
    template: proposal.score,
    framing,
    outside: outsideShare(prediction.box, image),
    ...prediction.cues,
  };
}

export const SCREENING_CUES: CueTable = {
  bias: [undefined, -0.5, 0],
  template: ['templates', 1, 1.5],
  framing: ['network', 0, 0],
  outside: [undefined, 0, 0],
  preDetector: ['preDetector', 0.7, 0],
  whole: ['residuals', 0.7, 0],
  any: ['residuals', 1.7, 0],
  overlap: ['residuals', 0, 0],
  viewStrength: ['residuals', 0.5, 0],
  near: ['network', 0, 0.6],
  tight: ['network', 0, 0.2],
  peak: ['network', 0, 0],
};

/** For a candidate that has been examined. */
export function scoreCues({ box, windows, predictions, parts, poses }: Candidate, image: Size): Cues {
  const cues: Record<string, number> = {
    bias: 1,
    screening: logOdds(windows[0].weight),
    support: Math.log(sum(windows.map(({ weight }) => weight)) / windows[0].weight),
    outside: outsideShare(box, image),
    correction: 1 - mean(predictions.map((prediction) => boxOverlap(prediction.window, prediction.box))),
    votes: Math.sqrt(Math.max(0, ...(parts?.votes ?? []))),
  };
  for (const same of groupBy(predictions, ({ extractor }) => extractor).values()) {
    for (const name in same[0].cues) cues[name] = mean(same.map((prediction) => prediction.cues[name]));
  }
  const [pose] = poses;
  if (!pose) return cues;
  return { ...cues, likelihood: pose.likelihood, coverage: pose.coverage, misfit: 1 - boxOverlap(pose.box, box) };
}

export const SCORE_CUES: CueTable = {
  bias: [undefined, -0.7, -0.5],
  screening: [undefined, 0.25, 0.25],
  support: [undefined, 0.3, 0.3],
  outside: [undefined, 0, 0],
  preDetector: ['preDetector', 0.7, 0.4],
  whole: ['residuals', 0.7, 0.2],
  any: ['residuals', 1.7, 1.2],
  overlap: ['residuals', 0, 0],
  viewStrength: ['residuals', 0.5, 0.5],
  correction: ['residuals', 0, 0],
  votes: ['parts', 0, 0],
  near: ['network', 0, 0.2],
  tight: ['network', 0, 0.3],
  peak: ['network', 0, 0],
  likelihood: ['geometry', 0, 0],
  coverage: ['geometry', 0, 0],
  misfit: ['geometry', 0, 0],
};

/** A box is made of the objects that each fill this share of it. Smaller ones may be behind it. */
const SPANNED_SHARE = 0.2;

export interface Scored {
  /** Clipped to the image. */
  readonly box: Box;
  readonly logOdds: number;
}

/** A box that lies on, in or round a better one is probably the same object, and one that holds two is neither. */
export function rivalryCues(own: Scored, better: readonly Scored[]): Cues {
  const cues = [0, 0, 0];
  const held: number[] = [];
  for (const { box, logOdds } of better) {
    const shared = intersectionArea(box, own.box);
    if (shared === 0) continue;
    const shares = [boxOverlap(box, own.box), shared / boxArea(own.box), shared / boxArea(box)];
    for (const [i, share] of shares.entries()) cues[i] = Math.max(cues[i], share * share * sigmoid(logOdds));
    held.push(Math.min(1, shares[1] / SPANNED_SHARE) * shares[2] * sigmoid(logOdds));
  }
  const [onRival, inRival, roundRival] = cues;
  const spansRivals = held.sort((a, b) => b - a)[1] ?? 0;
  return { bias: 1, own: own.logOdds, onRival, inRival, roundRival, spansRivals };
}

export const RIVALRY_CUES: CueTable = {
  bias: [undefined, 0, 0],
  own: [undefined, 1, 1],
  onRival: ['rivalry', -3, -3],
  inRival: ['rivalry', -3, -3],
  roundRival: ['rivalry', -2, -2],
  spansRivals: ['rivalry', -5, -5],
};
