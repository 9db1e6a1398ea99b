// What each stage of the detector added to one result.

import { turnDegrees } from '@viewsphere/core';
import { argMax } from '@viewsphere/core/internal';
import type { ExplainedDetection } from '@viewsphere/detection';

type Reasons = NonNullable<ExplainedDetection['reasons']>;
type Stage = keyof Reasons['score'];

const TITLES: Readonly<Record<Stage, string>> = {
  templates: 'Outline templates',
  network: 'Small network',
  preDetector: 'Pre-detector',
  residuals: 'DAISY residuals',
  parts: 'Part votes',
  ends: 'Front or rear',
  geometry: '3D fit of the parts',
  rivalry: 'Overlapping boxes',
};

/** A direction is another answer, and not just a rougher one, once it is this far from the result. */
const RIVAL_DEGREES = 45;

export interface StageShare {
  readonly title: string;
  /** What it added to the log-odds that the box holds an object. */
  readonly score?: number;
  /** What it added to the log-odds of the result's azimuth against the rival. */
  readonly direction?: number;
}

/** Gives the likeliest other azimuth, and each stage that had a say, the weightiest first. */
export function weighStages({
  reasons,
  viewpoint,
  azimuthProbabilities,
}: Pick<ExplainedDetection, 'reasons' | 'viewpoint' | 'azimuthProbabilities'>): {
  rivalDegrees: number;
  shares: StageShare[];
} {
  const step = 360 / azimuthProbabilities.length;
  const isRival = (bin: number): boolean => Math.abs(turnDegrees(viewpoint.azimuth, bin * step)) > RIVAL_DEGREES;
  const own = Math.round(viewpoint.azimuth / step) % azimuthProbabilities.length;
  const rival = argMax(azimuthProbabilities.map((probability, bin) => (isRival(bin) ? probability : -1)));
  const weightOf = ({ score = 0, direction = 0 }: StageShare): number => Math.abs(score) + Math.abs(direction);
  const shares = (Object.keys(TITLES) as Stage[])
    .map((stage) => {
      const logs = reasons?.azimuth[stage];
      return { title: TITLES[stage], score: reasons?.score[stage], direction: logs && logs[own] - logs[rival] };
    })
    .filter((share) => weightOf(share) > 0)
    .sort((a, b) => weightOf(b) - weightOf(a));
  return { rivalDegrees: rival * step, shares };
}
