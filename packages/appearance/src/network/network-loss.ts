import type { Box } from '@viewsphere/core';
import { clamp, sigmoid, softmax } from '@viewsphere/core/internal';
import {
  AZIMUTH_BASIS,
  AZIMUTH_STEPS,
  azimuthBasis,
  azimuthLogits,
  boxMoves,
  moveBox,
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
    /** Left out where the picture does not show where the object ends. */
    readonly box?: Box;
    /** Whether the object may go on past its box's left, top, right and bottom, since the photo cuts it off there. */
    readonly isOpen?: readonly boolean[];
    readonly rollDegrees: number;
    readonly azimuthDegrees?: number;
    readonly azimuthSpreadDegrees?: number;
    readonly elevationDegrees?: number;
  };
}

/** The overlaps between which each probability should rise from 0 to 1. */
const RAMPS = [
  [OUTPUTS.near, 0.3, 0.5],
  [OUTPUTS.tight, 0.45, 0.85],
];
const LEAST_LABEL_SPREAD_DEGREES = 9;
const WEIGHTS = { presence: 2, azimuth: 2, box: 0.5, roll: 0.5, elevation: 0.3 };

/** The slope of Huber's loss, so that a wrong label pulls no harder than a poor guess. */
const huberSlope = (error: number): number => clamp(2 * error, -1, 1);

/** The gradient of the cross-entropy against a wrapped normal round the label, whose harmonics have a closed form. */
function addAzimuthGradient(outputs: Float32Array, degrees: number, spread: number, gradients: Float32Array): void {
  const believed = softmax(azimuthLogits(outputs.subarray(OUTPUTS.azimuth)));
  for (const [i, value] of azimuthBasis(degrees, Math.max(spread, LEAST_LABEL_SPREAD_DEGREES)).entries()) {
    let expected = 0;
    for (let step = 0; step < AZIMUTH_STEPS; step++) expected += believed[step] * AZIMUTH_BASIS[step][i];
    gradients[OUTPUTS.azimuth + i] += WEIGHTS.azimuth * (expected - value);
  }
}

/** A guess that reaches past an open side is not wrong. */
function extendOpenSides(box: Box, isOpen: readonly boolean[], guess: Box): Box {
  const [left, top] = [0, 1].map((axis) => (isOpen[axis] ? Math.min(box[axis], guess[axis]) : box[axis]));
  const [right, bottom] = [0, 1].map((axis) =>
    Math.max(box[axis] + box[axis + 2], isOpen[axis + 2] ? guess[axis] + guess[axis + 2] : -Infinity),
  );
  return [left, top, right - left, bottom - top];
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
  const {
    window,
    box,
    isOpen,
    rollDegrees,
    azimuthDegrees,
    azimuthSpreadDegrees = 0,
    elevationDegrees,
  } = target.object;
  const regress = (at: number, value: number, weight: number): void => {
    gradients[at] += weight * huberSlope(outputs[at] - value);
  };
  const aim =
    box && isOpen
      ? extendOpenSides(box, isOpen, moveBox(window, [...outputs.subarray(OUTPUTS.box, OUTPUTS.elevation)]))
      : box;
  if (aim) for (const [i, move] of boxMoves(window, aim).entries()) regress(OUTPUTS.box + i, move, WEIGHTS.box);
  regress(OUTPUTS.roll, rollDegrees / UNITS.rollDegrees, WEIGHTS.roll);
  if (elevationDegrees !== undefined)
    regress(OUTPUTS.elevation, elevationDegrees / UNITS.elevationDegrees, WEIGHTS.elevation);
  if (azimuthDegrees !== undefined) addAzimuthGradient(outputs, azimuthDegrees, azimuthSpreadDegrees, gradients);
}
