import { highFloats, lowFloats, packWords } from '../lanes/numbers';
import { sumLanes } from '../lanes/sums';

/** Activations are 16-bit, with 256 for one. */
const UNIT: f32 = 256;
const LARGEST_ACTIVATION: i16 = 8191;
/** In grey levels: fainter contrast is not amplified. */
const CONTRAST_FLOOR: f32 = 6;
/** In the fourth channel, beyond any window's proportions. */
const OUTSIDE: i16 = -640;

/** Scales, shifts and rectifies the sums into the places of `targetRows`, and leaves the sums zero. */
export function activate(sums: usize, rowCount: i32, channels: i32, scales: usize, biases: usize, target: usize, targetRows: usize): void {
  const zero = i32x4.splat(0);
  const most = i16x8.splat(LARGEST_ACTIVATION);
  const unit = f32x4.splat(UNIT);
  for (let row = 0; row < rowCount; row++) {
    const at = target + load<i32>(targetRows + 4 * row);
    for (let c = 0; c < 4 * channels; c += 32, sums += 32) {
      const low = f32x4.add(f32x4.mul(f32x4.convert_i32x4_s(v128.load(sums)), v128.load(scales + c)), f32x4.mul(v128.load(biases + c), unit));
      const high = f32x4.add(f32x4.mul(f32x4.convert_i32x4_s(v128.load(sums, 16)), v128.load(scales + c, 16)), f32x4.mul(v128.load(biases + c, 16), unit));
      v128.store(at + (c >> 1), i16x8.min_s(i16x8.max_s(packWords(low, high), zero), most));
      v128.store(sums, zero);
      v128.store(sums, zero, 16);
    }
  }
}

@inline
function between(x: i32, left: i32, right: i32): v128 {
  const places = i16x8.add(i16x8.splat(<i16>x), i16x8(0, 1, 2, 3, 4, 5, 6, 7));
  return v128.and(i16x8.ge_s(places, i16x8.splat(<i16>left)), i16x8.lt_s(places, i16x8.splat(<i16>right)));
}

@inline
function total(lanes: v128): f32 {
  return <f32>sumLanes<i32>(lanes);
}

function knownMean(plane: usize, size: i32, left: i32, top: i32, right: i32, bottom: i32): f32 {
  let sum = i32x4.splat(0);
  for (let y = top; y < bottom; y++) {
    for (let x = 0; x < size; x += 8)
      sum = i32x4.add(sum, i32x4.extadd_pairwise_i16x8_s(v128.and(v128.load8x8_u(plane + y * size + x), between(x, left, right))));
  }
  return total(sum) / <f32>max(1, (right - left) * (bottom - top));
}

/** (value − mean) × gain, for a gain below 64. */
@inline
function centred(at: usize, mean: f32, gain: f32): v128 {
  const difference = i16x8.sub(i16x8.shl(v128.load8x8_u(at), 6), i16x8.splat(<i16>(64 * mean)));
  return i16x8.q15mulr_sat_s(difference, i16x8.splat(<i16>(512 * gain)));
}

@inline
function lifted(levels: v128, odds: v128): v128 {
  const white = f32x4.splat(255);
  return f32x4.div(f32x4.mul(white, levels), f32x4.add(levels, f32x4.mul(odds, f32x4.sub(white, levels))));
}

/** Brings a dark crop's mean to mid grey, by a curve that keeps black and white, so that shade hides no detail. */
function liftShadows(luma: usize, size: i32, left: i32, top: i32, right: i32, bottom: i32): void {
  const mean = knownMean(luma, size, left, top, right, bottom) + CONTRAST_FLOOR;
  if (mean >= 127.5) return;
  const odds = f32x4.splat(mean / (255 - mean));
  for (let at = luma + top * size; at < luma + bottom * size; at += 8) {
    const levels = v128.load8x8_u(at);
    const words = packWords(lifted(lowFloats(levels), odds), lifted(highFloats(levels), odds));
    v128.store64_lane(at, i8x16.narrow_i16x8_u(words, words), 0);
  }
}

/**
 * Turns three planes of bytes into the first layer's four channels, inside a border of one: luma and two colours,
 * each less its mean and over the contrast, and `proportions`. Only the given rectangle counts as known.
 */
export function loadCrop(planes: usize, size: i32, left: i32, top: i32, right: i32, bottom: i32, proportions: f32, target: usize): void {
  const area = size * size;
  const count = <f32>max(1, (right - left) * (bottom - top));
  liftShadows(planes, size, left, top, right, bottom);
  let squares = i32x4.splat(0);
  for (let y = top; y < bottom; y++) {
    for (let x = 0; x < size; x += 8) {
      const luma = v128.and(v128.load8x8_u(planes + y * size + x), between(x, left, right));
      squares = i32x4.add(squares, i32x4.dot_i16x8_s(luma, luma));
    }
  }
  const lumaMean = knownMean(planes, size, left, top, right, bottom);
  const blueMean = knownMean(planes + area, size, left, top, right, bottom);
  const redMean = knownMean(planes + 2 * area, size, left, top, right, bottom);
  const contrast = sqrt(max<f32>(0, total(squares) / count - lumaMean * lumaMean)) + CONTRAST_FLOOR;
  const lumaGain = UNIT / contrast;
  const colourGain = UNIT / (contrast / 10 + CONTRAST_FLOOR);
  const inside = i16x8.splat(<i16>(UNIT * proportions));
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x += 8) {
      const at = planes + y * size + x;
      const known = between(x, left, y >= top && y < bottom ? right : left);
      const luma = v128.and(centred(at, lumaMean, lumaGain), known);
      const blue = v128.and(centred(at + area, blueMean, colourGain), known);
      const red = v128.and(centred(at + 2 * area, redMean, colourGain), known);
      const shape = v128.bitselect(inside, i16x8.splat(OUTSIDE), known);
      const first = v128.shuffle<i16>(luma, blue, 0, 8, 1, 9, 2, 10, 3, 11), third = v128.shuffle<i16>(luma, blue, 4, 12, 5, 13, 6, 14, 7, 15);
      const second = v128.shuffle<i16>(red, shape, 0, 8, 1, 9, 2, 10, 3, 11), fourth = v128.shuffle<i16>(red, shape, 4, 12, 5, 13, 6, 14, 7, 15);
      const to = target + 8 * ((y + 1) * (size + 2) + x + 1);
      v128.store(to, v128.shuffle<i32>(first, second, 0, 4, 1, 5));
      v128.store(to, v128.shuffle<i32>(first, second, 2, 6, 3, 7), 16);
      v128.store(to, v128.shuffle<i32>(third, fourth, 0, 4, 1, 5), 32);
      v128.store(to, v128.shuffle<i32>(third, fourth, 2, 6, 3, 7), 48);
    }
  }
}
