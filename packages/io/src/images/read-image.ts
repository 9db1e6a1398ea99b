import { type Image, InputError, type Size, ViewsphereError } from '@viewsphere/core';
import { checkImageSize, naming, withDefaults } from '@viewsphere/core/internal';
import { toGrey } from '@viewsphere/kernels';
import { imageSize } from 'image-size';
import type { Sharp } from 'sharp';
import { extensionOf } from '../file-kind.ts';
import { readBytes, readStart } from '../files/read-file.ts';
import { decodeBmp, isBmp } from './bmp.ts';
import { focalPixelsOf } from './focal-length.ts';
import { loadSharp, sharpFromPixels } from './sharp.ts';
import { hasWideSamples, narrowSamples } from './wide-samples.ts';

export type PixelFormat = 'grey' | 'rgb' | 'rgba';

export interface ReadImageOptions {
  /** With `grey` and `rgb`, transparent pixels become white. */
  readonly pixels?: PixelFormat;
}

export const READ_IMAGE_DEFAULTS: Required<ReadImageOptions> = { pixels: 'rgb' };

export interface Photo extends Image {
  /** From EXIF, if the file states it. */
  readonly focalPixels?: number;
}

const RAW_EXTENSIONS = ['dng', 'cr2', 'cr3', 'nef', 'arw'];
/** JPEG, PNG, GIF, WebP, TIFF and AVIF. sharp would also take SVG, which can refer to other files. */
const SIGNATURES = /^(ffd8ff|89504e47|47494638|52494646.{8}57454250|49492[ab]00|4d4d002[ab]|.{8}66747970)/;

function checkFormat(path: string, bytes: Buffer): void {
  const brands = bytes.toString('latin1', 4, 40);
  const extension = extensionOf(path);
  if (bytes.length === 0) throw new InputError('the file is empty');
  if (/^ftyp(hei[cxms]|hev[cx]|m[is]f1)/.test(brands) && !/avi[fs]/.test(brands)) {
    throw new InputError('HEIC cannot be read: convert it to JPEG, as with `magick photo.heic photo.jpg`');
  }
  if (RAW_EXTENSIONS.includes(extension)) throw new InputError('camera raw files cannot be read: export it as JPEG');
  if (isBmp(bytes) || SIGNATURES.test(bytes.toString('hex', 0, 12))) return;
  const advice = /^(heic|heif|jxl|svg|psd|pdf)$/.test(extension)
    ? `; convert ${extension.toUpperCase()} with \`magick photo.${extension} photo.jpg\``
    : '';
  throw new InputError(`this is not a JPEG, PNG, WebP, AVIF, TIFF, GIF or BMP image${advice}`);
}

/** Opens an image for `use`, and turns the decoder's complaints into one line. */
async function decode<Result>(
  name: string,
  bytes: Buffer,
  use: (decoder: Sharp) => Promise<Result>,
  autoOrient = true,
): Promise<Result> {
  checkFormat(name, bytes);
  // 'error' lets through the harmless warnings of many cameras' files, but not missing pixels.
  const options = { autoOrient, ignoreIcc: true, limitInputPixels: false, failOn: 'error' } as const;
  const decoder = isBmp(bytes) ? sharpFromPixels(decodeBmp(bytes)) : loadSharp()(bytes, options);
  try {
    return await use(decoder);
  } catch (error) {
    if (error instanceof ViewsphereError) throw error;
    throw new InputError(`the image is damaged (${(error as Error).message.split('\n')[0].trim()})`);
  }
}

const withDecoder = <Result>(path: string, use: (decoder: Sharp) => Promise<Result>): Promise<Result> =>
  naming(path, async () => decode(path, readBytes(path), use));

/** A mesh's texture as RGBA, with no side over `maxSide`. Texture coordinates refer to the pixels as stored. */
export function decodeTexture(bytes: Uint8Array, maxSide: number): Promise<Image> {
  const shrink = async (decoder: Sharp): Promise<Image> => {
    checkImageSize(await decoder.metadata());
    const fitted = decoder.resize(maxSide, maxSide, { fit: 'inside', withoutEnlargement: true });
    const { data, info } = await fitted.ensureAlpha().toColourspace('srgb').raw().toBuffer({ resolveWithObject: true });
    return { data, width: info.width, height: info.height };
  };
  return decode('', Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), shrink, false);
}

/**
 * Reads a photo, turned upright as its EXIF says.
 *
 * @example
 * const { data, width, height, focalPixels } = await readImage('photo.jpg', { pixels: 'rgb' });
 */
export function readImage(path: string, options?: ReadImageOptions): Promise<Photo> {
  const { pixels } = withDefaults(READ_IMAGE_DEFAULTS, options);
  return withDecoder(path, async (file) => {
    const metadata = await file.metadata();
    const { autoOrient: size, exif } = metadata;
    checkImageSize(size);
    const decoder = hasWideSamples(metadata) ? sharpFromPixels(await narrowSamples(file, metadata)) : file;
    const opaque = pixels === 'rgba' ? decoder.ensureAlpha() : decoder.flatten({ background: 'white' });
    const image = { data: await opaque.toColourspace('srgb').raw().toBuffer(), width: size.width, height: size.height };
    const focalPixels = focalPixelsOf(exif, size);
    return { ...(pixels === 'grey' ? toGrey(image) : image), ...(focalPixels && { focalPixels }) };
  });
}

export interface UprightSize extends Size {
  /** Whether an EXIF orientation swaps the stored width and height. */
  readonly turned: boolean;
}

/** Enough for the header of nearly any JPEG with no thumbnail, and then of nearly any with one. */
const JPEG_HEADER_BYTES = [4096, 262_144];
const FIRST_TURNED_ORIENTATION = 5;

/** Spares the loading of sharp for the commonest format. */
function readJpegSize(path: string): UprightSize | undefined {
  for (const count of JPEG_HEADER_BYTES) {
    const start = readStart(path, count);
    if (start.toString('hex', 0, 3) !== 'ffd8ff') break;
    try {
      const { width, height, orientation = 1 } = imageSize(start);
      const turned = orientation >= FIRST_TURNED_ORIENTATION;
      return turned ? { width: height, height: width, turned } : { width, height, turned };
    } catch {
      // The header is longer, or damaged, which sharp will put into words.
    }
  }
  return undefined;
}

/** The size that `readImage` would give, from the file's header alone. */
export async function readImageSize(path: string): Promise<UprightSize> {
  return (
    readJpegSize(path) ??
    withDecoder(path, async (decoder) => {
      const { autoOrient, orientation = 1 } = await decoder.metadata();
      return { ...autoOrient, turned: orientation >= FIRST_TURNED_ORIENTATION };
    })
  );
}
