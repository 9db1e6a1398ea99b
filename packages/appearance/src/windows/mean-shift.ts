// Mean shift over position and scale (Dalal's thesis, 2006): each box climbs the density of all the boxes, measured
// in its own size, and those that reach the same mode are one object.
import { type Box, boxOverlap, InputError } from '@viewsphere/core';
import { boxCentre, centredBox, checkBox } from '@viewsphere/core/internal';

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
/** Beyond this many bandwidths a box adds less than 10⁻¹³ of its weight, and is passed over. */
const REACH = 8;
const STEPS = 4;
/** A box that overlaps a mode this much belongs to it, and need not climb. */
const SAME_MODE_OVERLAP = 0.6;

interface Place {
  readonly x: number;
  readonly y: number;
  readonly logWidth: number;
  readonly logHeight: number;
  readonly weight: number;
}

function placeOf({ box, weight }: WeightedBox): Place {
  checkBox(box);
  if (!(weight >= 0 && weight < Infinity))
    throw new InputError(`a box's weight must be a number from 0, not ${weight}`);
  const [x, y] = boxCentre(box);
  return { x, y, logWidth: Math.log(box[2]), logHeight: Math.log(box[3]), weight: weight + 1e-30 };
}

/** In a list that runs from left to right, the position of the first item at or beyond `x`. */
function firstFrom(list: readonly { readonly x: number }[], x: number): number {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (list[middle].x < x) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** `places` run from left to right. */
function climb(start: Place, places: readonly Place[]): Box {
  let { x, y, logWidth, logHeight } = start;
  for (let step = 0; step < STEPS; step++) {
    const across = Math.exp(logWidth) * POSITION_BANDWIDTH;
    const down = Math.exp(logHeight) * POSITION_BANDWIDTH;
    const sums = { x: 0, y: 0, logWidth: 0, logHeight: 0, weight: 0 };
    for (let i = firstFrom(places, x - REACH * across); i < places.length && places[i].x <= x + REACH * across; i++) {
      const place = places[i];
      if (Math.abs(place.y - y) > REACH * down) continue;
      const position = ((place.x - x) / across) ** 2 + ((place.y - y) / down) ** 2;
      const size = ((place.logWidth - logWidth) ** 2 + (place.logHeight - logHeight) ** 2) / SIZE_BANDWIDTH ** 2;
      const weight = place.weight * Math.exp(-(position + size) / 2);
      sums.x += weight * place.x;
      sums.y += weight * place.y;
      sums.logWidth += weight * place.logWidth;
      sums.logHeight += weight * place.logHeight;
      sums.weight += weight;
    }
    if (sums.weight === 0) break;
    [x, y, logWidth, logHeight] = [sums.x, sums.y, sums.logWidth, sums.logHeight].map((total) => total / sums.weight);
  }
  return centredBox(x, y, Math.exp(logWidth), Math.exp(logHeight));
}

/** The modes of weighted boxes, in the order of their heaviest members. */
export function meanShift<Member extends WeightedBox>(boxes: readonly Member[]): Mode<Member>[] {
  const places = boxes.map(placeOf).sort((a, b) => a.x - b.x);
  const modes: Mode<Member>[] = [];
  const byPlace: { x: number; index: number }[] = [];

  /** The earliest that overlaps enough. Its middle must then lie within the box. */
  function modeAt(box: Box): Mode<Member> | undefined {
    let earliest = modes.length;
    for (let i = firstFrom(byPlace, box[0]); i < byPlace.length && byPlace[i].x <= box[0] + box[2]; i++) {
      const { index } = byPlace[i];
      if (index < earliest && boxOverlap(modes[index].box, box) > SAME_MODE_OVERLAP) earliest = index;
    }
    return modes.at(earliest);
  }

  for (const member of boxes.toSorted((a, b) => b.weight - a.weight)) {
    if (modeAt(member.box)?.members.push(member)) continue;
    const box = climb(placeOf(member), places);
    if (modeAt(box)?.members.push(member)) continue;
    const [x] = boxCentre(box);
    byPlace.splice(firstFrom(byPlace, x), 0, { x, index: modes.push({ box, members: [member] }) - 1 });
  }
  return modes;
}
