import { type Box, InputError } from '@viewsphere/core';
import { checkImageSize, naming } from '@viewsphere/core/internal';
import { focalPixelsFromTags } from '@viewsphere/io/internal';
import type { Picture } from '@viewsphere/web/internal';

export type { Picture };

const THUMBNAIL_PIXELS = 192;

export function pictureOf(bitmap: ImageBitmap, facts?: Pick<Picture, 'focalPixels' | 'timeSeconds'>): Picture {
  return { bitmap, width: bitmap.width, height: bitmap.height, ...facts };
}

async function readFocalPixels(file: File, bitmap: ImageBitmap): Promise<number | undefined> {
  const { parse } = await import('exifr');
  // Editors often damage the block, and the pixels are still good.
  const tags = await parse(file, { translateValues: false }).catch(() => undefined);
  const { FocalLengthIn35mmFormat: FocalLengthIn35mmFilm, ExifImageWidth, ExifImageHeight } = tags ?? {};
  const standard = {
    ...tags,
    FocalLengthIn35mmFilm,
    PixelXDimension: ExifImageWidth,
    PixelYDimension: ExifImageHeight,
  };
  return focalPixelsFromTags(standard, bitmap);
}

/** Decodes a photo as the command does: upright, and with its stored colours. */
export function decodePhoto(file: File): Promise<Picture> {
  return naming(file.name, async () => {
    const bitmap = await createImageBitmap(file, {
      imageOrientation: 'from-image',
      colorSpaceConversion: 'none',
    }).catch(() => {
      throw new InputError('this is damaged, or not a kind of photo that this browser reads. JPEG, PNG and WebP work.');
    });
    checkImageSize(bitmap);
    return pictureOf(bitmap, { focalPixels: await readFocalPixels(file, bitmap) });
  });
}

export function thumbnailOf(
  { bitmap, width, height }: Picture,
  box: Box = [0, 0, width, height],
): Promise<ImageBitmap> {
  const scale = Math.min(1, THUMBNAIL_PIXELS / Math.max(box[2], box[3]));
  const [resizeWidth, resizeHeight] = [Math.ceil(box[2] * scale), Math.ceil(box[3] * scale)];
  return createImageBitmap(bitmap, ...box, { resizeWidth, resizeHeight, resizeQuality: 'medium' });
}

/** A picture that outlives the frame that it came from. */
export async function copyOf(picture: Picture): Promise<Picture> {
  return { ...picture, bitmap: await createImageBitmap(picture.bitmap) };
}
