import type { Box, Camera, Image, Size } from '@viewsphere/core';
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

export interface Flow {
  /** Where each point went, as x and y in turn. */
  readonly ends: Float32Array;
  /** Each patch's gradient in its weakest direction, in grey levels a pixel. */
  readonly textures: Float32Array;
  readonly correlations: Float32Array;
  isFound(point: number): boolean;
}

export function isCovered(x: number, y: number, boxes: readonly Box[]): boolean {
  for (const box of boxes) if (x > box[0] && y > box[1] && x < box[0] + box[2] && y < box[1] + box[3]) return true;
  return false;
}

/** The size of a pixel in the finest octave that shows `pixels` of the frame on at most `most`. */
export function pixelSizeFor({ before, size }: FramePair, pixels: number, most: number): number {
  const finest = Math.round(Math.log2(size.width / before.width));
  return 2 ** clamp(Math.ceil(Math.log2(pixels / most)), finest, finest + before.octaves - 1);
}

function scaled(values: Float32Array, factor: number): Float32Array {
  const result = new Float32Array(values.length);
  for (let i = 0; i < values.length; i++) result[i] = factor * values[i];
  return result;
}

/** Optical flow from `octaves` octaves, of which the finest has pixels of `pixelSize`. Points are x and y in turn. */
export function flowOf(
  { before, after, size }: FramePair,
  starts: Float32Array,
  guesses: Float32Array,
  { pixelSize, octaves }: { readonly pixelSize: number; readonly octaves: number },
): Flow {
  const skipped = Math.round(Math.log2((pixelSize * before.width) / size.width));
  const coarser = (pyramid: Pyramid): Pyramid => ({
    ...pyramid,
    octaves: pyramid.octaves - skipped,
    octave: (index) => pyramid.octave(index + skipped),
  });
  const options = { octaves, patchPixels: 8, guesses: scaled(guesses, 1 / pixelSize) } as const;
  const { points, correlations, textures } = followPoints(
    coarser(before),
    coarser(after),
    scaled(starts, 1 / pixelSize),
    options,
  );
  return {
    ends: scaled(points, pixelSize),
    textures,
    correlations,
    isFound: (point) => correlations[point] > LEAST_CORRELATION,
  };
}
