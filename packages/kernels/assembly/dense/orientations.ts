// An orientation map holds, for each pixel, eight 16-bit responses max(0, g·d − s·|g|): one vector a pixel.
import { highFloats, lowFloats, packWords } from '../lanes/numbers';

/** Writes gx, gy and s·|g| (times 64) of one row, as three lines `lineBytes` apart. */
function rowGradients(image: usize, width: i32, height: i32, y: i32, sharpness: f32, lines: usize, lineBytes: i32): void {
  const row = image + y * width;
  const above = image + max(y - 1, 0) * width;
  const below = image + min(y + 1, height - 1) * width;
  for (let x = 0; x < width; x += 8) {
    v128.store(lines + 2 * x, i16x8.sub(v128.load8x8_u(row + x + 1), v128.load8x8_u(row + x - 1)));
  }
  store<i16>(lines, <i32>load<u8>(row + min(1, width - 1)) - load<u8>(row));
  store<i16>(lines + 2 * (width - 1), <i32>load<u8>(row + width - 1) - load<u8>(row + max(width - 2, 0)));
  const scale = f32x4.splat(64 * sharpness);
  for (let x = 0; x < width; x += 8) {
    const at = lines + 2 * x;
    const gx = v128.load(at);
    const gy = i16x8.sub(v128.load8x8_u(below + x), v128.load8x8_u(above + x));
    const low = v128.shuffle<i16>(gx, gy, 0, 8, 1, 9, 2, 10, 3, 11);
    const high = v128.shuffle<i16>(gx, gy, 4, 12, 5, 13, 6, 14, 7, 15);
    v128.store(at + lineBytes, gy);
    v128.store(at + 2 * lineBytes, packWords(
      f32x4.mul(f32x4.sqrt(f32x4.convert_i32x4_s(i32x4.dot_i16x8_s(low, low))), scale),
      f32x4.mul(f32x4.sqrt(f32x4.convert_i32x4_s(i32x4.dot_i16x8_s(high, high))), scale),
    ));
  }
}

@inline
function respond(at: usize, lineBytes: i32, cosines: v128, sines: v128): v128 {
  const along = i16x8.add(i16x8.mul(v128.load16_splat(at), cosines), i16x8.mul(v128.load16_splat(at + lineBytes), sines));
  return i16x8.max_s(i16x8.sub_sat_s(along, v128.load16_splat(at + 2 * lineBytes)), i32x4.splat(0));
}

@inline
function addTo(entry: usize, response: v128, share: v128): void {
  v128.store(entry, i16x8.add(v128.load(entry), i16x8.q15mulr_sat_s(response, share)));
}

/**
 * Adds the responses of the pixels in [left, right) × [top, bottom) to a zeroed map. Each map entry is the mean
 * of a square whose side is 2^halvings pixels. `directions` holds eight cosines, then eight sines, times 64.
 */
export function addOrientations(
  image: usize, width: i32, height: i32,
  left: i32, top: i32, right: i32, bottom: i32,
  directions: usize, sharpness: f32, halvings: i32,
  map: usize, strideBytes: i32, lines: usize,
): void {
  const lineBytes = 2 * width + 32;
  const cosines = v128.load(directions);
  const sines = v128.load(directions, 16);
  const half: i32 = halvings > 1 ? 1 << (2 * halvings - 2) : 0;
  const rounding = i16x8.splat(<i16>half);
  const share = i16x8.splat(<i16>min(32768 >> (2 * halvings), 32767));
  for (let y = top; y < bottom; y++) {
    rowGradients(image, width, height, y, sharpness, lines, lineBytes);
    const row = map + (y >> halvings) * strideBytes;
    // Pixels go in pairs that share an entry, which halves the scaling and the stores.
    let x = left;
    for (; x < right && (halvings == 0 || x & 1); x++) addTo(row + ((x >> halvings) << 4), respond(lines + 2 * x, lineBytes, cosines, sines), share);
    for (; x + 1 < right; x += 2) {
      const at = lines + 2 * x;
      const pair = i16x8.avgr_u(respond(at, lineBytes, cosines, sines), respond(at + 2, lineBytes, cosines, sines));
      const target = row + ((x >> halvings) << 4);
      v128.store(target, i16x8.add(v128.load(target), i16x8.shr_u(i16x8.add(pair, rounding), 2 * halvings - 1)));
    }
    if (x < right) addTo(row + ((x >> halvings) << 4), respond(lines + 2 * x, lineBytes, cosines, sines), share);
  }
}

@inline
function weighPair(centre: usize, reach: i32, weight: v128): v128 {
  return i16x8.q15mulr_sat_s(i16x8.avgr_u(v128.load(centre - reach), v128.load(centre + reach)), weight);
}

/** One pass of a symmetric filter along `stepBytes`. `weights` run outwards from the centre, in 15-bit fixed point. */
export function smoothMap(
  source: usize, target: usize, columns: i32, rows: i32, strideBytes: i32,
  stepBytes: i32, weights: usize, radius: i32,
): void {
  const middle = v128.load16_splat(weights);
  for (let y = 0; y < rows; y++) {
    // Four entries at a time. Those past the row's end are not stored, as the border must stay zero.
    for (let x = 0; x < columns; x += 4) {
      const offset = y * strideBytes + (x << 4);
      const centre = source + offset;
      let a = i16x8.q15mulr_sat_s(v128.load(centre), middle), b = i16x8.q15mulr_sat_s(v128.load(centre, 16), middle);
      let c = i16x8.q15mulr_sat_s(v128.load(centre, 32), middle), d = i16x8.q15mulr_sat_s(v128.load(centre, 48), middle);
      for (let k = 1, reach = stepBytes; k <= radius; k++, reach += stepBytes) {
        const weight = v128.load16_splat(weights + 2 * k);
        a = i16x8.add(a, weighPair(centre, reach, weight));
        b = i16x8.add(b, weighPair(centre + 16, reach, weight));
        c = i16x8.add(c, weighPair(centre + 32, reach, weight));
        d = i16x8.add(d, weighPair(centre + 48, reach, weight));
      }
      v128.store(target + offset, a);
      if (x + 1 < columns) v128.store(target + offset, b, 16);
      if (x + 2 < columns) v128.store(target + offset, c, 32);
      if (x + 3 < columns) v128.store(target + offset, d, 48);
    }
  }
}

/** Replaces each response r by 128·√r. */
export function rootMap(map: usize, columns: i32, rows: i32, strideBytes: i32): void {
  const scale = f32x4.splat(128);
  for (let y = 0; y < rows; y++) {
    for (let at = map + y * strideBytes, end = at + (columns << 4); at < end; at += 16) {
      const v = v128.load(at);
      v128.store(at, packWords(f32x4.mul(f32x4.sqrt(lowFloats(v)), scale), f32x4.mul(f32x4.sqrt(highFloats(v)), scale)));
    }
  }
}
