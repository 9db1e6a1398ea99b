import { highFloats, lowFloats, packWords, sumFloats } from './lanes';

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
        const scale = f32x4.splat(unit / sqrt(sumFloats(squares) + floor));
        for (let h = 0; h < group; h++, target += 16) {
          const histogram = v128.load(target);
          v128.store(target, packWords(f32x4.mul(lowFloats(histogram), scale), f32x4.mul(highFloats(histogram), scale)));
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
