import { type Image, InputError } from '@viewsphere/core';
import { countVectors } from '@viewsphere/core/internal';
import { followingModule } from '../generated/following.ts';
import { toGrey } from '../grey.ts';
import { withKernel } from '../kernel.ts';

/** A track is x and y in the first image, its shift in x and y, the correlation reached, and the patch's texture. */
export const TRACK_LENGTH = 6;

/** A warped patch is followed at most this far, in pixels of the level. */
const MAX_SHIFT = 24;
/** A warp is where a point is expected in the second image, then ∂x/∂x, ∂x/∂y, ∂y/∂x and ∂y/∂y there. */
export const WARP_LENGTH = 6;

/** An affine map for each track, and the second image's size over the one that the maps lead to. */
export interface PatchWarps {
  readonly warps: Float32Array;
  readonly zoom: number;
}

/** The rows that warped patches can reach, so that only those are copied. */
function rowsReached({ warps, zoom }: PatchWarps, reach: number, height: number): [number, number] {
  let [top, bottom] = [height, 0];
  for (let at = 0; at < warps.length; at += WARP_LENGTH) {
    const half = reach * (Math.abs(warps[at + 4]) + Math.abs(warps[at + 5]));
    if ((warps[at + 1] - half) * zoom < top) top = (warps[at + 1] - half) * zoom;
    if ((warps[at + 1] + half) * zoom > bottom) bottom = (warps[at + 1] + half) * zoom;
  }
  return [Math.max(0, Math.floor(top) - 1), Math.min(height, Math.ceil(bottom) + 1)];
}

/** Improves each track's shift in place, on one level of two pyramids: `zoom` is that level's size over the first's. */
export function alignPatches(
  first: Image,
  second: Image,
  zoom: number,
  side: number,
  tracks: Float32Array,
  warped?: PatchWarps,
): void {
  const count = countVectors('the tracks', tracks, TRACK_LENGTH);
  if (![8, 16, 24].includes(side)) throw new InputError(`a patch is 8, 16 or 24 pixels wide, not ${side}`);
  if (!(zoom > 0 && zoom <= 1)) throw new InputError(`the zoom must be above 0 and at most 1, not ${zoom}`);
  if (warped && warped.warps.length !== count * WARP_LENGTH) throw new InputError('each track needs one warp');
  const [a, b] = [toGrey(first), toGrey(second)];
  const [top, bottom] = warped ? rowsReached(warped, (side / 2 + MAX_SHIFT) / zoom, b.height) : [0, b.height];
  if (Math.min(a.width, a.height) < side + 2 || Math.min(b.width, bottom - top) < (warped ? 2 : side + 2)) return;
  withKernel(followingModule, (kernel) => {
    const [at, firstAt] = [kernel.put(tracks), kernel.put(a.data)];
    const secondAt = kernel.put(b.data.subarray(top * b.width, bottom * b.width));
    const [scratch, warpsAt] = [kernel.allocate(8 * side * side), warped ? kernel.put(warped.warps) : 0];
    // biome-ignore format: grouped by meaning
    kernel.run.alignPatches(
      firstAt, a.width, a.height, secondAt, b.width, bottom - top,
      zoom, side, at, count, scratch, warpsAt, warped?.zoom ?? 1, top,
    );
    kernel.read(at, tracks);
  });
}
