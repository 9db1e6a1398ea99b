// Resampling that keeps an image's channels.

import type { Image, Size } from '@viewsphere/core';
import { countChannels } from '@viewsphere/core/internal';
import { coloursModule } from '../generated/colours.ts';
import { withKernel } from '../kernel.ts';
import { STRIP_BYTES, warpImage } from './planes.ts';

/**
 * As `warpImage`, for arguments that have passed `checkWarp`. `spans` has each row's first pixel and the one after its
 * last, and the rest of the row is 0.
 */
export function warpColours(image: Image, sourceFromTarget: readonly number[], size: Size, spans: Int32Array): Image {
  const channels = countChannels(image);
  const { width, height } = size;
  if (channels === 1) {
    const warped = warpImage(image, sourceFromTarget, size);
    for (let row = 0, at = 0; row < height; row++, at += width) {
      warped.data.fill(0, at, at + spans[2 * row]).fill(0, at + spans[2 * row + 1], at + width);
    }
    return warped;
  }
  const rowBytes = width * channels;
  const data = new Uint8Array(height * rowBytes);
  const stripRows = Math.ceil(STRIP_BYTES / rowBytes);
  withKernel(coloursModule, (kernel) => {
    const source = kernel.allocate(image.data.length + image.width * channels);
    kernel.write(source, image.data);
    const given = [
      source,
      image.width,
      image.height,
      channels,
      kernel.put(Float32Array.from(sourceFromTarget)),
    ] as const;
    const [strip, spansAt] = [kernel.allocate(stripRows * rowBytes), kernel.put(spans)];
    const lists = kernel.allocate(12 * (width + 4));
    for (let top = 0; top < height; top += stripRows) {
      const rows = Math.min(stripRows, height - top);
      kernel.run.warpChannels(...given, strip, width, top, rows, spansAt, lists);
      kernel.read(strip, data.subarray(top * rowBytes, (top + rows) * rowBytes));
    }
  });
  return { data, width, height };
}
