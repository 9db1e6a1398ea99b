import { videoRangeModule } from './generated/video-range.ts';
import { withKernel } from './kernel.ts';

/** Stretches a video's luma, which runs from 16 to 235, to the 0 to 255 of a photo. Works in place. */
export function stretchVideoLuma(luma: Uint8Array): void {
  withKernel(videoRangeModule, (kernel) => {
    const pixels = kernel.put(luma);
    kernel.run.stretchLuma(pixels, luma.length);
    kernel.read(pixels, luma);
  });
}
