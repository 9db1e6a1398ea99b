import type { Frame, Size } from '@viewsphere/core';
import { stretchVideoLuma } from '@viewsphere/kernels';

/** Kept from frame to frame, since new memory costs a fair share of the tracking. */
let separated = new Uint8Array();

/** NV12 has the two colours in turn. */
function separate(pairs: Uint8Array): Uint8Array {
  if (separated.length !== pairs.length) separated = new Uint8Array(pairs.length);
  for (let i = 0, count = pairs.length / 2; i < count; i++) {
    separated[i] = pairs[2 * i];
    separated[count + i] = pairs[2 * i + 1];
  }
  return separated;
}

/** Reads tightly packed 4:2:0 planes, as the command reads a video's. It works in place, and the next call reuses its memory. */
export function readPlanes(bytes: Uint8Array, format: 'I420' | 'NV12', size: Size, isFullRange: boolean): Frame {
  const { width, height } = size;
  const [data, stored] = [bytes.subarray(0, width * height), bytes.subarray(width * height)];
  if (!isFullRange) stretchVideoLuma(data);
  const colour = format === 'NV12' ? separate(stored) : stored;
  const chroma = { u: colour.subarray(0, colour.length / 2), v: colour.subarray(colour.length / 2) };
  return { data, width, height, chroma };
}
