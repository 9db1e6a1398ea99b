/** Stretches luma from 16..235 to 0..255, in place. 149/128 is 255/219 to within a tenth of a level. */
export function stretchLuma(pixels: usize, count: i32): void {
  const black = i8x16.splat(16);
  const gain = i8x16.splat(<i8>149);
  const half = i16x8.splat(64);
  for (let at = pixels, end = pixels + count; at < end; at += 16) {
    const luma = i8x16.sub_sat_u(v128.load(at), black);
    const low = i16x8.shr_u(i16x8.add(i16x8.extmul_low_i8x16_u(luma, gain), half), 7);
    const high = i16x8.shr_u(i16x8.add(i16x8.extmul_high_i8x16_u(luma, gain), half), 7);
    v128.store(at, i8x16.narrow_i16x8_u(low, high));
  }
}
