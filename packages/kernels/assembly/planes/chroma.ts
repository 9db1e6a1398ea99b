// Rec. 601 colour differences at half resolution, with the gain that video gives them.

@inline
export function difference(pixels: v128, red: i32, green: i32, blue: i32): v128 {
  const weighted = i32x4.add(
    i32x4.dot_i16x8_s(v128.and(pixels, i16x8.splat(0xff)), i32x4.splat((red & 0xffff) | (blue << 16))),
    i32x4.dot_i16x8_s(i16x8.shr_u(pixels, 8), i32x4.splat(green & 0xffff)),
  );
  return i32x4.shr_s(i32x4.add(weighted, i32x4.splat((128 << 8) + 128)), 8);
}

export function colourToChroma(source: usize, channels: i32, width: i32, height: i32, u: usize, v: usize): void {
  const evenPixels = channels == 3
    ? i8x16(0, 1, 2, 2, 6, 7, 8, 8, 0, 0, 0, 0, 0, 0, 0, 0)
    : i8x16(0, 1, 2, 3, 8, 9, 10, 11, 0, 0, 0, 0, 0, 0, 0, 0);
  const columns = (width + 1) >> 1;
  for (let y = 0; y < height; y += 2, u += columns, v += columns) {
    const below = y + 1 < height ? width * channels : 0;
    for (let x = 0; x < columns; x += 4) {
      const left = source + <usize>((y * width + 2 * x) * channels);
      const right = left + 4 * channels;
      const pixels = v128.shuffle<i64>(
        i8x16.swizzle(i8x16.avgr_u(v128.load(left), v128.load(left + below)), evenPixels),
        i8x16.swizzle(i8x16.avgr_u(v128.load(right), v128.load(right + below)), evenPixels),
        0, 2,
      );
      const both = i16x8.narrow_i32x4_s(difference(pixels, -38, -74, 112), difference(pixels, 112, -94, -18));
      const bytes = i8x16.narrow_i16x8_u(both, both);
      v128.store32_lane(u + x, bytes, 0);
      v128.store32_lane(v + x, bytes, 1);
    }
  }
}
