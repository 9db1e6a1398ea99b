import type { Camera, Image, Point, Size } from '@viewsphere/core';
import { clamp } from '@viewsphere/core/internal';
import { createPyramid, followPoints, type Pyramid } from '@viewsphere/features';

/** The smallest object that a search finds is still about 30 pixels high at this size. */
const LONGEST_SIDE = 1400;
/** A patch that is less alike than this has been covered, or has slipped. */
const LEAST_CORRELATION = 0.75;

/** A grey copy of a frame, halved until it is small: all that following needs, and cheap to keep or to send to a thread. */
export function reduceFrame(frame: Image): Image {
  const halvings = Math.ceil(Math.log2(Math.max(frame.width, frame.height) / LONGEST_SIDE));
  const pyramid = createPyramid(frame);
  const { data, width, height } = pyramid.octave(clamp(halvings, 0, pyramid.octaves - 1));
  // A decoder may fill the same bytes with its next frame.
  return { data: data === frame.data ? new Uint8Array(data) : data, width, height };
}

/** Two consecutive frames, as `reduceFrame` gives them. Points are in the pixels of the whole frame. */
export interface FramePair {
  readonly before: Pyramid;
  readonly after: Pyramid;
  readonly size: Size;
  readonly camera: Camera;
  readonly seconds: number;
}

export interface PointFlow {
  readonly from: Point;
  /** Absent if the point was lost. */
  readonly to?: Point;
  /** The patch's gradient in its weakest direction, in grey levels a pixel. */
  readonly texture: number;
}

/** The size of a pixel in the finest octave that shows `pixels` of the frame on at most `most`. */
export function pixelSizeFor({ before, size }: FramePair, pixels: number, most: number): number {
  const finest = Math.round(Math.log2(size.width / before.width));
  return 2 ** clamp(Math.ceil(Math.log2(pixels / most)), finest, finest + before.octaves - 1);
}

/** Optical flow from `octaves` octaves, of which the finest has pixels of `pixelSize`. */
export function flowOf(
  { before, after, size }: FramePair,
  points: readonly Point[],
  guesses: readonly Point[],
  { pixelSize, octaves }: { readonly pixelSize: number; readonly octaves: number },
): PointFlow[] {
  if (points.length === 0) return [];
  const skipped = Math.round(Math.log2((pixelSize * before.width) / size.width));
  const [first, second] = [before, after].map((pyramid) => ({
    ...pyramid,
    octaves: pyramid.octaves - skipped,
    octave: (index: number) => pyramid.octave(index + skipped),
  }));
  const reduced = (list: readonly Point[]): Float32Array =>
    Float32Array.from({ length: 2 * list.length }, (_, i) => list[i >> 1][i & 1] / pixelSize);
  const flow = followPoints(first, second, reduced(points), { octaves, patchPixels: 8, guesses: reduced(guesses) });
  return points.map((from, i) => ({
    from,
    to:
      flow.correlations[i] > LEAST_CORRELATION
        ? [flow.points[2 * i] * pixelSize, flow.points[2 * i + 1] * pixelSize]
        : undefined,
    texture: flow.textures[i],
  }));
}
