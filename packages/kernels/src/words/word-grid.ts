import { wordsModule } from '../generated/words.ts';
import { Kernel } from '../kernel.ts';
import { BLOCK_VALUES, type SparseRow } from '../linear/sparse-row.ts';
import { centreOffsets, packPanels } from './packing.ts';

/** A reduced descriptor has this many values. */
export const WORD_DIMENSIONS = 32;
/** The projection's weights are in this many bits of fixed point. */
export const PROJECTION_BITS = 13;

export interface Vocabulary {
  /** `WORD_DIMENSIONS` directions, and what to add to each product, that reduce a raw descriptor. */
  readonly projection: Int16Array;
  readonly projectionOffsets: Int32Array;
  /** The coarse words: a multiple of 16. */
  readonly centres: Int16Array;
}

/** A grid of descriptors, reduced and assigned to coarse words, ready to be pooled. One grid at a time. */
export class WordGrid {
  readonly #kernel = new Kernel(wordsModule);
  readonly #columns: number;
  readonly #count: number;
  readonly #rawDimensions: number;
  readonly #wordCount: number;
  readonly #at: Record<
    | 'projection'
    | 'projectionOffsets'
    | 'centres'
    | 'offsets'
    | 'raw'
    | 'reduced'
    | 'words'
    | 'products'
    | 'sums'
    | 'seen',
    number
  >;

  constructor({ projection, projectionOffsets, centres }: Vocabulary, columns: number, rows: number) {
    const kernel = this.#kernel;
    this.#columns = columns;
    this.#count = columns * rows;
    this.#rawDimensions = projection.length / WORD_DIMENSIONS;
    this.#wordCount = centres.length / WORD_DIMENSIONS;
    this.#at = {
      projection: kernel.put(packPanels(projection, this.#rawDimensions, 16)),
      projectionOffsets: kernel.put(projectionOffsets),
      centres: kernel.put(centres),
      offsets: kernel.put(centreOffsets(centres, WORD_DIMENSIONS, 2)),
      raw: kernel.allocate(2 * (this.#count + 1) * this.#rawDimensions),
      reduced: kernel.allocate(2 * (this.#count + 15) * WORD_DIMENSIONS),
      words: kernel.allocate(2 * this.#count),
      products: kernel.allocate(32 * WORD_DIMENSIONS),
      sums: kernel.zeros(4 * centres.length),
      seen: kernel.zeros(this.#wordCount),
    };
  }

  /** `amend` may change the reduced descriptors before they are assigned; it must not keep the array. */
  load(raw: Int16Array, amend: (reduced: Int16Array) => void): void {
    const [kernel, at, count] = [this.#kernel, this.#at, this.#count];
    kernel.write(at.raw, raw.subarray(0, count * this.#rawDimensions));
    const projection = [at.projection, at.projectionOffsets, WORD_DIMENSIONS, PROJECTION_BITS] as const;
    kernel.run.project(at.raw, count, this.#rawDimensions, ...projection, at.products, at.reduced);
    amend(kernel.view(Int16Array, at.reduced, count * WORD_DIMENSIONS));
    kernel.run.nearest(
      at.reduced,
      count,
      WORD_DIMENSIONS,
      at.centres,
      at.offsets,
      this.#wordCount,
      at.products,
      at.words,
    );
  }

  /** Adds a codebook with 4n children for each coarse word. The function gives the loaded grid's words in it. */
  addChildren(children: Int16Array): () => Uint16Array {
    const [kernel, at, count] = [this.#kernel, this.#at, this.#count];
    const branches = children.length / WORD_DIMENSIONS / this.#wordCount;
    const panels = kernel.put(packPanels(children, WORD_DIMENSIONS, 4));
    const offsets = kernel.put(centreOffsets(children, WORD_DIMENSIONS, 4));
    const products = kernel.allocate(4 * branches);
    const words = kernel.allocate(2 * count);
    return () => {
      kernel.run.nearestChild(at.reduced, count, WORD_DIMENSIONS, panels, offsets, branches, at.words, products, words);
      return kernel.read(words, new Uint16Array(count));
    };
  }

  /**
   * The residuals to the coarse words, pooled over regions (left, top, right, bottom), each of length `unit`.
   * The row ends in `spareBlocks` unset blocks for the caller.
   */
  poolResiduals(regions: Int32Array, unit: number, spareBlocks: number): SparseRow<Int8Array> {
    const at = this.#at;
    return this.#kernel.scoped((kernel) => {
      const regionCount = regions.length / 4;
      const most = 2 * regionCount * this.#wordCount + spareBlocks;
      const blocks = kernel.allocate(2 * most);
      const values = kernel.allocate(BLOCK_VALUES * most);
      const grid = [at.reduced, at.words, this.#columns, at.centres, this.#wordCount] as const;
      const count =
        spareBlocks +
        kernel.run.poolResiduals(...grid, kernel.put(regions), regionCount, unit, at.sums, at.seen, blocks, values);
      return {
        blocks: kernel.read(blocks, new Uint16Array(count)),
        values: kernel.read(values, new Int8Array(count * BLOCK_VALUES)),
      };
    });
  }
}
