// The log-odds that a fitted pose is the object's: a logistic regression on what the fit saw.

import { dot } from '@viewsphere/core/internal';
import { CUES, type PackedPose } from '@viewsphere/kernels';
import { CUE_WEIGHTS } from './cue-weights.ts';

/**
 * In a search: after one coarse pass, fitted in the colours that were expected, and fitted in the colours that were seen.
 * Last, fitted from the frame before, where a lookalike is no rival and a lost hold is.
 */
export const STAGES = ['rough', 'fitted', 'final', 'followed'] as const;
export type Stage = (typeof STAGES)[number];

/** Sees each pose that is judged. The weights are fitted to what it collects. */
export type CueWatcher = (stage: Stage, pose: PackedPose, cues: Float32Array) => void;

let weights: Float32Array[] | undefined;

export function weighCues(stage: Stage, cues: Float32Array): number {
  weights ??= CUE_WEIGHTS.constant.map((_, column) => Float32Array.from(CUES, (cue) => CUE_WEIGHTS[cue][column]));
  const first = cues[CUES.indexOf('isColoured')] ? 0 : STAGES.length;
  return dot(weights[first + STAGES.indexOf(stage)], cues);
}
