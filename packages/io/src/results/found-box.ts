import type { Box } from '@viewsphere/core';

/** A box that another detector or tracker wrote down. */
export interface FoundBox {
  readonly box: Box;
  /** The box is in shares of the picture's width and height, and not in pixels. */
  readonly isNormalised?: boolean;
  readonly className?: string;
  readonly classNumber?: number;
  readonly id?: number;
  readonly score?: number;
}

/** Results that do not say where their pictures are. Each format has its own way to tell which picture a box is in. */
export type FoundBoxes = { readonly files: readonly string[] } & (
  | { readonly format: 'mot'; readonly byFrame: ReadonlyMap<number, readonly FoundBox[]> }
  | { readonly format: 'coco-results'; readonly byImageId: ReadonlyMap<string, readonly FoundBox[]> }
  | { readonly format: 'ultralytics'; readonly byStem: ReadonlyMap<string, readonly FoundBox[]> }
);

export function addTo<Key>(groups: Map<Key, FoundBox[]>, key: Key, found: FoundBox): void {
  if (!groups.get(key)?.push(found)) groups.set(key, [found]);
}
