import { createRandom, type Image, type Random } from '@viewsphere/core';
import { PlaneSampler } from '@viewsphere/kernels';
import type { Example, TrainingPhoto } from './examples.ts';
import { type LoadedPhoto, type Scene, Studio } from './scenes.ts';

export type ImageLoader = (source: string) => Image | Promise<Image>;

/** A few photos of one fold: the unit of work that goes to a thread. */
export interface PhotoBatch {
  readonly photos: readonly TrainingPhoto[];
  readonly fold: number;
  readonly backdrop: TrainingPhoto;
  readonly mirror: boolean;
  /** The training's seed, and a number for the pass over the photos. */
  readonly seed: readonly [seed: number, pass: number];
}

export interface Visit {
  readonly photo: LoadedPhoto;
  readonly random: Random;
  /** The photo as it is or, where mirroring is on and asked for, mirrored. */
  view(mirrored: boolean): Scene;
  /** Every other shot is mirrored, if mirroring is on. */
  shoot(example: Example, shot: number, rough: boolean): Scene;
}

export async function visitPhotos(
  batch: PhotoBatch,
  loadImage: ImageLoader,
  work: (visit: Visit) => void,
): Promise<void> {
  const studio = new Studio({
    ...batch.backdrop,
    image: new PlaneSampler().load(await loadImage(batch.backdrop.source)),
  });
  const image = new PlaneSampler();
  for (const listed of batch.photos) {
    const photo = { ...listed, image: image.load(await loadImage(listed.source)) };
    const random = createRandom(...batch.seed, photo.index);
    work({
      photo,
      random,
      view: (mirrored) => (mirrored && batch.mirror ? studio.mirror(photo) : photo),
      shoot: (example, shot, rough) =>
        studio.shoot(photo, example, { mirrored: batch.mirror && shot % 2 === 1, rough }, random),
    });
  }
}
