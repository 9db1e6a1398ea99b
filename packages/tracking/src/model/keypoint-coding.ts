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

export function encodeKeypoints(
  box: Box,
  { count, points, scales, angles, classes }: KeypointClasses,
): StoredKeypoints {
  const extent = extentOf(box);
  const shapes = new Uint8Array(2 * count);
  for (let i = 0; i < count; i++) {
    shapes[2 * i] = clamp(Math.round(-Math.log2(scales[i]) * STEPS_PER_OCTAVE), 0, 255);
    shapes[2 * i + 1] = Math.round(angles[i] * STEPS_PER_RADIAN);
  }
  const positions = Uint16Array.from(points, (value, i) =>
    Math.round(clamp(value / extent[i % 2] + 0.5, 0, 1) * POSITION_STEPS),
  );
  return { positions, shapes, classes, depths: new Float32Array(count) };
}

export function decodeKeypoints(box: Box, { positions, shapes, classes, depths }: StoredKeypoints): KeypointClasses {
  const extent = extentOf(box);
  const count = depths.length;
  const [points, scales, angles] = [2, 1, 1].map((length) => new Float32Array(length * count));
  for (let i = 0; i < count; i++) {
    points[2 * i] = (positions[2 * i] / POSITION_STEPS - 0.5) * extent[0];
    points[2 * i + 1] = (positions[2 * i + 1] / POSITION_STEPS - 0.5) * extent[1];
    scales[i] = 2 ** (-shapes[2 * i] / STEPS_PER_OCTAVE);
    angles[i] = shapes[2 * i + 1] / STEPS_PER_RADIAN;
  }
  return { count, points, scales, angles, classes };
}
