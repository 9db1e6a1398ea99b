import type { Frame } from '@viewsphere/core';
import type { Picture } from '../media/photo.ts';

const canvas = new OffscreenCanvas(1, 1);
const context = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;

/** Reads a picture's pixels, and frees this thread's copy of it. As in the command, the backing is white. */
export function takePixels({ bitmap, width, height }: Picture, backing: 'white' | 'transparent' = 'white'): ImageData {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.clearRect(0, 0, width, height);
  context.fillStyle = backing;
  context.fillRect(0, 0, width, height);
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}

/** Kept from frame to frame, since a new one costs a fair share of the tracking. */
let bytes = new Uint8Array();

/** For tracking. A decoded frame gives its own planes of brightness and colour, as a video does in the command. */
export async function takeFrame(picture: Picture): Promise<Frame> {
  const { bitmap, width, height } = picture;
  if (!('copyTo' in bitmap)) return takePixels(picture);
  if (bytes.length !== bitmap.allocationSize()) bytes = new Uint8Array(bitmap.allocationSize());
  const [, second, third] = await bitmap.copyTo(bytes).finally(() => bitmap.close());
  const data = bytes.subarray(0, width * height);
  if (third)
    return {
      data,
      width,
      height,
      chroma: { u: bytes.subarray(second.offset, third.offset), v: bytes.subarray(third.offset) },
    };
  // NV12 has the two colours in turn.
  const [u, v] = [0, 1].map(() => new Uint8Array((bytes.length - second.offset) / 2));
  for (let i = 0, at = second.offset; i < u.length; i++) {
    u[i] = bytes[at++];
    v[i] = bytes[at++];
  }
  return { data, width, height, chroma: { u, v } };
}
