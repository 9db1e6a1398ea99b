export const BLOCK_VALUES = 16;

/** A vector as the positions of its blocks that are not zero, and `BLOCK_VALUES` values for each. */
export interface SparseRow<Values extends Int8Array | Float32Array = Int8Array | Float32Array> {
  readonly blocks: Uint16Array;
  readonly values: Values;
}
