// Objects photographed on one backdrop would teach the backdrop. Where an object separates cleanly from its
// surroundings, training puts it on other backgrounds.
import type { Box, Image } from '@viewsphere/core';
import { boxCentre, boxOfPixels, centredBox, mean, sum } from '@viewsphere/core/internal';
import { findForeground } from '@viewsphere/features';
import { type Picture, pictureOf } from '@viewsphere/features/internal';
import type { TrainingPhoto } from './examples.ts';
import type { ImageLoader } from './photo-batch.ts';

/** The mask's side over the box, and a margin round it, where a mask that is clean has next to nothing. */
const SIDE = 80;
const MARGIN = 10;
const MOST_SPILL = 0.005;
/** Of 255. */
const SURE_LEVEL = 210;
/** A tight box's object spans nearly all of it, each way. */
const LEAST_SPAN = 0.8;
/** A mask that is the whole box has found nothing to take away. */
const COVER_RANGE = [0.1, 0.9];

function cutOut(picture: Picture, box: Box): Image | undefined {
  const side = SIDE + 2 * MARGIN;
  const grown = centredBox(...boxCentre(box), (box[2] * side) / SIDE, (box[3] * side) / SIDE);
  const found = findForeground(picture, grown, { width: side, height: side }, { favoursCentre: false }).data;
  // The outermost samples are part backdrop, and a fringe of its colour would be learnt.
  const eroded = found.map((_, i) => ([-side, -1, 1, side].every((step) => found[i + step] > SURE_LEVEL) ? 255 : 0));
  const data = new Uint8Array(SIDE ** 2).map(
    (_, i) => eroded[(Math.floor(i / SIDE) + MARGIN) * side + (i % SIDE) + MARGIN],
  );
  const mask = { width: SIDE, height: SIDE, data };
  const spill = (sum(eroded) - sum(data)) / 255 / (eroded.length - data.length);
  const [, , width = 0, height = 0] = boxOfPixels(mask, (i) => data[i] > 127) ?? [];
  const cover = mean(data) / 255;
  const fillsBox = Math.min(width, height) >= LEAST_SPAN * SIDE && cover > COVER_RANGE[0] && cover < COVER_RANGE[1];
  return spill <= MOST_SPILL && fillsBox ? mask : undefined;
}

/** For each photo's examples, the mask of those that separate cleanly. */
export async function cutOutExamples(
  photos: readonly TrainingPhoto[],
  loadImage: ImageLoader,
): Promise<(Image | undefined)[][]> {
  const masks: (Image | undefined)[][] = [];
  for (const { source, examples } of photos) {
    const picture = pictureOf(await loadImage(source));
    masks.push(examples.map(({ box, kind }) => (kind === 'whole' ? cutOut(picture, box) : undefined)));
  }
  return masks;
}

/** From 0 to 1, how much of a point is the object that has this mask over this box. */
export function maskAt({ data, width, height }: Image, box: Box, x: number, y: number): number {
  const u = ((x - box[0]) / box[2]) * width - 0.5;
  const v = ((y - box[1]) / box[3]) * height - 0.5;
  if (u < -0.5 || v < -0.5 || u > width - 0.5 || v > height - 0.5) return 0;
  const [left, top] = [Math.min(u | 0, width - 2), Math.min(v | 0, height - 2)];
  const at = top * width + left;
  const upper = data[at] + (u - left) * (data[at + 1] - data[at]);
  const lower = data[at + width] + (u - left) * (data[at + width + 1] - data[at + width]);
  return (upper + (v - top) * (lower - upper)) / 255;
}
