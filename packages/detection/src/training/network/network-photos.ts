// The photos of all the network's classes as one list, and how a round's crops are spread over them.
import type { Box } from '@viewsphere/core';
import { groupBy, sum } from '@viewsphere/core/internal';
import type { Example, TrainingPhoto } from '../examples.ts';
import type { TrainingSet } from '../training-set.ts';

export interface ClassExample extends Example {
  /** Which of the network's classes it is. */
  readonly head: number;
  /** How many crops to take of it in a round, on average. */
  readonly crops: number;
}

/** Background that the network has taken for an object. */
export interface HardWindow {
  readonly box: Box;
  readonly head: number;
  /** How many crops to take of it in a round. Until they are spread, its worth beside the others. */
  readonly crops: number;
}

export interface NetworkPhoto extends TrainingPhoto {
  readonly examples: readonly ClassExample[];
  /** For each class, whether its objects in this photo are boxed. */
  readonly isLabelled: readonly boolean[];
  /** For each class, its templates' boxes, best first. */
  readonly proposals: readonly Float32Array[];
  readonly hardWindows: readonly HardWindow[];
}

const KIND_WORTH = { whole: 1, partial: 0.6, ignored: 0 };
/** Two crops without surroundings teach about as much as one object in its own. */
const CROP_WORTH = 1 / 2;

export function mergePhotos(sets: readonly TrainingSet[]): NetworkPhoto[] {
  const listed = sets.flatMap(({ photos }, head) => photos.map((photo) => ({ photo, head })));
  return [...groupBy(listed, ({ photo }) => photo.index).values()].map((same) => ({
    ...same[0].photo,
    examples: same.flatMap(({ photo, head }) => photo.examples.map((example) => ({ ...example, head, crops: 0 }))),
    isLabelled: sets.map((_, head) => same[0].photo.pattern !== undefined || same.some((own) => own.head === head)),
    proposals: [],
    hardWindows: [],
  }));
}

function totalByGroup(
  photos: readonly NetworkPhoto[],
  worthOf: (example: Example) => number,
): (photo: NetworkPhoto, head: number) => number {
  const totals: number[] = [];
  const groupOf = ({ isCrop }: NetworkPhoto, head: number): number => 2 * head + Number(isCrop);
  for (const photo of photos) {
    for (const example of photo.examples)
      totals[groupOf(photo, example.head)] = (totals[groupOf(photo, example.head)] ?? 0) + worthOf(example);
  }
  return (photo, head) => totals[groupOf(photo, head)];
}

/**
 * Shares `crops` among the examples in `chosen`. A class's share grows with the root of its examples in `all`, so
 * that a small class is neither drowned nor learnt by heart, and rare directions get more.
 */
export function spreadCrops(
  chosen: readonly NetworkPhoto[],
  all: readonly NetworkPhoto[],
  crops: number,
): NetworkPhoto[] {
  const worthOf = ({ kind, rarity = 1 }: Example): number => KIND_WORTH[kind] * Math.sqrt(rarity);
  const [inAll, inChosen] = [all, chosen].map((photos) => totalByGroup(photos, worthOf));
  const shares = chosen.map((photo) =>
    photo.examples.map((example) => {
      const worth = worthOf(example);
      return (
        worth &&
        (worth * Math.sqrt(inAll(photo, example.head) * (photo.isCrop ? CROP_WORTH : 1))) /
          inChosen(photo, example.head)
      );
    }),
  );
  const total = sum(shares.flat()) || 1;
  return chosen.map((photo, i) => ({
    ...photo,
    examples: photo.examples.map((example, k) => ({ ...example, crops: (crops * shares[i][k]) / total })),
  }));
}

/** More would only be learnt by heart. */
const MOST_CROPS_OF_A_WINDOW = 3;

/** Shares `crops` among the photos' hard windows. */
export function spreadHardCrops(photos: readonly NetworkPhoto[], crops: number): NetworkPhoto[] {
  const total = sum(photos.flatMap(({ hardWindows }) => hardWindows.map((window) => window.crops)));
  const gain = Math.min(crops / total, MOST_CROPS_OF_A_WINDOW);
  return photos.map((photo) => ({
    ...photo,
    hardWindows: photo.hardWindows.map((window) => ({ ...window, crops: gain * window.crops })),
  }));
}
