// Rows are written in order, so what one spills into the next is overwritten.
import { blend } from '../lanes/numbers';

/** `pairs` puts each output's two neighbours into one word. */
@inline
function sampleRow(from: usize, pairs: v128, across: v128): v128 {
  const both = i8x16.swizzle(v128.load(from), pairs);
  return blend(i16x8.shr_u(i16x8.shl(both, 8), 8), i16x8.shr_u(both, 8), across);
}

/** Bilinear, by a ratio from 1 to 2, so that 8 outputs come from one load. `plan` takes 48 bytes for each 8 columns. */
export function shrink(
  source: usize, width: i32, ratio: f64, target: usize, columns: i32, rows: i32, plan: usize,
): void {
  for (let x = 0, step = plan; x < columns; x += 8, step += 48) {
    const first = <i32>((x + 0.5) * ratio - 0.5);
    store<i32>(step, first, 32);
    for (let lane = 0; lane < 8; lane++) {
      const at = (x + lane + 0.5) * ratio - 0.5;
      store<u16>(step + 2 * lane, 0x100 + 0x101 * (<i32>at - first));
      store<i16>(step + 2 * lane, <i32>((at - floor(at)) * 32767), 16);
    }
  }
  for (let y = 0; y < rows; y++, target += columns) {
    const at = (y + 0.5) * ratio - 0.5;
    const row = source + <usize>at * width;
    const down = i16x8.splat(<i16>((at - floor(at)) * 32767));
    for (let x = 0, step = plan; x < columns; x += 8, step += 48) {
      const from = row + load<i32>(step, 32);
      const pairs = v128.load(step);
      const across = v128.load(step, 16);
      const values = blend(sampleRow(from, pairs, across), sampleRow(from + width, pairs, across), down);
      v128.store64_lane(target + x, i8x16.narrow_i16x8_u(values, values), 0);
    }
  }
}
