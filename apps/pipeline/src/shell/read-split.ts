import { plural } from '@viewsphere/core/internal';
import { type Annotations, readAnnotations, type Split } from '@viewsphere/io';
import { isEmptyBox } from '@viewsphere/io/internal';
import { say } from './messages.ts';

/** Reads annotations. Of a data set that comes divided, it takes the first of the `splits` that it has. */
export async function readSplit(path: string, splits: readonly Split[], imagesFolder?: string): Promise<Annotations> {
  const annotations = await readAnnotations(path, { imagesFolder });
  const empty = annotations.coco.annotations.filter(({ bbox }) => isEmptyBox(bbox));
  if (empty.length > 0) {
    say(
      `${path}: leaving out ${plural(empty.length, 'box', 'boxes')} with no width or height, such as annotation ${empty[0].id}`,
    );
  }
  // Only CVAT gives every shape this attribute.
  const masks = annotations.coco.annotations.filter(
    ({ iscrowd, segmentation, attributes }) =>
      iscrowd && Object.hasOwn(segmentation ?? {}, 'counts') && attributes?.occluded !== undefined,
  );
  if (masks.length > 0) {
    say(
      `${path}: ignoring ${plural(masks.length, 'mask')} with "iscrowd": 1, which CVAT gives every mask; if each is one object, change that to 0`,
    );
  }
  const present = new Set(annotations.photos.map(({ split }) => split));
  const split = splits.find((wanted) => present.has(wanted));
  if (!split || present.size === 1) return annotations;
  const photos = annotations.photos.filter((photo) => photo.split === split);
  say(`${path}: taking its ${split} part, ${photos.length} of ${plural(annotations.photos.length, 'image')}`);
  return { ...annotations, photos };
}
