import { InputError } from '@viewsphere/core';
import { plural } from '@viewsphere/core/internal';
import { type AnnotatedPhoto, type Annotations, readAnnotations, type Split } from '@viewsphere/io';
import { isEmptyBox } from '@viewsphere/io/internal';
import { say } from './messages.ts';

/** Reads annotations. Of a data set that comes divided, it takes the first of the `splits` that has labels. */
export async function readSplit(path: string, splits: readonly Split[], imagesFolder?: string): Promise<Annotations> {
  const annotations = await readAnnotations(path, { imagesFolder });
  const empty = annotations.coco.annotations.filter(({ bbox }) => isEmptyBox(bbox));
  if (empty.length > 0) {
    say(
      `${path}: leaving out ${plural(empty.length, 'box', 'boxes')} with no width or height, such as annotation ${empty[0].id}`,
    );
  }
  return takeSplit(path, annotations, splits);
}

function takeSplit(path: string, annotations: Annotations, wanted: readonly Split[]): Annotations {
  const { photos: all, missingSplits = [] } = annotations;
  if (wanted.length === 0) return annotations;
  const partOf = (split: Split): AnnotatedPhoto[] => all.filter((photo) => photo.split === split);
  // A test part often comes without its labels.
  const split = wanted.find((one) => partOf(one).some(({ labels }) => labels.length > 0));
  const missing = (split ? [split] : wanted)
    .flatMap((part) => missingSplits.filter((one) => one.split === part))
    .at(-1);
  if (missing) throw new InputError(`${path}: its ${missing.split} part has no images in ${missing.path}`);
  if (!split) {
    const present = [...new Set(all.flatMap((photo) => photo.split ?? []))];
    if (present.length > 0)
      say(`${path}: it has no labelled ${wanted.join(' or ')} part, only ${present.join(' and ')} images`);
    return annotations;
  }
  const photos = partOf(split);
  if (photos.length < all.length)
    say(`${path}: taking its ${split} part, ${photos.length} of ${plural(all.length, 'image')}`);
  return { ...annotations, photos };
}
