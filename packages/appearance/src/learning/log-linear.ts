// Calibration. Each case offers a few choices, and a choice's probability is proportional to exp(weights · cues).
// With two choices, one of them all zeros, this is logistic regression: Platt's scaling with several inputs.
import { dot, softmax } from '@viewsphere/core/internal';
import { Matrix, solve } from 'ml-matrix';

export interface ChoiceCase {
  /** The cues of each choice. */
  readonly choices: readonly (readonly number[])[];
  /** The share of the truth that each choice has; they add up to 1. */
  readonly truth: readonly number[];
}

const NEWTON_STEPS = 30;
const SMALLEST_GAIN = 1e-6;

function penalisedLoss(
  cases: readonly ChoiceCase[],
  weights: number[],
  prior: readonly number[],
  penalty: number,
): number {
  let loss = weights.reduce((total, weight, i) => total + (penalty * (weight - prior[i]) ** 2) / 2, 0);
  for (const { choices, truth } of cases) {
    const probabilities = softmax(choices.map((cues) => dot(weights, cues)));
    for (const [i, share] of truth.entries()) if (share > 0) loss -= share * Math.log(probabilities[i] + 1e-300);
  }
  return loss;
}

/** The most likely weights, pulled towards `prior` so that few cases still give sensible ones. */
export function fitChoices(cases: readonly ChoiceCase[], prior: readonly number[], penalty = 1): number[] {
  const size = prior.length;
  let weights = [...prior];
  let loss = penalisedLoss(cases, weights, prior, penalty);
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const gradient = weights.map((weight, i) => penalty * (weight - prior[i]));
    const hessian = Matrix.eye(size, size, penalty).to2DArray();
    for (const { choices, truth } of cases) {
      const probabilities = softmax(choices.map((cues) => dot(weights, cues)));
      const expected = prior.map((_, i) => choices.reduce((total, cues, c) => total + probabilities[c] * cues[i], 0));
      for (const [c, cues] of choices.entries()) {
        for (let i = 0; i < size; i++) {
          gradient[i] += (probabilities[c] - truth[c]) * cues[i];
          const weighted = probabilities[c] * (cues[i] - expected[i]);
          for (let j = 0; j < size; j++) hessian[i][j] += weighted * (cues[j] - expected[j]);
        }
      }
    }
    const direction = solve(new Matrix(hessian), Matrix.columnVector(gradient)).to1DArray();
    const before = loss;
    for (let length = 1; length > SMALLEST_GAIN && loss === before; length /= 2) {
      const tried = weights.map((weight, i) => weight - length * direction[i]);
      const triedLoss = penalisedLoss(cases, tried, prior, penalty);
      if (triedLoss < loss) [weights, loss] = [tried, triedLoss];
    }
    if (before - loss <= SMALLEST_GAIN * before) break;
  }
  return weights;
}

/** Weights that turn cues into the log-odds of `right`. Make one cue a constant, for the bias. */
export function fitOdds(
  cases: readonly { readonly cues: readonly number[]; readonly right: boolean }[],
  prior: readonly number[],
  penalty = 1,
): number[] {
  const none = prior.map(() => 0);
  return fitChoices(
    cases.map(({ cues, right }) => ({ choices: [cues, none], truth: right ? [1, 0] : [0, 1] })),
    prior,
    penalty,
  );
}
