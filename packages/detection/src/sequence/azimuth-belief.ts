// Front and rear look alike, which no linear filter can resolve. So beside its Kalman filter a track keeps a belief over the
// whole circle, of how far the true azimuth is from the filter's.

import { turnDegrees } from '@viewsphere/core';
import { sum } from '@viewsphere/core/internal';
import { likeliestAzimuth, massNear } from '../detector/azimuth.ts';

const STEPS = 72;
const STEP_DEGREES = 360 / STEPS;

/** The value at any azimuth of probabilities that are given in equal steps round the circle. */
export function probabilityAt(probabilities: readonly number[], degrees: number): number {
  const { length } = probabilities;
  const place = (((degrees / 360) % 1) + 1) * length;
  const [step, share] = [Math.floor(place), place % 1];
  return (1 - share) * probabilities[step % length] + share * probabilities[(step + 1) % length];
}

export class AzimuthBelief {
  #masses = Array<number>(STEPS).fill(1 / STEPS);
  /** The offset that the first step stands for. */
  #originDegrees = 0;

  /** Lets the azimuth wander, and gives the share `surprise` to the chance that the belief is simply wrong. */
  blur(spreadDegrees: number, surprise: number): void {
    const reach = Math.min(STEPS / 2 - 1, Math.ceil((3 * spreadDegrees) / STEP_DEGREES));
    const kernel = Array.from({ length: 2 * reach + 1 }, (_, i) =>
      Math.exp(-((((i - reach) * STEP_DEGREES) / spreadDegrees) ** 2) / 2),
    );
    const [before, scale] = [this.#masses, (1 - surprise) / sum(kernel)];
    this.#masses = before.map((_, step) => {
      let mass = 0;
      for (let i = 0; i < kernel.length; i++) mass += kernel[i] * before[(step + i - reach + STEPS) % STEPS];
      return scale * mass + surprise / STEPS;
    });
  }

  /** Takes evidence, as the likelihood of each offset. It must never be 0. */
  weigh(likelihoodOf: (offsetDegrees: number) => number, power: number): void {
    const weights = this.#masses.map(
      (mass, step) => mass * likelihoodOf(this.#originDegrees + step * STEP_DEGREES) ** power,
    );
    const total = sum(weights);
    this.#masses = weights.map((weight) => weight / total);
  }

  /** Gives the likeliest offset, which is 0 from then on. */
  centreOnPeak(): number {
    const offset = turnDegrees(0, this.#originDegrees + likeliestAzimuth(this.#masses).degrees);
    this.#originDegrees -= offset;
    return offset;
  }

  /** The probability that the filter's azimuth is right. */
  get confidence(): number {
    return massNear(this.#masses, -this.#originDegrees).mass;
  }
}
