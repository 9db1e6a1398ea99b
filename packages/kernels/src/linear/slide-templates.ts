import { GRADIENT_CELL_VALUES, type GradientCells } from '../dense/gradient-cells.ts';
import { linearModule } from '../generated/linear.ts';
import { withKernel } from '../kernel.ts';

export interface SlidingTemplate extends GradientCells {
  /** How many cells it may hang over the grid's sides, and over its top and bottom. Cells out there are zero. */
  readonly overhang: readonly [columns: number, rows: number];
  /** A place is looked at closely only if its product is above this. */
  readonly promising: number;
}

const CELL_BYTES = 2 * GRADIENT_CELL_VALUES;

/** Reports the local maxima of each template's product with the cells, by its top left cell. */
export function slideTemplates(
  grid: GradientCells,
  templates: readonly SlidingTemplate[],
  onPeak: (template: number, column: number, row: number, product: number) => void,
): void {
  const [padX, padY] = [0, 1].map((axis) => 1 + Math.max(0, ...templates.map(({ overhang }) => overhang[axis])));
  withKernel(linearModule, (kernel) => {
    const strideBytes = (grid.columns + 2 * padX) * CELL_BYTES;
    const places = (grid.columns + 2 * padX) * (grid.rows + 2 * padY);
    // The kernel reads up to sixteen cells past the last.
    const origin = kernel.zeros((places + 16) * CELL_BYTES) + padY * strideBytes + padX * CELL_BYTES;
    const rowValues = grid.columns * GRADIENT_CELL_VALUES;
    for (let y = 0; y < grid.rows; y++) {
      kernel.write(origin + y * strideBytes, grid.values.subarray(y * rowValues, (y + 1) * rowValues));
    }
    const scores = kernel.allocate(4 * places);
    const peaks = kernel.allocate(4 * places);
    for (const [index, template] of templates.entries()) {
      const [overX, overY] = template.overhang;
      const columns = Math.ceil((grid.columns + 2 * overX - template.columns + 1) / 2);
      const rows = Math.ceil((grid.rows + 2 * overY - template.rows + 1) / 2);
      if (columns < 1 || rows < 1) continue;
      const start = origin - overY * strideBytes - overX * CELL_BYTES;
      const weights = kernel.put(template.values);
      const search = [start, strideBytes, columns, rows, weights, template.columns, template.rows, scores] as const;
      kernel.run.slideTemplate(...search);
      const found = kernel.view(Int32Array, peaks, 3 * kernel.run.refinePeaks(...search, template.promising, peaks));
      for (let at = 0; at < found.length; at += 3)
        onPeak(index, found[at] - overX, found[at + 1] - overY, found[at + 2]);
    }
  });
}
