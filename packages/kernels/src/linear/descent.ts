import type { Exports } from '../generated/tables.ts';
import type { Kernel } from '../kernel.ts';

/** What a linear model should give for each row, and how much each error costs. */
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

/** One model for each of some objectives, under training by dual coordinate descent on the same rows. */
export interface Descent {
  readonly rowCount: number;
  /** Visits the rows in this order. Says whether every model's duality gap is within `tolerance` of its objective. */
  runEpoch(order: Uint32Array, tolerance: number): boolean;
  models(): LinearModel[];
}

/** The kinds of `Rows` in `stored-rows.ts`. */
export const ROW_KINDS = { dense: 0, steps: 1, blocks: 2 };

/** The layouts of `Model` and `Term` in the kernel, in 32-bit words. */
const MODEL = { words: 8, weights: 6, isHinge: 7 };
const TERM_WORDS = 4;

/** Starts each model at 0. `visit` gets the address of the kernel's `Descent`, and passes it the rows in the order given. */
export function startDescent(
  kernel: Kernel<Exports>,
  { rowCount, weightCount }: { readonly rowCount: number; readonly weightCount: number },
  objectives: readonly Objective[],
  visit: (descent: number, order: Uint32Array) => void,
): Descent {
  const weights = objectives.map(() => kernel.zeros(4 * weightCount));
  const words = new Int32Array(MODEL.words * objectives.length);
  const termWords = TERM_WORDS * rowCount * objectives.length;
  const termsAt = kernel.zeros(4 * termWords);
  const terms = kernel.view(Float32Array, termsAt, termWords);
  for (const [k, { loss, targets, costs }] of objectives.entries()) {
    words[MODEL.words * k + MODEL.weights] = weights[k];
    words[MODEL.words * k + MODEL.isHinge] = Number(loss === 'hinge');
    for (let row = 0, at = TERM_WORDS * k; row < rowCount; row++, at += TERM_WORDS * objectives.length) {
      terms[at] = targets[row];
      terms[at + 1] = costs[row];
    }
  }
  const models = kernel.put(words);
  const descent = kernel.put(Int32Array.of(models, objectives.length, termsAt, kernel.zeros(4 * rowCount), 0));
  return {
    rowCount,
    runEpoch(order, tolerance) {
      visit(descent, order);
      return Boolean(kernel.run.finishEpoch(descent, tolerance));
    },
    models: () =>
      weights.map((address, k) => ({
        weights: kernel.read(address, new Float32Array(weightCount)),
        bias: kernel.view(Float64Array, models + 4 * MODEL.words * k, 1)[0],
      })),
  };
}
