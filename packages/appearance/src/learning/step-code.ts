// The intersection kernel as a dot product (Maji, Berg and Malik, CVPR 2008). A value that reaches step k sets its
// first k + 1 code entries to the roots of the steps' heights, so two codes multiply to the smaller of their values.
// A linear SVM on codes is therefore an intersection-kernel SVM, and its score is a sum of table look-ups.
import { BLOCK_VALUES, createStepEncoder, type SparseRow } from '@viewsphere/kernels';
import type { LinearModel } from './linear-solver.ts';

export class StepCode {
  readonly blockCount: number;
  /** From ascending entries `bin · steps + step`. The row lasts until the next call. */
  readonly encode: (entries: Uint32Array) => SparseRow;
  readonly #steps: number;
  readonly #roots: Float32Array;

  /** `heights` has `steps` entries for each bin. `steps` is a multiple of 4. */
  constructor(heights: Float32Array, steps: number) {
    this.blockCount = Math.ceil(heights.length / BLOCK_VALUES);
    this.#steps = steps;
    this.#roots = heights.map(Math.sqrt);
    this.encode = createStepEncoder(this.#roots, steps);
  }

  /** Turns weights on codes into what each entry adds to the score. */
  tabulate({ weights, bias }: LinearModel): LinearModel {
    const table = new Float32Array(this.#roots.length);
    for (let at = 0; at < table.length; at++) {
      table[at] = (at % this.#steps > 0 ? table[at - 1] : 0) + weights[at] * this.#roots[at];
    }
    return { weights: table, bias };
  }
}
