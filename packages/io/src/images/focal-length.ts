import type { Size } from '@viewsphere/core';
import readExif from 'exif-reader';

const FULL_FRAME_DIAGONAL_MM = Math.hypot(36, 24);
/** By EXIF's FocalPlaneResolutionUnit. */
const MM_PER_UNIT: Readonly<Record<number, number>> = { 2: 25.4, 3: 10, 4: 1 };

/** The focal length in pixels that a photo's EXIF block states, if it does. It holds for a resized photo too. */
export function focalPixelsOf(exif: Buffer | undefined, { width, height }: Size): number | undefined {
  let tags: ReturnType<typeof readExif>['Photo'];
  try {
    tags = exif && readExif(exif).Photo;
  } catch {
    // Editors often damage the block, and the pixels are still good.
    return undefined;
  }
  if (!tags) return undefined;
  const diagonal = Math.hypot(width, height);
  const sensorPixels = Math.hypot(Number(tags.PixelXDimension), Number(tags.PixelYDimension));
  const pixelsPerMm = Number(tags.FocalPlaneXResolution) / MM_PER_UNIT[tags.FocalPlaneResolutionUnit ?? 2];
  return [
    (Number(tags.FocalLengthIn35mmFilm) * diagonal) / FULL_FRAME_DIAGONAL_MM,
    (Number(tags.FocalLength) * pixelsPerMm * diagonal) / sensorPixels,
  ].find((focal) => Number.isFinite(focal) && focal > 0);
}
