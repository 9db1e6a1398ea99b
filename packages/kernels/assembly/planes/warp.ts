// Bilinear warps, 8 pixels at a time. Where those lie within a few rows and 16 columns of the source, as they do
// unless the warp rolls far, whole rows are loaded and shuffled. Elsewhere each pixel is fetched by itself.
import { blend } from '../lanes/numbers';
import { locatePixels, locateRow, ONE } from './coordinates';

const MAX_ROWS = 6;
/** Loaded once into registers. As literals, V8 would build them again for each piece. */
const CONSTANTS = memory.data<i16>([
  0, 1, 2, 3, 4, 5, 6, 7,
  128, 128, 128, 128, 128, 128, 128, 128,
  64, 64, 64, 64, 64, 64, 64, 64,
  257, 257, 257, 257, 257, 257, 257, 257,
  256, 256, 256, 256, 256, 256, 256, 256,
], 16);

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

/** `lists` takes three lists of `to` − `from` + 4 integers. */
function fetchPixels(
  source: usize, width: i32, height: i32, matrix: usize, from: i32, to: i32, y: f32, row: usize, lists: usize,
): void {
  let xs = lists, ys = xs + 4 * (to - from + 4), addresses = ys + 4 * (to - from + 4);
  locatePixels(source, width, height, 1, matrix, y, from, to, xs, ys, addresses);
  for (let x = from; x < to; x += 4, xs += 16, ys += 16, addresses += 16) {
    const a = load<u32>(addresses), b = load<u32>(addresses, 4), c = load<u32>(addresses, 8), d = load<u32>(addresses, 12);
    const across = weightPairs(v128.load(xs));
    const upper = i32x4.dot_i16x8_s(pairsAt(a, b, c, d), across);
    const lower = i32x4.dot_i16x8_s(pairsAt(a + width, b + width, c + width, d + width), across);
    const sums = i32x4.dot_i16x8_s(v128.or(upper, i32x4.shl(lower, 16)), weightPairs(v128.load(ys)));
    const values = i32x4.shr_u(i32x4.add(sums, i32x4.splat(1 << 13)), 14);
    v128.store32_lane(row + x, i8x16.swizzle(values, i32x4.splat(0x0c080400)), 0);
  }
}

/** From 128ths of a pixel to 1024ths past `first`, with a half added so that the way back rounds. */
@inline
function startWithin(start: v128, first: v128): v128 {
  return i32x4.add(i32x4.shl(i32x4.sub(start, i32x4.shl(first, 7)), 3), i32x4.splat(4));
}

/**
 * A piece is eight pixels of a row, along a straight line of the source. Four pieces take 64 bytes: the addresses of the
 * top left pixels that they read, how many rows below those they reach, and as words their starts and steps in x and y,
 * in 1024ths.
 * It reaches −1 rows if it leaves the image, and −2 if it is too long to be loaded in whole rows.
 */
function planPieces(source: usize, width: i32, height: i32, matrix: usize, columns: i32, y: f32, pieces: usize, lists: usize): void {
  const knotsX = lists, knotsY = knotsX + (columns >> 1) + 48;
  locateRow(matrix, y, 0, columns + 7, 8, -1, 32767, 32767, knotsX, knotsY);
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
    v128.store(pieces, i16x8.narrow_i32x4_s(startWithin(x0, left), runX), 32);
    v128.store(pieces, i16x8.narrow_i32x4_s(startWithin(y0, top), runY), 48);
  }
}

@inline
function reachOf(pieces: usize, x: i32): i32 {
  return load<i32>(pieces + ((x >> 5) << 6) + ((x >> 1) & 12), 16);
}

/** Eight evenly spaced values in 128ths, from a start that lies at `at` and a step that lies four words on. */
@inline
function ramp(at: usize, counts: v128): v128 {
  return i16x8.shr_u(i16x8.add(v128.load16_splat(at), i16x8.mul(v128.load16_splat(at, 8), counts)), 3);
}

/**
 * Blends the two bytes of each word, into 128ths of a grey level. The whole word is weighed as if it were its low byte,
 * and `highShare` takes back what that adds for the high one.
 */
@inline
function blendPairs(pairs: v128, lowShare: v128, highShare: v128): v128 {
  return i16x8.add(i16x8.mul(pairs, lowShare), i16x8.mul(i16x8.shr_u(pairs, 8), highShare));
}

/** Writes a row's pieces from `x` on, and gives the place of the first that cannot be loaded in whole rows. */
function shufflePieces(pieces: usize, width: i32, x: i32, columns: i32, target: usize): i32 {
  const counts = v128.load(CONSTANTS), one = v128.load(CONSTANTS, 16), half = v128.load(CONSTANTS, 32);
  const twice = v128.load(CONSTANTS, 48), next = v128.load(CONSTANTS, 64);
  for (; x < columns; x += 8) {
    const group = pieces + ((x >> 5) << 6), lane = (x >> 2) & 6;
    const reach = reachOf(pieces, x);
    if (reach < 0) break;
    let at = load<i32>(group + 2 * lane);
    const xs = ramp(group + lane + 32, counts);
    let ys = ramp(group + lane + 48, counts);
    const lefts = i16x8.shr_u(xs, 7), picks = i16x8.add(i16x8.mul(lefts, twice), next);
    const lowShare = i16x8.sub(i16x8.add(i16x8.shl(lefts, 7), one), xs);
    const highShare = i16x8.sub(one, i16x8.mul(lowShare, twice));
    let sums = half;
    if (reach == 0) {
      const upper = blendPairs(i8x16.swizzle(v128.load(at), picks), lowShare, highShare);
      const lower = blendPairs(i8x16.swizzle(v128.load(at + width), picks), lowShare, highShare);
      sums = i16x8.add(sums, blend(upper, lower, i16x8.shl(ys, 8)));
    } else {
      for (let row = 0; row <= reach + 1; row++, at += width, ys = i16x8.sub(ys, one)) {
        const values = blendPairs(i8x16.swizzle(v128.load(at), picks), lowShare, highShare);
        sums = i16x8.add(sums, i16x8.mul(i16x8.sub_sat_u(one, i16x8.abs(ys)), i16x8.shr_u(i16x8.add(values, half), 7)));
      }
    }
    const values = i16x8.shr_u(sums, 7);
    v128.store64_lane(target + x, i8x16.narrow_i16x8_u(values, values), 0);
  }
  return x;
}

/**
 * Samples at `matrix`·(x + ½, y + ½, 1). The source needs one spare row, and sides of at most 32,768.
 * `pieces` takes 14 × `columns` + 256 bytes.
 */
export function warp(
  source: usize, width: i32, height: i32, matrix: usize, target: usize, columns: i32, rows: i32, pieces: usize,
): void {
  const lists = pieces + 2 * columns + 64;
  for (let row = 0; row < rows; row++, target += columns) {
    const y = <f32>row + 0.5;
    planPieces(source, width, height, matrix, columns, y, pieces, lists);
    for (let x = shufflePieces(pieces, width, 0, columns, target); x < columns; ) {
      let end = x;
      // A piece that is too long says that the rest of the row is too.
      while (end < columns && reachOf(pieces, end) < 0) end = reachOf(pieces, end) < -1 ? columns : end + 8;
      fetchPixels(source, width, height, matrix, x, end, y, target, lists);
      x = shufflePieces(pieces, width, end, columns, target);
    }
  }
}
