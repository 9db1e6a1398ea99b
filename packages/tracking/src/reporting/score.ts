// The probability that a report is right: the right object, and a box that overlaps the true one by half. It is a
// logistic regression for each way that a report comes about. Scores decide nothing; `evidence` and likeness do.
import { dot, sigmoid } from '@viewsphere/core/internal';
import type { Follower } from '../following/follower.ts';
import { squeezeOf } from '../homography-shape.ts';
import type { Sighting } from '../recognition/verification.ts';

/** Fitted to rendered scenes by the `scores` benchmark, which prints them. */
export const SCORE_WEIGHTS = {
  recognised: [-3.41, 0.89, 9.62, -1.17],
  followed: [0.2, 9.98, 0.3, -3.12, -5.6],
  coasting: [2.26, -1.21, -5.44, 2.23],
};

export interface ScoreCues {
  readonly kind: keyof typeof SCORE_WEIGHTS;
  /** The first is 1, for the bias. */
  readonly cues: readonly number[];
}

export function sightingCues({ evidence, likeness, homography }: Sighting): ScoreCues {
  // Strong evidence is damped, since its pieces are not independent.
  return { kind: 'recognised', cues: [1, Math.log1p(evidence), likeness, Math.log(squeezeOf(homography))] };
}

export function followerCues(follower: Follower): ScoreCues {
  const { lostSeconds, likeness, recentLikeness, alignment, homography, isUnseen } = follower;
  if (lostSeconds > 0) return { kind: 'coasting', cues: [1, 10 * lostSeconds, likeness, Number(isUnseen)] };
  return {
    kind: 'followed',
    cues: [1, likeness, recentLikeness, alignment?.share ?? 0, Math.log(squeezeOf(homography))],
  };
}

export function scoreOf({ kind, cues }: ScoreCues): number {
  return sigmoid(dot(cues, SCORE_WEIGHTS[kind]));
}
