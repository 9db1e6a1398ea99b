import type { WindowModel } from '@viewsphere/appearance/internal';
import { WindowDescriber } from '@viewsphere/appearance/internal/training';
import type { Box, Size } from '@viewsphere/core';
import { joinArrays } from '@viewsphere/core/internal';
import { BLOCK_VALUES, type SparseRow } from '@viewsphere/kernels';
import { type Judgement, judgeBox } from './examples.ts';
import type { Scene } from './scenes.ts';

export type Describing = Pick<WindowModel, 'shape' | 'codebooks'>;

export interface WindowLabel extends Judgement {
  readonly box: Box;
  readonly image: Size;
  /** Copies of one example share a weight of 1. */
  readonly weight: number;
  readonly blockCount: number;
}

/** Described windows of one fold, packed to cross threads. */
export interface WindowSamples {
  readonly fold: number;
  readonly labels: WindowLabel[];
  readonly blocks: Uint16Array;
  readonly values: Int8Array;
  readonly objectWords: Uint16Array;
  readonly partWords: Uint16Array;
}

export interface WindowSample extends WindowLabel, SparseRow {
  readonly fold: number;
  readonly objectWords: Uint16Array;
  readonly partWords: Uint16Array;
}

/** From this overlap on, a window can be corrected to its object. */
export const CORRECTABLE_OVERLAP = 0.4;

export function unpackSamples(packs: readonly WindowSamples[]): WindowSample[] {
  return packs.flatMap(({ fold, labels, blocks, values, objectWords, partWords }) => {
    const words = objectWords.length / labels.length;
    let end = 0;
    return labels.map((label, i) => {
      const start = end;
      end += label.blockCount;
      return {
        ...label,
        fold,
        blocks: blocks.subarray(start, end),
        values: values.subarray(start * BLOCK_VALUES, end * BLOCK_VALUES),
        objectWords: objectWords.subarray(i * words, (i + 1) * words),
        partWords: partWords.subarray(i * words, (i + 1) * words),
      };
    });
  });
}

export class WindowCollector {
  readonly #describer: WindowDescriber;
  readonly #samples: (SparseRow<Int8Array> & {
    label: WindowLabel;
    objectWords: Uint16Array;
    partWords: Uint16Array;
  })[] = [];

  constructor({ shape, codebooks }: Describing) {
    this.#describer = new WindowDescriber(shape, codebooks);
  }

  /** Keeps a window unless it is neither background nor near enough to an object. Returns whether it is background. */
  add({ image, examples }: Scene, box: Box, weight: number): boolean {
    const judgement = judgeBox(box, examples, image);
    if (!judgement.isBackground && judgement.overlap < CORRECTABLE_OVERLAP) return false;
    const row = this.#describer.describe(image, box);
    const label = {
      ...judgement,
      box,
      image: { width: image.width, height: image.height },
      weight,
      blockCount: row.blocks.length,
    };
    this.#samples.push({
      ...row,
      label,
      objectWords: this.#describer.objectWords(),
      partWords: this.#describer.partWords(),
    });
    return judgement.isBackground;
  }

  finish(fold: number): WindowSamples {
    const column = (key: Exclude<keyof WindowSamples, 'fold' | 'labels'>) => this.#samples.map((sample) => sample[key]);
    return {
      fold,
      labels: this.#samples.map(({ label }) => label),
      values: joinArrays(Int8Array, column('values'), true),
      blocks: joinArrays(Uint16Array, column('blocks'), true),
      objectWords: joinArrays(Uint16Array, column('objectWords'), true),
      partWords: joinArrays(Uint16Array, column('partWords'), true),
    };
  }
}
