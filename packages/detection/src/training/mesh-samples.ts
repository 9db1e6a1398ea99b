import { azimuthHarmonics } from '@viewsphere/appearance/internal';
import type { LinearModel } from '@viewsphere/appearance/internal/training';
import { mean } from '@viewsphere/core/internal';
import { BLOCK_VALUES, type SparseRow } from '@viewsphere/kernels';
import type { PhotoBatch } from './photo-batch.ts';
import type { RenderSubject } from './renders.ts';
import type { Training, TrainingSet } from './training-set.ts';
import { type Describing, unpackSamples, type WindowSamples } from './window-samples.ts';

export interface NamedSubject extends RenderSubject {
  readonly name: string;
}

const RENDERS_PER_EXAMPLE = 6;
const MOST_RENDERS = 3000;
const BACKDROPS = 90;

export function countRenders({ examples }: TrainingSet): number {
  return Math.min(MOST_RENDERS, RENDERS_PER_EXAMPLE * examples.length);
}

/** For one of the meshes, the photos to render it over, and how often on each. */
export function planRenders(set: TrainingSet, meshCount: number): { batch: PhotoBatch; count: number }[] {
  const empty = set.scenes.filter(({ examples }) => examples.length === 0);
  const backdrops = empty.length >= 10 ? empty : set.scenes;
  const photos = Math.min(backdrops.length, Math.ceil(BACKDROPS / meshCount));
  return set.batches(backdrops, photos).map((batch) => ({ batch, count: countRenders(set) / meshCount / photos }));
}

function score({ weights, bias }: LinearModel, { blocks, values }: SparseRow): number {
  let total = bias;
  for (let i = 0; i < values.length; i++)
    total += values[i] * weights[blocks[i >> 4] * BLOCK_VALUES + (i % BLOCK_VALUES)];
  return total;
}

/** Above 0 if the photos' model mostly sees the renders' fronts as fronts. */
function agreement(packs: readonly WindowSamples[], frontHeads: readonly LinearModel[]): number {
  return mean(
    unpackSamples(packs).map((sample) => {
      const truth = azimuthHarmonics(sample.example?.azimuthDegrees ?? 0);
      return truth[0] * score(frontHeads[0], sample) + truth[1] * score(frontHeads[1], sample);
    }),
  );
}

/**
 * Windows on renders of the oriented meshes. `frontHeads` give the cosine and sine of the azimuth, as learnt from photos
 * alone. A mesh that they find back to front would teach the wrong thing, so it is left out.
 */
export async function learnFromMeshes(
  { set, scheduler, onWarning }: Training,
  describing: Describing,
  meshes: readonly NamedSubject[],
  frontHeads: readonly LinearModel[],
): Promise<{ packs: WindowSamples[]; trusted: NamedSubject[] }> {
  const sampling = meshes.map(async (subject) => {
    const inputs = planRenders(set, meshes.length).map((plan) => ({ ...plan, describing, subject }));
    const packs = await scheduler.run('rendering the meshes', 0.06 / meshes.length, 'sampleRenders', inputs);
    if (agreement(packs, frontHeads) > 0) return packs;
    onWarning?.(
      `${subject.name} may be back to front: its front looks more like the photos' rears, so only its outline is used`,
    );
    return [];
  });
  const taught = await Promise.all(sampling);
  return { packs: taught.flat(), trusted: meshes.filter((_, i) => taught[i].length > 0) };
}
