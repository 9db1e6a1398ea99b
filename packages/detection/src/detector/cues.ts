// The numbers that calibration weighs. Each list stands beside the weights that fitting starts from and is pulled
// towards. A saved model holds weights in this order, so a change here is a change of the model format.
import { AXES, azimuthHarmonics, dot, HARMONICS, type Proposal, type Reading } from '@viewsphere/appearance/stages';
import {
  argMax,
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
import type { Calibration, Fusion, Variant } from '../model/class-model.ts';
import type { Candidate } from './candidate.ts';

export const STAGES = ['templates', 'preDetector', 'residuals', 'parts', 'ends', 'rivalry'] as const;
export type Stage = (typeof STAGES)[number];
type Cue = readonly [priorWeight: number, source?: Stage];

export const AZIMUTH_STEPS = 72;
export const AZIMUTH_STEP_DEGREES = 360 / AZIMUTH_STEPS;
const STEP_HARMONICS = Array.from({ length: AZIMUTH_STEPS }, (_, step) =>
  azimuthHarmonics(step * AZIMUTH_STEP_DEGREES),
);
/** How much each axis's SVM says about each step: the high power keeps it to the views near its own. */
const STEP_AXES = STEP_HARMONICS.map((_, step) =>
  Array.from({ length: AXES }, (_, axis) => Math.cos((step / AZIMUTH_STEPS - axis / (2 * AXES)) * 2 * Math.PI) ** 9),
);
/** 1 over most of the half circle round a step, and −1 over most of the other half. */
const HALVES = STEP_HARMONICS.map(([cosine]) => Math.tanh(3 * cosine));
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
const SCREENING_CUES: Cue[] = [[-0.5], [1, 'templates'], [0], ...READING_CUES];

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
const SCORE_CUES: Cue[] = [[-0.7], [0.25], [0.3], [0], ...READING_CUES, [0, 'residuals'], [0, 'parts']];
const POSE_SCORE_CUES: Cue[] = [[0], [0], [0]];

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
const RIVALRY_CUES: Cue[] = [[0], [1], [-3, 'rivalry'], [-3, 'rivalry'], [-2, 'rivalry']];

/** The cues of each step of azimuth. */
export function azimuthCues(candidate: Candidate, withGeometry: boolean): number[][] {
  const { readings, parts } = candidate;
  const harmonics = readings[0].harmonics.map((_, i) => mean(readings.map((reading) => reading.harmonics[i])));
  const ends = readings[0].ends.map((_, axis) => mean(readings.map((reading) => reading.ends[axis])));
  // The even harmonics find the object's axis. The SVMs only choose its end, and must not pull towards their own axes.
  const axis = argMax(
    STEP_HARMONICS.map((basis) =>
      [2, 3, 6, 7].reduce((total, i) => total + (harmonics[i] * basis[i]) / (i < 4 ? 1 : 3), 0),
    ),
  );
  const endMargin = dot(ends, STEP_AXES[axis]);
  const votes = DIRECTIONS.map((_, direction) => Math.log(VOTE_FLOOR + (parts?.votes[direction] ?? 0)));
  const typicalLikelihood = mean(candidate.poses.map(({ likelihood }) => likelihood));
  return STEP_HARMONICS.map((basis, step) => {
    const cues: number[] = [];
    for (let i = 0; i < 2 * HARMONICS; i += 2) cues.push(harmonics[i] * basis[i] + harmonics[i + 1] * basis[i + 1]);
    cues.push(endMargin * HALVES[Math.abs(step - axis)]);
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
    cues.push(nearness, support);
    return cues;
  });
}
const AZIMUTH_CUES: Cue[] = [[1], [3], [0.6], [1.2], [0.6], [0.6], [1, 'ends'], [0.2, 'parts']];
const POSE_AZIMUTH_CUES: Cue[] = [[0], [0]];

/** `mass` is the azimuth's probability within 22.5° of the answer. */
export function confidenceCues(mass: number): number[] {
  return [1, logOdds(Math.min(mass, 0.9999))];
}
const CONFIDENCE_CUES: Cue[] = [[0], [1]];
const PART_PRIOR = [3, 0] as const;

const CUES = {
  screening: SCREENING_CUES,
  appearance: { azimuth: AZIMUTH_CUES, confidence: CONFIDENCE_CUES, score: SCORE_CUES, rivalry: RIVALRY_CUES },
  geometry: {
    azimuth: [...AZIMUTH_CUES, ...POSE_AZIMUTH_CUES],
    confidence: CONFIDENCE_CUES,
    score: [...SCORE_CUES, ...POSE_SCORE_CUES],
    rivalry: RIVALRY_CUES,
  },
};

/** Builds a calibration from a function of each list of cues and the weights that `from` has for it. */
export function mapCalibration(
  change: (cues: readonly Cue[], weights?: readonly number[]) => number[],
  from?: Calibration,
): Calibration {
  const fusion = (variant: Variant): Fusion => {
    const list = (key: keyof Fusion): number[] => change(CUES[variant][key], from?.[variant][key]);
    return { azimuth: list('azimuth'), confidence: list('confidence'), score: list('score'), rivalry: list('rivalry') };
  };
  return {
    parts: from?.parts ?? PART_PRIOR,
    screening: change(CUES.screening, from?.screening),
    appearance: fusion('appearance'),
    geometry: fusion('geometry'),
  };
}

export const PRIOR_CALIBRATION = mapCalibration((cues) => cues.map(([weight]) => weight));
