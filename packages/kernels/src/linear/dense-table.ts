import { InputError } from '@viewsphere/core';
import { checkInteger } from '@viewsphere/core/internal';
import { tablesModule } from '../generated/tables.ts';
import { withKernel } from '../kernel.ts';
import type { VectorTable } from './vector-table.ts';

/** The linear kernel, with one weight for each dimension. */
export function withDenseTable<Result>(
  vectors: Float32Array,
  dimensions: number,
  work: (table: VectorTable) => Result,
): Result {
  const count = vectors.length / dimensions;
  checkInteger('the number of vectors', count, 0);
  return withKernel(tablesModule, (kernel) => {
    const [table, rows] = [kernel.zeros(4 * dimensions), kernel.put(vectors)];
    let row = rows;
    return work({
      load(index) {
        checkInteger('the index', index, 0, count - 1);
        row = rows + 4 * dimensions * index;
      },
      squaredLength: () => kernel.run.dotFloats(row, row, dimensions),
      dot: () => kernel.run.dotFloats(table, row, dimensions),
      add: (amount) => kernel.run.addFloats(table, row, dimensions, amount),
      weights: () => kernel.read(table, new Float32Array(dimensions)),
      setWeights(weights) {
        if (weights.length !== dimensions) throw new InputError('there must be one weight for each dimension');
        kernel.view(Float32Array, table, dimensions).set(weights);
      },
    });
  });
}
