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

/** Values copied in one call: few enough to stay in the cache until they are read. */
const STRIP_VALUES = 8192;

/** Each vector's product with `weights`, plus `bias`. */
export function dotRows(vectors: Float32Array, weights: Float32Array, bias: number): Float32Array {
  const dimensions = weights.length;
  checkInteger('the number of vectors', vectors.length / dimensions, 0);
  const products = new Float32Array(vectors.length / dimensions);
  const stripRows = Math.ceil(STRIP_VALUES / dimensions);
  return withKernel(tablesModule, (kernel) => {
    const [table, results] = [kernel.put(weights), kernel.allocate(products.byteLength)];
    const address = kernel.allocate(4 * stripRows * dimensions);
    const strip = kernel.view(Float32Array, address, stripRows * dimensions);
    for (let first = 0; first < products.length; first += stripRows) {
      const rows = Math.min(stripRows, products.length - first);
      strip.set(vectors.subarray(first * dimensions, (first + rows) * dimensions));
      kernel.run.dotEach(table, address, dimensions, rows, bias, results + 4 * first);
    }
    return kernel.read(results, products);
  });
}
