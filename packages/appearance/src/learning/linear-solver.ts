// Dual coordinate descent (Hsieh et al., ICML 2008) for
//   ½|w|² + ½b² + Σ cost · loss(target − (w·x + b))
// with the squared hinge loss (an SVM) or the squared loss (ridge regression). The two share one update; the hinge
// only keeps each dual variable on its target's side of zero.

import { createRandom, type JobOptions } from '@viewsphere/core';
import { withDefaults } from '@viewsphere/core/internal';
import { type SparseRow, WeightBank } from '@viewsphere/kernels';

export interface Rows {
  readonly count: number;
  /** The length of a vector, in blocks. */
  readonly blockCount: number;
  /** A row's values are multiplied by this. */
  readonly scale: number;
  /** The result need only last until the next call. */
  row(index: number): SparseRow;
}

export interface Objective {
  /** For `hinge`, targets are +1 or −1. */
  readonly loss: 'hinge' | 'squared';
  readonly targets: Float32Array;
  /** A cost of 0 leaves the row out. */
  readonly costs: Float32Array;
}

export interface LinearModel {
  /** They apply to a row's values as stored. */
  readonly weights: Float32Array;
  readonly bias: number;
}

export interface SolverOptions extends JobOptions {
  /** Stop once the duality gap is this share of the objective. */
  readonly tolerance?: number;
  readonly epochs?: number;
  readonly seed?: number;
}

const SOLVER_DEFAULTS = { tolerance: 0.02, epochs: 10, seed: 0 };

/** A row this far beyond the margin sits out the next epochs. */
const SAFE_MARGIN = 1.25;
const RESTING_EPOCHS = 2;
const TARGET = 0;
const COST = 1;
const DUAL = 2;
const WAKING_EPOCH = 3;
const FIELDS = 4;

/** Weights under training, and one current row, however the two are stored. */
export interface Bank {
  load(index: number): void;
  squaredLength(): number;
  dot(output: number): number;
  add(output: number, amount: number): void;
  weights(output: number): Float32Array;
}

/** Trains several models on the same rows, reading each row once an epoch. */
export function solveLinear(rows: Rows, objectives: readonly Objective[], options?: SolverOptions): LinearModel[] {
  return WeightBank.use(objectives.length, rows.blockCount, (stored) => {
    const bank: Bank = {
      load: (index) => stored.load(rows.row(index)),
      squaredLength: () => stored.squaredLength(),
      dot: (output) => stored.dot(output),
      add: (output, amount) => stored.add(output, amount),
      weights: (output) => stored.weights(output),
    };
    return descend(bank, rows, objectives, options);
  });
}

export function descend(
  bank: Bank,
  rows: Pick<Rows, 'count' | 'scale'>,
  objectives: readonly Objective[],
  options?: SolverOptions,
): LinearModel[] {
  const { tolerance, epochs, seed, onProgress, signal } = withDefaults(SOLVER_DEFAULTS, options);
  const random = createRandom(seed);
  const scaleSquared = rows.scale ** 2;
  const order = new Uint32Array(rows.count).map((_, i) => i);
  const lengths = new Float32Array(rows.count);
  const states = objectives.map(({ loss }, output) => ({ hinge: loss === 'hinge', output, bias: 0, gap: 0, value: 0 }));
  // Rows are visited at random, so all that one row needs lies together.
  const table = new Float32Array(rows.count * objectives.length * FIELDS);
  for (const [output, { targets, costs }] of objectives.entries()) {
    for (let i = 0; i < rows.count; i++) {
      table[(i * objectives.length + output) * FIELDS + TARGET] = targets[i];
      table[(i * objectives.length + output) * FIELDS + COST] = costs[i];
    }
  }

  let running = states;
  for (let epoch = 0; epoch < epochs && running.length > 0; epoch++) {
    signal?.throwIfAborted();
    for (const state of running) state.gap = state.value = 0;
    random.shuffle(order);
    for (let turn = 0; turn < order.length; turn++) {
      const i = order[turn];
      let loaded = false;
      for (let k = 0; k < running.length; k++) {
        const state = running[k];
        const at = (i * states.length + state.output) * FIELDS;
        const cost = table[at + COST];
        if (cost === 0 || table[at + WAKING_EPOCH] > epoch) continue;
        if (!loaded) {
          bank.load(i);
          lengths[i] ||= bank.squaredLength() * scaleSquared + 1;
          loaded = true;
        }
        const target = table[at + TARGET];
        const dual = table[at + DUAL];
        const score = bank.dot(state.output) + state.bias;
        const { hinge } = state;
        const error = target - score;
        const loss = hinge && error * target < 0 ? 0 : cost * error * error;
        state.gap += loss - dual * error + (dual * dual) / (4 * cost);
        state.value += loss + (dual * score) / 2;

        let next = dual + (error - dual / (2 * cost)) / (lengths[i] + 1 / (2 * cost));
        if (hinge && next * target < 0) next = 0;
        if (next !== dual) {
          bank.add(state.output, (next - dual) * scaleSquared);
          state.bias += next - dual;
          table[at + DUAL] = next;
        } else if (hinge && score * target > SAFE_MARGIN) {
          table[at + WAKING_EPOCH] = epoch + 1 + RESTING_EPOCHS;
        }
      }
    }
    running = running.filter(({ gap, value }) => gap > tolerance * value);
    onProgress?.({ stage: 'solving', fraction: (epoch + 1) / epochs });
  }
  return states.map(({ output, bias }) => ({ weights: bank.weights(output), bias }));
}
