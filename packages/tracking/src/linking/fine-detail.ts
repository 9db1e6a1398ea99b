import type { Image } from '@viewsphere/core';
import { similarity } from '@viewsphere/core/internal';
import { createPyramid } from '@viewsphere/features';
import { warpImage } from '@viewsphere/kernels';
import { NOISE_LEVELS } from '../settings.ts';

/** Contrast below this is noise, and is not enlarged. */
const NOISE_CONTRAST = NOISE_LEVELS / 2;
/** Detail of three times the local contrast still fits in a byte. */
const CONTRAST = 128 / 3;

/** Patches of fine detail seldom correlate by chance, so they are found from a lower value than plain ones. */
export const DETAIL_CORRELATION = 0.63;

function blurred(image: Image, octave: number): Image['data'] {
  return warpImage(createPyramid(image).octave(octave), similarity(2 ** -octave), image).data;
}

/**
 * An image's fine detail, at the same contrast everywhere. In the plain image any two stretches of outline against a
 * dark background correlate well; in this one only the same piece of surface does.
 */
export function fineDetail(image: Image): Image {
  const { data, width, height } = image;
  const smooth = blurred(image, 2);
  const result = new Uint8ClampedArray(data.length);
  for (let i = 0; i < data.length; i++) result[i] = 4 * Math.abs(data[i] - smooth[i]);
  const contrast = blurred({ data: result, width, height }, 3);
  for (let i = 0; i < data.length; i++)
    result[i] = 128 + (CONTRAST * (data[i] - smooth[i])) / (contrast[i] / 4 + NOISE_CONTRAST);
  return { data: result, width, height };
}
