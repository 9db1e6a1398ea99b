// A large picture has far more detail than one view keeps, and a camera that comes close sees only that. So its parts
// are learnt as views of their own.

import { type Box, createRandom, type Image } from '@viewsphere/core';
import { invert3, multiply3, similarity } from '@viewsphere/core/internal';
import { type Picture, warpFinely } from '@viewsphere/features/internal';
import { warpImage } from '@viewsphere/kernels';
import { type LearntView, MAX_UNIT_PIXELS, photoFromView, unitPixels } from '../model/model.ts';
import { learnView, type StudiedView } from './learn-view.ts';

/** A part has at least twice the pixels that a view keeps, and a picture has at most about nine parts. */
const PART_PIXELS = Math.SQRT2 * MAX_UNIT_PIXELS;
const PARTS_A_SIDE = 3;
const MIN_PARTS = 4;

/**
 * Keeps what the close-ups of a view need, if it is large enough to have any. They are learnt only when the function
 * returned is called, since an object with several photos gets none.
 */
export function planCloseUps(
  { grey }: Picture,
  { view: { box }, canvas }: StudiedView,
): ((seed: number) => LearntView[]) | undefined {
  const side = Math.max(PART_PIXELS, unitPixels(box) / PARTS_A_SIDE);
  const [columns, rows] = [box[2], box[3]].map((length) => Math.max(1, Math.round(length / side)));
  if (columns * rows < MIN_PARTS) return undefined;
  const step = Math.max(1, Math.sqrt((box[2] * box[3]) / (columns * rows)) / MAX_UNIT_PIXELS);
  const size = { width: Math.ceil(box[2] / step), height: Math.ceil(box[3] / step) };
  const photoFromReduced = similarity(step, box[0], box[1]);
  const image: Image = warpFinely(grey, photoFromReduced, size);
  const canvasFromPhoto = invert3(multiply3(photoFromView(box), canvas.viewFromCanvas));
  return (seed) => {
    const mask = warpImage(canvas.mask, multiply3(canvasFromPhoto, photoFromReduced), size);
    return Array.from({ length: columns * rows }, (_, i) => {
      const [width, height] = [box[2] / columns, box[3] / rows];
      const part: Box = [(i % columns) * width, Math.floor(i / columns) * height, width, height];
      const reduced = part.map((value) => value / step) as unknown as Box;
      const { view } = learnView({ image, box: reduced, mask }, createRandom(seed, 0, i + 1));
      return { ...view, box: [box[0] + part[0], box[1] + part[1], width, height] as const };
    }).filter(({ keypoints }) => keypoints.positions.length > 0);
  };
}
