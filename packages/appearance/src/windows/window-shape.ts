// Every candidate box, with some context, is resampled to one small window. All later stages work on its grid.

import type { Box, PartGrid, Point } from '@viewsphere/core';
import { boxCentre, centredBox, clamp } from '@viewsphere/core/internal';
import { type PyramidLayout, pyramidCells } from './spatial-pyramid.ts';

/** A window is this many times as wide and as tall as its box. */
export const WINDOW_GROWTH = 1.14;
export const STEP_PIXELS = 2;
const WINDOW_DESCRIPTORS = 1536;
/** The paper's pyramid depths. */
const OBJECT_LEVELS = 3;
const PART_LEVELS = 2;
const OBJECT_STEPS = [1, 3, 8, 20];
const PART_STEPS = [1, 2, 4, 8];
/** In descriptors. */
const PART_SIZE = 12;
const PART_STRIDE = 4;

/** The window's grid of descriptors. */
export interface WindowShape {
  readonly columns: number;
  readonly rows: number;
}

/** The window for a class whose boxes typically have this width / height. Sides are multiples of four descriptors. */
export function chooseWindowShape(aspect: number): WindowShape {
  const stretch = Math.sqrt(clamp(aspect, 1 / 3, 3) ** 0.75);
  const side = (factor: number): number => 4 * Math.round((Math.sqrt(WINDOW_DESCRIPTORS) * factor) / 4);
  return { columns: side(stretch), rows: side(1 / stretch) };
}

export function choosePartGrid({ columns, rows }: WindowShape): PartGrid {
  return columns >= rows ? { columns: 4, rows: 3 } : { columns: 3, rows: 4 };
}

export function windowAround(box: Box): Box {
  return centredBox(...boxCentre(box), box[2] * WINDOW_GROWTH, box[3] * WINDOW_GROWTH);
}

export function objectLayout({ columns, rows }: WindowShape, wordCount: number): PyramidLayout {
  const pyramids = [pyramidCells([0, 0, columns, rows], OBJECT_LEVELS)];
  return { columns, wordCount, levels: OBJECT_LEVELS, steps: OBJECT_STEPS, pyramids };
}

function partRegions({ columns, rows }: WindowShape): Box[] {
  const regions: Box[] = [];
  for (let y = 0; y + PART_SIZE <= rows; y += PART_STRIDE) {
    for (let x = 0; x + PART_SIZE <= columns; x += PART_STRIDE) regions.push([x, y, PART_SIZE, PART_SIZE]);
  }
  return regions;
}

/** Small overlapping pyramids that cover the window. */
export function partLayout(shape: WindowShape, wordCount: number): PyramidLayout {
  const pyramids = partRegions(shape).map((region) => pyramidCells(region, PART_LEVELS));
  return { columns: shape.columns, wordCount, levels: PART_LEVELS, steps: PART_STEPS, pyramids };
}

/** Where in the image the pyramids of `partLayout` are centred, for a box's window. */
export function partCentres(shape: WindowShape, box: Box): Point[] {
  const [left, top, width, height] = windowAround(box);
  return partRegions(shape)
    .map(boxCentre)
    .map(([x, y]) => [left + (x * width) / shape.columns, top + (y * height) / shape.rows]);
}
