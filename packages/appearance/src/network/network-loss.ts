import type { Box } from '@viewsphere/core';
import { clamp, RADIANS_PER_DEGREE, sigmoid, softmax } from '@viewsphere/core/internal';
import {
  AZIMUTH_BASIS,
  AZIMUTH_STEPS,
  azimuthBasis,
  azimuthLogits,
  boxMoves,
  OUTPUTS,
  UNITS,
} from './network-model.ts';

/** What one crop should give. */
export interface NetworkTarget {
  /** For each class, the window's overlap with its nearest object, and how far that can be trusted, from 0 to 1. */
  readonly overlaps: readonly number[];
  readonly trust: readonly number[];
  readonly object?: {
    readonly head: number;
    readonly window: Box;
    readonly box: Box;
    readonly rollDegrees: number;
    readonly azimuthDegrees?: number;
    readonly elevationDegrees?: number;
  };
}

/** The overlaps between which each probability should rise from 0 to 1. */
const RAMPS = [
  [OUTPUTS.near, 0.3, 0.5],
  [OUTPUTS.tight, 0.45, 0.85],
];
const LABEL_SPREAD_RADIANS = 9 * RADIANS_PER_DEGREE;
const WEIGHTS = { presence: 2, azimuth: 2, box: 0.5, roll: 0.5, elevation: 0.3 };

/** The slope of Huber's loss, so that a wrong label pulls no harder than a poor guess. */
const huberSlope = (error: number): number => clamp(2 * error, -1, 1);

/** The gradient of the cross-entropy against a wrapped normal round the label, whose harmonics have a closed form. */
function addAzimuthGradient(outputs: Float32Array, degrees: number, gradients: Float32Array): void {
  const believed = softmax(azimuthLogits(outputs.subarray(OUTPUTS.azimuth)));
  for (const [i, value] of azimuthBasis(degrees).entries()) {
    let expected = 0;
    for (let step = 0; step < AZIMUTH_STEPS; step++) expected += believed[step] * AZIMUTH_BASIS[step][i];
    const blur = Math.exp(-((((i >> 1) + 1) * LABEL_SPREAD_RADIANS) ** 2) / 2);
    gradients[OUTPUTS.azimuth + i] += WEIGHTS.azimuth * (expected - blur * value);
  }
}

/** Adds the loss's gradient at one head's outputs to `gradients`. */
export function addLossGradient(
  outputs: Float32Array,
  target: NetworkTarget,
  head: number,
  gradients: Float32Array,
): void {
  for (const [at, low, high] of RAMPS)
    gradients[at] +=
      WEIGHTS.presence *
      target.trust[head] *
      (sigmoid(outputs[at]) - clamp((target.overlaps[head] - low) / (high - low), 0, 1));
  if (target.object?.head !== head) return;
  const { window, box, rollDegrees, azimuthDegrees, elevationDegrees } = target.object;
  const regress = (at: number, value: number, weight: number): void => {
    gradients[at] += weight * huberSlope(outputs[at] - value);
  };
  for (const [i, move] of boxMoves(window, box).entries()) regress(OUTPUTS.box + i, move, WEIGHTS.box);
  regress(OUTPUTS.roll, rollDegrees / UNITS.rollDegrees, WEIGHTS.roll);
  if (elevationDegrees !== undefined)
    regress(OUTPUTS.elevation, elevationDegrees / UNITS.elevationDegrees, WEIGHTS.elevation);
  if (azimuthDegrees !== undefined) addAzimuthGradient(outputs, azimuthDegrees, gradients);
}
