import { type Box, type Frame, type Image, InputError, type Size } from '@viewsphere/core';
import { checkFinite, checkImageSize, clamp, countChannels } from '@viewsphere/core/internal';
import { denseModule } from '../generated/dense.ts';
import { Kernel } from '../kernel.ts';
import { allocatePyramid, type KernelImage, type Octaves } from '../planes/pyramid.ts';

/** An image as three planes of bytes: luma, then 128 + (blue − luma) / 2 and 128 + (red − luma) / 2. */
export interface Planes extends Size {
  readonly planes: readonly Uint8Array[];
}

const STRIP_PIXELS = 16_384;
export const NEUTRAL_CHROMA = 128;
/** From video's colour differences, which run from 16 to 240, to those of `Planes`. */
const CHROMA_GAINS = [1.772, 1.402].map((span) => (span * 255) / 224 / 2);
/** The filter has eight taps, which span a step of four pixels. */
const LARGEST_STEP = 4;
const FILTER_BYTES = 32;

/** Holds one image at a time, as a pyramid for each plane, and resamples any region of it to any size. */
export class PlaneSampler implements Size {
  width = 0;
  height = 0;
  readonly #kernel = new Kernel(denseModule);
  readonly #start = this.#kernel.allocate(0);
  #planes: Octaves<KernelImage>[] = [];

  load(image: Frame | Planes): this {
    const kernel = this.#kernel;
    const channels = (image as Planes)?.planes ? 0 : countChannels(image as Frame);
    const count = image.width * image.height;
    kernel.releaseFrom(this.#start);
    this.#planes = [0, 1, 2].map(() => allocatePyramid(kernel, image, 1, 'keep'));
    const [luma, blue, red] = this.#planes.map((pyramid) => pyramid.octave(0).address);
    if ('planes' in image) {
      for (const [i, address] of [luma, blue, red].entries()) kernel.write(address, image.planes[i].subarray(0, count));
    } else if (channels === 1) {
      kernel.write(luma, image.data);
      this.#loadChroma(image, [blue, red]);
    } else {
      const strip = kernel.allocate(STRIP_PIXELS * channels);
      for (let at = 0; at < count; at += STRIP_PIXELS) {
        const length = Math.min(STRIP_PIXELS, count - at);
        kernel.write(strip, image.data.subarray(at * channels, (at + length) * channels));
        kernel.run.splitPlanes(strip, channels, length, luma + at, blue + at, red + at);
      }
    }
    this.width = image.width;
    this.height = image.height;
    return this;
  }

  /** Fills `target` with a region of one plane. Past the image, its edge repeats. A negative width mirrors. */
  sample(plane: number, region: Box, target: Image): Image {
    checkFinite('the region', region);
    checkImageSize(target);
    const { width, height } = target;
    const steps = [Math.abs(region[2]) / width, Math.abs(region[3]) / height];
    const wanted = Math.max(
      Math.floor(Math.log2(Math.min(...steps))),
      Math.ceil(Math.log2(Math.max(...steps) / LARGEST_STEP)),
    );
    const pyramid = this.#planes[plane];
    const halvings = clamp(wanted, 0, pyramid.octaves - 1);
    const octave = pyramid.octave(halvings);
    const [left, top, across, down] = region.map((value) => value / 2 ** halvings);
    this.#kernel.scoped((kernel) => {
      const pixels = kernel.allocate(width * height);
      const filters = kernel.allocate((width + height + 4) * FILTER_BYTES);
      const line = kernel.allocate(2 * octave.width);
      const source = [octave.address, octave.width, octave.height] as const;
      kernel.run.resample(...source, left, top, across / width, down / height, pixels, width, height, filters, line);
      kernel.read(pixels, target.data.subarray(0, width * height));
    });
    return target;
  }

  #loadChroma({ width, height, chroma }: Frame, addresses: readonly number[]): void {
    for (const [i, plane] of [chroma?.u, chroma?.v].entries()) {
      this.#kernel.scoped((kernel) => {
        if (!chroma) kernel.view(Uint8Array, addresses[i], width * height).fill(NEUTRAL_CHROMA);
        else if (plane?.length === Math.ceil(width / 2) * Math.ceil(height / 2))
          kernel.run.spreadChroma(
            kernel.put(plane),
            width,
            height,
            Math.round(2 ** 15 * CHROMA_GAINS[i]),
            addresses[i],
          );
        else throw new InputError(`the chroma planes do not fit an image of ${width}×${height}`);
      });
    }
  }
}
