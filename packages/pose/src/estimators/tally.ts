import type { Estimator } from './estimator.ts';

/**
 * The matches that agree with the model last measured. Its loops do not branch on a match's error, since with many wrong
 * matches the mispredictions would cost more than the measuring.
 */
export class Tally<Model> {
  readonly errors: Float64Array;
  readonly #estimator: Estimator<Model>;
  readonly #limit: number;
  readonly #positions: Int32Array;
  readonly #weights: Float64Array;
  /** How many agree. */
  count = 0;

  constructor(estimator: Estimator<Model>, limit: number) {
    const { count } = estimator;
    const memory = new ArrayBuffer(20 * count);
    this.errors = new Float64Array(memory, 0, count);
    this.#weights = new Float64Array(memory, 8 * count, count);
    this.#positions = new Int32Array(memory, 16 * count, count);
    this.#estimator = estimator;
    this.#limit = limit;
  }

  #listBelow(limit: number, first: number, step: number): number {
    const { errors } = this;
    const positions = this.#positions;
    let count = 0;
    for (let i = first; i < errors.length; i += step) {
      positions[count] = i;
      count += Number(errors[i] < limit);
    }
    return count;
  }

  /** Measures the matches first, first + step and so on, and gives the sum of their squared errors, each cut off at the limit. */
  measure(model: Model, first = 0, step = 1): number {
    const { errors } = this;
    const positions = this.#positions;
    this.#estimator.measure(model, first, step, errors);
    const count = this.#listBelow(this.#limit, first, step);
    let cost = (errors.length - count) * this.#limit;
    for (let k = 0; k < count; k++) cost += errors[positions[k]];
    this.count = count;
    return cost;
  }

  inliers(): number[] {
    const inliers = new Array<number>(this.#listBelow(this.#limit, 0, 1));
    for (let k = 0; k < inliers.length; k++) inliers[k] = this.#positions[k];
    return inliers;
  }

  /** Tukey's weights, which reach past the threshold so that the consensus can grow. */
  weights(): Float64Array {
    const { errors } = this;
    const [weights, positions, reach] = [this.#weights.fill(0), this.#positions, 3 * this.#limit];
    for (let k = 0, count = this.#listBelow(reach, 0, 1); k < count; k++)
      weights[positions[k]] = (1 - errors[positions[k]] / reach) ** 2;
    return weights;
  }
}
