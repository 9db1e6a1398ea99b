// Which pixels of a box are the object. Colours that are commoner inside the box than around it, and places near its
// centre, are likelier to be; the two colour histograms and the mask are refined in turn, as in GrabCut.

import type { Box, Frame, Image, Size } from '@viewsphere/core';
import { checkBox, checkImageSize, clamp, sigmoid } from '@viewsphere/core/internal';
import { type Picture, pictureOf } from '../motion/picture.ts';
import { colourOdds, colourShares, sampleColours } from './colours.ts';

/** The surroundings reach this share of the root of the box's area beyond it. */
const SURROUND = 0.3;

const ROUNDS = 4;
/** Log-odds of the object at the centre of the box, and their fall by the middle of a side. */
const CENTRE_ODDS = 2.5;
const EDGE_FALL = 4;

export interface ForegroundOptions {
  /** False goes by colour alone, which keeps the gaps between legs or spokes, and needs a backdrop of other colours. */
  readonly favoursCentre?: boolean;
}

function blur(values: Float32Array, width: number): void {
  for (const step of [1, width]) {
    const before = values.slice();
    for (let i = step; i < values.length - step; i++) values[i] = (before[i - step] + before[i] + before[i + step]) / 3;
  }
}

/**
 * The object's mask over the box, as a grey image of `size` that is 255 on the object. About 64 pixels a side suits it.
 * With no surroundings to go by, the object is the whole box.
 */
export function findForeground(
  image: Frame | Picture,
  box: Box,
  size: Size,
  { favoursCentre = true }: ForegroundOptions = {},
): Image {
  const picture = (image as Picture)?.grey ? (image as Picture) : pictureOf(image as Frame);
  checkBox(box);
  checkImageSize(size);
  const margin = Math.ceil(SURROUND * Math.sqrt(size.width * size.height));
  const grid = sampleColours(picture, box, size, margin);
  const { bins } = grid;
  const data = new Uint8Array(size.width * size.height).fill(255);
  const places = new Int32Array(data.length).map(
    (_, i) => (Math.floor(i / size.width) + margin) * grid.width + (i % size.width) + margin,
  );
  if (bins.filter((bin) => bin >= 0).length < 1.15 * data.length) return { ...size, data };

  const priors = new Float32Array(data.length).map((_, i) => {
    const x = (2 * ((i % size.width) + 0.5)) / size.width - 1;
    const y = (2 * (Math.floor(i / size.width) + 0.5)) / size.height - 1;
    return CENTRE_ODDS - EDGE_FALL * Math.sqrt(x ** 4 + y ** 4);
  });
  const shares = new Float32Array(bins.length);
  for (let i = 0; i < places.length; i++) shares[places[i]] = sigmoid(priors[i] - 1);
  for (let round = 0; round < ROUNDS; round++) {
    const odds = colourOdds(
      grid,
      colourShares(grid, (i) => shares[i]),
      colourShares(grid, (i) => 1 - shares[i]),
    );
    blur(odds, grid.width);
    for (let i = 0; i < places.length; i++)
      shares[places[i]] = sigmoid((favoursCentre ? priors[i] : -1) + 2 * odds[places[i]]);
  }
  blur(shares, grid.width);
  return { ...size, data: data.map((_, i) => 255 * clamp(2 * shares[places[i]] - 0.4, 0, 1)) };
}
