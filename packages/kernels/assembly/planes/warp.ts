const ONE: i32 = 128;
/** Adding this to a float below 2²² leaves its rounded value in the low bits. */
const ROUNDER: f32 = 12582912;

/** A coordinate in 128ths of a pixel, held inside the image. NaN becomes 0. */
@inline
function toFixed(coordinate: v128, last: v128): v128 {
  const inside = f32x4.pmin(last, f32x4.pmax(f32x4.splat(0), f32x4.sub(coordinate, f32x4.splat(0.5))));
  const rounder = f32x4.splat(ROUNDER);
  return i32x4.sub(f32x4.add(f32x4.mul(inside, f32x4.splat(<f32>ONE)), rounder), rounder);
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

/** Bilinear samples at `matrix`·(x + ½, y + ½, 1). The source needs one spare row, and sides of at most 32,768. */
export function warp(
  source: usize, width: i32, height: i32, matrix: usize, target: usize, columns: i32, rows: i32,
): void {
  const lastX = f32x4.splat(<f32>(width - 1));
  const lastY = f32x4.splat(<f32>(height - 1));
  for (let y = 0; y < rows; y++, target += columns) {
    const row = <f32>y + 0.5;
    const startX = f32x4.splat(load<f32>(matrix, 4) * row + load<f32>(matrix, 8));
    const startY = f32x4.splat(load<f32>(matrix, 16) * row + load<f32>(matrix, 20));
    const startW = f32x4.splat(load<f32>(matrix, 28) * row + load<f32>(matrix, 32));
    let xs = f32x4(0.5, 1.5, 2.5, 3.5);
    for (let x = 0; x < columns; x += 4, xs = f32x4.add(xs, f32x4.splat(4))) {
      const zoom = f32x4.div(f32x4.splat(1), f32x4.add(startW, f32x4.mul(xs, v128.load32_splat(matrix, 24))));
      const atX = toFixed(f32x4.mul(zoom, f32x4.add(startX, f32x4.mul(xs, v128.load32_splat(matrix)))), lastX);
      const atY = toFixed(f32x4.mul(zoom, f32x4.add(startY, f32x4.mul(xs, v128.load32_splat(matrix, 12)))), lastY);
      const offsets = i32x4.add(i32x4.mul(i32x4.shr_u(atY, 7), i32x4.splat(width)), i32x4.shr_u(atX, 7));
      const a = source + i32x4.extract_lane(offsets, 0);
      const b = source + i32x4.extract_lane(offsets, 1);
      const c = source + i32x4.extract_lane(offsets, 2);
      const d = source + i32x4.extract_lane(offsets, 3);
      const across = weightPairs(atX);
      const upper = i32x4.dot_i16x8_s(pairsAt(a, b, c, d), across);
      const lower = i32x4.dot_i16x8_s(pairsAt(a + width, b + width, c + width, d + width), across);
      const sums = i32x4.dot_i16x8_s(v128.or(upper, i32x4.shl(lower, 16)), weightPairs(atY));
      const values = i32x4.shr_u(i32x4.add(sums, i32x4.splat(1 << 13)), 14);
      v128.store32_lane(target + x, i8x16.swizzle(values, i32x4.splat(0x0c080400)), 0);
    }
  }
}
