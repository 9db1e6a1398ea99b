import { createRandom, DIRECTIONS, InputError, type LabelledPhoto, type Size, turnDegrees } from '@viewsphere/core';
import { azimuthSector, chunk, clamp } from '@viewsphere/core/internal';
import type { ClassSettings } from '../model/class-model.ts';
import { type Example, examplesOf, mirrorExample, type TrainingPhoto, usableExamples } from './examples.ts';
import { assignFolds, FOLDS } from './folds.ts';
import type { PhotoBatch } from './photo-batch.ts';
import type { Scheduler } from './scheduler.ts';

/** What each step of a training run works with. */
export interface Training {
  readonly set: TrainingSet;
  readonly scheduler: Scheduler;
  readonly settings: ClassSettings;
  readonly onWarning?: (message: string) => void;
}

export const PHOTOS_PER_BATCH = 32;
const MOST_RARITY = 3;
const LEAST_EXAMPLES = 4 * FOLDS;

/**
 * Evens out the directions. Photos of cars, say, mostly show fronts; left alone, the model would take whatever sets
 * these photos apart from the others, such as real surroundings, as a sign of a front.
 */
function weighDirections(photos: readonly TrainingPhoto[], mirror: boolean): TrainingPhoto[] {
  const sectorOf = (degrees: number): number => azimuthSector(mirror ? Math.abs(turnDegrees(0, degrees)) : degrees);
  const rarities = [false, true].map((crops) => {
    const azimuths = photos
      .filter(({ isCrop }) => isCrop === crops)
      .flatMap(usableExamples)
      .flatMap(({ azimuthDegrees }) => azimuthDegrees ?? []);
    const counts = DIRECTIONS.map(() => 0);
    for (const degrees of azimuths) counts[sectorOf(degrees)]++;
    // Folded by the mirror, front and rear are half as wide as the other sectors.
    const density = counts.map((count, sector) => (mirror && sector % 4 !== 0 ? count / 2 : count));
    return density.map((count) => clamp(azimuths.length / DIRECTIONS.length / count, 1 / MOST_RARITY, MOST_RARITY));
  });
  return photos.map((photo) => ({
    ...photo,
    examples: photo.examples.map((example) => ({
      ...example,
      rarity: rarities[Number(photo.isCrop)][sectorOf(example.azimuthDegrees ?? 0)],
    })),
  }));
}

export class TrainingSet {
  readonly photos: readonly TrainingPhoto[];
  /** The photos that are not crops: all background comes from these. */
  readonly scenes: readonly TrainingPhoto[];
  /** Those that are not ignored, and with mirroring on their mirror images too. */
  readonly examples: readonly Example[];
  readonly #settings: ClassSettings;
  #pass = 0;

  constructor(photos: readonly LabelledPhoto[], sizes: readonly Size[], className: string, settings: ClassSettings) {
    const folds = assignFolds(photos, settings.seed);
    this.#settings = settings;
    const listed = photos.map((photo, index) => ({
      source: photo.source,
      index,
      fold: folds[index],
      ...sizes[index],
      ...examplesOf(photo, sizes[index], className),
    }));
    this.photos = weighDirections(listed, settings.mirror);
    this.scenes = this.photos.filter(({ isCrop }) => !isCrop);
    this.examples = this.photos.flatMap((photo) =>
      usableExamples(photo).flatMap((example) =>
        settings.mirror ? [example, mirrorExample(example, photo)] : [example],
      ),
    );
    const oriented = this.photos
      .flatMap(usableExamples)
      .filter(({ kind, azimuthDegrees }) => kind === 'whole' && azimuthDegrees !== undefined);
    if (oriented.length < LEAST_EXAMPLES) {
      throw new InputError(
        `training needs at least ${LEAST_EXAMPLES} boxes of "${className}" that are whole, 24 pixels tall and have an azimuth, and there are ${oriented.length}`,
      );
    }
    if (this.scenes.length < FOLDS) {
      throw new InputError(
        `training needs background as well as crops: add at least ${FOLDS} photos without a ${className}, or with room round it`,
      );
    }
  }

  /** At most `most` of the photos, chosen at random, in batches of one fold each. Every call is a new pass. */
  batches(photos: readonly TrainingPhoto[], most = Infinity): PhotoBatch[] {
    const { mirror, seed } = this.#settings;
    const pass = ++this.#pass;
    const random = createRandom(seed, pass);
    const chosen = random.shuffle([...photos]).slice(0, most);
    const empty = this.scenes.filter(({ examples }) => examples.length === 0);
    return Array.from({ length: FOLDS }, (_, fold) => {
      const inFold = (photo: TrainingPhoto): boolean => photo.fold === fold;
      const backdrops =
        [empty.filter(inFold), this.scenes.filter(inFold), this.scenes].find(({ length }) => length > 0) ?? [];
      return chunk(chosen.filter(inFold), PHOTOS_PER_BATCH).map(
        (batch): PhotoBatch => ({
          photos: batch,
          fold,
          backdrop: backdrops[random.below(backdrops.length)],
          mirror,
          seed: [seed, pass],
        }),
      );
    }).flat();
  }
}
