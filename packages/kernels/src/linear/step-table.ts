import { InputError } from '@viewsphere/core';
import { checkInteger } from '@viewsphere/core/internal';
import { tablesModule } from '../generated/tables.ts';
import { withKernel } from '../kernel.ts';
import { ROW_KINDS } from './descent.ts';
import { tableAt, type VectorTable } from './vector-table.ts';

/**
 * The intersection kernel. `levels` holds the same number of rising values, a multiple of 4, for each dimension, and
 * vectors are rounded to them. The weights are what each dimension adds to a score at each of its levels.
 */
export function withStepTable<Result>(
  vectors: Float32Array,
  dimensions: number,
  levels: Float32Array,
  work: (table: VectorTable) => Result,
): Result {
  const [steps, count] = [levels.length / dimensions, vectors.length / dimensions];
  checkInteger('a quarter of the number of levels', steps / 4, 1);
  checkInteger('the number of vectors', count, 0);
  return withKernel(tablesModule, (kernel) => {
    const middles = kernel.put(levels.map((level, at) => (level + (at % steps > 0 ? levels[at - 1] : 0)) / 2));
    const row = kernel.allocate(4 * dimensions);
    const entries = kernel.allocate(vectors.byteLength);
    const rowValues = kernel.view(Float32Array, row, dimensions);
    const starts = new Uint32Array(count + 1);
    for (let i = 0; i < count; i++) {
      rowValues.set(vectors.subarray(i * dimensions, (i + 1) * dimensions));
      const found = kernel.run.findSteps(row, dimensions, middles, steps, entries + 4 * starts[i]);
      if (found < 0)
        throw new InputError(`the intersection kernel takes no negative values, and vector ${i} holds one`);
      starts[i + 1] = starts[i] + found;
    }
    const rows = kernel.put(Int32Array.of(ROW_KINDS.steps, entries, kernel.put(starts), kernel.put(levels), steps));
    return work(tableAt(kernel, rows, count, levels.length));
  });
}
