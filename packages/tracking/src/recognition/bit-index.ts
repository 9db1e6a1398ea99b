// The poster's index: hash on the bit positions that stay the same within a keypoint and differ between keypoints.
// One table would lose most matches to a single wrong bit, so there are several, on different positions.

import { createRandom } from '@viewsphere/core';
import { joinArrays } from '@viewsphere/core/internal';
import { CLASS_BYTES, type ClassSearch, DESCRIPTOR_BYTES, indexClasses } from '@viewsphere/kernels';
import type { InstanceModel, LearntView } from '../model/model.ts';
import { checkModel } from '../model/model.ts';
import { BITS, classCeilings } from './keypoint-classifier.ts';

const TABLES = 12;
const MIN_KEY_BITS = 12;
/** A fuller bucket holds only featureless patches, and would make the time grow with the model. */
const BUCKET_LIMIT = 24;
/** Positions are judged on at most this many classes. */
const JUDGED_CLASSES = 1000;

/** The better half of the bit positions: those that are most stable and telling. */
function rankBits(classes: Uint8Array): Uint8Array {
  const step = CLASS_BYTES * Math.ceil(classes.length / CLASS_BYTES / JUDGED_CLASSES);
  const separations = new Float64Array(BITS).map((_, bit) => {
    const shift = bit % (BITS / DESCRIPTOR_BYTES);
    let [sureOnes, sureZeros] = [0, 0];
    for (let at = bit >> 3; at < classes.length; at += step) {
      const sure = (classes[at + DESCRIPTOR_BYTES] >> shift) & 1;
      const one = (classes[at] >> shift) & 1;
      sureOnes += sure & one;
      sureZeros += sure & ~one;
    }
    // The pairs of classes that this bit reliably tells apart.
    return sureOnes * sureZeros;
  });
  return Uint8Array.from(separations.keys())
    .sort((a, b) => separations[b] - separations[a] || a - b)
    .slice(0, BITS / 2);
}

/** Finds the likeliest class of each descriptor, through the index or by trying them all. */
export function createClassSearch(views: readonly LearntView[], isIndexed = true): ClassSearch {
  const classes = joinArrays(
    Uint8Array,
    views.map(({ keypoints }) => keypoints.classes),
  );
  const ceilings = classCeilings(classes);
  if (!isIndexed) return indexClasses(classes, ceilings, [[]], ceilings.length);
  const rankedBits = rankBits(classes);
  // Keys lengthen with the number of classes, which keeps buckets small.
  const keyBits = Math.max(Math.round(Math.log2(ceilings.length)), MIN_KEY_BITS);
  const random = createRandom(0);
  const keys = Array.from({ length: TABLES }, () => random.shuffle(Array.from(rankedBits)).slice(0, keyBits));
  return indexClasses(classes, ceilings, keys, BUCKET_LIMIT);
}

/**
 * The poster's keypoint classifier by itself. For each 32-byte descriptor it gives the likeliest of the model's
 * keypoints, counted through the views in the order of `describeViews`, or −1 if the index met none.
 */
export function createKeypointClassifier(
  model: InstanceModel,
  { indexed = true } = {},
): (descriptors: Uint8Array) => Int32Array {
  checkModel(model);
  const search = createClassSearch(
    model.objects.flatMap(({ views }) => views),
    indexed,
  );
  return (descriptors) => search(descriptors).filter((_, at) => at % 2 === 0);
}
