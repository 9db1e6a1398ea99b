// Small symmetric systems, solved thousands of times a second: too hot and too small for a matrix library.
import { type Matrix3, multiply3, transpose3 } from './matrix3.ts';

/** Replaces a symmetric matrix's lower triangle by its Cholesky factor. False if it is not positive definite. */
function factor(matrix: Float64Array, size: number): boolean {
  for (let row = 0; row < size; row++) {
    for (let column = 0; column <= row; column++) {
      let value = matrix[row * size + column];
      for (let k = 0; k < column; k++) value -= matrix[row * size + k] * matrix[column * size + k];
      if (column === row && !(value > 0)) return false;
      matrix[row * size + column] = column === row ? Math.sqrt(value) : value / matrix[column * size + column];
    }
  }
  return true;
}

function substitute(lower: Float64Array, vector: Float64Array | number[]): void {
  const size = vector.length;
  for (let row = 0; row < size; row++) {
    for (let k = 0; k < row; k++) vector[row] -= lower[row * size + k] * vector[k];
    vector[row] /= lower[row * size + row];
  }
  for (let row = size - 1; row >= 0; row--) {
    for (let k = row + 1; k < size; k++) vector[row] -= lower[k * size + row] * vector[k];
    vector[row] /= lower[row * size + row];
  }
}

/** Solves a positive definite system given by its lower triangle, leaving the answer in `vector`. */
export function solveSymmetric(matrix: Float64Array, vector: Float64Array): boolean {
  if (!factor(matrix, vector.length)) return false;
  substitute(matrix, vector);
  return true;
}

/** The unit eigenvector of the smallest eigenvalue, by inverse iteration from a guess. It overwrites the matrix. */
export function leastEigenvector(matrix: Float64Array, guess: ArrayLike<number>): number[] | undefined {
  const size = guess.length;
  let trace = 0;
  for (let i = 0; i < size; i++) trace += matrix[i * size + i];
  for (let i = 0; i < size; i++) matrix[i * size + i] += 1e-13 * trace;
  if (!factor(matrix, size)) return undefined;
  const vector = Array.from(guess);
  // The growth of each step rises towards the inverse of the eigenvalue, and settles as the vector does.
  for (let step = 0, last = 0; step < 12; step++) {
    substitute(matrix, vector);
    let squares = 0;
    for (let i = 0; i < size; i++) squares += vector[i] ** 2;
    const growth = Math.sqrt(squares);
    for (let i = 0; i < size; i++) vector[i] /= growth;
    if (Math.abs(growth - last) < 1e-12 * growth) break;
    last = growth;
  }
  return vector;
}

/** The unit vector that a matrix shrinks most. */
export function nullVector(m: Matrix3): number[] | undefined {
  return leastEigenvector(new Float64Array(multiply3(transpose3(m), m)), [0.48, 0.6, 0.64]);
}

/** The inverse of a positive definite matrix given by its lower triangle, which it overwrites. */
export function invertSymmetric(matrix: Float64Array, size: number): Float64Array | undefined {
  if (!factor(matrix, size)) return undefined;
  const inverse = new Float64Array(size * size);
  const column = new Float64Array(size);
  for (let i = 0; i < size; i++) {
    column.fill(0)[i] = 1;
    substitute(matrix, column);
    inverse.set(column, i * size);
  }
  return inverse;
}
