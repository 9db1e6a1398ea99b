import { checkPositive, withDefaults } from '@viewsphere/core/internal';
import { nearestByHamming } from '@viewsphere/kernels';

export interface MatchOptions {
  /** A match is kept if its distance is at most this share of the runner-up's. 1 keeps them all. */
  readonly ratio?: number;
}

export const MATCH_DEFAULTS: Required<MatchOptions> = { ratio: 0.8 };

export interface Match {
  /** Positions in the two lists of descriptors. */
  readonly from: number;
  readonly to: number;
  /** How many of the 256 bits differ. */
  readonly distance: number;
}

/** Matches each 32-byte descriptor to its nearest in another list, by Hamming distance. */
export function matchDescriptors(from: Uint8Array, to: Uint8Array, options?: MatchOptions): Match[] {
  const { ratio } = withDefaults(MATCH_DEFAULTS, options);
  checkPositive('ratio', ratio);
  const nearest = nearestByHamming(from, to);
  const matches: Match[] = [];
  for (let at = 0; at < nearest.length; at += 3) {
    if (nearest[at] < 0 || nearest[at + 1] > ratio * nearest[at + 2]) continue;
    matches.push({ from: at / 3, to: nearest[at], distance: nearest[at + 1] });
  }
  return matches;
}
