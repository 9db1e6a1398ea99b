import { LimitError } from '@viewsphere/core';

export interface Standardised {
  readonly values: Float32Array;
  readonly axes: readonly { centre: number; spread: number }[];
}

/** Mean 0 and variance 1 on each axis, so that single precision is enough in any units. */
export function standardise(vectors: ArrayLike<number>, dimensions: number): Standardised {
  const count = vectors.length / dimensions;
  // Sums are taken about the first vector, so that a far origin costs no precision.
  const origin = Float64Array.from({ length: dimensions }, (_, axis) => vectors[axis]);
  const [totals, squares] = [new Float64Array(dimensions), new Float64Array(dimensions)];
  for (let at = 0; at < vectors.length; at += dimensions) {
    for (let axis = 0; axis < dimensions; axis++) {
      const offset = vectors[at + axis] - origin[axis];
      totals[axis] += offset;
      squares[axis] += offset * offset;
    }
  }
  const axes = Array.from(totals, (total, axis) => {
    const centre = origin[axis] + total / count;
    const variance = squares[axis] / count - (total / count) ** 2;
    const spread = squares[axis] === 0 ? 1 : Math.sqrt(variance);
    if (!(spread > 1e-15 && spread < 1e15 && Math.abs(centre) < 1e30)) {
      throw new LimitError(`axis ${axis} of the vectors is beyond single precision: change its units`);
    }
    return { centre, spread };
  });
  const centres = Float64Array.from(axes, ({ centre }) => centre);
  const scales = Float64Array.from(axes, ({ spread }) => 1 / spread);
  const values = new Float32Array(vectors.length);
  for (let at = 0; at < vectors.length; at += dimensions) {
    for (let axis = 0; axis < dimensions; axis++)
      values[at + axis] = (vectors[at + axis] - centres[axis]) * scales[axis];
  }
  return { values, axes };
}
