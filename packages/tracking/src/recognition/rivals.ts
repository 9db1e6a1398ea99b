// Two objects cannot be in one place. When both fit there, as near twins do, the finest detail decides.

import { boxOverlap } from '@viewsphere/core';
import type { Picture } from '@viewsphere/features/internal';
import { boxOf, type Sighting } from '../sighting.ts';
import { detailError } from './detail.ts';

/** Boxes that overlap this much hold one object. Two of the same object are one copy from the second value. */
const SAME_PLACE_OVERLAP = 0.5;
const SAME_COPY_OVERLAP = 0.3;
/** Objects that both fit this well, and within this of each other, are twins. */
const TWIN_LIKENESS = 0.6;
const TWIN_MARGIN = 0.1;

export function inSamePlace(a: Sighting, b: Sighting): boolean {
  if (a.object === b.object) return boxOverlap(boxOf(a), boxOf(b)) > SAME_COPY_OVERLAP;
  return boxOverlap(boxOf(a), boxOf(b)) > SAME_PLACE_OVERLAP;
}

/** Whether the challenger explains a place better than the sighting that holds it. */
function displaces(challenger: Sighting, holder: Sighting, frame: Picture): boolean {
  if (challenger.object !== holder.object && 'look' in challenger && 'look' in holder) {
    const [a, b] = [challenger.look, holder.look];
    if (b.likeness >= TWIN_LIKENESS && Math.abs(a.likeness - b.likeness) <= TWIN_MARGIN)
      return detailError(a, frame) < detailError(b, frame);
  }
  return challenger.evidence > holder.evidence;
}

/** Keeps one sighting for each place. Earlier ones hold their places until displaced. */
export function settlePlaces(sightings: readonly Sighting[], frame: Picture): Sighting[] {
  let kept: Sighting[] = [];
  for (const sighting of sightings) {
    const rivals = kept.filter((other) => inSamePlace(sighting, other));
    if (rivals.every((rival) => displaces(sighting, rival, frame)))
      kept = [...kept.filter((other) => !rivals.includes(other)), sighting];
  }
  return kept;
}
