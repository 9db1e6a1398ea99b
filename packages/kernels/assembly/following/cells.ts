// Describes each cell of 4×4 pixels by eight numbers: the first and second circular harmonics of its gradients (which
// way it brightens, and which way its edges run), how busy it is, its brightness, and its two colour differences.
import { sumEach } from '../lanes/sums';

/** Gradients, summed over a cell, that count as noise. */
const NOISE_GRADIENT: f32 = 64;
/** The colour difference that counts as half saturated. */
const HALF_SATURATION: f32 = 12;
const UNIT: f32 = 256;

@inline
function fourPixels(at: usize): v128 {
  return i32x4.extend_low_i16x8_u(v128.load8x8_u(at));
}

function poolGradients(grey: usize, columns: i32, rows: i32, pooled: usize): void {
  const width = 4 * columns + 2;
  const zero = f32x4.splat(0);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, pooled += 32) {
      let cos1 = zero, sin1 = zero, cos2 = zero, sin2 = zero, length = zero, brightness = zero;
      for (let y = 0, at = grey + (4 * row + 1) * width + 4 * column + 1; y < 4; y++, at += width) {
        const dx = f32x4.convert_i32x4_s(i32x4.sub(fourPixels(at + 1), fourPixels(at - 1)));
        const dy = f32x4.convert_i32x4_s(i32x4.sub(fourPixels(at + width), fourPixels(at - width)));
        const xx = f32x4.mul(dx, dx), yy = f32x4.mul(dy, dy);
        const size = f32x4.sqrt(f32x4.add(f32x4.add(xx, yy), f32x4.splat(1)));
        const inverse = f32x4.div(f32x4.splat(1), size);
        cos1 = f32x4.add(cos1, dx);
        sin1 = f32x4.add(sin1, dy);
        cos2 = f32x4.add(cos2, f32x4.mul(f32x4.sub(xx, yy), inverse));
        sin2 = f32x4.add(sin2, f32x4.mul(f32x4.mul(dx, dy), inverse));
        length = f32x4.add(length, size);
        brightness = i32x4.add(brightness, fourPixels(at));
      }
      v128.store(pooled, sumEach<f32>(cos1, sin1, cos2, f32x4.add(sin2, sin2)));
      v128.store(pooled, sumEach<f32>(length, f32x4.convert_i32x4_s(brightness), zero, zero), 16);
    }
  }
}

/** `grey` has a margin of one pixel, `u` and `v` one byte a cell, and `pooled` takes 32 bytes a cell. */
export function describeCells(grey: usize, u: usize, v: usize, columns: i32, rows: i32, pooled: usize, cells: usize): void {
  poolGradients(grey, columns, rows, pooled);
  for (let row = 0, i = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, i++) {
      const at = pooled + 32 * i;
      const own = v128.load(at, 16);
      const around = f32x4.mul(f32x4.splat(0.25), f32x4.add(
        f32x4.add(v128.load(column > 0 ? at - 32 : at, 16), v128.load(column + 1 < columns ? at + 32 : at, 16)),
        f32x4.add(v128.load(row > 0 ? at - 32 * columns : at, 16), v128.load(row + 1 < rows ? at + 32 * columns : at, 16)),
      ));
      const length = f32x4.extract_lane(own, 0);
      const gain = UNIT / ((length + f32x4.extract_lane(around, 0)) / 2 + NOISE_GRADIENT);
      const blue = <f32>load<u8>(u + i) - 128, red = <f32>load<u8>(v + i) - 128;
      const colourGain: f32 = 0.7 * UNIT / (sqrt(blue * blue + red * red) + HALF_SATURATION);
      const rest = f32x4(
        (length - f32x4.extract_lane(around, 0)) * gain * 0.7,
        (f32x4.extract_lane(own, 1) / 16 - 128) * (0.4 * UNIT / 128),
        blue * colourGain,
        red * colourGain,
      );
      const harmonics = f32x4.mul(v128.load(at), f32x4.splat(gain));
      v128.store(cells + 16 * i, i16x8.narrow_i32x4_s(i32x4.trunc_sat_f32x4_s(harmonics), i32x4.trunc_sat_f32x4_s(rest)));
    }
  }
}
