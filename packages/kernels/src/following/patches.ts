import { type Image, InputError } from '@viewsphere/core';
import { countVectors } from '@viewsphere/core/internal';
import { followingModule } from '../generated/following.ts';
import { toGrey } from '../grey.ts';
import { withKernel } from '../kernel.ts';

/** A track is x and y in the first image, its shift in x and y, the correlation reached, and the patch's texture. */
export const TRACK_LENGTH = 6;

/** Improves each track's shift in place, on one level of two pyramids: `zoom` is that level's size over the first's. */
export function alignPatches(first: Image, second: Image, zoom: number, side: number, tracks: Float32Array): void {
  const count = countVectors('the tracks', tracks, TRACK_LENGTH);
  if (![8, 16, 24].includes(side)) throw new InputError(`a patch is 8, 16 or 24 pixels wide, not ${side}`);
  if (!(zoom > 0 && zoom <= 1)) throw new InputError(`the zoom must be above 0 and at most 1, not ${zoom}`);
  const [a, b] = [toGrey(first), toGrey(second)];
  if (Math.min(a.width, a.height, b.width, b.height) < side + 2) return;
  withKernel(followingModule, (kernel) => {
    const at = kernel.put(tracks);
    const images = [kernel.put(a.data), a.width, a.height, kernel.put(b.data), b.width, b.height] as const;
    kernel.run.alignPatches(...images, zoom, side, at, count, kernel.allocate(8 * side * side));
    kernel.read(at, tracks);
  });
}
