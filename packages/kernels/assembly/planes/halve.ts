@inline
function meansAt(upper: usize, lower: usize, two: v128): v128 {
  const sums = i16x8.add(i16x8.extadd_pairwise_i8x16_u(v128.load(upper)), i16x8.extadd_pairwise_i8x16_u(v128.load(lower)));
  return i16x8.shr_u(i16x8.add(sums, two), 2);
}

/**
 * Means of 2×2 pixels. The target's sides are half the source's, rounded either way: an odd last row or column is dropped,
 * or stands in for its missing neighbour. Rows are written in order, so what one spills into the next is overwritten.
 */
export function halve(source: usize, width: i32, height: i32, target: usize, columns: i32, rows: i32): void {
  const two = i16x8.splat(2);
  for (let y = 0; y < rows; y++, target += columns) {
    const upper = source + 2 * y * width;
    const lower = source + min(2 * y + 1, height - 1) * width;
    for (let to = target, a = upper, b = lower; to < target + columns; to += 16, a += 32, b += 32) {
      v128.store(to, i8x16.narrow_i16x8_u(meansAt(a, b, two), meansAt(a + 16, b + 16, two)));
    }
    if (2 * columns > width) store<u8>(target + columns - 1, (<i32>load<u8>(upper + width - 1) + load<u8>(lower + width - 1) + 1) >> 1);
  }
}
