import { highFloats, lowFloats } from '../lanes/numbers';
import { sumEach, sumLanes } from '../lanes/sums';

/** The most that `quarterSquares` rounds away from a histogram, put back so that no length exceeds 1. */
const LOST_TO_SHIFTS: f32 = 2;

/**
 * Gathers the histograms at `offsets` for each point of a grid. Each run of `group` histograms is scaled by
 * unit / √(its squared length + floor).
 */
export function gatherDaisy(
  map: usize, columns: i32, rows: i32, columnBytes: i32, rowBytes: i32,
  offsets: usize, histograms: i32, group: i32, floor: f32, unit: f32,
  target: usize,
): void {
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) {
      const point = map + y * rowBytes + x * columnBytes;
      for (let first = 0; first < histograms; first += group) {
        let squares = f32x4.splat(0);
        for (let h = 0; h < group; h++) {
          const histogram = v128.load(point + load<i32>(offsets + 4 * (first + h)));
          v128.store(target + 16 * h, histogram);
          squares = f32x4.add(squares, f32x4.convert_i32x4_s(i32x4.dot_i16x8_s(histogram, histogram)));
        }
        // The scale is split into a shift and a 15-bit fraction, so that the values stay 16-bit throughout.
        const scale = unit / sqrt(sumLanes<f32>(squares) + floor);
        const shift = 32 - clz(<i32>min<f32>(scale, 32767));
        const fraction = i16x8.splat(<i16>min<f32>(scale * <f32>(32768 >> shift), 32767));
        for (let h = 0; h < group; h++, target += 16) {
          v128.store(target, i16x8.q15mulr_sat_s(i16x8.shl(v128.load(target), shift), fraction));
        }
      }
    }
  }
}

/** A quarter of each pair's squares, so that four of them add up without overflowing. */
@inline
function quarterSquares(histogram: v128): v128 {
  return i32x4.shr_u(i32x4.dot_i16x8_s(histogram, histogram), 2);
}

@inline
function storeScaled(target: usize, histogram: v128, scale: v128): void {
  v128.store(target, f32x4.mul(lowFloats(histogram), scale));
  v128.store(target, f32x4.mul(highFloats(histogram), scale), 16);
}

/**
 * As floats, with each histogram scaled on its own. Four share one square root, so it reads up to three offsets more,
 * and writes as many histograms past the end.
 */
export function gatherUnitHistograms(
  map: usize, columns: i32, rows: i32, columnBytes: i32, rowBytes: i32,
  offsets: usize, histograms: i32, floor: f32, target: usize,
): void {
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++, target += 32 * histograms) {
      const point = map + y * rowBytes + x * columnBytes;
      for (let at = offsets, to = target; at < offsets + 4 * histograms; at += 16, to += 128) {
        const a = v128.load(point + load<i32>(at)), b = v128.load(point + load<i32>(at, 4));
        const c = v128.load(point + load<i32>(at, 8)), d = v128.load(point + load<i32>(at, 12));
        const quarters = sumEach<i32>(quarterSquares(a), quarterSquares(b), quarterSquares(c), quarterSquares(d));
        const squares = f32x4.add(f32x4.convert_i32x4_s(quarters), f32x4.splat(floor / 4 + LOST_TO_SHIFTS));
        const scales = f32x4.div(f32x4.splat(0.5), f32x4.sqrt(squares));
        storeScaled(to, a, v128.shuffle<f32>(scales, scales, 0, 0, 0, 0));
        storeScaled(to + 32, b, v128.shuffle<f32>(scales, scales, 1, 1, 1, 1));
        storeScaled(to + 64, c, v128.shuffle<f32>(scales, scales, 2, 2, 2, 2));
        storeScaled(to + 96, d, v128.shuffle<f32>(scales, scales, 3, 3, 3, 3));
      }
    }
  }
}

export function wordsToFloats(source: usize, count: i32, scale: f32, target: usize): void {
  const factor = f32x4.splat(scale);
  for (let i = 0; i < count; i += 4) {
    v128.store(target + 4 * i, f32x4.mul(f32x4.convert_i32x4_s(v128.load16x4_s(source + 2 * i)), factor));
  }
}
