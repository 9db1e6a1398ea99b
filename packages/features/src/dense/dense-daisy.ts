import { type Image, InputError, LimitError } from '@viewsphere/core';
import { isFloat32Array, withJsonLists } from '@viewsphere/core/internal';
import { toGrey } from '@viewsphere/kernels';
import { createDaisy, type DaisyOptions } from './daisy.ts';

export interface DenseDaisyOptions extends DaisyOptions {
  /** An array to fill, such as the last image's `values`. At a small step, allocating takes longer than describing. */
  readonly into?: Float32Array;
}

export interface DenseDescriptors {
  readonly columns: number;
  readonly rows: number;
  /** 8 orientations for each histogram: the centre, then each ring outwards, turning from +x towards +y. */
  readonly dimensions: number;
  /** Row by row. */
  readonly values: Float32Array;
  /** Descriptor (i, j) is centred on (originPixels + i · step, originPixels + j · step). */
  readonly originPixels: number;
  /** Those centres, as x and y in turn. */
  readonly points: Float32Array;
}

const MAX_VALUES = 2 ** 29;

/**
 * DAISY descriptors on a regular grid over the whole image.
 *
 * @example
 * const [a, b] = [denseDaisy(left, { stepPixels: 8 }), denseDaisy(right, { stepPixels: 8 })];
 * const { from, to } = matchedPoints(matchDescriptors(a, b), a, b);
 */
export function denseDaisy(image: Image, options?: DenseDaisyOptions): DenseDescriptors {
  const { dimensions, stepPixels, originPixels, describe } = createDaisy(options);
  const grey = toGrey(image);
  const [columns, rows] = [Math.ceil(image.width / stepPixels), Math.ceil(image.height / stepPixels)];
  const length = columns * rows * dimensions;
  if (length > MAX_VALUES) {
    throw new LimitError('the descriptors would take over 2 GB: use a larger stepPixels or a smaller image');
  }
  const { into = new Float32Array(length) } = options ?? {};
  if (!isFloat32Array(into) || into.length < length) {
    throw new InputError(`into must be a Float32Array of at least ${length} values`);
  }
  const values = into.subarray(0, length);
  describe(grey, [0, 0, image.width, image.height], values);
  const points = new Float32Array(2 * columns * rows);
  for (let row = 0, at = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, at += 2) {
      points[at] = originPixels + column * stepPixels;
      points[at + 1] = originPixels + row * stepPixels;
    }
  }
  return withJsonLists({ columns, rows, dimensions, values, originPixels, points });
}
