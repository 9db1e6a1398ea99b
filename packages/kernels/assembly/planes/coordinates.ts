// Where the pixels of a warp's target lie in its source.
import { roundFloats } from '../lanes/numbers';

export const ONE: i32 = 128;

/**
 * Lists where the pixels `first`, `first + step` and so on of row `y` lie, up to `last`, as pixel indices in 128ths. They
 * are held between `low` and the two highest, and NaN becomes `low`. Each list is written in whole vectors.
 * This is a pass of its own, since a loop that also fetched the pixels would wait for each division.
 */
export function locateRow(
  matrix: usize, y: f32, first: i32, last: i32, step: i32, low: i32, highestX: i32, highestY: i32, xs: usize, ys: usize,
): void {
  const one = <f32>ONE, half = one / 2;
  const depthSlope = load<f32>(matrix, 24), depthStart = load<f32>(matrix, 28) * y + load<f32>(matrix, 32);
  const slopeX = f32x4.splat(one * load<f32>(matrix) - half * depthSlope);
  const slopeY = f32x4.splat(one * load<f32>(matrix, 12) - half * depthSlope);
  const startX = f32x4.splat(one * (load<f32>(matrix, 4) * y + load<f32>(matrix, 8)) - half * depthStart);
  const startY = f32x4.splat(one * (load<f32>(matrix, 16) * y + load<f32>(matrix, 20)) - half * depthStart);
  const slope = f32x4.splat(depthSlope), start = f32x4.splat(depthStart), lowest = f32x4.splat(one * <f32>low);
  const limitX = f32x4.splat(one * <f32>highestX), limitY = f32x4.splat(one * <f32>highestY);
  const stride = f32x4.splat(4 * <f32>step);
  let at = f32x4.add(f32x4.splat(<f32>first + 0.5), f32x4.mul(f32x4(0, 1, 2, 3), f32x4.splat(<f32>step)));
  for (let x = first; x <= last; x += 4 * step, xs += 16, ys += 16, at = f32x4.add(at, stride)) {
    const depth = f32x4.add(f32x4.mul(at, slope), start);
    const atX = f32x4.div(f32x4.add(f32x4.mul(at, slopeX), startX), depth);
    const atY = f32x4.div(f32x4.add(f32x4.mul(at, slopeY), startY), depth);
    v128.store(xs, roundFloats(f32x4.pmin(limitX, f32x4.pmax(lowest, atX))));
    v128.store(ys, roundFloats(f32x4.pmin(limitY, f32x4.pmax(lowest, atY))));
  }
}

/** As `locateRow` for every pixel from `first` to before `end`, held inside the source, with the address of each too. */
export function locatePixels(
  source: usize, width: i32, height: i32, channels: i32, matrix: usize, y: f32, first: i32, end: i32,
  xs: usize, ys: usize, addresses: usize,
): void {
  locateRow(matrix, y, first, end - 1, 1, 0, width - 1, height - 1, xs, ys);
  const across = i32x4.splat(channels), down = i32x4.splat(width * channels), origin = i32x4.splat(<i32>source);
  for (let at = 0; at < 4 * (end - first); at += 16) {
    const column = i32x4.mul(i32x4.shr_u(v128.load(xs + at), 7), across);
    v128.store(addresses + at, i32x4.add(i32x4.add(origin, column), i32x4.mul(i32x4.shr_u(v128.load(ys + at), 7), down)));
  }
}
