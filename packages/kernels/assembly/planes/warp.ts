// Bilinear warps, 8 pixels at a time. Where those lie within a few rows and 16 columns of the source, as they do
// unless the warp rolls far, whole rows are loaded and shuffled. Elsewhere each pixel is fetched by itself.
import { blend, roundFloats } from '../lanes/numbers';

const ONE: i32 = 128;
const MAX_ROWS = 6;

/** Pixel indices in 128ths, held between two limits. NaN becomes the lower. */
@inline
function toFixed(coordinate: v128, low: v128, high: v128): v128 {
  const inside = f32x4.pmin(high, f32x4.pmax(low, f32x4.sub(coordinate, f32x4.splat(0.5))));
  return roundFloats(f32x4.mul(inside, f32x4.splat(<f32>ONE)));
}

/** One row of the matrix, applied to four pixels of the target. */
@inline
function applyRow(row: usize, xs: v128, y: f32): v128 {
  return f32x4.add(f32x4.mul(xs, v128.load32_splat(row)), f32x4.splat(load<f32>(row, 4) * y + load<f32>(row, 8)));
}

/** Each lane's two bilinear weights, as a pair of 16-bit numbers. */
@inline
function weightPairs(fixed: v128): v128 {
  const share = v128.and(fixed, i32x4.splat(ONE - 1));
  return v128.or(i32x4.shl(share, 16), i32x4.sub(i32x4.splat(ONE), share));
}

@inline
function pairsAt(a: usize, b: usize, c: usize, d: usize): v128 {
  const two = v128.load16_lane(b, v128.load32_zero(a), 1);
  return i16x8.extend_low_i8x16_u(v128.load16_lane(d, v128.load16_lane(c, two, 2), 3));
}

function fetchPixels(source: usize, width: i32, height: i32, matrix: usize, from: i32, to: i32, y: f32, row: usize): void {
  const zero = f32x4.splat(0), lastX = f32x4.splat(<f32>(width - 1)), lastY = f32x4.splat(<f32>(height - 1));
  let xs = f32x4.add(f32x4.splat(<f32>from), f32x4(0.5, 1.5, 2.5, 3.5));
  for (let x = from; x < to; x += 4, xs = f32x4.add(xs, f32x4.splat(4))) {
    const zoom = f32x4.div(f32x4.splat(1), applyRow(matrix + 24, xs, y));
    const atX = toFixed(f32x4.mul(zoom, applyRow(matrix, xs, y)), zero, lastX);
    const atY = toFixed(f32x4.mul(zoom, applyRow(matrix + 12, xs, y)), zero, lastY);
    const offsets = i32x4.add(i32x4.mul(i32x4.shr_u(atY, 7), i32x4.splat(width)), i32x4.shr_u(atX, 7));
    const a = source + i32x4.extract_lane(offsets, 0), b = source + i32x4.extract_lane(offsets, 1);
    const c = source + i32x4.extract_lane(offsets, 2), d = source + i32x4.extract_lane(offsets, 3);
    const across = weightPairs(atX);
    const upper = i32x4.dot_i16x8_s(pairsAt(a, b, c, d), across);
    const lower = i32x4.dot_i16x8_s(pairsAt(a + width, b + width, c + width, d + width), across);
    const sums = i32x4.dot_i16x8_s(v128.or(upper, i32x4.shl(lower, 16)), weightPairs(atY));
    const values = i32x4.shr_u(i32x4.add(sums, i32x4.splat(1 << 13)), 14);
    v128.store32_lane(row + x, i8x16.swizzle(values, i32x4.splat(0x0c080400)), 0);
  }
}

/** Eight evenly spaced values, from `from` up to but not including `to`. */
@inline
function ramp(from: i32, to: i32): v128 {
  const eighths = i16x8(0, 4096, 8192, 12288, 16384, 20480, 24576, 28672);
  return i16x8.add(i16x8.splat(<i16>from), i16x8.q15mulr_sat_s(i16x8.splat(<i16>(to - from)), eighths));
}

/** Samples along a straight piece of the source. False, with nothing written, if it leaves the image or is too long. */
@inline
function shufflePixels(source: usize, width: i32, height: i32, x0: i32, y0: i32, x1: i32, y1: i32, target: usize): bool {
  const left = min(x0, x1) >> 7, right = max(x0, x1) >> 7, top = min(y0, y1) >> 7, bottom = max(y0, y1) >> 7;
  if (((left | top | (width - 2 - right) | (height - 2 - bottom) | (14 + left - right) | (MAX_ROWS + top - bottom))) < 0) {
    return false;
  }
  const xs = ramp(x0 - (left << 7), x1 - (left << 7));
  const lefts = v128.or(i16x8.shr_u(xs, 7), i16x8.splat(<i16>0x8000));
  const rights = i16x8.add(lefts, i16x8.splat(1));
  const across = i16x8.shr_u(i16x8.shl(xs, 9), 1);
  let ys = ramp(y0 - (top << 7), y1 - (top << 7));
  let sums = i16x8.splat(<i16>(ONE / 2));
  for (let at = source + top * width + left, y = top; y <= bottom + 1; y++, at += width) {
    const pixels = v128.load(at);
    const weights = i16x8.sub_sat_u(i16x8.splat(<i16>ONE), i16x8.abs(ys));
    sums = i16x8.add(sums, i16x8.mul(weights, blend(i8x16.swizzle(pixels, lefts), i8x16.swizzle(pixels, rights), across)));
    ys = i16x8.sub(ys, i16x8.splat(<i16>ONE));
  }
  const values = i16x8.shr_u(sums, 7);
  v128.store64_lane(target, i8x16.narrow_i16x8_u(values, values), 0);
  return true;
}

/**
 * Samples at `matrix`·(x + ½, y + ½, 1). The source needs one spare row, and sides of at most 32,768.
 * `knots` takes where every eighth pixel of a row lands: two lists of columns / 8 + 5 integers.
 */
export function warp(
  source: usize, width: i32, height: i32, matrix: usize, target: usize, columns: i32, rows: i32, knots: usize,
): void {
  const knotsY = knots + 4 * ((columns >> 3) + 5);
  const low = f32x4.splat(-1), high = f32x4.splat(32767);
  for (let row = 0; row < rows; row++, target += columns) {
    const y = <f32>row + 0.5;
    for (let x = 0; x < columns + 8; x += 32) {
      const xs = f32x4.add(f32x4.splat(<f32>x), f32x4(0.5, 8.5, 16.5, 24.5));
      const zoom = f32x4.div(f32x4.splat(1), applyRow(matrix + 24, xs, y));
      v128.store(knots + (x >> 1), toFixed(f32x4.mul(zoom, applyRow(matrix, xs, y)), low, high));
      v128.store(knotsY + (x >> 1), toFixed(f32x4.mul(zoom, applyRow(matrix + 12, xs, y)), low, high));
    }
    for (let x = 0; x < columns; x += 8) {
      const atX = knots + (x >> 1), atY = knotsY + (x >> 1);
      const x0 = load<i32>(atX), y0 = load<i32>(atY), x1 = load<i32>(atX, 4), y1 = load<i32>(atY, 4);
      if (shufflePixels(source, width, height, x0, y0, x1, y1, target + x)) continue;
      // A piece that is too long says that the rest of the row is too.
      const isLong = abs(y1 - y0) > (MAX_ROWS + 1) * ONE || abs(x1 - x0) > 15 * ONE;
      fetchPixels(source, width, height, matrix, x, isLong ? columns : x + 8, y, target);
      if (isLong) break;
    }
  }
}
