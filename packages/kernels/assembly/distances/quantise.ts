// From vectors of floats to vectors of 16-bit words. The last lanes of a vector read into the next, and are masked.
import { roundFloats } from '../lanes/numbers';
import { sumLanes } from '../lanes/sums';

/** Lowers each dimension's least value, and raises its greatest, to take in these vectors. */
export function widenBounds(values: usize, count: i32, dimensions: i32, least: usize, greatest: usize): void {
  for (let i = 0; i < count; i++, values += 4 * dimensions) {
    for (let at = 0; at < 4 * dimensions; at += 16) {
      v128.store(least + at, f32x4.pmin(v128.load(least + at), v128.load(values + at)));
      v128.store(greatest + at, f32x4.pmax(v128.load(greatest + at), v128.load(values + at)));
    }
  }
}

@inline
function scaledAt(values: usize, middle: usize, masks: usize, at: i32, scale: v128): v128 {
  return v128.and(f32x4.mul(f32x4.sub(v128.load(values + at), v128.load(middle + at)), scale), v128.load(masks + at));
}

/** The greatest squared length of (vector − middle) · scale. `masks` is all ones in each dimension, and 0 beyond. */
export function longestSquared(values: usize, count: i32, dimensions: i32, middle: usize, masks: usize, scale: f32): f32 {
  const scales = f32x4.splat(scale);
  let longest: f32 = 0;
  for (let i = 0; i < count; i++, values += 4 * dimensions) {
    let squares = f32x4.splat(0);
    for (let at = 0; at < 4 * dimensions; at += 16) {
      const scaled = scaledAt(values, middle, masks, at, scales);
      squares = f32x4.add(squares, f32x4.mul(scaled, scaled));
    }
    if (sumLanes<f32>(squares) > longest) longest = sumLanes<f32>(squares);
  }
  return longest;
}

/** Rounds (vector − middle) · scale to `padded` words. Vectors are written in order, so a spill is overwritten. */
export function quantise(
  values: usize, count: i32, dimensions: i32, middle: usize, masks: usize, scale: f32, target: usize, padded: i32,
): void {
  const scales = f32x4.splat(scale);
  for (let i = 0; i < count; i++, values += 4 * dimensions, target += 2 * padded) {
    for (let at = 0; at < 4 * padded; at += 16) {
      const rounded = roundFloats(scaledAt(values, middle, masks, at, scales));
      v128.store64_lane(target + (at >> 1), i16x8.narrow_i32x4_s(rounded, rounded), 0);
    }
  }
}
