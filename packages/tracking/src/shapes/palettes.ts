// A palette says for each bin of colour, from 0 to 255, whether an object could show it in some light.

import { binColours, binOfColour, COLOUR_BINS, type Colour, SURFEL_WORDS } from '@viewsphere/kernels';
import type { Shape } from './shape.ts';

/** How far light and shade move the log of the brightness. */
const LIGHT_SPREAD = 0.6;
/** A colour that covers this share of an object counts in full, and a rarer one counts less. */
const COMMON_SHARE = 0.4;
const MOST_COLOURS = 8;

let colours: Float32Array | undefined;

/** How near a bin is to a colour, from 0 to 1. Light scales a colour, and changes its saturation more than its hue. */
function nearnessTo([y, u, v]: Colour): Float32Array {
  colours ??= binColours();
  const nearness = new Float32Array(COLOUR_BINS);
  const saturation = Math.hypot(u, v) + 1e-6;
  let [luma, light, expected, along, across] = [-1, 0, 0, 0, 0];
  for (let bin = 0; bin < COLOUR_BINS; bin++) {
    if (colours[3 * bin] !== luma) {
      luma = colours[3 * bin];
      const gain = (luma + 16) / (y + 16);
      light = (Math.log(gain) / LIGHT_SPREAD) ** 2;
      expected = gain * saturation;
      along = 1 / (4 + 0.03 * luma + 0.3 * expected);
      across = 1 / (4 + 0.03 * luma + 0.12 * expected);
    }
    const more = (colours[3 * bin + 1] * u + colours[3 * bin + 2] * v) / saturation;
    const aside = colours[3 * bin + 1] ** 2 + colours[3 * bin + 2] ** 2 - more * more;
    const squared = light + ((more - expected) * along) ** 2 + aside * across * across;
    // Flat near the colour, and gone by three standard deviations.
    nearness[bin] = 1 / (1 + (squared / 3) ** 3);
  }
  return nearness;
}

/** The commonest colours of a histogram, each with its share, until what is left is rarer than `leastShare`. */
function commonColours(histogram: Float32Array, most: number, leastShare: number) {
  colours ??= binColours();
  const left = histogram.slice();
  const total = left.reduce((sum, count) => sum + count, 0);
  const found: { nearness: Float32Array; share: number }[] = [];
  for (let tries = 0; found.length < most && tries < 2 * most; tries++) {
    let peak = 0;
    for (let bin = 1; bin < COLOUR_BINS; bin++) if (left[bin] > left[peak]) peak = bin;
    if (!(left[peak] > 0)) break;
    const nearness = nearnessTo([colours[3 * peak], colours[3 * peak + 1], colours[3 * peak + 2]]);
    let share = 0;
    for (let bin = 0; bin < COLOUR_BINS; bin++) {
      if (nearness[bin] < 0.8) continue;
      share += left[bin] / total;
      left[bin] = 0;
    }
    if (share >= leastShare) found.push({ nearness, share });
  }
  return found;
}

/** The palette of an object whose colours are counted in a histogram. */
export function paletteOfHistogram(histogram: Float32Array): Uint8Array {
  const palette = new Uint8Array(COLOUR_BINS);
  for (const { nearness, share } of commonColours(histogram, MOST_COLOURS, 0.01)) {
    const top = 255 * Math.min(1, share / COMMON_SHARE);
    for (let bin = 0; bin < COLOUR_BINS; bin++) palette[bin] = Math.max(palette[bin], top * nearness[bin]);
  }
  return palette;
}

export function paletteOfShape({ surfels }: Shape): Uint8Array {
  const histogram = new Float32Array(COLOUR_BINS);
  for (let at = SURFEL_WORDS - 3; at < surfels.length; at += SURFEL_WORDS) {
    const [red, green, blue] = [surfels[at], surfels[at + 1], surfels[at + 2]];
    const u = (112 * blue - 38 * red - 74 * green) / 256;
    const v = (112 * red - 94 * green - 18 * blue) / 256;
    histogram[binOfColour([0.299 * red + 0.587 * green + 0.114 * blue, u, v])]++;
  }
  return paletteOfHistogram(histogram);
}

/** A plain mesh may be of any one colour: a palette for each of those that lie beside an image's edges. */
export function palettesOfImage(edgeColours: Float32Array, most: number): Uint8Array[] {
  return commonColours(edgeColours, most, 0.002).map(
    ({ nearness }) => new Uint8Array(nearness.map((share) => 255 * share)),
  );
}
