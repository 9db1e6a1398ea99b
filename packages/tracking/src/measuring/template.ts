// The look of a whole view, as a coarse grid of edges and colours. It survives the blur and the plain surfaces that
// defeat keypoints.

import type { Box, Matrix3, Point } from '@viewsphere/core';
import { argMax, invert3, multiply3, similarity } from '@viewsphere/core/internal';
import { createPyramid } from '@viewsphere/features';
import { createPicture, type Picture } from '@viewsphere/features/internal';
import { CELL_PIXELS, type CellMap, type CellTemplate, correlateCells, describeCells } from '@viewsphere/kernels';
import { extentOf, viewFromRaster } from '../model/model.ts';
import { COARSE_FACTOR, type Thumbnail } from '../model/thumbnail.ts';

/** Cells to a view unit: for following, and for scanning a whole frame. */
export const FINE = 18;
export const COARSE = FINE / 2;

/** The recent look reaches this far past the view, so that it holds the object's outline. */
export const RIM_CELLS = 2;

/** A weight is 1 on the object. */
export type Template = CellTemplate;

export function viewFromCells(density: number, columns: number, rows: number): Matrix3 {
  return similarity(1 / density, -columns / 2 / density, -rows / 2 / density);
}

/** The cells of a picture, on a grid centred on the origin of the view's units. */
export function sampleCells(
  picture: Picture,
  pictureFromView: Matrix3,
  density: number,
  { columns, rows }: Omit<CellMap, 'cells'>,
  withColour: boolean,
): CellMap {
  const fromCells = multiply3(pictureFromView, viewFromCells(density, columns, rows));
  const fromPixels = multiply3(fromCells, similarity(1 / CELL_PIXELS, -1 / CELL_PIXELS, -1 / CELL_PIXELS));
  const grey = picture.grey.warp(fromPixels, { width: CELL_PIXELS * columns + 2, height: CELL_PIXELS * rows + 2 });
  const colour = withColour ? picture.warpColour(fromCells, { width: columns, height: rows }) : undefined;
  return describeCells(grey, colour && { u: colour[0].data as Uint8Array, v: colour[1].data as Uint8Array });
}

/** A view's look at `density` cells a unit. */
export function createTemplate(
  box: Box,
  { grey, mask, colour }: Thumbnail,
  density: number,
  withColour: boolean,
): Template {
  // Even sides keep the grids of all views in step.
  const [columns, rows] = extentOf(box).map((side) => 2 * Math.max(1, Math.round((side * density) / 2)));
  const greyFromView = invert3(viewFromRaster(box, grey));
  const picture = createPicture(grey, 1 / COARSE_FACTOR, colour && (() => colour));
  const maskFromView = multiply3(similarity(1 / COARSE_FACTOR), greyFromView);
  const maskFromCells = multiply3(maskFromView, viewFromCells(density, columns, rows));
  const cover = createPyramid(mask).warp(maskFromCells, { width: columns, height: rows }).data;
  const { cells } = sampleCells(picture, greyFromView, density, { columns, rows }, withColour);
  return {
    columns,
    rows,
    cells,
    weights: Float32Array.from(cover, (value) => value / 255),
  };
}

export interface Peak {
  /** From −1 to 1. */
  readonly score: number;
  /** The template's centre, in cells from the map's. */
  readonly offset: Point;
  /** The map's cell under the template's first. */
  readonly column: number;
  readonly row: number;
}

/** Where a parabola through three scores peaks, from the middle one, and how much higher. */
function vertex(scores: Float32Array, at: number, step: number): { shift: number; gain: number } {
  const slope = (scores[at + step] - scores[at - step]) / 2;
  const bend = 2 * scores[at] - scores[at - step] - scores[at + step];
  const shift = bend > 0 ? slope / bend : 0;
  return { shift, gain: (shift * slope) / 2 };
}

/** The template's best place in the map, to a fraction of a cell. */
export function findTemplate(map: CellMap, template: Template): Peak {
  const scores = correlateCells(map, template);
  const across = map.columns - template.columns + 1;
  const down = map.rows - template.rows + 1;
  const best = argMax(scores);
  const column = best % across;
  const row = (best - column) / across;
  const x = vertex(scores, best, column > 0 && column < across - 1 ? 1 : 0);
  const y = vertex(scores, best, row > 0 && row < down - 1 ? across : 0);
  const offset: Point = [column + x.shift - (across - 1) / 2, row + y.shift - (down - 1) / 2];
  return { score: scores[best] + x.gain + y.gain, offset, column, row };
}

/** A template's weights with a rim around them, spread outwards so that both sides of the object's outline count. */
export function spreadWeights({ columns, rows, weights }: Template): Float32Array {
  const width = columns + 2 * RIM_CELLS;
  const spread = new Float32Array(width * (rows + 2 * RIM_CELLS));
  for (let i = 0; i < weights.length; i++) {
    const centre = (Math.floor(i / columns) + RIM_CELLS) * width + (i % columns) + RIM_CELLS;
    for (let dy = -RIM_CELLS; dy <= RIM_CELLS; dy++) {
      for (let dx = -RIM_CELLS; dx <= RIM_CELLS; dx++) {
        const at = centre + dy * width + dx;
        spread[at] = Math.max(spread[at], weights[i]);
      }
    }
  }
  return spread;
}
