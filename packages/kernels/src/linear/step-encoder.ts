import { checkInteger } from '@viewsphere/core/internal';
import { tablesModule } from '../generated/tables.ts';
import { Kernel } from '../kernel.ts';
import { BLOCK_VALUES, type SparseRow } from './sparse-row.ts';

/**
 * Gives the function that turns ascending entries `bin · steps + step` into a row that holds `roots` from the start of each
 * entry's bin up to that entry. The row lasts until the next call.
 */
export function createStepEncoder(roots: Float32Array, steps: number): (entries: Uint32Array) => SparseRow {
  checkInteger('a quarter of the number of steps', steps / 4, 1);
  const kernel = new Kernel(tablesModule);
  const blockCount = Math.ceil(roots.length / BLOCK_VALUES);
  const [rootsAt, entriesAt] = [kernel.put(roots), kernel.allocate(roots.byteLength)];
  const [blocks, values] = [kernel.allocate(2 * blockCount), kernel.allocate(4 * BLOCK_VALUES * blockCount)];
  // Nothing is allocated after this, so the views stay valid.
  const given = kernel.view(Uint32Array, entriesAt, roots.length);
  return (entries) => {
    given.set(entries);
    const count = kernel.run.encodeSteps(entriesAt, entries.length, rootsAt, steps, blocks, values);
    return {
      blocks: kernel.view(Uint16Array, blocks, count),
      values: kernel.view(Float32Array, values, BLOCK_VALUES * count),
    };
  };
}
