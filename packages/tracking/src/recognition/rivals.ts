// Two objects cannot be in one place. When both fit there, as near twins do, the finest detail decides.

import { boxAround, boxOverlap, type Matrix3 } from '@viewsphere/core';
import { multiply3 } from '@viewsphere/core/internal';
import { type Picture, warpFinely } from '@viewsphere/features/internal';
import type { LiveView } from '../live-view.ts';
import { viewFromRaster } from '../model/model.ts';
import { COARSE_FACTOR } from '../model/thumbnail.ts';

export interface Claim {
  readonly view: LiveView;
  readonly homography: Matrix3;
  readonly evidence: number;
  readonly likeness: number;
}

const SAME_PLACE_OVERLAP = 0.5;
/** Claims whose likeness differs by less than this are twins. */
const TWIN_LIKENESS = 0.1;
const BLOCK = 2 * COARSE_FACTOR;
/** The variance, in grey levels squared, of a block that shows only noise. */
const QUIET_VARIANCE = 60;

function inSamePlace(a: Claim, b: Claim): boolean {
  return (
    boxOverlap(boxAround(a.view.outline(a.homography)), boxAround(b.view.outline(b.homography))) > SAME_PLACE_OVERLAP
  );
}

/** The mean, over small blocks of the thumbnail, of the squared share that the frame fails to match. */
function detailError({ view, homography }: Claim, frame: Picture): number {
  const { grey } = view.thumbnail;
  const seen = warpFinely(frame.grey, multiply3(homography, viewFromRaster(view.learnt.box, grey)), grey).data;
  let [total, blocks] = [0, 0];
  for (let top = 0; top + BLOCK <= grey.height; top += BLOCK / 2) {
    for (let left = 0; left + BLOCK <= grey.width; left += BLOCK / 2, blocks++) {
      let [a, b, squares, product] = [0, 0, 0, 0];
      for (let i = 0; i < BLOCK * BLOCK; i++) {
        const at = (top + Math.floor(i / BLOCK)) * grey.width + left + (i % BLOCK);
        a += grey.data[at];
        b += seen[at];
        squares += grey.data[at] ** 2 + seen[at] ** 2;
        product += grey.data[at] * seen[at];
      }
      const spread = squares - (a * a + b * b) / BLOCK ** 2;
      const shared = 2 * (product - (a * b) / BLOCK ** 2);
      // Squared, so that one wrong word outweighs a little blur everywhere.
      total += ((spread - shared) / (spread + 2 * QUIET_VARIANCE * BLOCK ** 2)) ** 2;
    }
  }
  return total / blocks;
}

/** Whether the challenger explains a place better than the one that holds it. */
function displaces(challenger: Claim, holder: Claim, frame: Picture): boolean {
  if (Math.abs(challenger.likeness - holder.likeness) > TWIN_LIKENESS || holder.likeness < 0.6)
    return challenger.evidence > holder.evidence;
  return detailError(challenger, frame) < detailError(holder, frame);
}

/** Keeps one claim for each place. Earlier claims hold their places until displaced. */
export function settleClaims<Each extends Claim>(claims: readonly Each[], frame: Picture): Each[] {
  let kept: Each[] = [];
  for (const claim of claims) {
    const rivals = kept.filter((other) => inSamePlace(claim, other));
    if (rivals.every((rival) => displaces(claim, rival, frame)))
      kept = [...kept.filter((other) => !rivals.includes(other)), claim];
  }
  return kept;
}
