// The cheap stage in front of the pre-detector: small linear templates slide over a pyramid of gradient cells.

import { type Box, clipBox, type Size } from '@viewsphere/core';
import { boxCentre, centredBox, clamp, suppressOverlaps } from '@viewsphere/core/internal';
import {
  GRADIENT_CELL_VALUES,
  type GradientCells,
  gradientCells,
  type PlaneSampler,
  type SlidingTemplate,
  slideTemplates,
} from '@viewsphere/kernels';
import type { Quantised } from '../learning/quantised.ts';
import { blankPatch, knownPart } from '../windows/patch.ts';

export interface TemplateSet extends Quantised<Int16Array> {
  /** The width / height of the boxes that each template finds. */
  readonly aspects: readonly number[];
}

export interface Proposal {
  /** It may reach past the image. */
  readonly box: Box;
  readonly template: number;
  /** The template's SVM margin. */
  readonly score: number;
}

export interface ProposalOptions {
  /** Boxes that fail this take no part in the contest. */
  readonly accept?: (box: Box, set: number) => boolean;
  readonly minHeightPixels: number;
  readonly leastScore: number;
  readonly most: number;
}

/** The cells that an object covers; one ring of context goes round them. */
const OBJECT_CELLS = 80;
const LEVEL_STEP = 2 ** (1 / 4);
/** The share of an object's width, and of its height, that may lie outside the image. */
const OVERHANG = [0.45, 0.3];
/** Small windows are far more numerous than large ones, but objects are not: each doubling of size earns this margin. */
const SIZE_BONUS = 0.08;
/** A taller template is not shrunk any further, as its cells would cover too few pixels to show anything. */
const MOST_ROWS = 8.5;
/** About the most margin that a place gains by moving one cell. */
const REFINEMENT_GAIN = 0.1;
const SAME_PROPOSAL_OVERLAP = 0.55;
/** Bounds the work on an image that is all texture. */
const PEAKS_PER_PROPOSAL = 8;

interface TemplateShape {
  readonly columns: number;
  readonly rows: number;
  /** The object's size in cells. */
  readonly width: number;
  readonly height: number;
}

export function templateShape(aspect: number): TemplateShape {
  const height = Math.sqrt(OBJECT_CELLS / clamp(aspect, 1 / 8, 8));
  const width = OBJECT_CELLS / height;
  return { columns: Math.round(width + 1.6), rows: Math.round(height + 1.6), width, height };
}

function cellsOf(image: PlaneSampler, region: Box, columns: number, rows: number): GradientCells {
  // Thin structures need eight pixels a cell, where the image has them.
  const cellPixels = region[3] / rows >= 7 ? 8 : 4;
  const patch = image.sample(0, region, blankPatch(columns * cellPixels, rows * cellPixels));
  return gradientCells(patch, cellPixels, knownPart(image, region, patch));
}

/** The cells under a template laid over a box, at the scale where their areas agree. */
export function templateCells(image: PlaneSampler, box: Box, aspect: number): Int8Array {
  const { columns, rows } = templateShape(aspect);
  const cellSize = Math.sqrt((box[2] * box[3]) / OBJECT_CELLS);
  // One more ring, since a cell is normalised by its neighbours.
  const region = centredBox(...boxCentre(box), (columns + 2) * cellSize, (rows + 2) * cellSize);
  const { values } = cellsOf(image, region, columns + 2, rows + 2);
  const inner = new Int8Array(columns * rows * GRADIENT_CELL_VALUES);
  for (let row = 0; row < rows; row++) {
    const start = ((row + 1) * (columns + 2) + 1) * GRADIENT_CELL_VALUES;
    inner.set(values.subarray(start, start + columns * GRADIENT_CELL_VALUES), row * columns * GRADIENT_CELL_VALUES);
  }
  return inner;
}

function bestFirst(peaks: Proposal[], most: number): Proposal[] {
  return peaks.sort((a, b) => b.score - a.score).slice(0, most);
}

