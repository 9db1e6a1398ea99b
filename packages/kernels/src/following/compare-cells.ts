import { InputError } from '@viewsphere/core';
import { followingModule } from '../generated/following.ts';
import { withKernel } from '../kernel.ts';
import { CELL_CHANNELS, type CellMap, type CellTemplate, checkCells, checkTemplate } from './cells.ts';

const CELL_BYTES = 2 * CELL_CHANNELS;

/** Where a centred block of cells starts in a map, in cells. */
function middleOf(map: CellMap, columns: number, rows: number): number {
  return ((map.rows - rows) >> 1) * map.columns + ((map.columns - columns) >> 1);
}

/** The cells of `base`, moved by `share` towards `other` where the two overlap when they are centred on each other. */
export function blendCells(base: CellMap, other: CellMap, share: number): CellMap {
  checkCells(base);
  checkCells(other);
  const columns = Math.min(base.columns, other.columns);
  const rows = Math.min(base.rows, other.rows);
  return withKernel(followingModule, (kernel) => {
    const at = kernel.put(base.cells);
    const to = at + CELL_BYTES * middleOf(base, columns, rows);
    const from = kernel.put(other.cells) + CELL_BYTES * middleOf(other, columns, rows);
    kernel.run.blendCells(to, base.columns, from, other.columns, columns, rows, Math.round(32_767 * share));
    return { columns: base.columns, rows: base.rows, cells: kernel.read(at, new Int16Array(base.cells.length)) };
  });
}

/**
 * For a template in the middle of a map: the cosine of the two after a high-pass filter, over just those cells whose
 * brightness and colour are within `foreignTone` of the template's, times the root of the share that those make up.
 */
export function correlateFinely(map: CellMap, template: CellTemplate, foreignTone: number): number {
  checkTemplate(map, template);
  const { columns, rows, cells, weights } = template;
  return withKernel(followingModule, (kernel) => {
    const seen = kernel.put(map.cells) + CELL_BYTES * middleOf(map, columns, rows);
    return kernel.run.correlateFinely(
      seen,
      map.columns,
      kernel.put(cells),
      kernel.put(weights),
      columns,
      rows,
      foreignTone,
    );
  });
}

/**
 * How much larger, as a log, and how far rolled the map shows a template whose first cell lies at a column and a row.
 * It is one Gauss-Newton step, so it reaches about a cell at the template's rim, and shrinks as the two differ.
 */
export function stepShape(
  map: CellMap,
  template: CellTemplate,
  column: number,
  row: number,
): { logZoom: number; radians: number } {
  checkTemplate(map, template);
  const { columns, rows, cells, weights } = template;
  if (!(column >= 0 && row >= 0 && column + columns <= map.columns && row + rows <= map.rows))
    throw new InputError('the template must lie inside the map');
  return withKernel(followingModule, (kernel) => {
    const at = kernel.allocate(8);
    const seen = kernel.put(map.cells) + CELL_BYTES * (row * map.columns + column);
    kernel.run.stepShape(seen, map.columns, kernel.put(cells), kernel.put(weights), columns, rows, at);
    const results = kernel.view(Float32Array, at, 2);
    return { logZoom: results[0], radians: results[1] };
  });
}
