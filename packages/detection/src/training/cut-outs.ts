// Objects photographed on one plain backdrop would teach the backdrop. Where an object separates cleanly from its
// surroundings, training puts it on other backgrounds.
import type { Box, Image } from '@viewsphere/core';
import { mean, quantile } from '@viewsphere/core/internal';
import { findForeground } from '@viewsphere/features';
import { type Picture, pictureOf } from '@viewsphere/features/internal';
import type { TrainingPhoto } from './examples.ts';
import type { ImageLoader } from './photo-batch.ts';

const SIDE = 64;
/** The surroundings are sampled out to this share of the box beyond each side, with the box this many samples wide. */
const SURROUND = 0.25;
const BOX_SAMPLES = 24;
/** On a plain backdrop, nearly all neighbouring samples differ by less than this many grey levels. */
const PLAIN_STEP = 6;
const PLAIN_SHARE = 0.85;
/** A tight box's object reaches within this share of each side. */
const REACH = 0.12;
/** A mask that is the whole box has found nothing to take away. */
const COVER_RANGE = [0.1, 0.9];

function hasPlainBackdrop({ grey }: Picture, box: Box): boolean {
  const margin = SURROUND * BOX_SAMPLES;
  const side = BOX_SAMPLES + 2 * margin;
  const [across, down] = [box[2] / BOX_SAMPLES, box[3] / BOX_SAMPLES];
  const { data } = grey.warp([across, 0, box[0] - margin * across, 0, down, box[1] - margin * down, 0, 0, 1], {
    width: side,
    height: side,
  });
  const isOutside = (place: number): boolean => place < margin - 1 || place > margin + BOX_SAMPLES;
  const steps = [...data.keys()]
    .filter(
      (i) => i % side < side - 1 && i + side < data.length && (isOutside(i % side) || isOutside(Math.floor(i / side))),
    )
    .map((i) => Math.max(Math.abs(data[i + 1] - data[i]), Math.abs(data[i + side] - data[i])));
  return quantile(steps, PLAIN_SHARE) < PLAIN_STEP;
}

function fillsBox({ data }: Image): boolean {
  const cover = mean(data) / 255;
  const inside = [...data.keys()].filter((i) => data[i] > 127);
  const reaches = [(i: number) => i % SIDE, (i: number) => i / SIDE].every(
    (placeOf) => inside.some((i) => placeOf(i) < REACH * SIDE) && inside.some((i) => placeOf(i) > (1 - REACH) * SIDE),
  );
  return reaches && cover > COVER_RANGE[0] && cover < COVER_RANGE[1];
}

/** For each photo's examples, the mask of those that separate cleanly. */
export async function cutOutExamples(
  photos: readonly TrainingPhoto[],
  loadImage: ImageLoader,
): Promise<(Image | undefined)[][]> {
  const masks: (Image | undefined)[][] = [];
  for (const { source, examples } of photos) {
    const picture = pictureOf(await loadImage(source));
    masks.push(
      examples.map(({ box, kind }) => {
        const mask =
          kind === 'whole' && hasPlainBackdrop(picture, box)
            ? findForeground(picture, box, { width: SIDE, height: SIDE })
            : undefined;
        return mask && fillsBox(mask) ? mask : undefined;
      }),
    );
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
