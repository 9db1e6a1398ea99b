import type { Box } from '@viewsphere/core';
import { clamp } from '@viewsphere/core/internal';
import { extentOf, type StoredKeypoints } from './model.ts';

const POSITION_STEPS = 65_535;
const STEPS_PER_OCTAVE = 12;
const STEPS_PER_RADIAN = 128 / Math.PI;

/** A view's keypoint classes, placed in view units. */
export interface KeypointClasses {
  readonly count: number;
  readonly points: Float32Array;
  readonly scales: Float32Array;
  readonly angles: Float32Array;
  readonly classes: Uint8Array;
}

/** Places in view units, x and y in turn, as the file holds them. */
export function encodePositions(box: Box, places: ArrayLike<number>): Uint16Array {
  const extent = extentOf(box);
  return Uint16Array.from(places, (value, i) => Math.round(clamp(value / extent[i % 2] + 0.5, 0, 1) * POSITION_STEPS));
}

export function decodePositions(box: Box, positions: Uint16Array): Float32Array {
  const extent = extentOf(box);
  const places = new Float32Array(positions.length);
  for (let i = 0; i < places.length; i++) places[i] = (positions[i] / POSITION_STEPS - 0.5) * extent[i & 1];
  return places;
}

export function countKeypoints({ positions }: StoredKeypoints): number {
  return positions.length / 2;
}

export function encodeKeypoints(
  box: Box,
  { count, points, scales, angles, classes }: KeypointClasses,
): StoredKeypoints {
  const shapes = new Uint8Array(2 * count);
  for (let i = 0; i < count; i++) {
    shapes[2 * i] = clamp(Math.round(-Math.log2(scales[i]) * STEPS_PER_OCTAVE), 0, 255);
    shapes[2 * i + 1] = Math.round(angles[i] * STEPS_PER_RADIAN);
  }
  return { positions: encodePositions(box, points), shapes, classes };
}

export function decodeKeypoints(box: Box, stored: StoredKeypoints): KeypointClasses {
  const { positions, shapes, classes } = stored;
  const count = countKeypoints(stored);
  const [scales, angles] = [new Float32Array(count), new Float32Array(count)];
  for (let i = 0; i < count; i++) {
    scales[i] = 2 ** (-shapes[2 * i] / STEPS_PER_OCTAVE);
    angles[i] = shapes[2 * i + 1] / STEPS_PER_RADIAN;
  }
  return { count, points: decodePositions(box, positions), scales, angles, classes };
}
