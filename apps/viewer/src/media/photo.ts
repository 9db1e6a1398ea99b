import { type Box, InputError } from '@viewsphere/core';
import { checkImageSize, naming } from '@viewsphere/core/internal';
import { focalPixelsFromTags } from '@viewsphere/io/internal';
import type { Picture } from '@viewsphere/web/internal';
import { splitWebpExif } from './webp.ts';

export type { Picture };

const THUMBNAIL_PIXELS = 192;

export function pictureOf(bitmap: ImageBitmap, facts?: Pick<Picture, 'focalPixels' | 'timeSeconds'>): Picture {
  return { bitmap, width: bitmap.width, height: bitmap.height, ...facts };
}

async function readTags(source: Blob | Uint8Array): Promise<Record<string, number | undefined>> {
  const { parse } = await import('exifr');
  // Editors often damage the block, and the pixels are still good.
  const tags = (await parse(source, { translateValues: false }).catch(() => undefined)) ?? {};
  const { FocalLengthIn35mmFormat: FocalLengthIn35mmFilm, ExifImageWidth, ExifImageHeight } = tags;
  return { ...tags, FocalLengthIn35mmFilm, PixelXDimension: ExifImageWidth, PixelYDimension: ExifImageHeight };
}

/** For each EXIF orientation from 2 to 8, the matrix that turns the stored picture upright about its middle. */
const UPRIGHT_FROM_STORED: Readonly<Record<number, readonly [number, number, number, number]>> = {
  2: [-1, 0, 0, 1],
  3: [-1, 0, 0, -1],
  4: [1, 0, 0, -1],
  5: [0, 1, 1, 0],
  6: [0, 1, -1, 0],
  7: [0, -1, -1, 0],
  8: [0, -1, 1, 0],
};

function turnUpright(stored: ImageBitmap, orientation = 1): ImageBitmap {
  const matrix = UPRIGHT_FROM_STORED[orientation];
  if (!matrix) return stored;
  const { width, height } = stored;
  const canvas = matrix[0] === 0 ? new OffscreenCanvas(height, width) : new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.setTransform(...matrix, canvas.width / 2, canvas.height / 2);
  context.drawImage(stored, -width / 2, -height / 2);
  stored.close();
  return canvas.transferToImageBitmap();
}

/** Decodes a photo as the command does: upright, and with its stored colours. */
export function decodePhoto(file: File): Promise<Picture> {
  return naming(file.name, async () => {
    const webp = await splitWebpExif(file);
    const decoded = await createImageBitmap(webp?.image ?? file, {
      imageOrientation: 'from-image',
      colorSpaceConversion: 'none',
    }).catch(() => {
      throw new InputError('this is damaged, or not a kind of photo that this browser reads. JPEG, PNG and WebP work.');
    });
    checkImageSize(decoded);
    const tags = await readTags(webp?.exif ?? file);
    const bitmap = webp ? turnUpright(decoded, tags.Orientation) : decoded;
    return pictureOf(bitmap, { focalPixels: focalPixelsFromTags(tags, bitmap) });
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
