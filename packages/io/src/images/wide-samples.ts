import type { Image } from '@viewsphere/core';
import type { Metadata, Sharp } from 'sharp';

/** sharp brings only 8 and 16 unsigned bits to bytes. It clips the others, so that floats from 0 to 1 come out black. */
export const hasWideSamples = ({ depth }: Metadata): boolean => depth !== 'uchar' && depth !== 'ushort';

/** Such files do not say which value is white. Photos use 1, with highlights beyond it; arrays saved as floats use 255. */
function whiteOf(samples: Float32Array, channels: number): number {
  let [total, count, largest] = [0, 0, 0];
  for (let i = 0; i < samples.length; i += channels) {
    if (!Number.isFinite(samples[i])) continue;
    total += samples[i];
    count++;
    largest = Math.max(largest, samples[i]);
  }
  return total <= count ? 1 : Math.max(255, largest);
}

/** An image of floats or of wide whole numbers, as bytes. */
export async function narrowSamples(decoder: Sharp, { space }: Metadata): Promise<Image> {
  const stored = decoder.pipelineColourspace(space).toColourspace(space).raw({ depth: 'float' });
  const { data, info } = await stored.toBuffer({ resolveWithObject: true });
  const samples = new Float32Array(data.buffer, data.byteOffset, data.length / Float32Array.BYTES_PER_ELEMENT);
  const scale = 255 / whiteOf(samples, info.channels);
  const bytes = new Uint8ClampedArray(samples.length);
  for (let i = 0; i < samples.length; i++) bytes[i] = samples[i] * scale;
  return { data: bytes, width: info.width, height: info.height };
}
