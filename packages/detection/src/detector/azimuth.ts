import { AZIMUTH_STEPS } from '@viewsphere/appearance/internal';
import { turnDegrees, wrapDegrees } from '@viewsphere/core';
import { argMax, softmax } from '@viewsphere/core/internal';
import { AZIMUTH_STEP_DEGREES, type AzimuthCues, azimuthCues } from '../cues/azimuth-cues.ts';
import type { Weights } from '../cues/cue.ts';
import { RIGHT_WITHIN_DEGREES } from '../detection.ts';
import type { Candidate } from './candidate.ts';

/** Up to a constant, the log-probability of each step of azimuth. */
export function weighAzimuths(weights: Weights, cues: AzimuthCues): number[] {
  const totals: number[] = Array(AZIMUTH_STEPS).fill(0);
  for (const name in cues) {
    const [weight, values] = [weights[name] ?? 0, cues[name]];
    for (let step = 0; step < AZIMUTH_STEPS; step++) totals[step] += weight * values[step];
  }
  return totals;
}

export function azimuthProbabilities(candidate: Candidate, weights: Weights): number[] {
  return softmax(weighAzimuths(weights, azimuthCues(candidate)));
}

/** The probability within `RIGHT_WITHIN_DEGREES` of an azimuth, and the mean turn from it to what lies there. */
export function massNear(probabilities: readonly number[], degrees: number): { mass: number; turn: number } {
  const stepDegrees = 360 / probabilities.length;
  let mass = 0;
  let moment = 0;
  for (let step = 0; step < probabilities.length; step++) {
    const turn = turnDegrees(degrees, step * stepDegrees);
    const inside = Math.min(1, (RIGHT_WITHIN_DEGREES - Math.abs(turn)) / stepDegrees + 0.5);
    if (inside <= 0) continue;
    mass += inside * probabilities[step];
    moment += inside * probabilities[step] * turn;
  }
  return { mass, turn: mass > 0 ? moment / mass : 0 };
}

/** The middle of the likeliest peak. A mean over the whole circle would fall between front and rear. */
export function likeliestAzimuth(probabilities: readonly number[]): { degrees: number; mass: number } {
  let degrees = argMax(probabilities) * AZIMUTH_STEP_DEGREES;
  for (let step = 0; step < 3; step++) degrees = wrapDegrees(degrees + massNear(probabilities, degrees).turn);
  return { degrees, mass: massNear(probabilities, degrees).mass };
}
