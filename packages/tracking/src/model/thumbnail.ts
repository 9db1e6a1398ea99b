// Four bits a pixel: each is predicted from its decoded neighbours, and the error is rounded to one of 16 steps.

import type { Image, Size } from '@viewsphere/core';
import { clamp } from '@viewsphere/core/internal';
import type { CodedThumbnail } from './model.ts';

const STEPS = [0, 2, -2, 6, -6, 12, -12, 21, -21, 35, -35, 57, -57, 92, -92, 140];
/** Colour and the mask are this many times smaller than brightness, each way. */
export const COARSE_FACTOR = 4;

export interface Thumbnail {
  readonly grey: Image;
  /** 255 on the object, 0 on what was behind it. */
  readonly mask: Image;
  readonly colour?: readonly [u: Image, v: Image];
}

export function coarseSize({ width, height }: Size): Size {
  return { width: width / COARSE_FACTOR, height: height / COARSE_FACTOR };
}

export function codedLength({ width, height }: Size, hasColour: boolean): number {
  return Math.ceil((width * height * (1 + (hasColour ? 3 : 1) / COARSE_FACTOR ** 2)) / 2);
}

/** Decodes a plane whose first code is number `start`. Given a `source`, it writes the codes as it goes. */
function walk(codes: Uint8Array, start: number, { width, height }: Size, source?: Image['data']): Image {
  const data = new Uint8ClampedArray(width * height);
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++, i++) {
      const left = x > 0 ? data[i - 1] : y > 0 ? data[i - width] : 128;
      const above = y > 0 ? data[i - width] : left;
      const diagonal = x > 0 && y > 0 ? data[i - width - 1] : (left + above) >> 1;
      const predicted = clamp((3 * (left + above) - 2 * diagonal + 2) >> 2, 0, 255);
      const at = (start + i) >> 1;
      const shift = 4 * ((start + i) & 1);
      if (source) codes[at] |= nearestStep(source[i] - predicted) << shift;
      data[i] = predicted + STEPS[(codes[at] >> shift) & 15];
    }
  }
  return { data, width, height };
}

function nearestStep(error: number): number {
  let best = 0;
  for (let code = error > 0 ? 1 : 2; code < 16; code += 2) {
    if (Math.abs(STEPS[code] - error) >= Math.abs(STEPS[best] - error)) break;
    best = code;
  }
  return best;
}

export function encodeThumbnail({ grey, mask, colour }: Thumbnail): CodedThumbnail {
  const codes = new Uint8Array(codedLength(grey, colour !== undefined));
  let start = 0;
  for (const plane of [grey, mask, ...(colour ?? [])]) start += walk(codes, start, plane, plane.data).data.length;
  return { width: grey.width, height: grey.height, hasColour: colour !== undefined, codes };
}

export function decodeThumbnail(coded: CodedThumbnail): Thumbnail {
  const size = coarseSize(coded);
  const coarse = (index: number): Image =>
    walk(coded.codes, coded.width * coded.height + index * size.width * size.height, size);
  return {
    grey: walk(coded.codes, 0, coded),
    mask: coarse(0),
    colour: coded.hasColour ? [coarse(1), coarse(2)] : undefined,
  };
}
