import { videoRangeModule } from './generated/video-range.ts';
import { withKernel } from './kernel.ts';

/** Few enough to stay in the fastest cache between the copy in and the copy out. */
const STRIP_BYTES = 16_384;

/** Stretches a video's luma, which runs from 16 to 235, to the 0 to 255 of a photo. Works in place. */
export function stretchVideoLuma(luma: Uint8Array): void {
  withKernel(videoRangeModule, (kernel) => {
    const pixels = kernel.allocate(STRIP_BYTES);
    for (let at = 0; at < luma.length; at += STRIP_BYTES) {
      const strip = luma.subarray(at, at + STRIP_BYTES);
      kernel.write(pixels, strip);
      kernel.run.stretchLuma(pixels, strip.length);
      kernel.read(pixels, strip);
    }
  });
}
