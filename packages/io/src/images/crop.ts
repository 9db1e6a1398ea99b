import { type Box, clipBox, type Image, type Size } from '@viewsphere/core';
import { sharpFromPixels } from './sharp.ts';

/** The whole pixels that a region touches, resampled to `size`, as RGB. */
export async function cropImage(image: Image, region: Box, { width, height }: Size): Promise<Image> {
  const [x, y, across, down] = clipBox(region, image);
  const [left, top] = [Math.min(Math.floor(x), image.width - 1), Math.min(Math.floor(y), image.height - 1)];
  const whole = { left, top, width: Math.ceil(x + across) - left || 1, height: Math.ceil(y + down) - top || 1 };
  const resized = sharpFromPixels(image).extract(whole).resize(width, height, { fit: 'fill' });
  return { data: await resized.toColourspace('srgb').removeAlpha().raw().toBuffer(), width, height };
}
