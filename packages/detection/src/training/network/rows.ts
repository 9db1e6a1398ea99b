// Objects often stand in rows, as parked cars and chairs do, and one box then takes in two. Crops of single objects
// never show that, so some get a copy of themselves as a neighbour.
import { type Box, boxAround, type Random } from '@viewsphere/core';
import { boxCentre, boxCorners, centredBox } from '@viewsphere/core/internal';
import { jitterBox } from '../random-draws.ts';

export interface Row {
  readonly box: Box;
  /** Where the copy goes. */
  readonly beside: Box;
  /** Between the object's box and the box round both. */
  readonly window: Box;
}

/** The neighbour is mostly further away, and then smaller and higher up. */
export function drawRow(box: Box, random: Random): Row {
  const [x, y] = boxCentre(box);
  const zoom = random.next() < 0.6 ? random.between(0.7, 1) : random.between(1, 1.35);
  const across = (2 * random.below(2) - 1) * (zoom < 1 ? random.between(0.3, 0.9) : zoom * random.between(0.5, 1));
  const down = 0.6 * (zoom - 1 + 0.05 * random.normal());
  const beside = centredBox(x + across * box[2], y + down * box[3], zoom * box[2], zoom * box[3]);
  const [both, share] = [boxAround([box, beside].flatMap(boxCorners)), random.next() ** 2];
  const along = (i: number): number => box[i] + share * (both[i] - box[i]);
  return { box, beside, window: jitterBox([along(0), along(1), along(2), along(3)], 0.06, random) };
}
