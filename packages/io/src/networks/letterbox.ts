import type { Frame, Size } from '@viewsphere/core';
import { clamp, countChannels } from '@viewsphere/core/internal';

/** How a network wants its picture. */
export interface InputStyle {
  readonly order: 'rgb' | 'bgr';
  /** The value of white. */
  readonly white: number;
  /** Otherwise the picture lies in the top left corner. */
  readonly isCentred: boolean;
}

export interface Letterbox {
  /** Three planes of the network's size. */
  readonly planes: Float32Array;
  /** Where the picture lies in them. */
  readonly area: Size & { readonly left: number; readonly top: number };
}

const PADDING_LEVEL = 114;

interface Channel extends Size {
  readonly data: Frame['data'];
  readonly first: number;
  readonly step: number;
}

/** For each position along a resized side: the source position before it, the one after it, and that one's weight. */
function taps(from: number, to: number): [before: Int32Array, after: Int32Array, weights: Float32Array] {
  const positions = Float32Array.from({ length: to }, (_, i) => clamp(((i + 0.5) * from) / to - 0.5, 0, from - 1));
  return [Int32Array.from(positions), Int32Array.from(positions, Math.ceil), positions.map((at) => at % 1)];
}

/** Bilinear and without smoothing, as the networks' own tools resize, so that the boxes are the ones users know. */
function resize({ data, width, height, first, step }: Channel, size: Size): Float32Array {
  const [lefts, rights, across] = taps(width, size.width);
  const [tops, bottoms, down] = taps(height, size.height);
  const resized = new Float32Array(size.width * size.height);
  for (let y = 0, at = 0; y < size.height; y++) {
    const top = first + tops[y] * width * step;
    const bottom = first + bottoms[y] * width * step;
    const weight = down[y];
    for (let x = 0; x < size.width; x++) {
      const left = lefts[x] * step;
      const right = rights[x] * step;
      const upper = data[top + left] + across[x] * (data[top + right] - data[top + left]);
      const lower = data[bottom + left] + across[x] * (data[bottom + right] - data[bottom + left]);
      resized[at++] = upper + weight * (lower - upper);
    }
  }
  return resized;
}

/** Video's planes are resized first, so a large frame is never converted whole. */
function resizeToRgb(frame: Frame, size: Size): Float32Array[] {
  const step = countChannels(frame);
  if (step > 1) return [0, 1, 2].map((first) => resize({ ...channelOf(frame), first, step }, size));
  const luma = resize(channelOf(frame), size);
  if (!frame.chroma) return [luma, luma, luma];
  const half = { width: Math.ceil(frame.width / 2), height: Math.ceil(frame.height / 2) };
  const [u, v] = [frame.chroma.u, frame.chroma.v].map((data) => resize(channelOf({ data, ...half }), size));
  // Rec. 601, in place: red takes the place of v, green of luma and blue of u.
  for (let i = 0; i < luma.length; i++) {
    const level = luma[i];
    const blueness = u[i] - 128;
    const redness = v[i] - 128;
    v[i] = Math.min(255, Math.max(0, level + 1.402 * redness));
    luma[i] = Math.min(255, Math.max(0, level - 0.344 * blueness - 0.714 * redness));
    u[i] = Math.min(255, Math.max(0, level + 1.772 * blueness));
  }
  return [v, luma, u];
}

const channelOf = ({ data, width, height }: Frame): Channel => ({ data, width, height, first: 0, step: 1 });

/** Fits a picture into a network's input without changing its proportions, and fills the rest with grey. */
export function letterbox(frame: Frame, input: Size, { order, white, isCentred }: InputStyle): Letterbox {
  countChannels(frame);
  const zoom = Math.min(input.width / frame.width, input.height / frame.height);
  const [width, height] = [frame.width, frame.height].map((side) => Math.max(1, Math.round(side * zoom)));
  const [left, top] = isCentred ? [(input.width - width) >> 1, (input.height - height) >> 1] : [0, 0];
  const colours = resizeToRgb(frame, { width, height });
  if (order === 'bgr') colours.reverse();
  const gain = white / 255;
  const planes = new Float32Array(3 * input.width * input.height).fill(PADDING_LEVEL * gain);
  for (const [plane, colour] of colours.entries()) {
    for (let y = 0; y < height; y++) {
      const row = (plane * input.height + top + y) * input.width + left;
      for (let x = 0; x < width; x++) planes[row + x] = colour[y * width + x] * gain;
    }
  }
  return { planes, area: { left, top, width, height } };
}
