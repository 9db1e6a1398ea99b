import { createRandom, DIRECTIONS, turnDegrees } from '@viewsphere/core';
import { azimuthSector, clamp } from '@viewsphere/core/internal';
import type { ClassSettings } from '../model/class-model.ts';
import { spreadCoarseLabels } from './coarse-labels.ts';
import { type Example, mirrorExample, type TrainingPhoto, usableExamples } from './examples.ts';
import { dealBatches, type PhotoBatch } from './photo-batch.ts';
import type { Scheduler } from './scheduler.ts';

/** What each step of a training run works with. */
export interface Training {
  readonly set: TrainingSet;
  readonly scheduler: Scheduler;
  readonly settings: ClassSettings;
  readonly onWarning?: (message: string) => void;
}

const MOST_RARITY = 3;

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

  constructor(photos: readonly TrainingPhoto[], settings: ClassSettings) {
    this.#settings = settings;
    this.photos = weighDirections(spreadCoarseLabels(photos), settings.mirror);
    this.scenes = this.photos.filter(({ isCrop }) => !isCrop);
    this.examples = this.photos.flatMap((photo) =>
      usableExamples(photo).flatMap((example) =>
        settings.mirror ? [example, mirrorExample(example, photo)] : [example],
      ),
    );
  }

  /** At most `most` of the photos, chosen at random, in batches of one fold each. Every call is a new pass. */
  batches(photos: readonly TrainingPhoto[], most = Infinity): PhotoBatch[] {
    const { mirror, seed } = this.#settings;
    const pass = ++this.#pass;
    const chosen = createRandom(seed, pass)
      .shuffle([...photos])
      .slice(0, most);
    return dealBatches(chosen, this.scenes, { mirror, seed: [seed, pass] });
  }
}
