import type { Size } from '@viewsphere/core';

const FULL_FRAME_DIAGONAL_MM = Math.hypot(36, 24);
/** By EXIF's FocalPlaneResolutionUnit. */
const MM_PER_UNIT: Readonly<Record<number, number>> = { 2: 25.4, 3: 10, 4: 1 };

/** The focal length in pixels that EXIF tags state, if they do. It holds for a resized photo too. */
export function focalPixelsFromTags(tags: Record<string, unknown>, { width, height }: Size): number | undefined {
  const diagonal = Math.hypot(width, height);
  const sensorPixels = Math.hypot(Number(tags.PixelXDimension), Number(tags.PixelYDimension));
  const pixelsPerMm = Number(tags.FocalPlaneXResolution) / MM_PER_UNIT[Number(tags.FocalPlaneResolutionUnit ?? 2)];
  return [
    (Number(tags.FocalLengthIn35mmFilm) * diagonal) / FULL_FRAME_DIAGONAL_MM,
    (Number(tags.FocalLength) * pixelsPerMm * diagonal) / sensorPixels,
  ].find((focal) => Number.isFinite(focal) && focal > 0);
}
