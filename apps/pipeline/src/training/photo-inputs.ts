// Reads the training photos and collects every fault, so that a user can mend them in one go.

import { resolve } from 'node:path';
import type { LabelledPhoto, Size } from '@viewsphere/core';
import { readImage, readImageSize, selectClass } from '@viewsphere/io';
import { checkClassOccurs } from '@viewsphere/io/internal';
import type { Faults } from '../shell/faults.ts';
import { readSplit } from '../shell/read-split.ts';

/** A photo that is listed twice gets the boxes of both, or each listing would make the other's objects background. */
function mergeRepeats(photos: readonly LabelledPhoto[]): LabelledPhoto[] {
  const merged = new Map<string, LabelledPhoto>();
  for (const photo of photos) {
    const first = merged.get(resolve(photo.source));
    const known = new Set(first?.labels.map(({ box }) => box.join()));
    const labels = [...(first?.labels ?? []), ...photo.labels.filter(({ box }) => !known.has(box.join()))];
    merged.set(resolve(photo.source), { ...photo, ...first, labels });
  }
  return [...merged.values()];
}

/** Decodes the whole photo, since a header says nothing of a file that is cut short. */
async function decodedSize(path: string): Promise<Size> {
  await readImage(path);
  return readImageSize(path);
}

export async function readTrainingPhotos(
  paths: readonly string[],
  { class: className, images, threads }: { readonly class: string; readonly images?: string; readonly threads: number },
  faults: Faults,
): Promise<{ photos: LabelledPhoto[]; files: string[] }> {
  const sets = [];
  for (const path of paths) sets.push(await faults.collect(() => readSplit(path, ['train'], images)));
  const read = sets.filter((set) => set !== undefined);
  if (read.length === sets.length)
    await faults.collect(() =>
      checkClassOccurs(
        read.flatMap((set) => set.photos),
        className,
      ),
    );
  const photos = mergeRepeats(read.flatMap((set) => selectClass(set, className)));
  await faults.checkPhotos(photos, decodedSize, threads);
  return { photos, files: [...read.flatMap(({ files }) => files), ...photos.map(({ source }) => source)] };
}
