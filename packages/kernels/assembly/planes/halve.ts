/** Orders a vector of pixels so that each channel of a pixel lies beside the same channel of its neighbour. */
@inline
function pairChannels(pixels: v128, channels: i32): v128 {
  if (channels == 3) return i8x16.shuffle(pixels, pixels, 0, 3, 1, 4, 2, 5, 6, 9, 7, 10, 8, 11, 0, 0, 0, 0);
  if (channels == 4) return i8x16.shuffle(pixels, pixels, 0, 4, 1, 5, 2, 6, 3, 7, 8, 12, 9, 13, 10, 14, 11, 15);
  return pixels;
}

@inline
function meansAt(upper: usize, lower: usize, channels: i32, two: v128): v128 {
  const sums = i16x8.add(
    i16x8.extadd_pairwise_i8x16_u(pairChannels(v128.load(upper), channels)),
    i16x8.extadd_pairwise_i8x16_u(pairChannels(v128.load(lower), channels)),
  );
  return i16x8.shr_u(i16x8.add(sums, two), 2);
}

@inline
function halveRow(upper: usize, lower: usize, channels: i32, to: usize, end: usize, two: v128): void {
  // A vector holds two pairs of RGB pixels in 12 of its bytes.
  const used = channels == 3 ? 12 : 16;
  for (; to < end; to += used, upper += 2 * used, lower += 2 * used) {
    const means = i8x16.narrow_i16x8_u(meansAt(upper, lower, channels, two), meansAt(upper + used, lower + used, channels, two));
    v128.store(to, means);
    if (channels == 3) v128.store64_lane(to + 6, means, 1);
  }
}

/**
 * Means of 2×2 pixels of 1, 3 or 4 channels. The target's sides are half the source's, rounded either way: an odd last row
 * or column is dropped, or stands in for its missing neighbour. Rows are written in order, so what one spills into the
 * next is overwritten.
 */
export function halve(source: usize, width: i32, height: i32, channels: i32, target: usize, columns: i32, rows: i32): void {
  const two = i16x8.splat(2), stride = width * channels;
  for (let y = 0; y < rows; y++) {
    const upper = source + 2 * y * stride, lower = source + min(2 * y + 1, height - 1) * stride;
    const end = target + columns * channels;
    if (channels == 1) halveRow(upper, lower, 1, target, end, two);
    else if (channels == 3) halveRow(upper, lower, 3, target, end, two);
    else halveRow(upper, lower, 4, target, end, two);
    for (let back = channels; back > 0 && 2 * columns > width; back--) {
      store<u8>(end - back, (<i32>load<u8>(upper + stride - back) + load<u8>(lower + stride - back) + 1) >> 1);
    }
    target = end;
  }
}
