import { InputError } from '@viewsphere/core';
import { checkInteger } from '@viewsphere/core/internal';
import { tablesModule } from '../generated/tables.ts';
import { withKernel } from '../kernel.ts';
import { ROW_KINDS } from './descent.ts';
import { tableAt, type VectorTable } from './vector-table.ts';

/** The linear kernel, with one weight for each dimension. */
export function withDenseTable<Result>(
  vectors: Float32Array,
  dimensions: number,
  work: (table: VectorTable) => Result,
): Result {
  const count = vectors.length / dimensions;
  checkInteger('the number of vectors', count, 0);
  return withKernel(tablesModule, (kernel) => {
    const starts = new Uint32Array(count + 1).map((_, i) => i * dimensions);
    const rows = kernel.put(Int32Array.of(ROW_KINDS.dense, kernel.put(vectors), kernel.put(starts)));
    return work(tableAt(kernel, rows, count, dimensions));
  });
}

/** Values copied in one call: few enough to stay in the cache until they are read. */
const STRIP_VALUES = 8192;

/** For each vector in turn, its product with the `weights` of each model, plus that model's `bias`. */
export function dotRows(
  vectors: Float32Array,
  models: readonly { readonly weights: ArrayLike<number>; readonly bias: number }[],
): Float32Array {
  const [dimensions, outputs] = [models[0].weights.length, models.length];
  const count = vectors.length / dimensions;
  checkInteger('the number of vectors', count, 0);
  if (models.some(({ weights }) => weights.length !== dimensions))
    throw new InputError('there must be one weight for each dimension');
  const products = new Float32Array(count * outputs);
  const stripRows = Math.ceil(STRIP_VALUES / dimensions);
  return withKernel(tablesModule, (kernel) => {
    const [table, results] = [kernel.allocate(4 * dimensions * outputs), kernel.allocate(products.byteLength)];
    const biases = kernel.put(new Float32Array(models.map(({ bias }) => bias)));
    const address = kernel.allocate(4 * stripRows * dimensions);
    for (const [k, { weights }] of models.entries())
      kernel.view(Float32Array, table + 4 * k * dimensions, dimensions).set(weights);
    const strip = kernel.view(Float32Array, address, stripRows * dimensions);
    for (let first = 0; first < count; first += stripRows) {
      const rows = Math.min(stripRows, count - first);
      strip.set(vectors.subarray(first * dimensions, (first + rows) * dimensions));
      kernel.run.dotEach(table, biases, outputs, address, dimensions, rows, results + 4 * first * outputs);
    }
    return kernel.read(results, products);
  });
}
