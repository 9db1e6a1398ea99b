import type { Frame } from '@viewsphere/core';
import { isUpright, type Picture } from '../media/picture.ts';
import { takePixels } from '../media/pixels.ts';
import { readPlanes } from './planes.ts';

let bytes = new Uint8Array();

/** Reads a picture, and frees this thread's copy of it. A decoded frame gives its own planes, with no conversion to RGB. */
export async function takeFrame(picture: Picture): Promise<Frame> {
  const { bitmap } = picture;
  if (!('copyTo' in bitmap) || !isUpright(bitmap, picture)) return takePixels(picture);
  const { format, colorSpace } = bitmap;
  if (format !== 'I420' && format !== 'NV12') return takePixels(picture);
  const isFullRange = colorSpace.fullRange === true;
  if (bytes.length !== bitmap.allocationSize()) bytes = new Uint8Array(bitmap.allocationSize());
  await bitmap.copyTo(bytes).finally(() => bitmap.close());
  return readPlanes(bytes, format, picture, isFullRange);
}
