import { orthogonalise } from '@viewsphere/kernels';

/** Values being learnt, with the running means of their gradients and of those gradients' squares. */
export interface Parameters {
  readonly values: Float32Array;
  readonly mean: Float32Array;
  readonly square: Float32Array;
}

const MOMENTUM = 0.9;
const SQUARE_MOMENTUM = 0.99;

export function startParameters(values: Float32Array): Parameters {
  return { values, mean: new Float32Array(values.length), square: new Float32Array(values.length) };
}

/** AdamW (Loshchilov and Hutter, ICLR 2019). `step` counts from 1. */
export function stepAdam(
  { values, mean, square }: Parameters,
  gradients: Float32Array,
  rate: number,
  decay: number,
  step: number,
): void {
  const gain = (rate * Math.sqrt(1 - SQUARE_MOMENTUM ** step)) / (1 - MOMENTUM ** step);
  for (let i = 0; i < values.length; i++) {
    mean[i] += (1 - MOMENTUM) * (gradients[i] - mean[i]);
    square[i] += (1 - SQUARE_MOMENTUM) * (gradients[i] * gradients[i] - square[i]);
    values[i] -= (gain * mean[i]) / (Math.sqrt(square[i]) + 1e-8) + rate * decay * values[i];
  }
}

/**
 * Muon (Jordan et al., 2024): Nesterov momentum, orthogonalised so that rare directions are learnt as fast as common
 * ones. It overwrites `gradients`.
 */
export function stepMuon(
  { values, mean }: Parameters,
  gradients: Float32Array,
  columns: number,
  rate: number,
  decay: number,
): void {
  for (let i = 0; i < values.length; i++) {
    mean[i] += (1 - MOMENTUM) * (gradients[i] - mean[i]);
    gradients[i] += MOMENTUM * (mean[i] - gradients[i]);
  }
  orthogonalise(gradients, columns);
  for (let i = 0; i < values.length; i++) values[i] -= rate * (gradients[i] + decay * values[i]);
}
