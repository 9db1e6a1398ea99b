import { type Box, clipBox, type Image } from '@viewsphere/core';
import {
  BLOCK_VALUES,
  gradientCells,
  type PlaneSampler,
  type SparseRow,
  type Vocabulary,
  WORD_DIMENSIONS,
  WordGrid,
} from '@viewsphere/kernels';
import { blankPatch, createPatchDaisy, knownPart, mirrorRegion } from './patch.ts';
import { gridCells } from './spatial-pyramid.ts';
import { type WindowShape, windowAround } from './window-shape.ts';

const K = (globalThis as any).K ?? {};
export interface Codebooks extends Vocabulary {
  readonly objectWords: Int16Array;
  readonly partWords: Int16Array;
}

/** The rest of a reduced descriptor carries colour, brightness and a count, which are pooled but choose no word. */
export const SHAPE_DIMENSIONS = WORD_DIMENSIONS - 4;
const CHROMA_GAIN = K.chroma ?? 60;
const BRIGHTNESS_GAIN = K.bright ?? 0;
const COUNT_VALUE = K.count ?? 1000;
const FINE_CELL_DESCRIPTORS = 8;
/** The length of each region's residuals in a row. */
const REGION_LENGTH = 500;
const CELL_PIXELS = 4;
const CELL_GAIN = K.cellGain ?? 0;
const PROPORTION_GAIN = K.prop ?? 127;
/** Brings a row's length to about 1. */
export const ROW_SCALE = 1 / 2800;

/** Quarters, which forgive a shifted or unusual object, and small cells, which say where things are. */
function residualRegions({ columns, rows }: WindowShape): Int32Array {
  const window: Box = [0, 0, columns, rows];
  const [across, down] = [columns, rows].map((side) => Math.round(side / FINE_CELL_DESCRIPTORS));
  return Int32Array.from([...gridCells(window, 2, 2), ...gridCells(window, across, down)]);
}

/** A row holds the pooled residuals, then the gradient cells, then one block for the box's proportions. */
export function countRowBlocks(shape: WindowShape, { centres }: Vocabulary): number {
  const residuals = (residualRegions(shape).length / 4) * (centres.length / BLOCK_VALUES);
  return residuals + (shape.columns * shape.rows) / CELL_PIXELS ** 2 + 1;
}

/** Describes boxes of an image, one at a time. */
export class WindowDescriber {
  /** The words of the last described window. */
  readonly objectWords: () => Uint16Array;
  readonly partWords: () => Uint16Array;
  readonly #shape: WindowShape;
  readonly #grid: WordGrid;
  readonly #daisy: (image: PlaneSampler, region: Box) => Int16Array;
  readonly #planes: Image[];
  readonly #regions: Int32Array;
  readonly #blockCount: number;

  constructor(shape: WindowShape, codebooks: Codebooks) {
    this.#shape = shape;
    this.#grid = new WordGrid(codebooks, shape.columns, shape.rows);
    this.objectWords = this.#grid.addChildren(codebooks.objectWords);
    this.partWords = this.#grid.addChildren(codebooks.partWords);
    this.#daisy = createPatchDaisy(shape);
    this.#planes = [0, 1, 2].map(() => blankPatch(shape.columns, shape.rows));
    this.#regions = residualRegions(shape);
    this.#blockCount = countRowBlocks(shape, codebooks);
  }

  /** The box may reach past the image: what lies outside is described as blank. */
  describe(image: PlaneSampler, box: Box, mirrored = false): SparseRow<Int8Array> {
    const region = mirrored ? mirrorRegion(windowAround(box)) : windowAround(box);
    const [luma] = this.#planes.map((plane, index) => image.sample(index, region, plane));
    const known = knownPart(image, region, luma);
    this.#grid.load(this.#daisy(image, region), (reduced) => this.#addColour(reduced, known));

    const cells = gradientCells(luma, CELL_PIXELS, known).values;
    const extraBlocks = cells.length / BLOCK_VALUES + 1;
    const { blocks, values } = this.#grid.poolResiduals(this.#regions, REGION_LENGTH, extraBlocks);
    for (let i = 1; i <= extraBlocks; i++) blocks[blocks.length - i] = this.#blockCount - i;
    let at = values.length - extraBlocks * BLOCK_VALUES;
    for (let i = 0; i < cells.length; i++) values[at++] = cells[i] * CELL_GAIN;
    // Resampling hides the box's proportions, which say much about the viewpoint: soft bins give them back.
    const stretch = Math.log2((box[2] * this.#shape.rows) / (box[3] * this.#shape.columns));
    for (let bin = 0; bin < BLOCK_VALUES; bin++)
      values[at++] = PROPORTION_GAIN * Math.exp(-(((stretch - (bin - 7.5) / 5) / 0.35) ** 2));
    return { blocks, values };
  }

  #addColour(reduced: Int16Array, known: Box): void {
    const [luma, blue, red] = this.#planes.map(({ data }) => data);
    const { columns, rows } = this.#shape;
    const [x, y, width, height] = clipBox(known, { width: columns, height: rows });
    const [left, top, right, bottom] = [x, y, x + width, y + height].map(Math.round);
    let lumaSum = 0;
    let blueSum = 0;
    let redSum = 0;
    for (let i = 0; i < luma.length; i++) {
      lumaSum += luma[i];
      blueSum += blue[i];
      redSum += red[i];
    }
    // Relative to the window, so that neither the light nor the paint decides.
    const [meanLuma, meanBlue, meanRed] = [lumaSum / luma.length, blueSum / luma.length, redSum / luma.length];
    for (let row = top; row < bottom; row++) {
      for (let i = row * columns + left; i < row * columns + right; i++) {
        const at = i * WORD_DIMENSIONS + SHAPE_DIMENSIONS;
        reduced[at] = Math.max(-8000, Math.min(8000, (blue[i] - meanBlue) * CHROMA_GAIN));
        reduced[at + 1] = Math.max(-8000, Math.min(8000, (red[i] - meanRed) * CHROMA_GAIN));
        reduced[at + 2] = (luma[i] - meanLuma) * BRIGHTNESS_GAIN;
        reduced[at + 3] = COUNT_VALUE;
      }
    }
  }
}
