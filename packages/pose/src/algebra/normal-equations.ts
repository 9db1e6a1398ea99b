import { solveSymmetric } from '@viewsphere/core/internal';

/** Sums weighted equations row·x = target. */
export class NormalEquations {
  readonly matrix: Float64Array;
  readonly vector: Float64Array;
  /** Fill this in, then call `add`. */
  readonly row: Float64Array;

  constructor(size: number) {
    const values = new Float64Array(size * (size + 2));
    this.matrix = values.subarray(0, size * size);
    this.vector = values.subarray(size * size, size * (size + 1));
    this.row = values.subarray(size * (size + 1));
  }

  clear(): this {
    this.matrix.fill(0);
    this.vector.fill(0);
    return this;
  }

  add(target: number, weight: number): void {
    const { matrix, vector, row } = this;
    const size = row.length;
    for (let i = 0; i < size; i++) {
      const weighted = weight * row[i];
      if (weighted === 0) continue;
      vector[i] += weighted * target;
      for (let j = 0; j <= i; j++) matrix[i * size + j] += weighted * row[j];
    }
  }

  /** The least-squares solution, valid until the next `clear`. */
  solve(): Float64Array | undefined {
    return solveSymmetric(this.matrix, this.vector) ? this.vector : undefined;
  }
}
