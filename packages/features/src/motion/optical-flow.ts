// Pyramidal Lucas-Kanade (Lucas and Kanade 1981; Bouguet 2000), blind to changes of brightness and contrast.

import { type Image, InputError, type Vectors } from '@viewsphere/core';
import { checkInteger, flattenVectors, withDefaults } from '@viewsphere/core/internal';
import { alignPatches, TRACK_LENGTH } from '@viewsphere/kernels';
import { asPyramid, type Pyramid } from './pyramid.ts';

export interface FlowOptions {
  /** Each further octave doubles the largest motion that can be followed, which starts at about three pixels. */
  readonly octaves?: number;
  /** The side of the patch that fixes the final place. */
  readonly patchPixels?: 8 | 16 | 24;
  /** Where to start looking for each point. By default, where it was. */
  readonly guesses?: Vectors;
}

export const FLOW_DEFAULTS: Required<Omit<FlowOptions, 'guesses'>> = { octaves: 5, patchPixels: 16 };

/** Coarse octaves need only land within reach of the next. Small patches are quicker, and fit nearer the edge. */
const COARSE_PATCH_PIXELS = 8;

export interface Flow {
  /** Where each point went, as x and y in turn. */
  readonly points: Float32Array;
  /** How alike the two patches are, from −1 to 1. Trust a point above about 0.8; one off the image gets 0. */
  readonly correlations: Float32Array;
  /** The first patch's gradient in its weakest direction, in grey levels a pixel. Near 0, nothing pins the point. */
  readonly textures: Float32Array;
}

/**
 * Finds where points of one image are in the next.
 *
 * @example
 * const { points, correlations } = followPoints(previous, frame, detectKeypoints(previous).points);
 */
export function followPoints(
  first: Image | Pyramid,
  second: Image | Pyramid,
  given: Vectors,
  options?: FlowOptions,
): Flow {
  const { octaves, patchPixels, guesses: guessed } = withDefaults(FLOW_DEFAULTS, options);
  checkInteger('octaves', octaves, 1);
  const points = flattenVectors('the points', given, 2);
  const guesses = guessed ? flattenVectors('the guesses', guessed, 2) : points;
  const count = points.length / 2;
  if (guesses.length !== points.length) throw new InputError('there must be one guess for each point');
  const [from, to] = [asPyramid(first), asPyramid(second)];
  const tracks = new Float32Array(count * TRACK_LENGTH);
  for (let i = 0; i < count; i++) {
    tracks[i * TRACK_LENGTH] = points[2 * i];
    tracks[i * TRACK_LENGTH + 1] = points[2 * i + 1];
    tracks[i * TRACK_LENGTH + 2] = guesses[2 * i] - points[2 * i];
    tracks[i * TRACK_LENGTH + 3] = guesses[2 * i + 1] - points[2 * i + 1];
  }
  for (let index = Math.min(octaves, from.octaves, to.octaves) - 1; index >= 0; index--) {
    alignPatches(
      from.octave(index),
      to.octave(index),
      2 ** -index,
      index > 0 ? COARSE_PATCH_PIXELS : patchPixels,
      tracks,
    );
  }
  const values = new Float32Array(4 * count);
  for (let i = 0, at = 0; i < count; i++, at += TRACK_LENGTH) {
    values[2 * i] = tracks[at] + tracks[at + 2];
    values[2 * i + 1] = tracks[at + 1] + tracks[at + 3];
    values[2 * count + i] = tracks[at + 4];
    values[3 * count + i] = tracks[at + 5];
  }
  return {
    points: values.subarray(0, 2 * count),
    correlations: values.subarray(2 * count, 3 * count),
    textures: values.subarray(3 * count),
  };
}
