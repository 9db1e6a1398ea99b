// The image pyramid. Its pixels lie either in ordinary arrays or in the memory of a kernel that reads them many times.

import type { Image, Size } from '@viewsphere/core';
import { checkInteger, countChannels } from '@viewsphere/core/internal';
import { type Exports, planesModule } from '../generated/planes.ts';
import { type Kernel, withKernel } from '../kernel.ts';
import { evenStripRows } from './planes.ts';

/** An image and its halvings, each made when first asked for. The image must not change while it is in use. */
export interface Octaves<Octave extends Size> extends Size {
  /** How many octaves there are, the image itself included. */
  readonly octaves: number;
  /** The image, halved `index` times. */
  octave(index: number): Octave;
}

/** An image in a kernel's memory. */
export interface KernelImage extends Size {
  readonly address: number;
}

/** Whether halving drops an odd last row or column, or keeps it so that every octave covers the whole image. */
export type OddEdge = 'drop' | 'keep';

function createOctaves<Octave extends Size>(
  image: Octave,
  oddEdge: OddEdge,
  halve: (source: Octave, half: Size) => Octave,
): Octaves<Octave> {
  const made = [image];
  const { width, height } = image;
  const [round, lastToShrink] = oddEdge === 'drop' ? [Math.floor, Math.min] : [Math.ceil, Math.max];
  const octaves = 1 + round(Math.log2(lastToShrink(width, height)));
  return {
    width,
    height,
    octaves,
    octave(index) {
      checkInteger('the octave', index, 0, octaves - 1);
      while (made.length <= index) {
        const source = made[made.length - 1];
        made.push(halve(source, { width: round(source.width / 2), height: round(source.height / 2) }));
      }
      return made[index];
    },
  };
}

/** The pyramid of a grey, RGB or RGBA image, in ordinary arrays. */
export function pyramidOf(image: Image): Octaves<Image> {
  const channels = countChannels(image);
  return createOctaves(image, 'drop', ({ data, width, height }, half) => {
    const [rowBytes, halfRowBytes] = [width * channels, half.width * channels];
    const result = new Uint8Array(half.height * halfRowBytes);
    const stripRows = evenStripRows(rowBytes);
    withKernel(planesModule, (kernel) => {
      const source = kernel.allocate(stripRows * rowBytes);
      const target = kernel.allocate((stripRows / 2) * halfRowBytes);
      for (let y = 0; y + 1 < height; y += stripRows) {
        const rows = Math.min(stripRows, height - y);
        kernel.write(source, data.subarray(y * rowBytes, (y + rows) * rowBytes));
        kernel.run.halve(source, width, rows, channels, target, half.width, rows >> 1);
        kernel.read(target, result.subarray((y / 2) * halfRowBytes, ((y + rows) >> 1) * halfRowBytes));
      }
    });
    return { data: result, ...half };
  });
}

/**
 * A pyramid in a kernel's memory, whose first octave the caller then fills. A new octave is allocated from the kernel,
 * so it must not be asked for inside `scoped`.
 */
export function allocatePyramid(
  kernel: Kernel<Pick<Exports, 'halve'>>,
  size: Size,
  channels: number,
  oddEdge: OddEdge,
): Octaves<KernelImage> {
  const allocate = ({ width, height }: Size): KernelImage => ({
    width,
    height,
    address: kernel.allocate(width * height * channels),
  });
  return createOctaves(allocate(size), oddEdge, ({ address, width, height }, half) => {
    const target = allocate(half);
    kernel.run.halve(address, width, height, channels, target.address, half.width, half.height);
    return target;
  });
}
