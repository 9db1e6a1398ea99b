// Resampling of RGB and RGBA images. One pixel's channels share a vector, and rows are written in order, so the byte that
// an RGB pixel spills is overwritten by the next.
import { roundFloats } from '../lanes/numbers';

/** From two pixels side by side to each channel's two values, as words. */
@inline
function pairing(channels: i32): v128 {
  return i32x4.add(i32x4(0x80008000, 0x80018001, 0x80028002, 0x80038003), i32x4.splat(channels << 16));
}

@inline
function toBytes(values: v128): v128 {
  const words = i16x8.narrow_i32x4_s(values, values);
  return i8x16.narrow_i16x8_u(words, words);
}

/** Means of 2×2 pixels. An odd last row or column is dropped. */
export function halveChannels(source: usize, width: i32, height: i32, channels: i32, target: usize): void {
  const pairs = pairing(channels), stride = width * channels;
  for (let y = 0; y + 1 < height; y += 2) {
    for (let x = 0, at = source + y * stride; x + 1 < width; x += 2, at += 2 * channels, target += channels) {
      const both = i16x8.add(i8x16.swizzle(v128.load64_zero(at), pairs), i8x16.swizzle(v128.load64_zero(at + stride), pairs));
      v128.store32_lane(target, toBytes(i32x4.shr_u(i32x4.add(i32x4.extadd_pairwise_i16x8_s(both), i32x4.splat(2)), 2)), 0);
    }
  }
}

@inline
function applyRow(row: usize, xs: v128, y: f32): v128 {
  return f32x4.add(f32x4.mul(xs, v128.load32_splat(row)), f32x4.splat(load<f32>(row, 4) * y + load<f32>(row, 8)));
}

/** Pixel indices in 128ths, held inside the image. */
@inline
function toFixed(coordinate: v128, last: v128): v128 {
  const inside = f32x4.pmin(last, f32x4.pmax(f32x4.splat(0), f32x4.sub(coordinate, f32x4.splat(0.5))));
  return roundFloats(f32x4.mul(inside, f32x4.splat(128)));
}

/**
 * Samples `rows` rows from row `top` at `matrix`·(x + ½, y + ½, 1), each only within its pair of `spans`. The source
 * needs one spare row. `taps` takes three lists of `columns` + 4 integers: each pixel's address and four weights.
 */
export function warpChannels(
  source: usize, width: i32, height: i32, channels: i32, matrix: usize,
  target: usize, columns: i32, top: i32, rows: i32, spans: usize, taps: usize,
): void {
  const pairs = pairing(channels), stride = width * channels, list = 4 * (columns + 4);
  const lastX = f32x4.splat(<f32>(width - 1)), lastY = f32x4.splat(<f32>(height - 1));
  const one = i32x4.splat(128), half = i32x4.splat(1 << 13);
  for (let row = top; row < top + rows; row++, target += columns * channels) {
    const first = load<i32>(spans + 8 * row), end = load<i32>(spans + 8 * row, 4), y = <f32>row + 0.5;
    let xs = f32x4.add(f32x4.splat(<f32>first), f32x4(0.5, 1.5, 2.5, 3.5));
    for (let at = taps; at < taps + 4 * (end - first); at += 16, xs = f32x4.add(xs, f32x4.splat(4))) {
      const zoom = f32x4.div(f32x4.splat(1), applyRow(matrix + 24, xs, y));
      const atX = toFixed(f32x4.mul(zoom, applyRow(matrix, xs, y)), lastX);
      const atY = toFixed(f32x4.mul(zoom, applyRow(matrix + 12, xs, y)), lastY);
      const index = i32x4.add(i32x4.mul(i32x4.shr_u(atY, 7), i32x4.splat(width)), i32x4.shr_u(atX, 7));
      v128.store(at, i32x4.add(i32x4.splat(<i32>source), i32x4.mul(index, i32x4.splat(channels))));
      const right = v128.and(atX, i32x4.splat(127)), down = v128.and(atY, i32x4.splat(127));
      const across = v128.or(i32x4.shl(right, 16), i32x4.sub(one, right));
      const lower = i16x8.mul(across, v128.or(i32x4.shl(down, 16), down));
      v128.store(at + list, i16x8.sub(i16x8.shl(across, 7), lower));
      v128.store(at + 2 * list, lower);
    }
    memory.fill(target, 0, first * channels);
    for (let at = taps, to = target + first * channels; at < taps + 4 * (end - first); at += 4, to += channels) {
      const from = load<i32>(at);
      const upper = i32x4.dot_i16x8_s(i8x16.swizzle(v128.load64_zero(from), pairs), v128.load32_splat(at + list));
      const lower = i32x4.dot_i16x8_s(i8x16.swizzle(v128.load64_zero(from + stride), pairs), v128.load32_splat(at + 2 * list));
      v128.store32_lane(to, toBytes(i32x4.shr_u(i32x4.add(i32x4.add(upper, lower), half), 14)), 0);
    }
    memory.fill(target + end * channels, 0, (columns - end) * channels);
  }
}
