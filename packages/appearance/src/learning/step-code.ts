// The intersection kernel as a dot product (Maji, Berg and Malik, CVPR 2008). A value that reaches step k sets its
// first k + 1 code entries to the roots of the steps' heights, so two codes multiply to the smaller of their values.
// A linear SVM on codes is therefore an intersection-kernel SVM, and its score is a sum of table look-ups.
import { BLOCK_VALUES, type SparseRow } from '@viewsphere/kernels';
import type { LinearModel } from './linear-solver.ts';

export class StepCode {
  readonly blockCount: number;
  readonly #steps: number;
  readonly #roots: Float32Array;
  readonly #blocks: Uint16Array;
  readonly #values: Float32Array;

  /** `heights` has `steps` entries for each bin. `steps` divides 16 or is a multiple of it. */
  constructor(heights: Float32Array, steps: number) {
    this.blockCount = Math.ceil(heights.length / BLOCK_VALUES);
    this.#steps = steps;
    this.#roots = heights.map(Math.sqrt);
    this.#blocks = new Uint16Array(this.blockCount);
    this.#values = new Float32Array(this.blockCount * BLOCK_VALUES);
  }

  /** From ascending entries `bin · steps + step`. The row lasts until the next call. */
  encode(entries: Uint32Array): SparseRow {
    const [blocks, values, roots, steps] = [this.#blocks, this.#values, this.#roots, this.#steps];
    let count = 0;
    let block = -1;
    for (let i = 0; i < entries.length; i++) {
      const entry = entries[i];
      for (let at = entry - (entry % steps); at <= entry; at++) {
        if (at >> 4 !== block) {
          block = at >> 4;
          for (let k = count << 4, end = k + BLOCK_VALUES; k < end; k++) values[k] = 0;
          blocks[count++] = block;
        }
        values[((count - 1) << 4) + (at & 15)] = roots[at];
      }
    }
    return { blocks: blocks.subarray(0, count), values: values.subarray(0, count * BLOCK_VALUES) };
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
