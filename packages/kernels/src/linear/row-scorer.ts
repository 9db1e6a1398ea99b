import { linearModule } from '../generated/linear.ts';
import { Kernel } from '../kernel.ts';
import { BLOCK_VALUES, type SparseRow } from './sparse-row.ts';

const GROUP = 4;

/** `weights` holds one vector for each output. The function gives a row's product with the first `wanted` of them. */
export function createRowScorer(
  weights: Int8Array,
  outputs: number,
): (row: SparseRow<Int8Array>, wanted?: number) => Int32Array {
  const kernel = new Kernel(linearModule);
  const length = weights.length / outputs;
  const groups = Math.ceil(outputs / GROUP);
  const interleaved = kernel.zeros(groups * GROUP * length);
  // Whole 32-bit words at a time: this runs at start-up, before the engine has optimised anything.
  const source = new Int32Array(weights.slice().buffer);
  const target = kernel.view(Int32Array, interleaved, (groups * GROUP * length) / 4);
  for (let output = 0, from = 0; output < outputs; output++) {
    let to = ((output - (output % GROUP)) * length + (output % GROUP) * BLOCK_VALUES) / 4;
    for (const end = from + length / 4; from < end; from += 4, to += 4 * GROUP) {
      target[to] = source[from];
      target[to + 1] = source[from + 1];
      target[to + 2] = source[from + 2];
      target[to + 3] = source[from + 3];
    }
  }
  const sums = kernel.allocate(4 * groups * GROUP);
  return ({ blocks, values }, wanted = outputs) =>
    kernel.scoped(() => {
      const row = [kernel.put(blocks), kernel.put(values), blocks.length] as const;
      for (let first = 0; first < wanted; first += GROUP)
        kernel.run.scoreRow(interleaved + first * length, ...row, sums + 4 * first);
      return kernel.read(sums, new Int32Array(wanted));
    });
}
