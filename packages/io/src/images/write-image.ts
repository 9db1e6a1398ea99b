import { type Image, InputError } from '@viewsphere/core';
import { naming } from '@viewsphere/core/internal';
import { extensionOf } from '../file-kind.ts';
import { writeFileAtomically } from '../files/write-file.ts';
import { sharpFromPixels } from './sharp.ts';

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

export interface WriteImageOptions {
  /** Kept in the file's EXIF, as its description. */
  readonly comment?: string;
}

/** The bytes of a JPEG, PNG or WebP file. */
export function encodeImage(image: Image, format: ImageFormat, options?: WriteImageOptions): Promise<Uint8Array> {
  const pixels = sharpFromPixels(image);
  return (options?.comment ? pixels.withExif({ IFD0: { ImageDescription: options.comment } }) : pixels)
    .toFormat(format, format === 'png' ? {} : { quality: LOSSY_QUALITY })
    .toBuffer();
}

/** Writes JPEG, PNG or WebP, as the extension says, and never leaves half a file. */
export function writeImage(path: string, image: Image, options?: WriteImageOptions): Promise<void> {
  return naming(path, async () => {
    const format = imageFormatOf(path);
    if (!format) throw new InputError('pictures are written as .jpg, .png or .webp');
    const bytes = await encodeImage(image, format, options).catch((error: Error) => {
      throw new InputError(error.message);
    });
    writeFileAtomically(path, bytes);
  });
}
