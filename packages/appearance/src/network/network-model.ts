// A small convolutional network reads a window as a square colour crop. Its trunk can serve several classes, each
// of which has one linear head.
import type { Box } from '@viewsphere/core';
import { boxCentre, centredBox, clamp } from '@viewsphere/core/internal';
import type { LayerWeights, NetworkShape } from '@viewsphere/kernels';
import { azimuthHarmonics } from '../windows/window-reader.ts';

export interface NetworkModel {
  /** The trunk's. */
  readonly shape: NetworkShape;
  readonly trunk: readonly LayerWeights[];
  readonly head: LayerWeights;
}

/** A crop is this many times as wide and as tall as its window. */
export const CROP_GROWTH = 1.2;
export const AZIMUTH_STEPS = 72;
/** The azimuth's log-probabilities are a sum of this many harmonics, so that neighbouring steps learn together. */
const HARMONICS = 8;

/** A head's outputs, by position. */
export const OUTPUTS = { near: 0, tight: 1, box: 2, elevation: 6, roll: 7, azimuth: 8, count: 8 + 2 * HARMONICS };

/** What an output of one stands for. */
export const UNITS = { box: 0.15, elevationDegrees: 15, rollDegrees: 10 };
const LARGEST_MOVE = 0.6;

/** What each of the azimuth's outputs adds to the log-probability of an azimuth. */
export function azimuthBasis(degrees: number, spreadDegrees = 0): Float32Array {
  return Float32Array.from(azimuthHarmonics(degrees, HARMONICS, spreadDegrees), (value) => value / 2);
}

export const AZIMUTH_BASIS = Array.from({ length: AZIMUTH_STEPS }, (_, step) =>
  azimuthBasis((step * 360) / AZIMUTH_STEPS),
);

export function cropAround(window: Box): Box {
  return centredBox(...boxCentre(window), window[2] * CROP_GROWTH, window[3] * CROP_GROWTH);
}

/** The shift and the growth that turn a window into a box, as the outputs hold them. */
export function boxMoves(window: Box, box: Box): number[] {
  const [from, to] = [boxCentre(window), boxCentre(box)];
  const shifts = [0, 1].map((axis) => (to[axis] - from[axis]) / window[2 + axis]);
  return [...shifts, Math.log(box[2] / window[2]), Math.log(box[3] / window[3])].map((move) => move / UNITS.box);
}

export function moveBox(window: Box, moves: readonly number[]): Box {
  const [right, down, wider, taller] = moves.map((move) => clamp(move * UNITS.box, -LARGEST_MOVE, LARGEST_MOVE));
  const [x, y] = boxCentre(window);
  return centredBox(
    x + right * window[2],
    y + down * window[3],
    window[2] * Math.exp(wider),
    window[3] * Math.exp(taller),
  );
}

/** The trunk's shape with one last layer for all the heads. */
export function withHeads({ size, layers }: NetworkShape, heads: number): NetworkShape {
  return { size, layers: [...layers, { kernel: 1, stride: 1, channels: heads * OUTPUTS.count }] };
}

/** Up to a constant, the log-probability of each step of azimuth. */
export function azimuthLogits(harmonics: ArrayLike<number>): number[] {
  return AZIMUTH_BASIS.map((basis) => {
    let total = 0;
    for (let i = 0; i < basis.length; i++) total += basis[i] * harmonics[i];
    return total;
  });
}
