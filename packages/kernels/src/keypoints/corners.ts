import { type Image, InputError, LimitError } from '@viewsphere/core';
import { checkInteger } from '@viewsphere/core/internal';
import { cornersModule, type Exports } from '../generated/corners.ts';
import { toGrey } from '../grey.ts';
import { Kernel } from '../kernel.ts';
import { momentWeights, PATCH_RADIUS, turnedChains } from './pattern.ts';

export const DESCRIPTOR_BYTES = 32;
/** Corners keep this far from the edge, so that their patches are whole. */
export const CORNER_BORDER = PATCH_RADIUS + 1;
/** Rounding a flat image to whole grey levels gives strengths below this. */
const MIN_STRENGTH = 5;
/** Offsets are multiplied in 16 bits. */
const MAX_WIDTH = 32_767;

export interface Corners {
  /** x, y, strength and angle in radians, for each corner. */
  readonly values: Float32Array;
  readonly descriptors: Uint8Array;
}

let resident: { kernel: Kernel<Exports>; weights: number; chains: number } | undefined;

export interface CornerRequest {
  /** The image is first shrunk by this, from 1 to 2. Positions are in the shrunk image. */
  readonly ratio: number;
  readonly wanted: number;
  /** Weaker corners are not even listed, which saves time. */
  readonly minStrength: number;
  readonly beta: number;
}

/** The strongest corners of one image at one scale, with their descriptors. They are valid until the next call. */
export function describeCorners(image: Image, { ratio, wanted, minStrength, beta }: CornerRequest): Corners {
  const grey = toGrey(image);
  if (!(ratio >= 1 && ratio <= 2)) throw new InputError(`the ratio must be from 1 to 2, not ${ratio}`);
  const [width, height] = [Math.floor(grey.width / ratio), Math.floor(grey.height / ratio)];
  checkInteger('the number of corners', wanted, 0, 2 ** 30);
  if (!(beta > 0 && beta <= 1)) throw new InputError(`beta must be above 0 and at most 1, not ${beta}`);
  if (width > MAX_WIDTH) throw new LimitError(`corners are found in images up to ${MAX_WIDTH} pixels wide`);
  if (Math.min(width, height) <= 2 * CORNER_BORDER)
    return { values: new Float32Array(), descriptors: new Uint8Array() };
  if (!resident) {
    const kernel = new Kernel(cornersModule);
    resident = { kernel, weights: kernel.put(momentWeights()), chains: kernel.put(turnedChains()) };
  }
  const { weights, chains } = resident;
  return resident.kernel.scoped((kernel) => {
    const source = kernel.put(grey.data);
    // The level overwrites the source once that has been shrunk, which keeps both in the cache.
    const spare = kernel.allocate(width * height);
    const [level, smoothed] = ratio > 1 ? [spare, source] : [source, spare];
    const scratch = kernel.allocate(8 * (width + 8) + 1300);
    if (ratio > 1) kernel.run.shrink(source, grey.width, ratio, level, width, height, scratch);
    kernel.run.smooth(level, width, height, smoothed, scratch);
    // At most one pixel in four is a peak.
    const peaks = kernel.allocate(4 * width * height);
    const found = kernel.run.findPeaks(
      smoothed,
      width,
      height,
      CORNER_BORDER,
      Math.max(MIN_STRENGTH, minStrength),
      scratch,
      peaks,
    );
    const tables = kernel.zeros(4 * (512 + ((width >> 5) + 1) * ((height >> 5) + 1)));
    const count = kernel.run.keepStrongest(peaks, found, wanted, width, tables);
    const descriptors = kernel.allocate(count * DESCRIPTOR_BYTES);
    kernel.run.describe(smoothed, width, peaks, count, weights, chains, Math.round(beta * 256), scratch, descriptors);
    return {
      values: kernel.view(Float32Array, peaks, 4 * count),
      descriptors: kernel.view(Uint8Array, descriptors, count * DESCRIPTOR_BYTES),
    };
  });
}
