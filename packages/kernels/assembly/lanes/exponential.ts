// Base-2 exponentials and logarithms of four floats, good to about 1 part in 100,000.
import { ROUNDER } from './numbers';

/** a·b + c, for a constant c. */
@inline
function step(a: v128, b: v128, c: f32): v128 {
  return f32x4.add(f32x4.mul(a, b), f32x4.splat(c));
}

/** For x under 127. It stops at 2^-60, so that products of the result stay clear of slow denormal numbers. */
@inline
export function exp2OfFour(exponent: v128): v128 {
  const x = f32x4.pmax(f32x4.splat(-60), exponent);
  const rounded = f32x4.add(x, f32x4.splat(ROUNDER));
  const f = f32x4.sub(x, f32x4.sub(rounded, f32x4.splat(ROUNDER)));
  const power = step(step(step(step(f32x4.splat(0.0096664), f, 0.0558383), f, 0.2402235), f, 0.6931367), f, 1);
  return i32x4.add(power, i32x4.shl(rounded, 23));
}

/** For positive x. */
@inline
export function log2OfFour(x: v128): v128 {
  // x = 2^e·m with m between √½ and √2; then log m = 2 atanh s.
  const e = i32x4.shr_s(i32x4.sub(x, i32x4.splat(0x3f3504f3)), 23);
  const m = i32x4.sub(x, i32x4.shl(e, 23));
  const s = f32x4.div(f32x4.sub(m, f32x4.splat(1)), f32x4.add(m, f32x4.splat(1)));
  const s2 = f32x4.mul(s, s);
  return f32x4.add(f32x4.convert_i32x4_s(e), f32x4.mul(s, step(step(f32x4.splat(0.59), s2, 0.9617), s2, 2.88539)));
}
