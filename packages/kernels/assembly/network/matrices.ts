// Float matrices, row after row, and the 16-bit panels that `multiply` reads. Sides are multiples of eight.
import { packWords } from '../lanes/numbers';
import { sumLanes } from '../lanes/sums';
import { STEP_BYTES } from './multiply';

@inline
function roundEight(at: usize, scale: v128): v128 {
  return packWords(f32x4.mul(v128.load(at), scale), f32x4.mul(v128.load(at, 16), scale));
}

/** One step of a panel, from eight values of each of the pair's two rows. */
@inline
export function storeStep(at: usize, first: v128, second: v128): void {
  v128.store(at, v128.shuffle<i16>(first, second, 0, 8, 1, 9, 2, 10, 3, 11));
  v128.store(at, v128.shuffle<i16>(first, second, 4, 12, 5, 13, 6, 14, 7, 15), 16);
}

/** The matrix as the right-hand side of a product. */
export function packColumns(matrix: usize, rows: i32, columns: i32, scale: f32, panels: usize): void {
  const scales = f32x4.splat(scale);
  for (let row = 0; row < rows; row += 2) {
    for (let column = 0; column < columns; column += 8) {
      const at = matrix + 4 * (row * columns + column);
      storeStep(panels + 2 * column * rows + 16 * row, roundEight(at, scales), roundEight(at + 4 * columns, scales));
    }
  }
}

/** The matrix's transpose as the right-hand side of a product. */
export function packRows(matrix: usize, rows: i32, columns: i32, scale: f32, panels: usize): void {
  const scales = f32x4.splat(scale);
  for (let row = 0; row < rows; row++) {
    let to = panels + 2 * (row & ~7) * columns + 4 * (row & 7);
    for (let column = 0; column < columns; column += 8, matrix += 32, to += 4 * STEP_BYTES) {
      const pairs = roundEight(matrix, scales);
      v128.store32_lane(to, pairs, 0);
      v128.store32_lane(to, pairs, 1, 32);
      v128.store32_lane(to, pairs, 2, 64);
      v128.store32_lane(to, pairs, 3, 96);
    }
  }
}

export function largestFloat(values: usize, count: i32): f32 {
  let most = i32x4.splat(0);
  // Positive floats are in the order of their bits.
  for (let at = values, end = values + 4 * count; at < end; at += 16) most = i32x4.max_s(most, f32x4.abs(v128.load(at)));
  return reinterpret<f32>(largestLane(most));
}

@inline
export function largestLane(v: v128): i32 {
  return max(max(i32x4.extract_lane(v, 0), i32x4.extract_lane(v, 1)), max(i32x4.extract_lane(v, 2), i32x4.extract_lane(v, 3)));
}

export function sumSquares(values: usize, count: i32): f32 {
  let total = f32x4.splat(0);
  for (let at = values, end = values + 4 * count; at < end; at += 16) total = f32x4.add(total, f32x4.mul(v128.load(at), v128.load(at)));
  return sumLanes<f32>(total);
}

/** target ← keep · target + gain · source */
export function addScaled(target: usize, keep: f32, source: usize, gain: f32, count: i32): void {
  for (let i = 0; i < 4 * count; i += 16)
    v128.store(target + i, f32x4.add(f32x4.mul(v128.load(target + i), f32x4.splat(keep)), f32x4.mul(v128.load(source + i), f32x4.splat(gain))));
}

/** The same from the whole-number sums of `multiply`, which it leaves zero. */
export function addScaledSums(target: usize, keep: f32, sums: usize, gain: f32, count: i32): void {
  for (let i = 0; i < 4 * count; i += 16) {
    const added = f32x4.mul(f32x4.convert_i32x4_s(v128.load(sums + i)), f32x4.splat(gain));
    v128.store(target + i, f32x4.add(f32x4.mul(v128.load(target + i), f32x4.splat(keep)), added));
    v128.store(sums + i, i32x4.splat(0));
  }
}
