// The look of a whole view, as a coarse grid of edges and colours. It survives the blur and the plain surfaces that
// defeat keypoints.

import type { Box, Matrix3, Point } from '@viewsphere/core';
import { argMax, clamp, invert3, multiply3, similarity } from '@viewsphere/core/internal';
import { createPyramid } from '@viewsphere/features';
import { createPicture, type Picture } from '@viewsphere/features/internal';
import { CELL_CHANNELS, CELL_PIXELS, type CellMap, correlateCells, describeCells } from '@viewsphere/kernels';
import { extentOf, viewFromRaster } from '../model/model.ts';
import { COARSE_FACTOR, type Thumbnail } from '../model/thumbnail.ts';

/** Cells to a view unit: for following, and for scanning a whole frame. */
export const FINE = 18;
export const COARSE = 9;

/** The recent look reaches this far past the view, so that it holds the object's outline. */
export const RIM_CELLS = 2;
const RIM_FADE = 0.9;
/** Background counts this much in a template: the mask may be wrong, and the outline lies on its rim. */
const BACKGROUND_WEIGHT = 0.05;

export interface Template extends CellMap {
  /** How much each cell counts: 1 on the object. */
  readonly weights: Float32Array;
}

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
    weights: Float32Array.from(cover, (value) => Math.max(BACKGROUND_WEIGHT, value / 255)),
  };
}

export interface Peak {
  /** From −1 to 1. */
  readonly score: number;
  /** The template's centre, in cells from the map's. */
  readonly offset: Point;
}

/** Where a parabola through three scores peaks, from the middle one, and how much higher. */
function vertex(before: number, middle: number, after: number): [shift: number, gain: number] {
  const bend = 2 * middle - before - after;
  if (!(bend > 0)) return [0, 0];
  const shift = clamp((after - before) / (2 * bend), -1, 1);
  return [shift, (shift * (after - before)) / 2 - (bend * shift * shift) / 2];
}

/** The best place in `scores`, which `correlateCells` gave for this map and template. */
function peakOf(scores: Float32Array, map: CellMap, template: CellMap): Peak {
  const [across, down] = [map.columns - template.columns + 1, map.rows - template.rows + 1];
  const best = argMax(scores);
  const [x, y] = [best % across, Math.floor(best / across)];
  const [dx, gainX] = x > 0 && x < across - 1 ? vertex(scores[best - 1], scores[best], scores[best + 1]) : [0, 0];
  const [dy, gainY] =
    y > 0 && y < down - 1 ? vertex(scores[best - across], scores[best], scores[best + across]) : [0, 0];
  return { score: scores[best] + gainX + gainY, offset: [x + dx - (across - 1) / 2, y + dy - (down - 1) / 2] };
}

export function findTemplate(map: CellMap, template: Template): Peak {
  return peakOf(correlateCells(map, template, template.weights), map, template);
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
        spread[at] = Math.max(spread[at], weights[i] * RIM_FADE ** (dx * dx + dy * dy));
      }
    }
  }
  return spread;
}

/** `base`, moved by `share` towards `other` where they overlap when centred on each other. */
export function blendCells<Map extends CellMap>(base: Map, other: CellMap, share: number): Map {
  if (share === 1 && base.columns === other.columns && base.rows === other.rows) return { ...base, cells: other.cells };
  const cells = base.cells.slice();
  const others = other.cells;
  const [columns, rows] = [Math.min(base.columns, other.columns), Math.min(base.rows, other.rows)];
  const startOf = (map: CellMap, row: number): number =>
    ((row + (map.rows - rows) / 2) * map.columns + (map.columns - columns) / 2) * CELL_CHANNELS;
  const fixedShare = Math.round(share * 256);
  for (let row = 0; row < rows; row++) {
    const [to, from] = [startOf(base, row), startOf(other, row)];
    for (let i = 0; i < columns * CELL_CHANNELS; i++)
      cells[to + i] += ((others[from + i] - cells[to + i]) * fixedShare + 128) >> 8;
  }
  return { ...base, cells };
}

/** A cell's first five numbers describe its edges, and the rest its brightness and colour. */
const EDGE_CHANNELS = 5;
/** A cell whose tone is this far from the template's shows something else. */
const FOREIGN_TONE = 100;
/** With less than this share of the object in sight, a likeness counts for less. */
const AMPLE_SHARE = 0.7;

/**
 * The likeness of what is not hidden: the edges of those cells whose tone is about the template's. The template lies
 * in the middle of the map.
 */
export function unhiddenLikeness(map: CellMap, { columns, rows, cells, weights }: Template): number {
  const seen = map.cells;
  const first = ((map.rows - rows) / 2) * map.columns + (map.columns - columns) / 2;
  let shared = 0;
  let own = 1;
  let other = 1;
  let inSight = 0;
  let total = 0;
  for (let i = 0; i < weights.length; i++) {
    const from = CELL_CHANNELS * i;
    const at = CELL_CHANNELS * (first + Math.floor(i / columns) * map.columns + (i % columns));
    let distance = 0;
    for (let k = EDGE_CHANNELS; k < CELL_CHANNELS; k++) distance += (seen[at + k] - cells[from + k]) ** 2;
    total += weights[i];
    const weight = weights[i] * Math.min(1, 2 - (2 * distance) / FOREIGN_TONE ** 2);
    if (weight <= 0) continue;
    inSight += weight;
    for (let k = 0; k < EDGE_CHANNELS; k++) {
      shared += weight * seen[at + k] * cells[from + k];
      own += weight * cells[from + k] * cells[from + k];
      other += weight * seen[at + k] * seen[at + k];
    }
  }
  return (shared / Math.sqrt(own * other)) * Math.sqrt(Math.min(1, inSight / total / AMPLE_SHARE));
}
