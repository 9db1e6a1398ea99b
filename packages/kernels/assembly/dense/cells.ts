import { highFloats, lowFloats, packWords, signedRoot } from '../lanes/numbers';
import { sumLanes } from '../lanes/sums';

/** (a + 3b + 3c + d) / 8 */
@inline
function tent(a: v128, b: v128, c: v128, d: v128): v128 {
  const inner = i16x8.avgr_u(b, c);
  return i16x8.avgr_u(inner, i16x8.avgr_u(inner, i16x8.avgr_u(a, d)));
}

@inline
function tentAlong(at: usize): v128 {
  return tent(v128.load(at - 16), v128.load(at), v128.load(at, 16), v128.load(at, 32));
}

@inline
function pool(at: usize, stride: i32): v128 {
  return tent(tentAlong(at - stride), tentAlong(at), tentAlong(at + stride), tentAlong(at + 2 * stride));
}

/**
 * Pools two orientation maps of opposite directions, with 2×2 entries a cell, into cells of 16 values from −127 to 127: eight
 * orientations, four polarities, the cell's strength, its surroundings' contrast, and a constant that marks
 * "inside the image". All are rooted shares of the strength of the 3×3 cells around, less their usual values:
 * a common part would slow training down, and zeros outside the image then stand for ordinary texture.
 */
export function poolCells(
  rising: usize, falling: usize, strideBytes: i32, columns: i32, rows: i32,
  floor: f32, strengths: usize, target: usize,
): void {
  for (let y = 0, cell = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++, cell++) {
      const offset = 2 * y * strideBytes + (x << 5);
      const up = pool(rising + offset, strideBytes);
      const down = pool(falling + offset, strideBytes);
      const both = i16x8.add(up, down);
      v128.store(target + (cell << 5), both);
      v128.store(target + (cell << 5), i32x4.extadd_pairwise_i16x8_s(i16x8.sub(up, down)), 16);
      store<f32>(strengths + 4 * cell, sumLanes<f32>(f32x4.convert_i32x4_s(i32x4.extadd_pairwise_i16x8_s(both))));
    }
  }
  const most = i16x8.splat(127);
  for (let y = 0, cell = 0; y < rows; y++) {
    const above = strengths + 4 * max(y - 1, 0) * columns;
    const here = strengths + 4 * y * columns;
    const below = strengths + 4 * min(y + 1, rows - 1) * columns;
    let current = load<f32>(above) + load<f32>(here) + load<f32>(below);
    let previous = current;
    for (let x = 0; x < columns; x++, cell++) {
      const ahead = 4 * min(x + 1, columns - 1);
      const next = load<f32>(above + ahead) + load<f32>(here + ahead) + load<f32>(below + ahead);
      const around = (previous + current + next) / 9;
      previous = current;
      current = next;
      const share: f32 = 10000 / (around + floor);
      const scale = f32x4.splat(share);
      const at = target + (cell << 5);
      const both = v128.load(at);
      const polarity = f32x4.mul(f32x4.convert_i32x4_s(v128.load(at, 16)), f32x4.splat(share / 4));
      const summary = f32x4(sqrt(load<f32>(here + 4 * x) * share / 4) - 46, 100 * around / (around + 8 * floor) - 60, 12, 0);
      const orientations = packWords(f32x4.sqrt(f32x4.mul(lowFloats(both), scale)), f32x4.sqrt(f32x4.mul(highFloats(both), scale)));
      v128.store(at, i16x8.min_s(i16x8.sub(orientations, i16x8.splat(31)), most));
      v128.store(at, i16x8.max_s(i16x8.min_s(packWords(signedRoot(polarity), summary), most), i16x8.neg(most)), 16);
    }
  }
}
