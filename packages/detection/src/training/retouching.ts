// Changes to the pixels of a training shot, made in place.

import type { Box, Random } from '@viewsphere/core';
import { clamp } from '@viewsphere/core/internal';
import { NEUTRAL_CHROMA, type Planes } from '@viewsphere/kernels';

const COLOURLESS_SHARE = 0.1;
/** Hues mostly stay, since red lights tell a rear from a front. */
const REPAINTED_SHARE = 0.04;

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
  const curve = new Uint8ClampedArray(256);
  for (let level = 0, low = 0; level < 256; level += 8) {
    const high = 255 * gain * ((level + 8) / 255) ** gamma;
    for (let i = 0; i < 8; i++) curve[level + i] = low + ((high - low) * i) / 8;
    low = high;
  }
  for (let i = 0; i < luma.length; i++) luma[i] = curve[luma[i]];
  if (random.next() < COLOURLESS_SHARE) for (const plane of chroma) plane.fill(NEUTRAL_CHROMA);
}

/** Changes the hue and the saturation, lights the picture unevenly, and adds noise. */
export function recolour({ width, height, planes: [luma, blue, red] }: Planes, random: Random): void {
  const turn = random.next() < REPAINTED_SHARE ? random.between(-Math.PI, Math.PI) : 0.15 * random.normal();
  const saturation = Math.exp(0.35 * random.normal());
  const [cos, sin] = [Math.round(256 * saturation * Math.cos(turn)), Math.round(256 * saturation * Math.sin(turn))];
  const [across, down] = [(0.3 * random.normal()) / width, (0.3 * random.normal()) / height];
  const noise = random.between(0, 14) / 2 ** 32;
  const [lumaOut, blueOut, redOut] = [luma, blue, red].map(
    (plane) => new Uint8ClampedArray(plane.buffer, plane.byteOffset, plane.length),
  );
  let state = random.below(2 ** 30);
  for (let y = 0, at = 0; y < height; y++) {
    let light = 1 + down * (y - height / 2) - (across * width) / 2;
    for (let x = 0; x < width; x++, at++, light += across) {
      // A linear congruential generator, since a call for each pixel would cost more than all the rest.
      state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
      lumaOut[at] = (luma[at] * light + noise * state + 0.5) | 0;
      const u = blue[at] - NEUTRAL_CHROMA;
      const v = red[at] - NEUTRAL_CHROMA;
      blueOut[at] = NEUTRAL_CHROMA + ((cos * u - sin * v + 128) >> 8);
      redOut[at] = NEUTRAL_CHROMA + ((sin * u + cos * v + 128) >> 8);
    }
  }
}

/** Fades into a background outside a box, so that no seam gives the box away. */
export function surround(planes: Planes, background: Planes, [left, top, width, height]: Box, random: Random): void {
  const fade = random.between(0.03, 0.22) * Math.min(width, height);
  blend(planes, background, (x, y) => Math.max(left - x, x - left - width, top - y, y - top - height) / fade);
}

/** Puts a rounded shape in front of a box: at a side, below, upright like a pole, or anywhere like a sticker. */
export function hide(planes: Planes, front: Planes, [left, top, width, height]: Box, random: Random): void {
  const kind = random.next();
  const [across, down, foot] =
    kind < 0.3
      ? [random.between(0.04, 0.15), 1.2, 1]
      : kind < 0.8
        ? [random.between(0.15, 0.5), random.between(0.25, 0.75), random.between(0.9, 1.1)]
        : [random.between(0.1, 0.3), random.between(0.07, 0.35), random.next()];
  const [centreX, centreY] = [left + width * random.between(-0.1, 1.1), top + height * foot];
  const [halfWidth, halfHeight] = [across * width, down * height];
  blend(planes, front, (x, y) => {
    const u = (x - centreX) / halfWidth;
    const v = (y - centreY) / halfHeight;
    return (1 - u * u * u * u - v * v * v * v) * 6;
  });
}
