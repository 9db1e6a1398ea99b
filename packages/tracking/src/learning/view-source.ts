// What the caller gives to learn a view from, and where in it the object is.

import { type Box, clipBox, type Frame, type Image, InputError } from '@viewsphere/core';
import { boxOfPixels, checkBox, countChannels } from '@viewsphere/core/internal';
import { createPyramid } from '@viewsphere/features';
import { MAX_ASPECT } from '../model/model.ts';
import { PATCH_PIXELS } from '../settings.ts';

export interface ViewSource {
  readonly image: Frame;
  /** Where the object is. Without it, the box is that of the mask, or else the whole image. */
  readonly box?: Box;
  /** An image of the same size, bright on the object. Without it, an RGBA image's transparency is the mask. */
  readonly mask?: Image;
  /** This photo's focal length, if it is known. */
  readonly focalPixels?: number;
}

export const MIN_BOX_PIXELS = 2 * PATCH_PIXELS;

function channelOf(image: Image, channel: number): Image {
  const channels = countChannels(image);
  const data = new Uint8Array(image.width * image.height);
  for (let i = 0; i < data.length; i++) data[i] = image.data[i * channels + channel];
  return { data, width: image.width, height: image.height };
}

function transparencyOf(image: Image): Image | undefined {
  if (countChannels(image) !== 4) return undefined;
  for (let at = 3; at < image.data.length; at += 4) if (image.data[at] < 128) return channelOf(image, 3);
  return undefined;
}

export function maskOf({ image, mask }: ViewSource): Image | undefined {
  if (!mask) return transparencyOf(image);
  if (mask.width !== image.width || mask.height !== image.height) {
    throw new InputError(`the mask is ${mask.width}×${mask.height}, but its image is ${image.width}×${image.height}`);
  }
  const plane = transparencyOf(mask) ?? createPyramid(mask).octave(0);
  // Masks come as 0 and 1 as well as 0 and 255.
  let brightest = 1;
  for (const value of plane.data) if (value > brightest) brightest = value;
  return { ...plane, data: plane.data.map((value) => (2 * value > brightest ? 255 : 0)) };
}

function boxOfMask(mask: Image): Box {
  const box = boxOfPixels(mask, (pixel) => mask.data[pixel] >= 128);
  if (!box) throw new InputError('the mask is empty, or the image is wholly transparent');
  return box;
}

export function boxOf({ image, box }: ViewSource, mask: Image | undefined): Box {
  if (box) checkBox(box);
  const inside = clipBox(box ?? (mask ? boxOfMask(mask) : [0, 0, image.width, image.height]), image);
  const [short, long] = [Math.min(inside[2], inside[3]), Math.max(inside[2], inside[3])];
  if (box && short === 0)
    throw new InputError(`the box [${box.join(', ')}] lies outside the ${image.width}×${image.height} image`);
  if (short < MIN_BOX_PIXELS || long > MAX_ASPECT * short) {
    throw new InputError(
      `a view of ${Math.round(inside[2])}×${Math.round(inside[3])} pixels is too small or thin: ` +
        `each side needs ${MIN_BOX_PIXELS} pixels, and 1/${MAX_ASPECT} of the other`,
    );
  }
  return inside;
}
