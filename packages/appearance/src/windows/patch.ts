import type { Box, Image, Size } from '@viewsphere/core';
import { createDaisy } from '@viewsphere/features/internal';
import type { PlaneSampler } from '@viewsphere/kernels';
import { STEP_PIXELS, type WindowShape } from './window-shape.ts';

/** What the readers of windows need of an image. */
export type Sampler = Pick<PlaneSampler, 'width' | 'height' | 'sample'>;

const WINDOW_DAISY = {
  radiusPixels: 4,
  rings: 1,
  histogramsPerRing: 8,
  stepPixels: STEP_PIXELS,
  normalisation: 'root',
  sharpness: 0.5,
  noiseLevel: 0.25,
} as const;

export const DAISY_DIMENSIONS = 8 * (1 + WINDOW_DAISY.rings * WINDOW_DAISY.histogramsPerRing);

export function blankPatch(width: number, height: number): Image {
  return { data: new Uint8Array(width * height), width, height };
}

/** Where the image lies, in the pixels of a patch that shows `region` of it. */
export function knownPart(image: Size, region: Box, patch: Size): Box {
  const [across, down] = [patch.width / region[2], patch.height / region[3]];
  const left = Math.min(-region[0] * across, (image.width - region[0]) * across);
  return [left, -region[1] * down, image.width * Math.abs(across), image.height * down];
}

/** The same region, to be sampled from right to left. */
export function mirrorRegion([x, y, width, height]: Box): Box {
  return [x + width, y, -width, height];
}

/** The function gives the dense DAISY descriptors of a region, in a buffer that the next call reuses. */
export function createPatchDaisy({ columns, rows }: WindowShape): (image: Sampler, region: Box) => Int16Array {
  const daisy = createDaisy(WINDOW_DAISY);
  const patch = blankPatch(columns * STEP_PIXELS, rows * STEP_PIXELS);
  const descriptors = new Int16Array(columns * rows * daisy.dimensions);
  return (image, region) => {
    daisy.describe(image.sample(0, region, patch), knownPart(image, region, patch), descriptors);
    return descriptors;
  };
}
