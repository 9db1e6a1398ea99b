// Section 6 of the poster: each keypoint is a class, and each bit of the descriptor an independent feature, with
//   P(bit = 1 | class) = (ones + Nc) / (samples + 2·Nc).
// That probability is stored in two bits, as the likely value with either 0.9 or 0.63. Their log-odds are as 4 to 1,
// so a descriptor's log-likelihood is a class's ceiling less a weighted count of wrong bits.

import { logOdds, sigmoid } from '@viewsphere/core/internal';
import { CLASS_BYTES, DESCRIPTOR_BYTES, mergeDescriptors, nearestByHamming } from '@viewsphere/kernels';
import type { KeypointClasses } from '../model/keypoint-coding.ts';
import { MAX_UNIT_PIXELS } from '../model/model.ts';
import type { SeenKeypoints } from './view-matching.ts';

/** The poster's Nc, which keeps a bit seen a few times from seeming certain. */
const PRIOR_COUNT = 0.5;
const RELIABLE = 0.9;
const UNRELIABLE = sigmoid(logOdds(RELIABLE) / 4);
/** Probabilities above this are stored as reliable. */
const RELIABLE_FROM = 0.8;
/** One unit of cost or score, in nats. */
const UNIT = logOdds(UNRELIABLE);
/** The size at which `asSeen` shows a view. */
export const NOMINAL_UNIT_PIXELS = MAX_UNIT_PIXELS / 2;
export const BITS = 8 * DESCRIPTOR_BYTES;

/** Builds `count` classes from descriptors and the class of each (−1 for none). */
export function trainClasses(descriptors: Uint8Array, owners: Int32Array, count: number): Uint8Array {
  return mergeDescriptors(descriptors, owners, count, (samples) =>
    Math.ceil(RELIABLE_FROM * (samples + 2 * PRIOR_COUNT) - PRIOR_COUNT),
  );
}

/** Each class's score for a descriptor with no wrong bit: its log-likelihood over that of coin tosses. */
export function classCeilings(classes: Uint8Array): Int16Array {
  // The distance of each half of a class from all zeros is its number of ones.
  const ones = nearestByHamming(classes, new Uint8Array(DESCRIPTOR_BYTES));
  const [sure, unsure] = [RELIABLE, UNRELIABLE].map((probability) => Math.log(2 * probability) / UNIT);
  return new Int16Array(classes.length / CLASS_BYTES).map((_, i) =>
    Math.round(BITS * unsure + ones[6 * i + 4] * (sure - unsure)),
  );
}

/** Each class's likeliest descriptor. */
export function likelyDescriptors(classes: Uint8Array): Uint8Array {
  const descriptors = new Uint8Array(classes.length / 2);
  for (let at = 0; at < classes.length; at += CLASS_BYTES)
    descriptors.set(classes.subarray(at, at + DESCRIPTOR_BYTES), at / 2);
  return descriptors;
}

/** Learnt keypoints as if they had been detected in a frame, so that views can be matched with each other. */
export function asSeen({ count, points, scales, angles, classes }: KeypointClasses): SeenKeypoints {
  const inPixels = (value: number): number => value * NOMINAL_UNIT_PIXELS;
  return {
    count,
    points: points.map(inPixels),
    scales: scales.map(inPixels),
    angles,
    descriptors: likelyDescriptors(classes),
  };
}
