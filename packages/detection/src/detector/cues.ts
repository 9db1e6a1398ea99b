// The numbers that calibration weighs. Each list stands beside the weights that fitting starts from and is pulled
// towards. A saved model holds weights in this order, so a change here is a change of the model format.
import { azimuthHarmonics, HARMONICS, type Proposal, type Reading } from '@viewsphere/appearance/stages';
import {
  type Box,
  boxArea,
  boxOverlap,
  clipBox,
  DIRECTIONS,
  intersectionArea,
  mean,
  type Size,
  sigmoid,
  sum,
  turnDegrees,
} from '@viewsphere/core';
import type { Calibration, Fusion } from '../model/class-model.ts';
import type { Candidate } from './candidate.ts';

const K = (globalThis as any).K ?? {};
export const AZIMUTH_STEPS = 72;
export const AZIMUTH_STEP_DEGREES = 360 / AZIMUTH_STEPS;
const STEP_HARMONICS = Array.from({ length: AZIMUTH_STEPS }, (_, step) =>
  azimuthHarmonics(step * AZIMUTH_STEP_DEGREES),
);
/** How far round the circle a fitted pose lends its support. */
const POSE_SPREAD_DEGREES = 20;
/** Keeps the logarithm of an empty vote finite. */
const VOTE_FLOOR = 0.003;

export function logOdds(probability: number): number {
  return Math.log((probability + 1e-12) / (1 - probability + 1e-12));
}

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

export function screeningCues(proposal: Proposal, reading: Reading, image: Size): number[] {
  return [1, proposal.score, 1 - visibleShare(reading.box, image), ...readingCues(reading)];
}
const SCREENING_PRIOR = [-0.5, 0.5, 0, 0.5, 1, 2, 0.5, 0];

/** Small windows are far more numerous than large ones, but objects are not. */
function sizeCue(box: Box): number {
  return K.noSize ? 0 : Math.min(2, Math.log2(Math.sqrt(boxArea(box)) / 64));
}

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
    sizeCue(box),
  ];
  const [pose] = poses;
  return pose ? [...appearance, pose.likelihood, pose.coverage, 1 - boxOverlap(pose.box, box)] : appearance;
}
const SCORE_PRIOR = [-0.3, 0.3, 0.3, 0, 0.3, 0.7, 1.4, 0.5, 0, 0, 0, 0];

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
const RIVALRY_PRIOR = [0, 1, -3, -3, -2];

/** The cues of each step of azimuth. */
export function azimuthCues(candidate: Candidate, withGeometry: boolean): number[][] {
  const { readings, parts } = candidate;
  const harmonics = readings[0].harmonics.map((_, i) => mean(readings.map((reading) => reading.harmonics[i])));
  const votes = DIRECTIONS.map((_, direction) => Math.log(VOTE_FLOOR + (parts?.votes[direction] ?? 0)));
  const typicalLikelihood = mean(candidate.poses.map(({ likelihood }) => likelihood));
  return STEP_HARMONICS.map((basis, step) => {
    const cues: number[] = [];
    for (let i = 0; i < 2 * HARMONICS; i += 2) cues.push(harmonics[i] * basis[i] + harmonics[i + 1] * basis[i + 1]);
    const place = (step * votes.length) / AZIMUTH_STEPS;
    const before = Math.floor(place);
    cues.push(votes[before] + (place - before) * (votes[(before + 1) % votes.length] - votes[before]));
    if (!withGeometry) return cues;
    let nearness = 0;
    let support = 0;
    for (const { view, likelihood } of candidate.poses) {
      const near = Math.exp(
        -((turnDegrees(view.azimuthDegrees, step * AZIMUTH_STEP_DEGREES) / POSE_SPREAD_DEGREES) ** 2) / 2,
      );
      nearness += near;
      support += near * (likelihood - typicalLikelihood);
    }
    cues.push(nearness, support, candidate.misfits?.[step] ?? 0);
    return cues;
  });
}
const AZIMUTH_PRIOR = [2, 3, 1, 1.2, 0.6, 0.6, 0.2];

/** `mass` is the azimuth's probability within 22.5° of the answer. */
export function confidenceCues(mass: number): number[] {
  return [1, logOdds(Math.min(mass, 0.9999))];
}

const APPEARANCE_PRIOR: Fusion = {
  azimuth: AZIMUTH_PRIOR,
  confidence: [0, 1],
  score: SCORE_PRIOR,
  rivalry: RIVALRY_PRIOR,
};

export const PRIOR_CALIBRATION: Calibration = {
  parts: [5, 0],
  screening: SCREENING_PRIOR,
  appearance: APPEARANCE_PRIOR,
  geometry: { ...APPEARANCE_PRIOR, azimuth: [...AZIMUTH_PRIOR, 0, 0, 0], score: [...SCORE_PRIOR, 0, 0, 0] },
};
