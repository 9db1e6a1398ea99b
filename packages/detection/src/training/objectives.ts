// What a window teaches a classifier, and at what cost.
import type { Objective } from '@viewsphere/appearance/internal/training';
import type { Describing, WindowSample, WindowSamples } from './window-samples.ts';

export interface SolveInput {
  /** Those of the folds to train on. */
  readonly packs: readonly WindowSamples[];
  readonly describing: Describing;
  readonly seed: number;
}

/** A target and its cost; undefined leaves the sample out. */
type TargetRule<Sample> = (sample: Sample) => readonly [target: number, cost: number] | undefined;

/** From this overlap on, a window counts as showing its object. */
export const SHOWING_OVERLAP = 0.6;

export const COSTS = {
  object: 3,
  overlap: 1,
  sides: 8,
  view: 8,
  preDetector: 1,
};
/** An object costs this many times a piece of background, and a partial one this share of that. */
const OBJECT_COST = 3;
export const PARTIAL_SHARE = 0.5;

export function objective<Sample>(
  loss: Objective['loss'],
  samples: readonly Sample[],
  targetOf: TargetRule<Sample>,
): Objective {
  const targets = new Float32Array(samples.length);
  const costs = new Float32Array(samples.length);
  for (const [i, sample] of samples.entries()) [targets[i], costs[i]] = targetOf(sample) ?? [0, 0];
  return { loss, targets, costs };
}

export function trust({ example, weight }: WindowSample): number {
  return weight * (example?.kind === 'whole' ? 1 : PARTIAL_SHARE);
}

export function objectTarget(cost: number, wholeOnly: boolean): TargetRule<WindowSample> {
  return (sample) => {
    if (sample.isBackground) return [-1, cost * sample.weight];
    if (sample.overlap < SHOWING_OVERLAP || (wholeOnly && sample.example?.kind !== 'whole')) return undefined;
    return [1, cost * OBJECT_COST * trust(sample)];
  };
}
