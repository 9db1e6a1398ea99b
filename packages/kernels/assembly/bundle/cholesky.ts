@inline
function dot(a: usize, b: usize, count: i32): f64 {
  let even = f64x2.splat(0), odd = even, k = 0;
  for (; k + 4 <= count; k += 4, a += 32, b += 32) {
    even = f64x2.add(even, f64x2.mul(v128.load(a), v128.load(b)));
    odd = f64x2.add(odd, f64x2.mul(v128.load(a, 16), v128.load(b, 16)));
  }
  even = f64x2.add(even, odd);
  let total = f64x2.extract_lane(even, 0) + f64x2.extract_lane(even, 1);
  for (; k < count; k++, a += 8, b += 8) total += load<f64>(a) * load<f64>(b);
  return total;
}

/** Solves a positive definite system given by its lower triangle, in place. False if it is not one. */
export function solveDense(matrix: usize, vector: usize, size: i32): bool {
  for (let row = 0; row < size; row++) {
    const line = matrix + 8 * size * row;
    // Zeros at the start of a row stay zeros, and cameras that share no points leave many.
    let first = 0;
    while (first < row && load<f64>(line + 8 * first) == 0) first++;
    for (let column = first; column <= row; column++) {
      const other = matrix + 8 * size * column;
      const value = load<f64>(line + 8 * column) - dot(line + 8 * first, other + 8 * first, column - first);
      if (column == row && !(value > 0)) return false;
      store<f64>(line + 8 * column, column == row ? sqrt(value) : value / load<f64>(other + 8 * column));
    }
    store<f64>(vector + 8 * row, (load<f64>(vector + 8 * row) - dot(line, vector, row)) / load<f64>(line + 8 * row));
  }
  for (let row = size - 1; row >= 0; row--) {
    const line = matrix + 8 * size * row;
    const value = load<f64>(vector + 8 * row) / load<f64>(line + 8 * row);
    store<f64>(vector + 8 * row, value);
    for (let k = 0; k < row; k++) store<f64>(vector + 8 * k, load<f64>(vector + 8 * k) - value * load<f64>(line + 8 * k));
  }
  return true;
}
