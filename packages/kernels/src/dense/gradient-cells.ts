import type { Box, Image } from '@viewsphere/core';
import { denseModule } from '../generated/dense.ts';
import { withKernel } from '../kernel.ts';
import { directionTable, MapShape, mapOrientations, ORIENTATIONS } from './orientation-map.ts';

export const GRADIENT_CELL_VALUES = 16;

export interface GradientCells {
  readonly columns: number;
  readonly rows: number;
  /** `GRADIENT_CELL_VALUES` for each cell, from −127 to 127. */
  readonly values: Int16Array;
}

const [RISING, FALLING] = [0, Math.PI].map((firstRadians) => ({
  directions: directionTable(firstRadians, Math.PI / ORIENTATIONS),
  // An edge is shared between the two or three nearest orientations.
  sharpness: 0.85,
}));
/** The strength of a gradient of about two grey levels: weaker texture is not amplified. */
const STRENGTH_FLOOR = 40;

/** Contrast-normalised histograms of gradient orientation. A cell whose centre is outside `known` is all zeros. */
export function gradientCells(
  grey: Image,
  cellPixels: 4 | 8,
  known: Box = [0, 0, grey.width, grey.height],
): GradientCells {
  const columns = Math.floor(grey.width / cellPixels);
  const rows = Math.floor(grey.height / cellPixels);
  const values = new Int16Array(columns * rows * GRADIENT_CELL_VALUES);
  withKernel(denseModule, (kernel) => {
    const shape = new MapShape(Math.ceil((2 * grey.width) / cellPixels), Math.ceil((2 * grey.height) / cellPixels), 1);
    const halvings = Math.log2(cellPixels / 2);
    const [rising, falling] = [RISING, FALLING].map((filter) =>
      mapOrientations(kernel, grey, known, { ...filter, halvings }, shape),
    );
    const strengths = kernel.allocate(4 * columns * rows);
    const cells = kernel.allocate(values.byteLength);
    kernel.run.poolCells(rising, falling, shape.strideBytes, columns, rows, STRENGTH_FLOOR, strengths, cells);
    kernel.read(cells, values);
  });
  const [left, top, across, down] = known.map((pixels) => pixels / cellPixels);
  for (let y = 0, at = 0; y < rows; y++) {
    const rowIsKnown = y + 0.5 >= top && y + 0.5 <= top + down;
    for (let x = 0; x < columns; x++, at += GRADIENT_CELL_VALUES) {
      if (!rowIsKnown || x + 0.5 < left || x + 0.5 > left + across) values.fill(0, at, at + GRADIENT_CELL_VALUES);
    }
  }
  return { columns, rows, values };
}
