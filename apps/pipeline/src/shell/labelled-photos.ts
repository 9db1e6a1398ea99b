import { InputError, type LabelledPhoto, type Size, ViewsphereError } from '@viewsphere/core';
import { type Annotations, checkPhotoSize, isEmptyBox, readAnnotations, type Split } from '@viewsphere/io';
import { inOrder } from '../workers/in-order.ts';
import { plural, reportFailure, say } from './messages.ts';
import { withProgress } from './progress.ts';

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

/** Collects what is wrong with a command's files, so that all of it can be listed before the long work starts. */
export class Faults {
  readonly messages: string[] = [];

  /** Gives the result of `work`, or notes its fault and gives undefined. */
  async collect<Result>(work: () => Result | Promise<Result>): Promise<Result | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof ViewsphereError)) throw error;
      this.messages.push(error.message);
      return undefined;
    }
  }

  /** Notes each photo that cannot be read, or whose size contradicts its annotations. */
  async checkPhotos(
    photos: readonly LabelledPhoto[],
    readSize: (path: string) => Promise<Size>,
    atOnce = 1,
  ): Promise<void> {
    const sizes = inOrder(photos, atOnce, async (photo) => ({
      photo,
      size: await readSize(photo.source).catch((error: Error) => error),
    }));
    await withProgress(async (onProgress) => {
      let done = 0;
      for await (const { photo, size } of sizes) {
        await this.collect(() => ('width' in size ? checkPhotoSize(photo, size) : Promise.reject(size)));
        onProgress({ stage: 'checking the photos', fraction: ++done / photos.length });
      }
    });
  }

  report(): void {
    for (const message of this.messages) reportFailure(message);
  }

  stopIfAny(): void {
    if (this.messages.length === 0) return;
    if (this.messages.length === 1) throw new InputError(this.messages[0]);
    this.report();
    const areMissing = this.messages.some((message) => /\.(jpe?g|png|webp): no such file/i.test(message));
    const advice = areMissing ? '; if the images are elsewhere, name their folder with --images' : '';
    throw new InputError(`stopped before starting, because of these ${this.messages.length} faults${advice}`);
  }
}
