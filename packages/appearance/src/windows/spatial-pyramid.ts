// Spatial pyramids (Lazebnik, Schmid and Ponce, CVPR 2006): level l cuts a region into 2^l × 2^l cells.
import type { Box } from '@viewsphere/core';
import { createTableScorer, type HistogramLayout } from '@viewsphere/kernels';
import type { LinearModel } from '../learning/linear-solver.ts';
import { type Quantised, quantiseModels } from '../learning/quantised.ts';
import { StepCode } from '../learning/step-code.ts';

export interface PyramidLayout extends HistogramLayout {
  readonly levels: number;
}

/** Cuts a region of the grid into cells, in reading order: left, top, right and bottom of each. */
export function gridCells([x, y, width, height]: Box, columns: number, rows: number): number[] {
  const corner = (column: number, row: number): number[] =>
    [x + (width * column) / columns, y + (height * row) / rows].map(Math.round);
  return Array.from({ length: columns * rows }, (_, cell) => {
    const [column, row] = [cell % columns, Math.floor(cell / columns)];
    return [...corner(column, row), ...corner(column + 1, row + 1)];
  }).flat();
}

/** The cells of all levels, coarsest first. */
export function pyramidCells(region: Box, levels: number): Int32Array {
  return Int32Array.from(
    Array.from({ length: levels }, (_, level) => gridCells(region, 2 ** level, 2 ** level)).flat(),
  );
}

/** The weight of each cell's matches: 1/2^L on level 0 and 1/2^(L − l + 1) on level l, where L is the last level. */
export function cellWeights(levels: number): number[] {
  return Array.from({ length: levels }, (_, level) =>
    Array(4 ** level).fill(2 ** (Math.max(level, 1) - levels)),
  ).flat();
}

export function countEntries({ levels, wordCount, steps }: PyramidLayout): number {
  return cellWeights(levels).length * wordCount * steps.length;
}

/** The code whose dot product is the pyramid match kernel, with a region's histogram adding up to 1. */
export function pyramidCode(layout: PyramidLayout): StepCode {
  const { levels, wordCount, steps, pyramids } = layout;
  const [left, top, right, bottom] = pyramids[0];
  const weights = cellWeights(levels);
  const heights = Float32Array.from({ length: countEntries(layout) }, (_, at) => {
    const step = at % steps.length;
    const weight = weights[Math.floor(at / (wordCount * steps.length))];
    return (weight * (steps[step] - (steps[step - 1] ?? 0))) / ((right - left) * (bottom - top));
  });
  return new StepCode(heights, steps.length);
}

/** Packs the tables of several SVMs so that one entry's values for all of them lie together. */
export function packTables(tables: readonly LinearModel[], largest = 32_767): Quantised<Int16Array> {
  const packed = quantiseModels(tables, Int16Array, largest);
  const entries = tables[0].weights.length;
  const weights = new Int16Array(packed.weights.length);
  for (let output = 0; output < tables.length; output++) {
    for (let entry = 0; entry < entries; entry++)
      weights[entry * tables.length + output] = packed.weights[output * entries + entry];
  }
  return { ...packed, weights };
}

/** The function gives, for each of the layout's pyramids in turn, the score of each SVM. */
export function createPyramidScorer(
  { weights, scales, biases }: Quantised<Int16Array>,
  layout: PyramidLayout,
): (words: Uint16Array) => Float32Array {
  const outputs = scales.length;
  const sumTables = createTableScorer(weights, outputs, layout);
  return (words) => {
    const sums = sumTables(words);
    const scores = new Float32Array(sums.buffer);
    for (let at = 0; at < sums.length; ) {
      for (let output = 0; output < outputs; output++, at++) scores[at] = sums[at] * scales[output] + biases[output];
    }
    return scores;
  };
}
