import type { Box, Random, Size } from '@viewsphere/core';
import { boxCentre, centredBox } from '@viewsphere/core/internal';

/** A box as a detector might miss it: each side moves by `spread` of the box's size. */
export function jitterBox(box: Box, spread: number, random: Random): Box {
  const [x, y] = boxCentre(box);
  const scale = spread * random.normal();
  const [width, height] = [box[2], box[3]].map((length) => length * Math.exp(scale + spread * random.normal()));
  return centredBox(
    x + 0.7 * spread * box[2] * random.normal(),
    y + 0.7 * spread * box[3] * random.normal(),
    width,
    height,
  );
}

export function randomBox({ width, height }: Size, aspect: number, random: Random): Box {
  const tallest = Math.min(height, width / aspect);
  const down = tallest * 0.15 ** random.next();
  return [
    random.between(-0.2 * down, width - 0.8 * down * aspect),
    random.between(0, height - down),
    down * aspect,
    down,
  ];
}
