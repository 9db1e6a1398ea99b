// Bilinear warps, 8 pixels at a time. Where those lie within a few rows and 16 columns of the source, as they do
// unless the warp rolls far, whole rows are loaded and shuffled. Elsewhere each pixel is fetched by itself.
import { blend, roundFloats } from '../lanes/numbers';

const ONE: i32 = 128;
const MAX_ROWS = 6;
/** Loaded once into registers. As literals, V8 would build them again for each piece. */
const CONSTANTS = memory.data<i16>([
  0, 4096, 8192, 12288, 16384, 20480, 24576, 28672,
  128, 128, 128, 128, 128, 128, 128, 128,
  64, 64, 64, 64, 64, 64, 64, 64,
  257, 257, 257, 257, 257, 257, 257, 257,
  256, 256, 256, 256, 256, 256, 256, 256,
  255, 255, 255, 255, 255, 255, 255, 255,
], 16);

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

/**
 * A piece is eight pixels of a row, along a straight line of the source. Four pieces take 64 bytes: the addresses of the
 * top left pixels that they read, how many rows below those they reach, and as words their starts and runs in x and y.
 * It reaches −1 rows if it leaves the image, and −2 if it is too long to be loaded in whole rows.
 */
function planPieces(source: usize, width: i32, height: i32, matrix: usize, columns: i32, y: f32, pieces: usize): void {
  const low = f32x4.splat(-1), high = f32x4.splat(32767);
  const knotsX = pieces + 2 * columns + 64, knotsY = knotsX + (columns >> 1) + 48;
  let xs = f32x4(0.5, 8.5, 16.5, 24.5);
  for (let x = 0; x < columns + 8; x += 32, xs = f32x4.add(xs, f32x4.splat(32))) {
    const zoom = f32x4.div(f32x4.splat(1), applyRow(matrix + 24, xs, y));
    v128.store(knotsX + (x >> 1), toFixed(f32x4.mul(zoom, applyRow(matrix, xs, y)), low, high));
    v128.store(knotsY + (x >> 1), toFixed(f32x4.mul(zoom, applyRow(matrix + 12, xs, y)), low, high));
  }
  for (let x = 0; x < columns; x += 32, pieces += 64) {
    const x0 = v128.load(knotsX + (x >> 1)), x1 = v128.load(knotsX + (x >> 1), 4);
    const y0 = v128.load(knotsY + (x >> 1)), y1 = v128.load(knotsY + (x >> 1), 4);
    const left = i32x4.shr_s(i32x4.min_s(x0, x1), 7), right = i32x4.shr_s(i32x4.max_s(x0, x1), 7);
    const top = i32x4.shr_s(i32x4.min_s(y0, y1), 7), bottom = i32x4.shr_s(i32x4.max_s(y0, y1), 7);
    const runX = i32x4.sub(x1, x0), runY = i32x4.sub(y1, y0), reach = i32x4.sub(bottom, top);
    const room = v128.or(
      v128.or(v128.or(left, top), v128.or(i32x4.sub(i32x4.splat(width - 2), right), i32x4.sub(i32x4.splat(height - 2), bottom))),
      v128.or(i32x4.sub(i32x4.add(left, i32x4.splat(14)), right), i32x4.sub(i32x4.splat(MAX_ROWS), reach)),
    );
    const isLong = v128.or(
      i32x4.gt_s(i32x4.abs(runY), i32x4.splat((MAX_ROWS + 1) * ONE)), i32x4.gt_s(i32x4.abs(runX), i32x4.splat(15 * ONE)),
    );
    v128.store(pieces, i32x4.add(i32x4.add(i32x4.mul(top, i32x4.splat(width)), left), i32x4.splat(<i32>source)));
    v128.store(pieces, i32x4.add(v128.or(reach, i32x4.shr_s(room, 31)), isLong), 16);
    v128.store(pieces, i16x8.narrow_i32x4_s(i32x4.sub(x0, i32x4.shl(left, 7)), runX), 32);
    v128.store(pieces, i16x8.narrow_i32x4_s(i32x4.sub(y0, i32x4.shl(top, 7)), runY), 48);
  }
}

