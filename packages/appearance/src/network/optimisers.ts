import { mean as average } from '@viewsphere/core/internal';
import { type LayerValues, orthogonalise } from '@viewsphere/kernels';

/** Values being learnt, with the running means of their gradients and of those gradients' squares. */
export interface Parameters {
  readonly values: Float32Array;
  readonly mean: Float32Array;
  readonly square: Float32Array;
}

export interface LearningLayer {
  readonly weights: Parameters;
  readonly biases: Parameters;
  /** The running mean of each input channel. */
  readonly inputMeans: Float32Array;
}

export interface Step {
  /** Counts from 1. */
  readonly index: number;
  /** As a share of the highest. */
  readonly rate: number;
}

const MOMENTUM = 0.9;
const SQUARE_MOMENTUM = 0.99;
const RATES = { trunk: 0.05, heads: 0.001, biases: 0.001 };
/** Nothing normalises the activations, so a layer decays faster the more their mean is above the usual. */
const DECAY = { least: 0.02, perLogExcess: 0.2, usualMean: 0.5 };

export function startParameters(values: Float32Array): Parameters {
  return { values, mean: new Float32Array(values.length), square: new Float32Array(values.length) };
}

export function copyLayer({ weights, biases, inputMeans }: LearningLayer): LearningLayer {
  const copy = ({ values, mean, square }: Parameters): Parameters => ({
    values: values.slice(),
    mean: mean.slice(),
    square: square.slice(),
  });
  return { weights: copy(weights), biases: copy(biases), inputMeans: inputMeans.slice() };
}

/** Turns gradients into the direction of Adam (Kingma and Ba, ICLR 2015). */
function adamDirection({ mean, square }: Parameters, gradients: Float32Array, index: number): void {
  const gain = Math.sqrt(1 - SQUARE_MOMENTUM ** index) / (1 - MOMENTUM ** index);
  for (let i = 0; i < gradients.length; i++) {
    mean[i] += (1 - MOMENTUM) * (gradients[i] - mean[i]);
    square[i] += (1 - SQUARE_MOMENTUM) * (gradients[i] * gradients[i] - square[i]);
    gradients[i] = (gain * mean[i]) / (Math.sqrt(square[i]) + 1e-8);
  }
}

/**
 * Turns gradients into the direction of Muon (Jordan et al., 2024): Nesterov momentum, orthogonalised so that rare
 * directions are learnt as fast as common ones.
 */
function muonDirection({ mean }: Parameters, gradients: Float32Array, columns: number): void {
  for (let i = 0; i < gradients.length; i++) {
    mean[i] += (1 - MOMENTUM) * (gradients[i] - mean[i]);
    gradients[i] += MOMENTUM * (mean[i] - gradients[i]);
  }
  orthogonalise(gradients, columns);
}

/**
 * One step of descent, which overwrites the gradients. Rectified inputs have a large mean, which would take up most of
 * each step. So the weights learn as if it had been subtracted, and the biases make up for what they do to it.
 * The heads have no layer `above`.
 */
export function stepLayer(
  layer: LearningLayer,
  gradients: LayerValues,
  { index, rate }: Step,
  above?: LearningLayer,
): void {
  const { inputMeans } = layer;
  const [weights, biases, slopes, biasSlopes] = [
    layer.weights.values,
    layer.biases.values,
    gradients.weights,
    gradients.biases,
  ];
  const columns = biases.length;
  for (let row = 0, at = 0; at < slopes.length; row++) {
    const mean = inputMeans[row % inputMeans.length];
    for (let column = 0; column < columns; column++, at++) slopes[at] -= mean * biasSlopes[column];
  }
  adamDirection(layer.biases, biasSlopes, index);
  if (above) muonDirection(layer.weights, slopes, columns);
  else adamDirection(layer.weights, slopes, index);
  const stride = rate * (above ? RATES.trunk : RATES.heads);
  const excess = above ? Math.max(0, Math.log(average(above.inputMeans) / DECAY.usualMean)) : 0;
  const kept = 1 - stride * (DECAY.least + DECAY.perLogExcess * excess);
  for (let column = 0; column < columns; column++)
    biases[column] = kept * biases[column] - rate * RATES.biases * biasSlopes[column];
  for (let row = 0, at = 0; at < slopes.length; row++) {
    const mean = inputMeans[row % inputMeans.length];
    for (let column = 0; column < columns; column++, at++) {
      const change = stride * slopes[at];
      weights[at] = kept * weights[at] - change;
      biases[column] += mean * change;
    }
  }
}
