import type { PartEvidence, Proposal } from '@viewsphere/appearance/internal';
import type { Box, ObjectView } from '@viewsphere/core';
import { clamp, mean } from '@viewsphere/core/internal';
import type { Place, Prediction } from '../extractors/extractor.ts';

/** A proposal, read once. `box` is the corrected box and `weight` the probability that it is an object. */
export interface ScreenedWindow {
  readonly proposal: Proposal;
  readonly prediction: Prediction;
  readonly box: Box;
  readonly weight: number;
}

export interface PoseHypothesis {
  readonly direction: number;
  readonly view: ObjectView;
  readonly box: Box;
  readonly likelihood: number;
  readonly coverage: number;
}

/** All that is known of one possible object. Its boxes are the whole object's, and may reach past the image. */
export interface Candidate extends Place {
  /** The windows that mean shift merged, best first. */
  readonly windows: readonly ScreenedWindow[];
  /** A candidate too unlikely to be examined has only its best window's prediction. */
  readonly isExamined: boolean;
  readonly predictions: readonly Prediction[];
  /** Only for likely candidates. */
  readonly parts?: PartEvidence;
  /** From `readRedSpots`, for likely candidates in colour. */
  readonly redSpots?: number;
  /** Only for likely candidates, with geometry. The best-voted base viewpoint comes first. */
  readonly poses: readonly PoseHypothesis[];
}

/** The mean of each extractor's predictions, with this share for the network's. NaN if none has the value. */
function blend(
  predictions: readonly Prediction[],
  networkShare: number,
  numberOf: (prediction: Prediction) => number | undefined,
): number {
  const [network, daisy] = ['network', 'daisy'].map((name) =>
    mean(predictions.flatMap((prediction) => (prediction.extractor === name ? (numberOf(prediction) ?? []) : []))),
  );
  if (Number.isNaN(network) || Number.isNaN(daisy)) return Number.isNaN(network) ? daisy : network;
  return daisy + networkShare * (network - daisy);
}

export function readBox(predictions: readonly Prediction[], networkShare: number): Box {
  const along = (i: number): number => blend(predictions, networkShare, ({ box }) => box[i]);
  return [along(0), along(1), along(2), along(3)];
}

/** The elevation that appearance suggests, if it can. */
export function readElevation(predictions: readonly Prediction[], networkShare: number): number | undefined {
  const degrees = blend(predictions, networkShare, ({ elevationDegrees }) => elevationDegrees);
  return Number.isNaN(degrees) ? undefined : clamp(degrees, -90, 90);
}

/** Only the network can tell. */
export function readRoll(predictions: readonly Prediction[]): number {
  return blend(predictions, 1, ({ rollDegrees }) => rollDegrees);
}

export function meanBox(boxes: readonly Box[]): Box {
  const along = (i: number): number => mean(boxes.map((box) => box[i]));
  return [along(0), along(1), along(2), along(3)];
}
