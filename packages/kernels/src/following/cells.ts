import { type Chroma, type Image, InputError } from '@viewsphere/core';
import { checkInteger } from '@viewsphere/core/internal';
import { followingModule } from '../generated/following.ts';
import { toGrey } from '../grey.ts';
import { withKernel } from '../kernel.ts';

export const CELL_PIXELS = 4;
export const CELL_CHANNELS = 8;
/** This share of a template's mean is taken off it, so that a plain wall of the right colour scores less. */
const CENTRING = 0.5;

/** Rows of cells, each with eight numbers for its edges, brightness and colour. */
export interface CellMap {
  readonly columns: number;
  readonly rows: number;
  readonly cells: Int16Array;
}

/** Cells to look for. */
export interface CellTemplate extends CellMap {
  /** How much each cell counts, from 0 to 1. */
  readonly weights: Float32Array;
}

export function checkCells({ columns, rows, cells }: CellMap): void {
  if (!(columns > 0 && cells.length > 0 && cells.length === (columns | 0) * (rows | 0) * CELL_CHANNELS))
    throw new InputError(`these are not ${columns}×${rows} cells`);
}

export function checkTemplate(map: CellMap, template: CellTemplate): void {
  checkCells(map);
  checkCells(template);
  const { columns, rows, weights } = template;
  if (weights.length !== columns * rows) throw new InputError('a template needs one weight for each cell');
  if (columns > map.columns || rows > map.rows) throw new InputError('the template is larger than the map');
}

/** `image` holds 4×4 pixels a cell and a margin of one pixel; `chroma` holds one value a cell. */
export function describeCells(image: Image, chroma?: Chroma): CellMap {
  const { data, width, height } = toGrey(image);
  const [columns, rows] = [(width - 2) / CELL_PIXELS, (height - 2) / CELL_PIXELS];
  checkInteger('columns', columns, 1);
  checkInteger('rows', rows, 1);
  const count = columns * rows;
  const neutral = chroma?.u ?? new Uint8Array(count).fill(128);
  const { u, v } = chroma ?? { u: neutral, v: neutral };
  if (u.length !== count || v.length !== count) throw new InputError('chroma needs one value for each cell');
  return withKernel(followingModule, (kernel) => {
    const pooled = kernel.allocate(32 * count);
    const cells = kernel.allocate(16 * count);
    kernel.run.describeCells(kernel.put(data), kernel.put(u), kernel.put(v), columns, rows, pooled, cells);
    return { columns, rows, cells: kernel.read(cells, new Int16Array(count * CELL_CHANNELS)) };
  });
}

/** The weighted cosine between a template and each place where it fits in the map. */
export function correlateCells(map: CellMap, template: CellTemplate): Float32Array {
  checkTemplate(map, template);
  const { columns, rows, weights } = template;
  const places = (map.columns - columns + 1) * (map.rows - rows + 1);
  return withKernel(followingModule, (kernel) => {
    const scratch = kernel.allocate(16 * weights.length + 4 * map.columns * map.rows);
    const scores = kernel.allocate(4 * places);
    const mapAt = kernel.put(map.cells);
    const templateAt = kernel.put(template.cells);
    const weightsAt = kernel.put(weights);
    kernel.run.correlate(mapAt, map.columns, map.rows, templateAt, weightsAt, columns, rows, scratch, scores, CENTRING);
    return kernel.read(scores, new Float32Array(places));
  });
}
