import { LimitError } from '@viewsphere/core';

export interface Standardised {
  readonly values: Float32Array;
  readonly axes: readonly { centre: number; spread: number }[];
}

/** Mean 0 and variance 1 on each axis, so that single precision is enough in any units. */
export function standardise(vectors: ArrayLike<number>, dimensions: number): Standardised {
  const count = vectors.length / dimensions;
  const values = new Float32Array(vectors.length);
  const axes = Array.from({ length: dimensions }, (_, axis) => {
    let [total, squares] = [0, 0];
    for (let i = axis; i < vectors.length; i += dimensions) total += vectors[i] - vectors[axis];
    const centre = vectors[axis] + total / count;
    for (let i = axis; i < vectors.length; i += dimensions) squares += (vectors[i] - centre) ** 2;
    const spread = Math.sqrt(squares / count) || 1;
    if (!(spread > 1e-15 && spread < 1e15 && Math.abs(centre) < 1e30)) {
      throw new LimitError(`axis ${axis} of the vectors is beyond single precision: change its units`);
    }
    for (let i = axis; i < vectors.length; i += dimensions) values[i] = (vectors[i] - centre) / spread;
    return { centre, spread };
  });
  return { values, axes };
}
