import { type Chroma, type Image, InputError, LimitError, type Size } from '@viewsphere/core';
import { checkFinite, checkImageSize, clamp, countChannels } from '@viewsphere/core/internal';
import { planesModule } from '../generated/planes.ts';
import { toGrey } from '../grey.ts';
import { withKernel } from '../kernel.ts';

/** Source bytes handled in one call: few enough to stay in the cache, however large the image. */
export const STRIP_BYTES = 131_072;
/** The warp holds coordinates in 22 bits, 7 of them after the point. */
export const MAX_WARP_SIDE = 32_768;

/** How many rows make a strip. It is even, so that no 2×2 block is split. */
export function evenStripRows(rowBytes: number): number {
  return 2 * Math.ceil(STRIP_BYTES / rowBytes / 2);
}

/** The colour of an RGB or RGBA image at half resolution. A grey image has none. */
export function toChroma(image: Image): Chroma | undefined {
  const channels = countChannels(image);
  if (channels === 1) return undefined;
  const { width, height } = image;
  const columns = Math.ceil(width / 2);
  const [u, v] = [0, 1].map(() => new Uint8Array(columns * Math.ceil(height / 2)));
  const stripRows = evenStripRows(width * channels);
  withKernel(planesModule, (kernel) => {
    const source = kernel.allocate(stripRows * width * channels);
    const [uAt, vAt] = [0, 1].map(() => kernel.allocate((stripRows / 2) * columns));
    for (let y = 0; y < height; y += stripRows) {
      const rows = Math.min(stripRows, height - y);
      kernel.write(source, image.data.subarray(y * width * channels, (y + rows) * width * channels));
      kernel.run.colourToChroma(source, channels, width, rows, uAt, vAt);
      const [from, to] = [(y / 2) * columns, Math.ceil((y + rows) / 2) * columns];
      kernel.read(uAt, u.subarray(from, to));
      kernel.read(vAt, v.subarray(from, to));
    }
  });
  return { u, v };
}

/** The rows of the source that a warp can touch, so that only those are copied. */
function rowsTouched(m: readonly number[], { width, height }: Size, sourceRows: number): [number, number] {
  let [top, bottom] = [Infinity, -Infinity];
  for (let corner = 0; corner < 4; corner++) {
    const x = (corner & 1) * width;
    const y = (corner >> 1) * height;
    const depth = m[6] * x + m[7] * y + m[8];
    if (!(depth > 0)) return [0, sourceRows];
    top = Math.min(top, (m[3] * x + m[4] * y + m[5]) / depth);
    bottom = Math.max(bottom, (m[3] * x + m[4] * y + m[5]) / depth);
  }
  if (!(top <= bottom)) return [0, sourceRows];
  return [clamp(Math.floor(top) - 1, 0, sourceRows - 1), clamp(Math.ceil(bottom) + 1, 1, sourceRows)];
}

/** Throws an `InputError` unless these are an image, a homography and a size. */
export function checkWarp(image: Image, sourceFromTarget: readonly number[], size: Size): void {
  countChannels(image);
  checkImageSize(size);
  if (sourceFromTarget?.length !== 9) throw new InputError('a homography has 9 numbers');
  checkFinite('the homography', sourceFromTarget);
}

/** A grey image of `size`, sampled bilinearly through a row-major 3×3 matrix. The source's edge pixels repeat. */
export function warpImage(image: Image, sourceFromTarget: readonly number[], size: Size): Image {
  checkWarp(image, sourceFromTarget, size);
  const grey = toGrey(image);
  if (Math.max(grey.width, grey.height) > MAX_WARP_SIDE) {
    throw new LimitError(`an image with a side over ${MAX_WARP_SIDE} pixels cannot be warped`);
  }
  const { width, height } = size;
  const [top, bottom] = rowsTouched(sourceFromTarget, size, grey.height);
  return withKernel(planesModule, (kernel) => {
    const source = kernel.allocate((bottom - top + 1) * grey.width);
    const target = kernel.allocate(width * height);
    const matrix = kernel.allocate(36);
    kernel.write(source, grey.data.subarray(top * grey.width, bottom * grey.width));
    const entries = kernel.view(Float32Array, matrix, 9);
    entries.set(sourceFromTarget);
    for (let i = 3; i < 6; i++) entries[i] = sourceFromTarget[i] - top * sourceFromTarget[i + 3];
    kernel.run.warp(source, grey.width, bottom - top, matrix, target, width, height, kernel.allocate(14 * width + 256));
    return { data: kernel.read(target, new Uint8Array(width * height)), width, height };
  });
}
