import { type Box, clipBox, type Image } from '@viewsphere/core';
import { BLOCK_VALUES, type SparseRow, type Vocabulary, WORD_DIMENSIONS, WordGrid } from '@viewsphere/kernels';
import { blankPatch, createPatchDaisy, knownPart, mirrorRegion, type Sampler } from './patch.ts';
import { gridCells } from './spatial-pyramid.ts';
import { type WindowShape, windowAround } from './window-shape.ts';

export interface Codebooks extends Vocabulary {
  readonly objectWords: Int16Array;
  readonly partWords: Int16Array;
}

/** The rest of a reduced descriptor carries two colours and a count, which are pooled but choose no word. */
export const SHAPE_DIMENSIONS = WORD_DIMENSIONS - 3;
const CHROMA_GAIN = 60;
const COUNT_VALUE = 1000;
const FINE_CELL_DESCRIPTORS = 8;
/** The length of each region's residuals in a row. */
const REGION_LENGTH = 500;
const BINS_PER_OCTAVE = 5;
/** Brings a row's length to about 1. */
export const ROW_SCALE = 1 / 2800;

/** Quarters, which forgive a shifted or unusual object, and small cells, which say where things are. */
function residualRegions({ columns, rows }: WindowShape): Int32Array {
  const window: Box = [0, 0, columns, rows];
  const [across, down] = [columns, rows].map((side) => Math.round(side / FINE_CELL_DESCRIPTORS));
  return Int32Array.from([...gridCells(window, 2, 2), ...gridCells(window, across, down)]);
}

/** A row holds the pooled residuals, then one block for the box's proportions. */
export function countRowBlocks(shape: WindowShape, { centres }: Vocabulary): number {
  const residuals = (residualRegions(shape).length / 4) * (centres.length / BLOCK_VALUES);
  return residuals + 1;
}

export function withoutProportions({ blocks, values }: SparseRow): SparseRow {
  return {
    blocks: blocks.subarray(0, -1),
    values: values.subarray(0, -BLOCK_VALUES),
  };
}

/** Describes boxes of an image, one at a time. */
export class WindowDescriber {
  /** The words of the last described window. */
  readonly objectWords: () => Uint16Array;
  readonly partWords: () => Uint16Array;
  readonly #shape: WindowShape;
  readonly #grid: WordGrid;
  readonly #daisy: (image: Sampler, region: Box) => Int16Array;
  readonly #chroma: Image[];
  readonly #regions: Int32Array;
  readonly #blockCount: number;

  constructor(shape: WindowShape, codebooks: Codebooks) {
    this.#shape = shape;
    this.#grid = new WordGrid(codebooks, shape.columns, shape.rows);
    this.objectWords = this.#grid.addChildren(codebooks.objectWords);
    this.partWords = this.#grid.addChildren(codebooks.partWords);
    this.#daisy = createPatchDaisy(shape);
    this.#chroma = [1, 2].map(() => blankPatch(shape.columns, shape.rows));
    this.#regions = residualRegions(shape);
    this.#blockCount = countRowBlocks(shape, codebooks);
  }

  /** The box may reach past the image: what lies outside is described as blank. */
  describe(image: Sampler, box: Box, mirrored = false): SparseRow<Int8Array> {
    const region = mirrored ? mirrorRegion(windowAround(box)) : windowAround(box);
    const [blue] = this.#chroma.map((plane, index) => image.sample(1 + index, region, plane));
    this.#grid.load(this.#daisy(image, region), (reduced) => this.#addColour(reduced, knownPart(image, region, blue)));
    const { blocks, values } = this.#grid.poolResiduals(this.#regions, REGION_LENGTH, 1);

    // Resampling hides the box's proportions, which say much about the viewpoint: soft bins give them back.
    const stretch = Math.log2((box[2] * this.#shape.rows) / (box[3] * this.#shape.columns));
    const bins = Int8Array.from({ length: BLOCK_VALUES }, (_, bin) => {
      const apart = stretch * BINS_PER_OCTAVE - (bin - (BLOCK_VALUES - 1) / 2);
      return 127 * Math.exp(-(apart * apart) / 3);
    });
    blocks[blocks.length - 1] = this.#blockCount - 1;
    values.set(bins, values.length - BLOCK_VALUES);
    return { blocks, values };
  }

  #addColour(reduced: Int16Array, known: Box): void {
    const [blue, red] = this.#chroma.map(({ data }) => data);
    const { columns, rows } = this.#shape;
    const [x, y, width, height] = clipBox(known, { width: columns, height: rows });
    const [left, top, right, bottom] = [x, y, x + width, y + height].map(Math.round);
    // Relative to the window, so that neither the light nor the paint decides. Whole numbers keep the loop fast.
    let blueSum = 0;
    let redSum = 0;
    for (let i = 0; i < blue.length; i++) {
      blueSum += blue[i];
      redSum += red[i];
    }
    const [usualBlue, usualRed] = [blueSum, redSum].map((total) => Math.round((CHROMA_GAIN * total) / blue.length));
    for (let row = top; row < bottom; row++) {
      for (let i = row * columns + left, end = row * columns + right; i < end; i++) {
        const at = i * WORD_DIMENSIONS + SHAPE_DIMENSIONS;
        reduced[at] = CHROMA_GAIN * blue[i] - usualBlue;
        reduced[at + 1] = CHROMA_GAIN * red[i] - usualRed;
        reduced[at + 2] = COUNT_VALUE;
      }
    }
  }
}
