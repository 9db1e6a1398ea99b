import { sumFloats } from './lanes';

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
        const scale = unit / sqrt(sumFloats(squares) + floor);
        const shift = 32 - clz(<i32>min<f32>(scale, 32767));
        const fraction = i16x8.splat(<i16>min<f32>(scale * <f32>(32768 >> shift), 32767));
        for (let h = 0; h < group; h++, target += 16) {
          v128.store(target, i16x8.q15mulr_sat_s(i16x8.shl(v128.load(target), shift), fraction));
        }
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
