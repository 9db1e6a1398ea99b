import { boxOverlap } from '@viewsphere/core';
import type { Ranked } from './ranking.ts';

/** Objects of two classes seldom overlap this much, and two opinions of one object nearly always do. */
const SAME_OBJECT_OVERLAP = 0.55;

/** Of two classes that claim one object, the weaker keeps only the chance that the stronger is wrong. Best first. */
export function settleRivals<Claim extends Ranked & { readonly owner: unknown }>(claims: readonly Claim[]): Claim[] {
  const byScore = (a: Claim, b: Claim): number => b.probability - a.probability;
  const settled: Claim[] = [];
  for (const claim of claims.toSorted(byScore)) {
    let rival = 0;
    for (const { owner, box, probability } of settled) {
      if (owner !== claim.owner && probability > rival && boxOverlap(box, claim.box) > SAME_OBJECT_OVERLAP)
        rival = probability;
    }
    settled.push(rival > 0 ? { ...claim, probability: claim.probability * (1 - rival) } : claim);
  }
  return settled.sort(byScore);
}
