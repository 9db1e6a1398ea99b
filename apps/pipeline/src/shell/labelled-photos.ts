import { InputError, type LabelledPhoto, type Size, ViewsphereError } from '@viewsphere/core';
import { type Annotations, checkPhotoSize, isEmptyBox, readAnnotations, type Split } from '@viewsphere/io';
import { plural, reportFailure, say } from './messages.ts';

/** Reads annotations. Of a data set that comes divided, it takes the first of the `splits` that it has. */
export async function readSplit(path: string, splits: readonly Split[], imagesFolder?: string): Promise<Annotations> {
  const annotations = await readAnnotations(path, { imagesFolder });
  const empty = annotations.coco.annotations.filter(({ bbox }) => isEmptyBox(bbox));
  if (empty.length > 0) {
    say(
      `${path}: leaving out ${plural(empty.length, 'box', 'boxes')} with no width or height, such as annotation ${empty[0].id}`,
    );
  }
  const present = new Set(annotations.photos.map(({ split }) => split));
  const split = splits.find((wanted) => present.has(wanted));
  if (!split || present.size === 1) return annotations;
  const photos = annotations.photos.filter((photo) => photo.split === split);
  say(`${path}: taking its ${split} part, ${photos.length} of ${plural(annotations.photos.length, 'image')}`);
  return { ...annotations, photos };
}

/** A line for each photo that cannot be read, or whose size contradicts its annotations. */
export async function findPhotoFaults(
  photos: readonly LabelledPhoto[],
  readSize: (path: string) => Promise<Size>,
): Promise<string[]> {
  const faults: string[] = [];
  for (const photo of photos) {
    try {
      checkPhotoSize(photo, await readSize(photo.source));
    } catch (error) {
      if (!(error instanceof ViewsphereError)) throw error;
      faults.push(error.message);
    }
  }
  return faults;
}

/** Lists all the faults, and then stops. */
export function stopOnFaults(faults: readonly string[]): void {
  if (faults.length === 0) return;
  for (const fault of faults) reportFailure(fault);
  const areMissing = faults.filter((fault) => /\.(jpe?g|png|webp): no such file/i.test(fault)).length > 1;
  const advice = areMissing ? '; if the images are elsewhere, name their folder with --images' : '';
  throw new InputError(`stopped before starting, as ${plural(faults.length, 'file')} cannot be used${advice}`);
}
