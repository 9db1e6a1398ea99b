// Which pixels of a box are the object. Colours that are commoner inside the box than around it, and places near its
// centre, are likelier to be; the two colour histograms and the mask are refined in turn, as in GrabCut.
import { type Box, clamp, type Image, type Matrix3, multiply3, type Size, sigmoid, similarity } from '@viewsphere/core';
import { photoFromView, viewFromRaster } from '../model/model.ts';
import type { Picture } from '../picture.ts';

/** The surroundings reach this share of the root of the box's area beyond it. */
const SURROUND = 0.3;
const LEVELS = 8;
const ROUNDS = 4;
/** Log-odds of the object at the centre of the box, and their fall by the middle of a side. */
const CENTRE_ODDS = 2.5;
const EDGE_FALL = 4;
/** No one pixel's colour outweighs this much prior. */
const COLOUR_ODDS_LIMIT = 3;

/** Colour differences crowd near neutral, so the bins are finest there. */
function colourLevel(value: number): number {
  return clamp(Math.floor(LEVELS / 2 + 1.6 * Math.asinh((value - 127.5) / 9) + 0.5), 0, LEVELS - 1);
}

function blur(values: Float32Array, width: number): void {
  for (const step of [1, width]) {
    const before = values.slice();
    for (let i = step; i < values.length - step; i++) values[i] = (before[i - step] + before[i] + before[i + step]) / 3;
  }
}

/** Each pixel's colour bin, or −1 outside the photo. */
function colourBins(picture: Picture, photoFromGrid: Matrix3, size: Size): Int32Array {
  const grey = picture.grey.warp(photoFromGrid, size).data;
  const [u, v] = picture.warpColour(photoFromGrid, size) ?? [];
  const levels = Uint8Array.from({ length: 256 }, (_, value) => colourLevel(value));
  return new Int32Array(grey.length).map((_, i) => {
    const x = photoFromGrid[0] * ((i % size.width) + 0.5) + photoFromGrid[2];
    const y = photoFromGrid[4] * (Math.floor(i / size.width) + 0.5) + photoFromGrid[5];
    if (x < 0 || y < 0 || x > picture.grey.width || y > picture.grey.height) return -1;
    return u && v ? ((grey[i] >> 5) * LEVELS + levels[u.data[i]]) * LEVELS + levels[v.data[i]] : grey[i] >> 4;
  });
}

/** The object's mask over the box, as an image of `size`. With no surroundings to go by, it is the whole box. */
export function findForeground(picture: Picture, box: Box, size: Size): Image {
  const margin = Math.ceil(SURROUND * Math.sqrt(size.width * size.height));
  const grid = { width: size.width + 2 * margin, height: size.height + 2 * margin };
  const boxFromGrid = multiply3(viewFromRaster(box, size), similarity(1, -margin, -margin));
  const bins = colourBins(picture, multiply3(photoFromView(box), boxFromGrid), grid);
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
    const odds = colourOdds(bins, shares);
    blur(odds, grid.width);
    for (let i = 0; i < places.length; i++) shares[places[i]] = sigmoid(priors[i] + 2 * odds[places[i]]);
  }
  blur(shares, grid.width);
  return { ...size, data: data.map((_, i) => 255 * clamp(2 * shares[places[i]] - 0.4, 0, 1)) };
}

function colourOdds(bins: Int32Array, shares: Float32Array): Float32Array {
  const [object, background] = [0, 1].map(() => new Float64Array(LEVELS ** 3));
  let [objectTotal, backgroundTotal] = [1e-6, 1e-6];
  for (let i = 0; i < bins.length; i++) {
    if (bins[i] < 0) continue;
    object[bins[i]] += shares[i];
    background[bins[i]] += 1 - shares[i];
    objectTotal += shares[i];
    backgroundTotal += 1 - shares[i];
  }
  const odds = object.map((count, bin) => {
    const ratio = (count / objectTotal + 1e-3) / (background[bin] / backgroundTotal + 1e-3);
    return clamp(Math.log(ratio), -COLOUR_ODDS_LIMIT, COLOUR_ODDS_LIMIT);
  });
  return shares.map((_, i) => odds[bins[i]] ?? 0);
}
