import { type Exports, wordsModule } from '../generated/words.ts';
import { Kernel, withKernel } from '../kernel.ts';

/** How a grid of words becomes histograms with counts rounded down to a few steps. */
export interface HistogramLayout {
  readonly columns: number;
  readonly wordCount: number;
  /** The count at which each step begins, ascending from 1, at most 255. */
  readonly steps: readonly number[];
  /** For each histogram, the cells of its pyramid: left, top, right and bottom in turn. */
  readonly pyramids: readonly Int32Array[];
}

/** Puts a layout in memory. The function counts one pyramid of the words at `words`, and returns its entry count. */
function prepareCounter(
  kernel: Kernel<Exports>,
  { columns, wordCount, steps, pyramids }: HistogramLayout,
): { entries: number; count: (words: number, pyramid: number) => number } {
  const stepOfCount = new Uint8Array(256);
  for (const [step, count] of steps.entries()) stepOfCount.fill(step, count);
  const stepping = [kernel.put(stepOfCount), steps.length, kernel.zeros(2 * wordCount)] as const;
  const regions = pyramids.map((pyramid) => kernel.put(pyramid));
  const cells = pyramids[0].length / 4;
  const entries = kernel.allocate(4 * cells * wordCount);
  return {
    entries,
    count: (words, pyramid) =>
      kernel.run.countWords(words, columns, wordCount, regions[pyramid], cells, ...stepping, entries),
  };
}

/** For each pyramid, an entry `bin · steps + step` for each bin that is not empty, ascending. */
export function countWords(words: Uint16Array, layout: HistogramLayout): Uint32Array[] {
  return withKernel(wordsModule, (kernel) => {
    const { entries, count } = prepareCounter(kernel, layout);
    const grid = kernel.put(words);
    return layout.pyramids.map((_, pyramid) => kernel.read(entries, new Uint32Array(count(grid, pyramid))));
  });
}

/**
 * `table` has `outputs` values (1, or a multiple of 8) for each entry. The function sums them over each pyramid's
 * entries, and returns `outputs` sums for each pyramid.
 */
export function createTableScorer(
  table: Int16Array,
  outputs: number,
  layout: HistogramLayout,
): (words: Uint16Array) => Int32Array {
  const kernel = new Kernel(wordsModule);
  const rows = kernel.put(table);
  const { entries, count } = prepareCounter(kernel, layout);
  const pyramids = layout.pyramids.length;
  const sums = kernel.allocate(4 * outputs * pyramids);
  return (words) =>
    kernel.scoped(() => {
      const grid = kernel.put(words);
      for (let i = 0; i < pyramids; i++)
        kernel.run.sumTable(rows, outputs, entries, count(grid, i), sums + 4 * outputs * i);
      return kernel.read(sums, new Int32Array(outputs * pyramids));
    });
}
