// Rows are written in order, so what one spills into the next is overwritten.
import { blend } from '../lanes/numbers';

/** Bilinear, by a ratio from 1 to 2, so that 8 outputs come from one load. `plan` takes 48 bytes for each 8 columns. */
export function shrink(
  source: usize, width: i32, ratio: f64, target: usize, columns: i32, rows: i32, plan: usize,
): void {
  for (let x = 0, step = plan; x < columns; x += 8, step += 48) {
    const first = <i32>((x + 0.5) * ratio - 0.5);
    store<i32>(step, first, 32);
    for (let lane = 0; lane < 8; lane++) {
      const at = (x + lane + 0.5) * ratio - 0.5;
      store<u16>(step + 2 * lane, 0x8000 | (<i32>at - first));
      store<i16>(step + 2 * lane, <i32>((at - floor(at)) * 32767), 16);
    }
  }
  for (let y = 0; y < rows; y++, target += columns) {
    const at = (y + 0.5) * ratio - 0.5;
    const row = source + <usize>at * width;
    const down = i16x8.splat(<i16>((at - floor(at)) * 32767));
    for (let x = 0, step = plan; x < columns; x += 8, step += 48) {
      const from = row + load<i32>(step, 32);
      const left = v128.load(step);
      const right = i16x8.add(left, i16x8.splat(1));
      const across = v128.load(step, 16);
      const upper = v128.load(from);
      const lower = v128.load(from + width);
      const values = blend(
        blend(i8x16.swizzle(upper, left), i8x16.swizzle(upper, right), across),
        blend(i8x16.swizzle(lower, left), i8x16.swizzle(lower, right), across),
        down,
      );
      v128.store64_lane(target + x, i8x16.narrow_i16x8_u(values, values), 0);
    }
  }
}
