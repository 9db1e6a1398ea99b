import { tablesModule } from '../generated/tables.ts';
import { withKernel } from '../kernel.ts';
import { type Descent, type Objective, ROW_KINDS, startDescent } from './descent.ts';
import { BLOCK_VALUES, type SparseRow } from './sparse-row.ts';

/** Rows that are made on request, since all of them together may not fit in memory. */
export interface SparseRows {
  readonly count: number;
  /** The length of a vector, in blocks. */
  readonly blockCount: number;
  /** A row's values are multiplied by this. */
  readonly scale: number;
  /** The result need only last until the next call. */
  row(index: number): SparseRow;
}

/** Lends `work` a descent that asks for each row at most once an epoch. */
export function withSparseDescent<Result>(
  source: SparseRows,
  objectives: readonly Objective[],
  work: (descent: Descent) => Result,
): Result {
  const weightCount = BLOCK_VALUES * source.blockCount;
  return withKernel(tablesModule, (kernel) => {
    const positions = kernel.allocate(2 * source.blockCount);
    const [bytes, floats] = [kernel.allocate(weightCount), kernel.allocate(4 * weightCount)];
    const rows = kernel.put(Int32Array.of(ROW_KINDS.blocks, floats, positions));
    const visit = (descent: number, order: Uint32Array): void => {
      for (const index of order) {
        if (!kernel.run.needsRow(descent, index)) continue;
        const { blocks, values } = source.row(index);
        kernel.write(positions, blocks);
        kernel.write(values.BYTES_PER_ELEMENT === 1 ? bytes : floats, values);
        if (values.BYTES_PER_ELEMENT === 1) kernel.run.bytesToFloats(bytes, blocks.length, floats);
        kernel.run.visitRow(descent, rows, index, floats, blocks.length, source.scale ** 2);
      }
    };
    return work(startDescent(kernel, { rowCount: source.count, weightCount }, objectives, visit));
  });
}
