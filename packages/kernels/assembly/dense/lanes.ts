/** The sums of the lanes of four vectors, as one vector. */
@inline
export function sumEach(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = i32x4.add(v128.shuffle<i32>(a, b, 0, 4, 1, 5), v128.shuffle<i32>(a, b, 2, 6, 3, 7));
  const cd = i32x4.add(v128.shuffle<i32>(c, d, 0, 4, 1, 5), v128.shuffle<i32>(c, d, 2, 6, 3, 7));
  return i32x4.add(v128.shuffle<i32>(ab, cd, 0, 1, 4, 5), v128.shuffle<i32>(ab, cd, 2, 3, 6, 7));
}

@inline
export function sumFloats(v: v128): f32 {
  const pairs = f32x4.add(v, v128.shuffle<f32>(v, v, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

@inline
export function lowFloats(words: v128): v128 {
  return f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(words));
}

@inline
export function highFloats(words: v128): v128 {
  return f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(words));
}

/** Rounds to integers below 2^22: adding 1.5·2^23 leaves them in the low bits. Faster than the saturating instruction. */
@inline
export function roundFloats(v: v128): v128 {
  const magic = f32x4.splat(12582912);
  return i32x4.sub(f32x4.add(v, magic), magic);
}

@inline
export function packWords(low: v128, high: v128): v128 {
  return i16x8.narrow_i32x4_s(roundFloats(low), roundFloats(high));
}

/** sign(v)·√|v| */
@inline
export function signedRoot(v: v128): v128 {
  return v128.or(f32x4.sqrt(f32x4.abs(v)), v128.and(v, i32x4.splat(0x80000000)));
}
