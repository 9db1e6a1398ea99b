// Mean shift over position and scale (Dalal's thesis, 2006): each box climbs the density of all the boxes, measured
// in its own size, and those that reach the same mode are one object.

import { type Box, boxOverlap } from '@viewsphere/core';
import { boxCentre, centredBox } from '@viewsphere/core/internal';

export interface WeightedBox {
  readonly box: Box;
  readonly weight: number;
}

export interface Mode<Member> {
  readonly box: Box;
  /** Heaviest first. */
  readonly members: Member[];
}

/** In box sizes, and in the logarithm of the size. */
const POSITION_BANDWIDTH = 0.12;
const SIZE_BANDWIDTH = 0.18;
const STEPS = 4;
/** A box that overlaps a mode this much belongs to it, and need not climb. */
const SAME_MODE_OVERLAP = 0.6;

function climb(start: number[], points: readonly number[][], boxes: readonly WeightedBox[]): Box {
  let [x, y, logWidth, logHeight] = start;
  for (let step = 0; step < STEPS; step++) {
    const across = Math.exp(logWidth) * POSITION_BANDWIDTH;
    const down = Math.exp(logHeight) * POSITION_BANDWIDTH;
    const sums = [0, 0, 0, 0];
    let total = 0;
    for (let i = 0; i < points.length; i++) {
      const point = points[i];
      const position = ((point[0] - x) / across) ** 2 + ((point[1] - y) / down) ** 2;
      const size = ((point[2] - logWidth) ** 2 + (point[3] - logHeight) ** 2) / SIZE_BANDWIDTH ** 2;
      const weight = (boxes[i].weight + 1e-30) * Math.exp(-(position + size) / 2);
      for (let k = 0; k < 4; k++) sums[k] += weight * point[k];
      total += weight;
    }
    [x, y, logWidth, logHeight] = sums.map((sum) => sum / total);
  }
  return centredBox(x, y, Math.exp(logWidth), Math.exp(logHeight));
}

/** The modes of weighted boxes, in the order of their heaviest members. */
export function meanShift<Member extends WeightedBox>(boxes: readonly Member[]): Mode<Member>[] {
  const sorted = boxes.toSorted((a, b) => b.weight - a.weight);
  const points = sorted.map(({ box }) => [...boxCentre(box), Math.log(box[2]), Math.log(box[3])]);
  const modes: Mode<Member>[] = [];
  const modeAt = (box: Box): Mode<Member> | undefined =>
    modes.find((mode) => boxOverlap(mode.box, box) > SAME_MODE_OVERLAP);
  for (const [i, member] of sorted.entries()) {
    const box = modeAt(member.box)?.box ?? climb(points[i], points, sorted);
    const mode = modeAt(box);
    if (mode) mode.members.push(member);
    else modes.push({ box, members: [member] });
  }
  return modes;
}