interface PlacedTemplate extends TemplateShape, Omit<SlidingTemplate, 'promising'> {
  /** Which set it is in, and where. */
  readonly set: number;
  readonly index: number;
  readonly scale: number;
  readonly bias: number;
  /** In pixels. */
  readonly smallestCell: number;
  readonly largestCell: number;
}

function placeTemplates(image: Size, sets: readonly TemplateSet[], minHeightPixels: number): PlacedTemplate[] {
  return sets.flatMap(({ aspects, weights, scales, biases }, set) => {
    let offset = 0;
    return aspects.map((aspect, index) => {
      const shape = templateShape(aspect);
      const values = weights.subarray(offset, offset + shape.columns * shape.rows * GRADIENT_CELL_VALUES);
      offset += values.length;
      const overhang = [1 + Math.round(shape.width * OVERHANG[0]), 1 + Math.round(shape.height * OVERHANG[1])] as const;
      const smallestCell = smallestCellFor(minHeightPixels, shape.height);
      const largestCell = Math.min(
        image.width / shape.width / (1 - OVERHANG[0]),
        image.height / shape.height / (1 - OVERHANG[1]),
      );
      return {
        ...shape,
        set,
        index,
        values,
        overhang,
        scale: scales[index],
        bias: biases[index],
        smallestCell,
        largestCell,
      };
    });
  });
}

/** The correction of a box makes up for a level's worth of size, so the search can start above the smallest. */
function smallestCellFor(minHeightPixels: number, rows: number): number {
  return (Math.sqrt(LEVEL_STEP) * minHeightPixels) / Math.min(rows, MOST_ROWS);
}

/** For each set, the best distinct places of its templates over all positions and scales, best first. They share one pyramid. */
export function proposeBoxes(
  image: PlaneSampler,
  sets: readonly TemplateSet[],
  options: ProposalOptions,
): Proposal[][] {
  const templates = placeTemplates(image, sets, options.minHeightPixels);
  const cellSizes = [];
  const smallest = Math.min(...templates.map(({ smallestCell }) => smallestCell));
  const largest = Math.max(...templates.map(({ largestCell }) => largestCell));
  for (let size = smallest; size <= largest; size *= LEVEL_STEP) cellSizes.push(size);

  const mostPeaks = options.most * PEAKS_PER_PROPOSAL;
  let peaks = sets.map((): Proposal[] => []);
  // Small levels first: their peaks raise the bar that the many peaks of the large levels must pass.
  for (const cellSize of cellSizes.reverse()) {
    const bonus = SIZE_BONUS * Math.log2(cellSize / smallest);
    const bars = peaks.map((found) => found[mostPeaks - 1]?.score ?? options.leastScore);
    const active = templates
      .filter(
        ({ smallestCell, largestCell }) => cellSize * Math.sqrt(LEVEL_STEP) > smallestCell && cellSize <= largestCell,
      )
      .map((template) => {
        const promising = (bars[template.set] - bonus - REFINEMENT_GAIN - template.bias) / template.scale;
        return { ...template, promising: clamp(promising, -(2 ** 31), 2 ** 31 - 1) };
      });
    if (active.length === 0) continue;
    const [columns, rows] = [Math.round(image.width / cellSize), Math.round(image.height / cellSize)];
    const cells = cellsOf(image, [0, 0, image.width, image.height], columns, rows);
    const [across, down] = [image.width / columns, image.height / rows];
    slideTemplates(cells, active, (which, column, row, product) => {
      const template = active[which];
      const score = product * template.scale + template.bias + bonus;
      if (score <= bars[template.set]) return;
      const [x, y] = [(column + template.columns / 2) * across, (row + template.rows / 2) * down];
      const box = centredBox(x, y, template.width * across, template.height * down);
      if (options.accept?.(box, template.set) ?? true)
        peaks[template.set].push({ box, template: template.index, score });
    });
    peaks = peaks.map((found) => bestFirst(found, mostPeaks));
  }
  return peaks.map((found) =>
    suppressOverlaps(found, ({ box }) => clipBox(box, image), SAME_PROPOSAL_OVERLAP, options.most),
  );
}
