import { turnDegrees } from '@viewsphere/core';
import { sum } from '@viewsphere/core/internal';
import type { ExplainedDetection } from '../detection.ts';

/** How far an object may turn between frames. */
const TURN_SPREAD_DEGREES = 10;
/** The chance in each frame that the belief is simply wrong, or that another object has taken the place. */
const SURPRISE = 0.01;
/** Neighbouring frames repeat each other's doubtful guesses, so a frame counts as this power of its confidence. */
const CONFIDENCE_POWER = 4;

export function updateBelief(
  belief: readonly number[],
  { azimuthProbabilities: seen, viewpoint }: ExplainedDetection,
): number[] {
  const stepDegrees = 360 / belief.length;
  const spread = belief.map((_, step) =>
    Math.exp(-((turnDegrees(0, step * stepDegrees) / TURN_SPREAD_DEGREES) ** 2) / 2),
  );
  const total = sum(spread);
  const weights = seen.map((probability, step) => {
    const carried = belief.reduce((mass, held, from) => mass + held * spread[Math.abs(step - from)], 0) / total;
    return (carried + SURPRISE / belief.length) * probability ** (viewpoint.confidence ** CONFIDENCE_POWER);
  });
  const scale = sum(weights);
  return weights.map((weight) => weight / scale);
}
