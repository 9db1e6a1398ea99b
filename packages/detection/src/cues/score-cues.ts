import type { Proposal, Reading } from '@viewsphere/appearance/internal';
import { type Box, boxOverlap, clipBox, type Size } from '@viewsphere/core';
import { boxArea, intersectionArea, logOdds, mean, sigmoid, sum } from '@viewsphere/core/internal';
import type { Candidate } from '../detector/candidate.ts';
import type { Cue } from './cue.ts';

function visibleShare(box: Box, image: Size): number {
  return boxArea(clipBox(box, image)) / boxArea(box);
}

/** How clearly a window shows some viewpoint; background shows none. */
function viewpointStrength({ harmonics }: Reading): number {
  return Math.hypot(...harmonics.slice(0, 8));
}

function readingCues(reading: Reading): number[] {
  return [reading.preDetector, reading.whole, reading.any, reading.overlap, viewpointStrength(reading)];
}

const READING_CUES: Cue[] = [
  [0.7, 'preDetector'],
  [0.7, 'residuals'],
  [1.7, 'residuals'],
  [0, 'residuals'],
  [0.5, 'residuals'],
];

export function screeningCues(proposal: Proposal, reading: Reading, image: Size): number[] {
  return [1, proposal.score, 1 - visibleShare(reading.box, image), ...readingCues(reading)];
}

export const SCREENING_CUES: Cue[] = [[-0.5], [1, 'templates'], [0], ...READING_CUES];

/** For a candidate that has had a closer look. */
export function scoreCues({ box, glances, readings, parts, poses }: Candidate, image: Size): number[] {
  const perReading = readings.map(readingCues);
  const appearance = [
    1,
    logOdds(glances[0].weight),
    Math.log(sum(glances.map(({ weight }) => weight)) / glances[0].weight),
    1 - visibleShare(box, image),
    ...perReading[0].map((_, cue) => mean(perReading.map((cues) => cues[cue]))),
    1 - mean(readings.map((reading) => boxOverlap(reading.window, reading.box))),
    Math.sqrt(Math.max(0, ...(parts?.votes ?? []))),
  ];
  const [pose] = poses;
  return pose ? [...appearance, pose.likelihood, pose.coverage, 1 - boxOverlap(pose.box, box)] : appearance;
}

export const SCORE_CUES: Cue[] = [[-0.7], [0.25], [0.3], [0], ...READING_CUES, [0, 'residuals'], [0, 'parts']];
export const POSE_SCORE_CUES: Cue[] = [[0], [0], [0]];

export interface Scored {
  /** Clipped to the image. */
  readonly box: Box;
  readonly logOdds: number;
}

/** A box that lies on, in or round a better one is probably the same object. */
export function rivalryCues(own: Scored, better: readonly Scored[]): number[] {
  const cues = [1, own.logOdds, 0, 0, 0];
  for (const { box, logOdds } of better) {
    const shared = intersectionArea(box, own.box);
    if (shared === 0) continue;
    const shares = [boxOverlap(box, own.box), shared / boxArea(own.box), shared / boxArea(box)];
    for (const [i, share] of shares.entries()) cues[2 + i] = Math.max(cues[2 + i], share * share * sigmoid(logOdds));
  }
  return cues;
}

export const RIVALRY_CUES: Cue[] = [[0], [1], [-3, 'rivalry'], [-3, 'rivalry'], [-2, 'rivalry']];
