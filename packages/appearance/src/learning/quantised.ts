import type { LinearModel } from './linear-solver.ts';

/** Several linear models with whole-number weights: score = scale · Σ weight · value + bias. */
export interface Quantised<Weights extends Int8Array | Int16Array> {
  readonly weights: Weights;
  readonly scales: Float32Array;
  readonly biases: Float32Array;
}

/** Rounds each model's weights to the range ±`largest`, one model after another in `target`. */
export function quantiseModels<Weights extends Int8Array | Int16Array>(
  models: readonly LinearModel[],
  Type: new (length: number) => Weights,
  largest: number,
): Quantised<Weights> {
  const weights = new Type(models.reduce((total, model) => total + model.weights.length, 0));
  let at = 0;
  const scales = Float32Array.from(models, (model) => {
    const scale = model.weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 1e-20) / largest;
    for (const weight of model.weights) weights[at++] = Math.round(weight / scale);
    return scale;
  });
  return { weights, scales, biases: Float32Array.from(models, ({ bias }) => bias) };
}
