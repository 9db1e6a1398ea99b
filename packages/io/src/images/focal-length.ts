import type { Size } from '@viewsphere/core';
import readExif from 'exif-reader';
import { focalPixelsFromTags } from './focal-tags.ts';

/** The focal length in pixels that a photo's EXIF block states, if it does. */
export function focalPixelsOf(exif: Buffer | undefined, size: Size): number | undefined {
  try {
    return exif && focalPixelsFromTags({ ...readExif(exif).Photo }, size);
  } catch {
    // Editors often damage the block, and the pixels are still good.
    return undefined;
  }
}
