import { CELL_VALUES, type CellGrid } from '../dense/gradient-cells.ts';
import { linearModule } from '../generated/linear.ts';
import { withKernel } from '../kernel.ts';

export interface SlidingTemplate extends CellGrid {
  /** How many cells it may hang over the grid's sides, and over its top and bottom. Cells out there are zero. */
  readonly overhang: readonly [columns: number, rows: number];
  /** Peaks at or below this product are not reported. */
  readonly least: number;
}

const CELL_BYTES = 2 * CELL_VALUES;

/** Reports each local maximum of each template's product with the cells, by its top left cell. */
export function slideTemplates(
  grid: CellGrid,
  templates: readonly SlidingTemplate[],
  onPeak: (template: number, column: number, row: number, product: number) => void,
): void {
  const [padX, padY] = [0, 1].map((axis) => Math.max(0, ...templates.map(({ overhang }) => overhang[axis])));
  withKernel(linearModule, (kernel) => {
    const strideBytes = (grid.columns + 2 * padX) * CELL_BYTES;
    const places = (grid.columns + 2 * padX) * (grid.rows + 2 * padY);
    // The kernel reads up to eight places past the last.
    const origin = kernel.zeros((places + 8) * CELL_BYTES) + padY * strideBytes + padX * CELL_BYTES;
    const rowValues = grid.columns * CELL_VALUES;
    for (let y = 0; y < grid.rows; y++) {
      kernel.write(origin + y * strideBytes, grid.values.subarray(y * rowValues, (y + 1) * rowValues));
    }
    const scores = kernel.allocate(4 * places);
    const peaks = kernel.allocate(4 * places);
    for (const [index, template] of templates.entries()) {
      const [overX, overY] = template.overhang;
      const columns = grid.columns + 2 * overX - template.columns + 1;
      const rows = grid.rows + 2 * overY - template.rows + 1;
      if (columns < 1 || rows < 1) continue;
      const start = origin - overY * strideBytes - overX * CELL_BYTES;
      const weights = kernel.put(template.values);
      kernel.run.slideTemplate(start, strideBytes, columns, rows, weights, template.columns, template.rows, scores);
      const count = kernel.run.findPeaks(scores, columns, rows, template.least, peaks);
      const products = kernel.view(Int32Array, scores, columns * rows);
      for (const place of kernel.view(Int32Array, peaks, count)) {
        onPeak(index, (place % columns) - overX, Math.floor(place / columns) - overY, products[place]);
      }
    }
  });
}
