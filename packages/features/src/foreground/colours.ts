// Colour histograms of an object and of its surroundings.

import type { Box, Size } from '@viewsphere/core';
import { clamp } from '@viewsphere/core/internal';
import type { Picture } from '../motion/picture.ts';

const LEVELS = 8;
/** Colours rarer than this share on both sides say nothing. */
const RARE = 1e-3;
/** No one pixel's colour counts for more than these log-odds. */
const ODDS_LIMIT = 3;

/** A box sampled at `size`, and `margin` samples around it. */
export interface ColourGrid extends Size {
  /** Each sample's colour bin, or −1 outside the photo. */
  readonly bins: Int32Array;
}

/** Colour differences crowd near neutral, so the bins are finest there. */
function colourLevel(value: number): number {
  return clamp(Math.floor(LEVELS / 2 + 1.6 * Math.asinh((value - 127.5) / 9) + 0.5), 0, LEVELS - 1);
}

export function sampleColours(picture: Picture, box: Box, size: Size, margin: number): ColourGrid {
  const grid = { width: size.width + 2 * margin, height: size.height + 2 * margin };
  const [across, down] = [box[2] / size.width, box[3] / size.height];
  const photoFromGrid = [across, 0, box[0] - margin * across, 0, down, box[1] - margin * down, 0, 0, 1];
  const grey = picture.grey.warp(photoFromGrid, grid).data;
  const [u, v] = picture.warpColour(photoFromGrid, grid) ?? [];
  const levels = Uint8Array.from({ length: 256 }, (_, value) => colourLevel(value));
  const bins = new Int32Array(grey.length).map((_, i) => {
    const x = photoFromGrid[0] * ((i % grid.width) + 0.5) + photoFromGrid[2];
    const y = photoFromGrid[4] * (Math.floor(i / grid.width) + 0.5) + photoFromGrid[5];
    if (x < 0 || y < 0 || x > picture.grey.width || y > picture.grey.height) return -1;
    return u && v ? ((grey[i] >> 5) * LEVELS + levels[u.data[i]]) * LEVELS + levels[v.data[i]] : grey[i] >> 4;
  });
  return { ...grid, bins };
}

/** The share of each colour, where sample i counts `weightOf(i)`. */
export function colourShares({ bins }: ColourGrid, weightOf: (index: number) => number): Float64Array {
  const counts = new Float64Array(LEVELS ** 3);
  let total = 1e-6;
  for (let i = 0; i < bins.length; i++) {
    if (bins[i] < 0) continue;
    const weight = weightOf(i);
    counts[bins[i]] += weight;
    total += weight;
  }
  return counts.map((count) => count / total);
}

/** For each sample, the log-odds that its colour is the object's. */
export function colourOdds({ bins }: ColourGrid, object: Float64Array, background: Float64Array): Float32Array {
  const odds = object.map((share, bin) =>
    clamp(Math.log((share + RARE) / (background[bin] + RARE)), -ODDS_LIMIT, ODDS_LIMIT),
  );
  return new Float32Array(bins.length).map((_, i) => (bins[i] < 0 ? 0 : odds[bins[i]]));
}
