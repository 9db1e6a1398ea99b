import { type Box, clipBox, type Image, InputError, type Size } from '@viewsphere/core';
import { extensionOf } from '../file-kind.ts';
import { writeFileAtomically } from '../files/write-file.ts';
import { naming } from '../naming.ts';
import { loadFont, loadSharp, sharpFromPixels } from './sharp.ts';

export type ImageFormat = 'jpeg' | 'png' | 'webp';

const FORMATS = new Map<string, ImageFormat>([
  ['jpg', 'jpeg'],
  ['jpeg', 'jpeg'],
  ['png', 'png'],
  ['webp', 'webp'],
]);
const LOSSY_QUALITY = 90;

/** The format that `writeImage` would use for this name, if any. */
export function imageFormatOf(path: string): ImageFormat | undefined {
  return FORMATS.get(extensionOf(path));
}

export function encodeImage(image: Image, format: ImageFormat): Promise<Uint8Array> {
  return sharpFromPixels(image)
    .toFormat(format, format === 'png' ? {} : { quality: LOSSY_QUALITY })
    .toBuffer();
}

/** Writes JPEG, PNG or WebP, as the extension says, and never leaves half a file. */
export function writeImage(path: string, image: Image): Promise<void> {
  return naming(path, async () => {
    const format = imageFormatOf(path);
    if (!format) throw new InputError('pictures are written as .jpg, .png or .webp');
    const bytes = await encodeImage(image, format).catch((error: Error) => {
      throw new InputError(error.message);
    });
    writeFileAtomically(path, bytes);
  });
}

/** An RGB copy of an image with an SVG document of the same size painted over it. */
export async function paintSvg(image: Image, svg: string): Promise<Image> {
  await loadFont();
  const overlay = { input: Buffer.from(svg), left: 0, top: 0, limitInputPixels: false };
  const data = await sharpFromPixels(image).toColourspace('srgb').composite([overlay]).removeAlpha().raw().toBuffer();
  return { data, width: image.width, height: image.height };
}

/** An SVG document as RGB pixels. */
export async function renderSvg(svg: string): Promise<Image> {
  await loadFont();
  const flat = loadSharp()(Buffer.from(svg), { unlimited: true }).flatten({ background: 'white' });
  const { data, info } = await flat.raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

/** The whole pixels that a region touches, resampled to `size`, as RGB. */
export async function cropImage(image: Image, region: Box, { width, height }: Size): Promise<Image> {
  const [x, y, across, down] = clipBox(region, image);
  const [left, top] = [Math.min(Math.floor(x), image.width - 1), Math.min(Math.floor(y), image.height - 1)];
  const whole = { left, top, width: Math.ceil(x + across) - left || 1, height: Math.ceil(y + down) - top || 1 };
  const resized = sharpFromPixels(image).extract(whole).resize(width, height, { fit: 'fill' });
  return { data: await resized.toColourspace('srgb').removeAlpha().raw().toBuffer(), width, height };
}
