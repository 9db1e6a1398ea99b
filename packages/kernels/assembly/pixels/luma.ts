// Rec. 601 luma, in 15-bit fixed point. The weights add up to 2^15, so grey stays exactly grey.

/** Four pixels of R, G, B and an unused byte, to four 32-bit luma values. */
@inline
export function lumaOfFour(pixels: v128): v128 {
  const redBlue = v128.and(pixels, i16x8.splat(0xff));
  const greenAlpha = i16x8.shr_u(pixels, 8);
  const weighted = i32x4.add(
    i32x4.dot_i16x8_s(redBlue, i32x4.splat(9798 | (3735 << 16))),
    i32x4.dot_i16x8_s(greenAlpha, i32x4.splat(19235)),
  );
  return i32x4.shr_u(i32x4.add(weighted, i32x4.splat(1 << 14)), 15);
}

/** The shuffle that spreads four RGB or RGBA pixels over four 32-bit lanes. */
@inline
export function pixelSpread(channels: i32): v128 {
  return channels == 3
    ? i8x16(0, 1, 2, 2, 3, 4, 5, 5, 6, 7, 8, 8, 9, 10, 11, 11)
    : i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
}

/** Works on 16 pixels at a time, so it may run past the end of both buffers. */
export function colourToGrey(source: usize, channels: i32, count: i32, target: usize): void {
  const spread = pixelSpread(channels);
  const step = <usize>(4 * channels);
  for (let i = 0; i < count; i += 16, source += 4 * step) {
    const a = lumaOfFour(i8x16.swizzle(v128.load(source), spread));
    const b = lumaOfFour(i8x16.swizzle(v128.load(source + step), spread));
    const c = lumaOfFour(i8x16.swizzle(v128.load(source + 2 * step), spread));
    const d = lumaOfFour(i8x16.swizzle(v128.load(source + 3 * step), spread));
    v128.store(target + i, i8x16.narrow_i16x8_u(i16x8.narrow_i32x4_s(a, b), i16x8.narrow_i32x4_s(c, d)));
  }
}
