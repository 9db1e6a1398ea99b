// Rows are written in order, so what one spills into the next is overwritten.
import { blend } from '../lanes/numbers';

/** A step's first vector puts each output's two neighbours into one word, and its second weighs them. */
@inline
function sampleRow(row: usize, step: usize): v128 {
  const both = i8x16.swizzle(v128.load(row + load<i32>(step, 32)), v128.load(step));
  return blend(v128.and(both, i16x8.splat(255)), i16x8.shr_u(both, 8), v128.load(step, 16));
}

/** Bilinear, by a ratio from 1 to 2, so that 8 outputs come from one load. `plan` takes 64 bytes for each 8 columns. */
export function shrink(
  source: usize, width: i32, ratio: f64, target: usize, columns: i32, rows: i32, plan: usize,
): void {
  for (let x = 0, step = plan; x < columns; x += 8, step += 64) {
    const first = <i32>((x + 0.5) * ratio - 0.5);
    store<i32>(step, first, 32);
    for (let lane = 0; lane < 8; lane++) {
      const at = (x + lane + 0.5) * ratio - 0.5;
      store<u16>(step + 2 * lane, 0x100 + 0x101 * (<i32>at - first));
      store<i16>(step + 2 * lane, <i32>((at - floor(at)) * 32767), 16);
    }
  }
  const end = plan + 64 * ((columns + 7) >> 3);
  // Each step keeps its samples of the lower row, which is often the next output's upper one.
  let kept: usize = 0;
  for (let y = 0; y < rows; y++, target += columns) {
    const at = (y + 0.5) * ratio - 0.5;
    const row = source + <usize>at * width;
    const down = i16x8.splat(<i16>((at - floor(at)) * 32767));
    if (row != kept) for (let step = plan; step < end; step += 64) v128.store(step, sampleRow(row, step), 48);
    kept = row + width;
    for (let to = target, step = plan; step < end; to += 8, step += 64) {
      const lower = sampleRow(kept, step);
      const values = blend(v128.load(step, 48), lower, down);
      v128.store(step, lower, 48);
      v128.store64_lane(to, i8x16.narrow_i16x8_u(values, values), 0);
    }
  }
}
