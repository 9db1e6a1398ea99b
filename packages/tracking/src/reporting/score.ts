// The probability that a report is right: the right object, and a box that overlaps the true one by half. It is a
// logistic regression for each way that a report comes about. Scores decide nothing; `evidence` and likeness do.
import { dot, sigmoid } from '@viewsphere/core/internal';
import { excessOf, FRAME_PATCHES } from '../measuring/patch-fit.ts';
import { SURE_EVIDENCE } from '../recognition/verification.ts';
import type { Sighting } from '../sighting.ts';

/** Fitted to rendered scenes by the `tracking-scores` benchmark, which prints them. */
export const SCORE_WEIGHTS = {
  recognised: [-1.57, 1.51, 4.05],
  followed: [-0.39, 7.1],
  coasting: [0.87],
  /** A shape's evidence is its log-odds already. */
  contours: [0, 1],
};

export interface ScoreCues {
  readonly kind: keyof typeof SCORE_WEIGHTS;
  /** The first is 1, for the bias. */
  readonly cues: readonly number[];
}

/** Strong evidence is damped, since its pieces are not independent. */
const damped = (evidence: number): number => Math.log1p(Math.max(0, evidence));

/** `unseenSeconds` is the time since a followed object was last seen; in a photo there is none. */
export function cuesOf(sighting: Sighting, unseenSeconds?: number): ScoreCues {
  if (unseenSeconds) return { kind: 'coasting', cues: [1] };
  const patches = damped(excessOf(sighting.fit));
  if ('shape' in sighting)
    return { kind: 'contours', cues: [1, Math.min(2 * SURE_EVIDENCE, Math.max(0, sighting.evidence) + patches)] };
  const { likeness } = sighting.look;
  if (unseenSeconds === undefined) return { kind: 'recognised', cues: [1, damped(sighting.evidence), likeness] };
  // A hundred patches say as much as a near-perfect look, which an object that is partly out of sight cannot have.
  return { kind: 'followed', cues: [1, Math.max(likeness, patches / damped(FRAME_PATCHES))] };
}

export function scoreOf({ kind, cues }: ScoreCues): number {
  return sigmoid(dot(cues, SCORE_WEIGHTS[kind]));
}
