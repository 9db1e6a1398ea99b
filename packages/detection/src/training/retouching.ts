// Changes to the pixels of an augmented copy, made in place.

import type { Box, Random } from '@viewsphere/core';
import { centredBox, clamp } from '@viewsphere/core/internal';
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

/** Each plane's values at the places, which are x and y in turn, with pixels' middles at whole numbers. */
export function remap({ width, height, planes }: Planes, places: Float32Array): Uint8Array[] {
  const count = places.length / 2;
  // In 256ths of a pixel.
  const fixed = new Int32Array(places.length);
  for (let i = 0; i < places.length; i++)
    fixed[i] = clamp((256 * places[i]) | 0, 0, 256 * (i & 1 ? height : width) - 257);
  return planes.map((plane) => {
    const values = new Uint8Array(count);
    for (let at = 0; at < count; at++) {
      const u = fixed[2 * at];
      const v = fixed[2 * at + 1];
      const from = (v >> 8) * width + (u >> 8);
      const upper = (plane[from] << 8) + (u & 255) * (plane[from + 1] - plane[from]);
      const lower = (plane[from + width] << 8) + (u & 255) * (plane[from + width + 1] - plane[from + width]);
      values[at] = ((upper << 8) + (v & 255) * (lower - upper) + (1 << 15)) >> 16;
    }
    return values;
  });
}

/** Turns about the middle. */
export function tilt(picture: Planes, radians: number): void {
  const { width, height, planes } = picture;
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  const places = new Float32Array(2 * width * height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      places[at++] = width / 2 + cos * (x - width / 2) - sin * (y - height / 2);
      places[at++] = height / 2 + sin * (x - width / 2) + cos * (y - height / 2);
    }
  }
  for (const [p, values] of remap(picture, places).entries()) planes[p].set(values);
}

function applyCurve(luma: Uint8Array, gamma: number, gain: number): void {
  const curve = new Uint8ClampedArray(256);
  for (let level = 0, low = 0; level < 256; level += 8) {
    const high = 255 * gain * ((level + 8) / 255) ** gamma;
    for (let i = 0; i < 8; i++) curve[level + i] = low + ((high - low) * i) / 8;
    low = high;
  }
  for (let i = 0; i < luma.length; i++) luma[i] = curve[luma[i]];
}

export function expose({ planes: [luma, ...chroma] }: Planes, random: Random): void {
  applyCurve(luma, Math.exp(0.3 * random.normal()), Math.exp(0.25 * random.normal()));
  if (random.next() < COLOURLESS_SHARE) for (const plane of chroma) plane.fill(NEUTRAL_CHROMA);
}

/** As an industrial camera shows sunlight: the shadows are nearly black, and the highlights burnt out. */
export function harden({ planes: [luma] }: Planes, random: Random): void {
  const gamma = random.between(1.4, 2.2);
  applyCurve(luma, gamma, random.between(1.1, 1.6) ** gamma);
}

/** Darkens a rounded patch. One as large as the box is like dark paint on its object, and one beside it like a shadow. */
export function shade(planes: Planes, [left, top, width, height]: Box, random: Random): void {
  const light = random.between(0.25, 0.65);
  const darker = planes.planes.map((plane, p) => {
    const black = p === 0 ? 0 : NEUTRAL_CHROMA;
    const values = new Uint8Array(plane.length);
    for (let i = 0; i < plane.length; i++) values[i] = black + light * (plane[i] - black) + 0.5;
    return values;
  });
  const stray = random.next() < 0.5 ? 0.08 : 0.7;
  const [x, y] = [0, 1].map(() => 0.5 + random.between(-stray, stray));
  const [across, down] = [0, 1].map(() => 1 + 2 * random.between(0, stray));
  const patch = centredBox(left + x * width, top + y * height, across * width, down * height);
  blend(planes, { ...planes, planes: darker }, roundedPatch(patch));
}

/** The opacity of a box with rounded corners and a soft edge. */
function roundedPatch([left, top, width, height]: Box): (x: number, y: number) => number {
  return (x, y) => {
    const u = (2 * (x - left)) / width - 1;
    const v = (2 * (y - top)) / height - 1;
    return (1 - u * u * u * u - v * v * v * v) * 6;
  };
}

/** Copies the object in `box` to `beside`, as its neighbour in a row. A larger copy is nearer, and hides it. */
export function addNeighbour(picture: Planes, box: Box, beside: Box, random: Random): void {
  const { width, height } = picture;
  const zoom = box[2] / beside[2];
  const places = new Float32Array(2 * width * height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      places[at++] = box[0] + zoom * (x + 0.5 - beside[0]) - 0.5;
      places[at++] = box[1] + zoom * (y + 0.5 - beside[1]) - 0.5;
    }
  }
  const copy = { width, height, planes: remap(picture, places) };
  applyCurve(copy.planes[0], Math.exp(0.5 * random.normal()), 1);
  const [own, other] = [box, beside].map(roundedPatch);
  blend(picture, copy, zoom < 1 ? other : (x, y) => Math.min(other(x, y), 1 - own(x, y)));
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
  const middle = left + width * random.between(-0.1, 1.1);
  blend(planes, front, roundedPatch(centredBox(middle, top + height * foot, 2 * across * width, 2 * down * height)));
}
