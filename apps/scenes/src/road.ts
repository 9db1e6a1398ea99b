// A straight road over open country, as any camera above it sees it. The road runs along y, and x is across it.

import { invertPose, type PosedCamera } from '@viewsphere/core';
import { clamp } from '@viewsphere/core/internal';
import type { Canvas } from './canvas.ts';
import { type Colour, dim, mix } from './colour.ts';

export const LANE_METRES = 3.5;
const HALF_WIDTH_METRES = 2 * LANE_METRES + 0.5;
const [SKY, GRASS, TARMAC, PAINT]: Colour[] = [
  [186, 206, 230],
  [88, 120, 66],
  [112, 114, 118],
  [232, 232, 224],
];

function hash(x: number, y: number): number {
  const mixed = Math.imul(Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1), 0x85ebca6b);
  return ((Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 16) & 0xffff) / 0xffff - 0.5;
}

/** Smooth noise at three scales. One that is finer than a pixel's `footprint` fades out, or it would sparkle. */
export function mottle(x: number, y: number, footprint: number): number {
  let total = 0;
  for (let cell = 0.35; cell < 10; cell *= 4) {
    const strength = clamp(1.2 - footprint / cell, 0, 1);
    if (strength === 0) continue;
    const [column, row] = [Math.floor(x / cell), Math.floor(y / cell)];
    const [u, v] = [x / cell - column, y / cell - row];
    const near = (1 - u) * hash(column, row) + u * hash(column + 1, row);
    total += strength * ((1 - v) * near + v * ((1 - u) * hash(column, row + 1) + u * hash(column + 1, row + 1)));
  }
  return total;
}

function groundColour(x: number, y: number, across: number, along: number): Colour {
  const cover = (inside: number, footprint: number): number => clamp(0.5 + inside / footprint, 0, 1);
  const texture = mottle(x, y, Math.sqrt(across * along));
  const line = Math.round(x / LANE_METRES);
  const dash = Math.abs(line) === 1 ? cover(1.5 - Math.abs((((y % 9) + 9) % 9) - 4.5), along) : 1;
  const paint = dash * cover(0.08 - Math.abs(x - line * LANE_METRES), across);
  const road = mix(dim(TARMAC, 1 + 0.2 * texture), PAINT, paint);
  return mix(dim(GRASS, 1 + 0.7 * texture), road, cover(HALF_WIDTH_METRES - Math.abs(x), across));
}

/** `camera` is posed in the road's frame, with z up. */
export function paintRoadScene(canvas: Canvas, { pose, focalPixels, centre }: PosedCamera): void {
  const { rotation: r, translation: eye } = invertPose(pose);
  canvas.fill((column, row) => {
    const [u, v] = [(column - centre[0]) / focalPixels, (row - centre[1]) / focalPixels];
    const down = -(r[6] * u + r[7] * v + r[8]);
    if (down < 0.002) return SKY;
    const depth = eye[2] / down;
    const [x, y] = [eye[0] + depth * (r[0] * u + r[1] * v + r[2]), eye[1] + depth * (r[3] * u + r[4] * v + r[5])];
    return mix(groundColour(x, y, depth / focalPixels, depth / focalPixels / down), SKY, Math.min(1, depth / 600));
  });
}
