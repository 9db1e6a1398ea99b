import { AXES, azimuthHarmonics, HARMONICS } from '@viewsphere/appearance/internal';
import { DIRECTIONS, turnDegrees } from '@viewsphere/core';
import { argMax, dot, logOdds, mean } from '@viewsphere/core/internal';
import type { Candidate } from '../detector/candidate.ts';
import type { Cue } from './cue.ts';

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

export const AZIMUTH_CUES: Cue[] = [[1], [3], [0.6], [1.2], [0.6], [0.6], [1, 'ends'], [0.2, 'parts']];
export const POSE_AZIMUTH_CUES: Cue[] = [[0], [0]];

/** `mass` is the azimuth's probability within 22.5° of the answer. */
export function confidenceCues(mass: number): number[] {
  return [1, logOdds(Math.min(mass, 0.9999))];
}

export const CONFIDENCE_CUES: Cue[] = [[0], [1]];