/** Eight evenly spaced values, from a start that lies at `at` over a run that lies four words on. */
@inline
function ramp(at: usize, eighths: v128): v128 {
  return i16x8.add(v128.load16_splat(at), i16x8.q15mulr_sat_s(v128.load16_splat(at, 8), eighths));
}

/** Between the two bytes of each word. */
@inline
function blendPairs(pairs: v128, across: v128, lowBytes: v128): v128 {
  return blend(v128.and(pairs, lowBytes), i16x8.shr_u(pairs, 8), across);
}

/** Writes a row's pieces from `x` on, and gives the place of the first that cannot be loaded in whole rows. */
function shufflePieces(pieces: usize, width: i32, x: i32, columns: i32, target: usize): i32 {
  const eighths = v128.load(CONSTANTS), one = v128.load(CONSTANTS, 16), half = v128.load(CONSTANTS, 32);
  const twice = v128.load(CONSTANTS, 48), next = v128.load(CONSTANTS, 64), lowBytes = v128.load(CONSTANTS, 80);
  for (; x < columns; x += 8) {
    const group = pieces + ((x >> 5) << 6), lane = (x >> 2) & 6;
    const reach = load<i32>(group + 2 * lane, 16);
    if (reach < 0) break;
    let at = load<i32>(group + 2 * lane);
    const xs = ramp(group + lane + 32, eighths);
    let ys = ramp(group + lane + 48, eighths);
    const picks = i16x8.add(i16x8.mul(i16x8.shr_u(xs, 7), twice), next);
    const across = i16x8.shr_u(i16x8.shl(xs, 9), 1);
    let sums = half;
    if (reach <= 1) {
      // Of three rows, every pixel uses the middle one and one other.
      const upper = i8x16.swizzle(v128.load(at), picks), lower = i8x16.swizzle(v128.load(at + 2 * width), picks);
      const middle = blendPairs(i8x16.swizzle(v128.load(at + width), picks), across, lowBytes);
      ys = i16x8.sub(ys, one);
      const other = blendPairs(v128.bitselect(upper, lower, i16x8.shr_s(ys, 15)), across, lowBytes);
      sums = i16x8.add(i16x8.add(sums, i16x8.shl(middle, 7)), i16x8.mul(i16x8.abs(ys), i16x8.sub(other, middle)));
    } else {
      for (let row = 0; row <= reach + 1; row++, at += width, ys = i16x8.sub(ys, one)) {
        const values = blendPairs(i8x16.swizzle(v128.load(at), picks), across, lowBytes);
        sums = i16x8.add(sums, i16x8.mul(i16x8.sub_sat_u(one, i16x8.abs(ys)), values));
      }
    }
    const values = i16x8.shr_u(sums, 7);
    v128.store64_lane(target + x, i8x16.narrow_i16x8_u(values, values), 0);
  }
  return x;
}

/**
 * Samples at `matrix`·(x + ½, y + ½, 1). The source needs one spare row, and sides of at most 32,768.
 * `pieces` takes 3 × `columns` + 160 bytes.
 */
export function warp(
  source: usize, width: i32, height: i32, matrix: usize, target: usize, columns: i32, rows: i32, pieces: usize,
): void {
  for (let row = 0; row < rows; row++, target += columns) {
    const y = <f32>row + 0.5;
    planPieces(source, width, height, matrix, columns, y, pieces);
    for (let x = shufflePieces(pieces, width, 0, columns, target); x < columns; ) {
      // A piece that is too long says that the rest of the row is too.
      const isLong = load<i32>(pieces + ((x >> 5) << 6) + ((x >> 1) & 12), 16) < -1;
      const end = isLong ? columns : x + 8;
      fetchPixels(source, width, height, matrix, x, end, y, target);
      x = shufflePieces(pieces, width, end, columns, target);
    }
  }
}
