import { chooseWindowShape } from '@viewsphere/appearance/internal/training';
import { joinArrays, median } from '@viewsphere/core/internal';
import { aspectOf } from './examples.ts';
import type { Training } from './training-set.ts';
import type { Describing } from './window-samples.ts';

const PHOTOS = 600;
const SAMPLES = 60_000;
const MOST_PER_WINDOW = 400;

export async function trainCodebooks({ set, scheduler, settings }: Training): Promise<Describing> {
  const stage = 'learning the codebooks';
  const shape = chooseWindowShape(median(set.examples.filter(({ kind }) => kind === 'whole').map(aspectOf)));
  const perWindow = Math.min(MOST_PER_WINDOW, Math.ceil(SAMPLES / Math.min(PHOTOS, set.photos.length)));
  const inputs = set.batches(set.photos, PHOTOS).map((batch) => ({ batch, shape, perWindow }));
  const samples = joinArrays(Int16Array, await scheduler.run(stage, 0.01, 'sampleDescriptors', inputs), true);
  const [codebooks] = await scheduler.run(stage, 0.01, 'learnCodebooks', [
    { samples, sizes: settings, seed: settings.seed },
  ]);
  return { shape, codebooks };
}
