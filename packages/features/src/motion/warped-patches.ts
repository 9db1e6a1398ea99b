// Lucas-Kanade for patches that each have their own affine warp, as the pieces of a turned solid do (Klein and
// Murray 2007, section 5.3).

import { clamp } from '@viewsphere/core/internal';
import { alignPatches, TRACK_LENGTH, WARP_LENGTH } from '@viewsphere/kernels';
import { octaveFor, type Pyramid } from './pyramid.ts';

/** The first image is halved once the second shows it this much smaller, while it keeps a few patches a side. */
const HALVING_ZOOM = 0.6;
const MIN_SIDE = 24;

export interface WarpedPatches {
  /** Where each patch is in the second image, as x and y in turn. */
  readonly pixels: Float32Array;
  /** How alike the two patches are, from −1 to 1. One that leaves either image gets 0. */
  readonly correlations: Float32Array;
  /** How far each lay from where it was expected, in pixels of the patch. */
  readonly shifts: Float32Array;
  /** The size of a patch's pixel in the second image, and in the first. */
  readonly secondStep: number;
  readonly firstStep: number;
}

/**
 * Finds the patches round `points` of the first image in the second. `warps` has six numbers for each: where it is
 * expected, and the derivative of that place by rows. Each of the `octaves` doubles the reach of about three pixels.
 */
export function findWarpedPatches(
  first: Pyramid,
  second: Pyramid,
  points: ArrayLike<number>,
  warps: Float32Array,
  { octaves = 1, patchPixels = 8 }: { readonly octaves?: number; readonly patchPixels?: 8 | 16 | 24 } = {},
): WarpedPatches {
  const count = points.length / 2;
  const tracks = new Float32Array(count * TRACK_LENGTH);
  let area = 0;
  for (let i = 0, at = 0; i < count; i++, at += WARP_LENGTH) {
    tracks[i * TRACK_LENGTH] = points[2 * i];
    tracks[i * TRACK_LENGTH + 1] = points[2 * i + 1];
    area += Math.abs(warps[at + 2] * warps[at + 5] - warps[at + 3] * warps[at + 4]) / count;
  }
  const zoom = Math.sqrt(area) || 1;
  const coarsest = Math.max(0, Math.floor(Math.log2(Math.min(first.width, first.height) / MIN_SIDE)));
  const finest = clamp(Math.ceil(Math.log2(HALVING_ZOOM / zoom)), 0, coarsest);
  for (let level = Math.min(finest + octaves - 1, coarsest); level >= finest && count > 0; level--) {
    const index = octaveFor(second, zoom * 2 ** level);
    const side = level > finest ? 8 : patchPixels;
    alignPatches(first.octave(level), second.octave(index), 2 ** -level, side, tracks, { warps, zoom: 2 ** -index });
  }
  const values = new Float32Array(4 * count);
  const firstStep = 2 ** finest;
  for (let i = 0, at = 0; i < count; i++, at += WARP_LENGTH) {
    const dx = tracks[i * TRACK_LENGTH + 2];
    const dy = tracks[i * TRACK_LENGTH + 3];
    values[2 * i] = warps[at] + warps[at + 2] * dx + warps[at + 3] * dy;
    values[2 * i + 1] = warps[at + 1] + warps[at + 4] * dx + warps[at + 5] * dy;
    values[2 * count + i] = tracks[i * TRACK_LENGTH + 4];
    values[3 * count + i] = Math.sqrt(dx * dx + dy * dy) / firstStep;
  }
  return {
    pixels: values.subarray(0, 2 * count),
    correlations: values.subarray(2 * count, 3 * count),
    shifts: values.subarray(3 * count),
    secondStep: zoom * firstStep,
    firstStep,
  };
}
