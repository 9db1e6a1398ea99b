import type { Image } from '@viewsphere/core';
import { countChannels } from '@viewsphere/core/internal';
import { greyModule } from './generated/grey.ts';
import { withKernel } from './kernel.ts';

/** Pixels converted in one call: few enough to stay in the cache, however large the image. */
const STRIP_PIXELS = 16_384;

/** Rec. 601 luma. Alpha is ignored, and a grey image is returned as it is. */
export function toGrey(image: Image): Image {
  const channels = countChannels(image);
  if (channels === 1) return image;
  const data = new Uint8Array(image.width * image.height);
  withKernel(greyModule, (kernel) => {
    const source = kernel.allocate(STRIP_PIXELS * channels);
    const target = kernel.allocate(STRIP_PIXELS);
    for (let first = 0; first < data.length; first += STRIP_PIXELS) {
      const strip = data.subarray(first, first + STRIP_PIXELS);
      kernel.write(source, image.data.subarray(first * channels, (first + strip.length) * channels));
      kernel.run.colourToGrey(source, channels, strip.length, target);
      kernel.read(target, strip);
    }
  });
  return { data, width: image.width, height: image.height };
}
