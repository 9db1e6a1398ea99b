import type { Box, Image, Matrix3, Random } from '@viewsphere/core';
import { clamp, invert3, multiply3, similarity } from '@viewsphere/core/internal';
import { type Picture, warpFinely } from '@viewsphere/features/internal';
import { CORNER_BORDER, warpImage } from '@viewsphere/kernels';
import {
  extentOf,
  MAX_UNIT_PIXELS,
  MIN_UNIT_PIXELS,
  photoFromView,
  unitPixels,
  viewFromRaster,
} from '../model/model.ts';
import { NOISE_LEVELS } from '../settings.ts';

/** The random blotches behind an object are this many to a side. */
const BLOTCHES = 64;

/** The box at working size, with a margin so that keypoints can lie right up to its edge. */
export interface Canvas {
  readonly image: Image;
  /** 255 on the object. */
  readonly mask: Image;
  readonly viewFromCanvas: Matrix3;
}

export function createCanvas(picture: Picture, box: Box, boxMask: Image): Canvas {
  const unit = clamp(unitPixels(box), MIN_UNIT_PIXELS, MAX_UNIT_PIXELS);
  const margin = CORNER_BORDER + 4;
  const [width, height] = extentOf(box).map((side) => Math.round(side * unit) + 2 * margin);
  const viewFromCanvas = similarity(1 / unit, -width / 2 / unit, -height / 2 / unit);
  const photoFromCanvas = multiply3(photoFromView(box), viewFromCanvas);
  const size = { width, height };
  const image =
    unitPixels(box) > unit ? warpFinely(picture.grey, photoFromCanvas, size) : picture.grey.warp(photoFromCanvas, size);
  const mask = warpImage(boxMask, multiply3(invert3(viewFromRaster(box, boxMask)), viewFromCanvas), size);
  mask.data.fill(0, 0, margin * width).fill(0, (height - margin) * width);
  for (let y = margin; y <= height - margin; y++) mask.data.fill(0, y * width - margin, y * width + margin);
  return { image, mask, viewFromCanvas };
}

/** The canvas with sensor noise and random blotches behind the object, so that nothing learnt depends on either. */
export function withNewBackground({ image, mask }: Canvas, random: Random): Image {
  const noise = new Uint8Array(BLOTCHES ** 2).map(() => random.below(256));
  const blotches = warpImage(
    { data: noise, width: BLOTCHES, height: BLOTCHES },
    similarity(BLOTCHES / Math.max(image.width, image.height, MAX_UNIT_PIXELS)),
    image,
  ).data;
  const data = new Uint8ClampedArray(image.data.length);
  for (let y = 0, i = 0; y < image.height; y++) {
    for (let at = random.below(noise.length), end = i + image.width; i < end; i++, at++) {
      const grain = (((noise[at % noise.length] - 128) * NOISE_LEVELS) / 128) | 0;
      data[i] = blotches[i] + ((((image.data[i] - blotches[i]) * mask.data[i]) / 255) | 0) + grain;
    }
  }
  return { data, width: image.width, height: image.height };
}
