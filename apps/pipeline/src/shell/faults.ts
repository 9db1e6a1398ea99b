import { InputError, type LabelledPhoto, type Size, ViewsphereError } from '@viewsphere/core';
import { checkPhotoSize } from '@viewsphere/io';
import { inOrder } from '../workers/in-order.ts';
import { reportFailure } from './messages.ts';
import { withProgress } from './progress.ts';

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
