// Changes to the pixels of a training shot, made in place.

import type { Random } from '@viewsphere/core';
import { clamp } from '@viewsphere/core/internal';
import { NEUTRAL_CHROMA, type Planes } from '@viewsphere/kernels';

const COLOURLESS_SHARE = 0.1;

export function blend(
  { width, height, planes }: Planes,
  over: Planes,
  opacityAt: (x: number, y: number) => number,
): void {
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      const opacity = Math.min(1, opacityAt(x + 0.5, y + 0.5));
      if (opacity <= 0) continue;
      for (let p = 0; p < 3; p++) planes[p][at] += opacity * (over.planes[p][at] - planes[p][at]) + 0.5;
    }
  }
}

/** Turns about the middle. The chroma planes take the nearest pixel, as they are only ever seen blurred. */
export function tilt({ width, height, planes }: Planes, radians: number): void {
  const [luma, blue, red] = planes.map((plane) => plane.slice());
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      const u = clamp(width / 2 + cos * (x - width / 2) - sin * (y - height / 2), 0, width - 1.001);
      const v = clamp(height / 2 + sin * (x - width / 2) + cos * (y - height / 2), 0, height - 1.001);
      const from = (v | 0) * width + (u | 0);
      const across = u - (u | 0);
      const upper = luma[from] + across * (luma[from + 1] - luma[from]);
      const lower = luma[from + width] + across * (luma[from + width + 1] - luma[from + width]);
      planes[0][at] = upper + (v - (v | 0)) * (lower - upper) + 0.5;
      planes[1][at] = blue[from];
      planes[2][at] = red[from];
    }
  }
}

export function expose({ planes: [luma, ...chroma] }: Planes, random: Random): void {
  const [gamma, gain] = [Math.exp(0.3 * random.normal()), Math.exp(0.25 * random.normal())];
  const curve = Uint8ClampedArray.from({ length: 256 }, (_, level) => 255 * gain * (level / 255) ** gamma);
  for (let i = 0; i < luma.length; i++) luma[i] = curve[luma[i]];
  if (random.next() < COLOURLESS_SHARE) for (const plane of chroma) plane.fill(NEUTRAL_CHROMA);
}
