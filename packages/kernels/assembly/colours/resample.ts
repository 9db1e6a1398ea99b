// Resampling of RGB and RGBA images. Pixels are written in order, so what one vector spills is overwritten by the next.
import { blend } from '../lanes/numbers';
import { locatePixels } from '../planes/coordinates';

/** Loaded once into registers. As literals, V8 would build them again on each turn. */
const CONSTANTS = memory.data<i32>([0x00ff00ff, 0x00800080, 0x00400040, 127], 16);

@inline
function loadTwo(a: usize, b: usize): v128 {
  return v128.load64_lane(b, v128.load64_zero(a), 1);
}

/** Of four pairs of pixels, in two vectors, the left pixels. */
@inline
function leftPixels(first: v128, second: v128): v128 {
  return v128.shuffle<i32>(first, second, 0, 2, 4, 6);
}

@inline
function rightPixels(first: v128, second: v128, channels: i32): v128 {
  if (channels == 4) return v128.shuffle<i32>(first, second, 1, 3, 5, 7);
  return leftPixels(i64x2.shr_u(first, 24), i64x2.shr_u(second, 24));
}

@inline
function weigh(left: v128, right: v128, leftShare: v128, rightShare: v128): v128 {
  return i16x8.add(i16x8.mul(left, leftShare), i16x8.mul(right, rightShare));
}

/** Four pixels a turn, whose even channels share one vector of words and whose odd channels share another. */
@inline
function blendRow(xs: usize, ys: usize, addresses: usize, stride: i32, channels: i32, to: usize, end: usize): void {
  const lowBytes = v128.load32_splat(CONSTANTS), one = v128.load32_splat(CONSTANTS, 4);
  const half = v128.load32_splat(CONSTANTS, 8), fraction = v128.load32_splat(CONSTANTS, 12);
  for (; to < end; to += 4 * channels, xs += 16, ys += 16, addresses += 16) {
    const a = load<u32>(addresses), b = load<u32>(addresses, 4), c = load<u32>(addresses, 8), d = load<u32>(addresses, 12);
    const shareX = v128.and(v128.load(xs), fraction), shareY = i32x4.shl(v128.and(v128.load(ys), fraction), 8);
    const right = v128.or(shareX, i32x4.shl(shareX, 16)), left = i16x8.sub(one, right);
    const down = v128.or(shareY, i32x4.shl(shareY, 16));

    let ab = loadTwo(a, b), cd = loadTwo(c, d);
    let lefts = leftPixels(ab, cd), rights = rightPixels(ab, cd, channels);
    const upperEven = weigh(v128.and(lefts, lowBytes), v128.and(rights, lowBytes), left, right);
    const upperOdd = weigh(i16x8.shr_u(lefts, 8), i16x8.shr_u(rights, 8), left, right);
    ab = loadTwo(a + stride, b + stride);
    cd = loadTwo(c + stride, d + stride);
    lefts = leftPixels(ab, cd);
    rights = rightPixels(ab, cd, channels);
    const even = blend(upperEven, weigh(v128.and(lefts, lowBytes), v128.and(rights, lowBytes), left, right), down);
    const odd = blend(upperOdd, weigh(i16x8.shr_u(lefts, 8), i16x8.shr_u(rights, 8), left, right), down);
    const pixels = v128.or(i16x8.shr_u(i16x8.add(even, half), 7), i16x8.shl(i16x8.shr_u(i16x8.add(odd, half), 7), 8));
    if (channels == 4) v128.store(to, pixels);
    else v128.store(to, i8x16.shuffle(pixels, pixels, 0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, 0, 0, 0, 0));
  }
}

/**
 * Samples `rows` rows from row `top` at `matrix`·(x + ½, y + ½, 1), each only within its pair of `spans`. The source
 * needs one spare row. `lists` takes three lists of `columns` + 4 integers.
 */
export function warpChannels(
  source: usize, width: i32, height: i32, channels: i32, matrix: usize,
  target: usize, columns: i32, top: i32, rows: i32, spans: usize, lists: usize,
): void {
  const ys = lists + 4 * (columns + 4), addresses = ys + 4 * (columns + 4);
  for (let row = top; row < top + rows; row++, target += columns * channels) {
    const first = load<i32>(spans + 8 * row), last = load<i32>(spans + 8 * row, 4), y = <f32>row + 0.5;
    const to = target + first * channels, end = target + last * channels;
    memory.fill(target, 0, first * channels);
    locatePixels(source, width, height, channels, matrix, y, first, last, lists, ys, addresses);
    if (channels == 4) blendRow(lists, ys, addresses, 4 * width, 4, to, end);
    else blendRow(lists, ys, addresses, 3 * width, 3, to, end);
    memory.fill(end, 0, (columns - last) * channels);
  }
}
