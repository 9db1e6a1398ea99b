// From labelled photos to training sets: sizes, folds, cut-outs and generated background.
import { InputError, type LabelledPhoto } from '@viewsphere/core';
import { chunk, clamp, groupBy } from '@viewsphere/core/internal';
import type { ClassSettings } from '../model/class-model.ts';
import { examplesOf, type TrainingPhoto, usableExamples } from './examples.ts';
import { assignFolds, FOLDS } from './folds.ts';
import { PATTERN_SIZE } from './patterns.ts';
import { PHOTOS_PER_BATCH } from './photo-batch.ts';
import type { Scheduler } from './scheduler.ts';
import { TrainingSet } from './training-set.ts';

export interface ClassPhotos {
  /** Boxes of other classes are background. */
  readonly className: string;
  readonly photos: readonly LabelledPhoto[];
}

const LEAST_EXAMPLES = 4 * FOLDS;
const PATTERNS_PER_SCENE = 0.08;
const PATTERN_RANGE = [3, 36] as const;
const CUT_OUT_PHOTOS = 2000;
/** Even a backdrop that every photo has stays in this share of the copies, since the class may be met on it. */
const KEPT_BACKDROP_SHARE = 0.15;

function checkAmounts(photos: readonly TrainingPhoto[], className: string): void {
  const { length } = photos
    .flatMap(usableExamples)
    .filter(({ kind, azimuthDegrees }) => kind === 'whole' && azimuthDegrees !== undefined);
  if (length < LEAST_EXAMPLES) {
    throw new InputError(
      `training needs at least ${LEAST_EXAMPLES} boxes of "${className}" that are whole, 24 pixels tall and have an azimuth, and there are ${length}`,
    );
  }
  if (photos.filter(({ isCrop }) => !isCrop).length < FOLDS) {
    throw new InputError(
      `training needs background as well as crops: add at least ${FOLDS} photos without a ${className}, or with room round it`,
    );
  }
}

/** The more of a class's objects separate cleanly from their backdrops, the more often each is moved off its own. */
async function addCutOuts(photos: readonly TrainingPhoto[], scheduler: Scheduler): Promise<TrainingPhoto[]> {
  const tried = photos
    .filter(({ isCrop, examples }) => !isCrop && examples.some(({ kind }) => kind === 'whole'))
    .slice(0, CUT_OUT_PHOTOS);
  const masks = (
    await scheduler.run('reading the photos', 0.01, 'cutOutExamples', chunk(tried, PHOTOS_PER_BATCH))
  ).flat();
  const whole = tried.flatMap(({ examples }) => examples.filter(({ kind }) => kind === 'whole'));
  const share = ((1 - KEPT_BACKDROP_SHARE) * masks.flat().filter(Boolean).length) / whole.length;
  const masksOf = new Map(tried.map((photo, i) => [photo, masks[i]]));
  return photos.map((photo) => ({
    ...photo,
    examples: photo.examples.map((example, i) => {
      const mask = masksOf.get(photo)?.[i];
      return mask ? { ...example, cutOut: { mask, share } } : example;
    }),
  }));
}

function listPatterns(scenes: number, firstIndex: number): TrainingPhoto[] {
  return Array.from({ length: Math.round(clamp(PATTERNS_PER_SCENE * scenes, ...PATTERN_RANGE)) }, (_, pattern) => ({
    source: `pattern ${pattern}`,
    pattern,
    index: firstIndex + pattern,
    fold: Math.floor(pattern / 2) % FOLDS,
    ...PATTERN_SIZE,
    isCrop: false,
    examples: [],
  }));
}

/** A photo that several classes list has one index and one fold in them all. */
export async function prepareSets(
  classes: readonly ClassPhotos[],
  scheduler: Scheduler,
  settings: ClassSettings,
): Promise<TrainingSet[]> {
  const listings = [
    ...groupBy(
      classes.flatMap(({ photos }) => photos),
      ({ source }) => source,
    ),
  ];
  const sources = listings.map(([source]) => source);
  const indices = new Map(sources.map((source, index) => [source, index]));
  const folds = assignFolds(
    listings.map(([source, same]) => ({ source, labels: same.flatMap(({ labels }) => labels) })),
    settings.seed,
  );
  const sizes = (
    await scheduler.run('reading the photos', 0.01, 'measurePhotos', chunk(sources, PHOTOS_PER_BATCH))
  ).flat();
  const sets: TrainingSet[] = [];
  for (const { className, photos } of classes) {
    const listed = photos.map((photo): TrainingPhoto => {
      const index = indices.get(photo.source) ?? 0;
      return {
        source: photo.source,
        index,
        fold: folds[index],
        ...sizes[index],
        ...examplesOf(photo, sizes[index], className),
      };
    });
    checkAmounts(listed, className);
    const patterns = listPatterns(listed.filter(({ isCrop }) => !isCrop).length, sources.length);
    sets.push(
      new TrainingSet([...(await addCutOuts(listed, scheduler.part(1 / classes.length))), ...patterns], settings),
    );
  }
  return sets;
}
