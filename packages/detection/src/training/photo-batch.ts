import { createRandom, type Image, type Random } from '@viewsphere/core';
import { chunk } from '@viewsphere/core/internal';
import { PlaneSampler } from '@viewsphere/kernels';
import type { Example, TrainingPhoto } from './examples.ts';
import { FOLDS } from './folds.ts';
import { patternImage } from './patterns.ts';
import { drawCount } from './random-draws.ts';
import { createRenderer, type RenderSubject } from './renders.ts';
import { Augmenter, type LoadedPhoto, type Scene } from './scenes.ts';

export type ImageLoader = (source: string) => Image | Promise<Image>;

/** A few photos of one fold: the unit of work that goes to a thread. */
export interface PhotoBatch<Photo = TrainingPhoto> {
  readonly photos: readonly Photo[];
  readonly fold: number;
  /** These lend their backgrounds. */
  readonly backdrops: readonly TrainingPhoto[];
  readonly mirror: boolean;
  /** The training's seed, and a number for the pass over the photos. */
  readonly seed: readonly [seed: number, pass: number];
}

export const PHOTOS_PER_BATCH = 32;
const MOST_BACKDROPS = 12;

export const hasCutOut = ({ examples }: TrainingPhoto): boolean => examples.some(({ cutOut }) => cutOut);

/** A batch's backdrops are real `scenes`: of its own fold and with no object, if there are such. */
export function dealBatches<Photo extends TrainingPhoto>(
  photos: readonly Photo[],
  scenes: readonly TrainingPhoto[],
  shared: Pick<PhotoBatch, 'mirror' | 'seed'>,
): PhotoBatch<Photo>[] {
  const random = createRandom(...shared.seed);
  const real = scenes.filter(({ pattern }) => pattern === undefined);
  return Array.from({ length: FOLDS }, (_, fold) => {
    const own = real.filter((photo) => photo.fold === fold);
    const backdrops =
      [own.filter(({ examples }) => examples.length === 0), own].find(({ length }) => length > 0) ?? real;
    const inFold = photos.filter((photo) => photo.fold === fold);
    return chunk(inFold, PHOTOS_PER_BATCH).map((batch) => ({
      photos: batch,
      fold,
      // A cut-out takes its whole background from them, so each brings another.
      backdrops: random
        .shuffle([...backdrops])
        .slice(0, Math.min(MOST_BACKDROPS, 1 + 2 * batch.filter(hasCutOut).length)),
      ...shared,
    }));
  }).flat();
}

export interface Visit<Photo> {
  readonly photo: Photo & LoadedPhoto;
  readonly backdrops: readonly LoadedPhoto[];
  readonly random: Random;
  /** The photo as it is or, where mirroring is on and asked for, mirrored. */
  view(mirrored: boolean): Scene;
  /** Every other copy is mirrored, if mirroring is on. */
  augment(example: Example, copy: number, rough: boolean): Scene;
}

export async function visitPhotos<Photo extends TrainingPhoto>(
  batch: PhotoBatch<Photo>,
  loadImage: ImageLoader,
  work: (visit: Visit<Photo>) => void,
): Promise<void> {
  const load = async <Listed extends TrainingPhoto>(
    listed: Listed,
    sampler: PlaneSampler,
  ): Promise<Listed & LoadedPhoto> => ({
    ...listed,
    image: sampler.load(listed.pattern === undefined ? await loadImage(listed.source) : patternImage(listed.pattern)),
  });
  const backdrops = await Promise.all(batch.backdrops.map((listed) => load(listed, new PlaneSampler())));
  const augmenter = new Augmenter(backdrops);
  const image = new PlaneSampler();
  for (const listed of batch.photos) {
    const photo = await load(listed, image);
    const random = createRandom(...batch.seed, photo.index);
    work({
      photo,
      backdrops,
      random,
      view: (mirrored) => (mirrored && batch.mirror ? augmenter.mirror(photo) : photo),
      augment: (example, copy, rough) =>
        augmenter.augment(photo, example, { mirrored: batch.mirror && copy % 2 === 1, rough }, random),
    });
  }
}

export interface RenderPlan {
  readonly batch: PhotoBatch;
  readonly subject: RenderSubject;
  /** How many renders go over each of the batch's photos, on average. */
  readonly count: number;
  /** Allow hiding and tilting. */
  readonly rough?: boolean;
}

export function visitRenders(
  { batch, subject, count, rough = true }: RenderPlan,
  loadImage: ImageLoader,
  work: (scene: Scene, visit: Visit<TrainingPhoto>) => void,
): Promise<void> {
  const renderer = createRenderer(subject);
  return visitPhotos(batch, loadImage, (visit) => {
    const { photo, random } = visit;
    const augmenter = new Augmenter([photo]);
    for (let left = drawCount(count, random); left > 0; left--) {
      const render = renderer(random);
      if (render) work(augmenter.stage(render, rough, random), visit);
    }
  });
}
