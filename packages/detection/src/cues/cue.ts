// Cues are the named numbers that calibration weighs. A model holds a weight for each by name, and a cue that it does
// not name, or that a candidate lacks, counts for nothing.

export const STAGES = [
  'templates',
  'network',
  'preDetector',
  'residuals',
  'parts',
  'ends',
  'geometry',
  'rivalry',
] as const;

export type Stage = (typeof STAGES)[number];

export type Cues = Readonly<Record<string, number>>;
export type Weights = Readonly<Record<string, number>>;

/** For each cue, the stage that gives it and the weight that fitting starts from and is pulled towards. */
export type CueTable = Readonly<
  Record<string, readonly [stage: Stage | undefined, alone: number, withNetwork: number]>
>;

export function weigh(weights: Weights, cues: Cues): number {
  let total = 0;
  for (const name in weights) total += weights[name] * (cues[name] ?? 0);
  return total;
}
