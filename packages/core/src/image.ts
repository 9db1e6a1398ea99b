import { checkInteger } from './checks.ts';
import { InputError, LimitError } from './errors.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Rows of grey, RGB or RGBA bytes; the length of `data` says which. A canvas's `ImageData` is one. */
export interface Image extends Size {
  readonly data: Uint8Array | Uint8ClampedArray;
}

const MAX_IMAGE_PIXELS = 200_000_000;

export function checkImageSize(size: Size): void {
  if (typeof size !== 'object' || !size) throw new InputError('a size must be {width, height}');
  const { width, height } = size;
  checkInteger('the image width', width, 1);
  checkInteger('the image height', height, 1);
  if (width * height > MAX_IMAGE_PIXELS) {
    throw new LimitError(`a ${width}×${height} image is over the limit of ${MAX_IMAGE_PIXELS / 1e6} megapixels`);
  }
}

/** Checks an image, and returns its bytes per pixel. */
export function countChannels(image: Image): 1 | 3 | 4 {
  if (typeof image !== 'object' || !image) throw new InputError('an image must be {data, width, height}');
  checkImageSize(image);
  if (image.data?.BYTES_PER_ELEMENT !== 1) throw new InputError('image data must be a Uint8Array or Uint8ClampedArray');
  const channels = image.data.length / (image.width * image.height);
  if (channels === 1 || channels === 3 || channels === 4) return channels;
  throw new InputError(
    `${image.data.length} bytes are not a grey, RGB or RGBA image of ${image.width}×${image.height}`,
  );
}
