// Two objects cannot be in one place. When both fit there, as near twins do, the finest detail decides.

import { boxOverlap } from '@viewsphere/core';
import type { Picture } from '@viewsphere/features/internal';
import { CLEAR_LIKENESS } from '../measuring/correlation.ts';
import { boxOf, type Sighting } from '../sighting.ts';
import { detailError } from './detail.ts';

/** Boxes that overlap this much hold one object. Two views of one object may differ twice as much. */
const SAME_PLACE_OVERLAP = 0.5;
/** Objects in clear sight whose likenesses are this close are twins. */
const TWIN_MARGIN = 0.1;

export function inSamePlace(a: Sighting, b: Sighting): boolean {
  return boxOverlap(boxOf(a), boxOf(b)) > SAME_PLACE_OVERLAP / (a.object === b.object ? 2 : 1);
}

/** Whether the challenger explains a place better than the sighting that holds it. */
function displaces(challenger: Sighting, holder: Sighting, frame: Picture): boolean {
  if (challenger.object !== holder.object && 'look' in challenger && 'look' in holder) {
    const [a, b] = [challenger.look, holder.look];
    if (b.likeness >= CLEAR_LIKENESS && Math.abs(a.likeness - b.likeness) <= TWIN_MARGIN)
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
