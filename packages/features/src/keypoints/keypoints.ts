// Corners on a pyramid (Beaudet's determinant of the Hessian), each with an oriented 256-bit descriptor made of the
// tests I(p) < β·I(q) (Solís Montero, Lang and Laganière, WACV 2015).

import type { Image } from '@viewsphere/core';
import { checkInteger, checkPositive, withDefaults, withJsonLists } from '@viewsphere/core/internal';
import { CORNER_BORDER, DESCRIPTOR_BYTES, describeCorners, MAX_WARP_SIDE } from '@viewsphere/kernels';
import { asPyramid, type Pyramid } from '../motion/pyramid.ts';

export interface KeypointOptions {
  /** The most keypoints to return. */
  readonly count?: number;
  readonly levelsPerOctave?: number;
  /** Levels with more pixels than this are left out, which bounds the time that a large image takes. */
  readonly maxPixels?: number;
  /** Below 1, a test between two equally bright points gives 0 rather than noise. */
  readonly beta?: number;
}

export const KEYPOINT_DEFAULTS: Required<KeypointOptions> = {
  count: 1000,
  levelsPerOctave: 3,
  maxPixels: 10_000_000,
  beta: 0.99,
};

export interface Keypoints {
  readonly count: number;
  /** x and y in turn, in the image's pixels. */
  readonly points: Float32Array;
  /** The size of one pixel of the level where each was found. Its patch has a radius of 13 of them. */
  readonly scales: Float32Array;
  /** In radians, from the x axis towards the y axis. */
  readonly angles: Float32Array;
  readonly strengths: Float32Array;
  /** 32 bytes each. */
  readonly descriptors: Uint8Array;
}

/** A level needs this much room inside its border to be worth searching. */
const MIN_INNER_PIXELS = 6;
/** A level's share of the keypoints falls with this power of its scale: slower than its area, which small objects need. */
const SHARE_POWER = -1.2;

/** A level that had corners to spare says how weak one is not worth listing on the next. */
const WEAKEST_SHARE = 0.25;

/**
 * Finds corners at every scale, each with a binary descriptor that survives roll and zoom.
 *
 * @example
 * const [a, b] = [detectKeypoints(left), detectKeypoints(right, { count: 2000 })];
 * const matches = matchDescriptors(a, b);
 */
export function detectKeypoints(image: Image | Pyramid, options?: KeypointOptions): Keypoints {
  const { count, levelsPerOctave, maxPixels, beta } = withDefaults(KEYPOINT_DEFAULTS, options);
  checkInteger('count', count, 1, 2 ** 24);
  checkInteger('levelsPerOctave', levelsPerOctave, 1, 8);
  checkPositive('maxPixels', maxPixels);
  const pyramid = asPyramid(image);
  const { width, height } = pyramid;
  const scaleOf = (level: number): number => 2 ** (level / levelsPerOctave);
  const levels: number[] = [];
  for (let level = 0; Math.min(width, height) / scaleOf(level) >= 2 * CORNER_BORDER + MIN_INNER_PIXELS; level++) {
    if ((width * height) / scaleOf(level) ** 2 <= maxPixels && width / scaleOf(level) < MAX_WARP_SIDE)
      levels.unshift(level);
  }

  const points = new Float32Array(2 * count);
  const [scales, angles, strengths] = [0, 1, 2].map(() => new Float32Array(count));
  const descriptors = new Uint8Array(count * DESCRIPTOR_BYTES);
  let [found, minStrength] = [0, 0];
  let sharesLeft = levels.reduce((total, level) => total + scaleOf(level) ** SHARE_POWER, 0);
  // From coarse to fine, so that what a small level cannot use goes to the larger ones.
  for (const level of levels) {
    const scale = scaleOf(level);
    const octave = pyramid.octave(Math.floor(level / levelsPerOctave));
    const step = level % levelsPerOctave;
    const wanted = Math.round((count - found) * Math.min(1, scale ** SHARE_POWER / sharesLeft));
    sharesLeft -= scale ** SHARE_POWER;
    const corners = describeCorners(octave, { ratio: scaleOf(step), wanted, minStrength, beta });
    const first = found;
    descriptors.set(corners.descriptors, found * DESCRIPTOR_BYTES);
    const { values } = corners;
    for (let at = 0; at < values.length; at += 4, found++) {
      points[2 * found] = values[at] * scale;
      points[2 * found + 1] = values[at + 1] * scale;
      scales[found] = scale;
      strengths[found] = values[at + 2];
      angles[found] = values[at + 3];
    }
    const isFull = found - first === wanted && wanted > 0;
    minStrength = isFull ? WEAKEST_SHARE * strengths.subarray(first, found).reduce((a, b) => Math.min(a, b)) : 0;
  }
  return withJsonLists({
    count: found,
    points: points.subarray(0, 2 * found),
    scales: scales.subarray(0, found),
    angles: angles.subarray(0, found),
    strengths: strengths.subarray(0, found),
    descriptors: descriptors.subarray(0, found * DESCRIPTOR_BYTES),
  });
}
