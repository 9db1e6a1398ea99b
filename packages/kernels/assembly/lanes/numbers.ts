// Between 16-bit words and floats.

/** Adding 1.5·2²³ to a float below 2²² leaves its rounded value in the low bits. */
export const ROUNDER: f32 = 12582912;

/** Faster than the saturating instruction. */
@inline
export function roundFloats(v: v128): v128 {
  const rounder = f32x4.splat(ROUNDER);
  return i32x4.sub(f32x4.add(v, rounder), rounder);
}

@inline
export function packWords(low: v128, high: v128): v128 {
  return i16x8.narrow_i32x4_s(roundFloats(low), roundFloats(high));
}

@inline
export function lowFloats(words: v128): v128 {
  return f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(words));
}

@inline
export function highFloats(words: v128): v128 {
  return f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(words));
}

/** sign(v)·√|v| */
@inline
export function signedRoot(v: v128): v128 {
  return v128.or(f32x4.sqrt(f32x4.abs(v)), v128.and(v, i32x4.splat(0x80000000)));
}

/** Words, with `share` in 15-bit fixed point. */
@inline
export function blend(from: v128, to: v128, share: v128): v128 {
  return i16x8.add(from, i16x8.q15mulr_sat_s(i16x8.sub(to, from), share));
}
