import { lumaOfFour, pixelSpread } from '../pixels/luma';

@inline
function packBytes(a: v128, b: v128): v128 {
  const words = i16x8.narrow_i32x4_s(a, b);
  return i8x16.narrow_i16x8_u(words, words);
}

/** 128 + (colour − luma) / 2, for the colour in the low byte of each lane. */
@inline
function chroma(colour: v128, luma: v128): v128 {
  return i32x4.add(i32x4.shr_s(i32x4.sub(v128.and(colour, i32x4.splat(255)), luma), 1), i32x4.splat(128));
}

export function splitPlanes(source: usize, channels: i32, count: i32, luma: usize, blue: usize, red: usize): void {
  const spread = pixelSpread(channels);
  for (let i = 0; i < count; i += 8, source += 8 * channels) {
    const a = i8x16.swizzle(v128.load(source), spread);
    const b = i8x16.swizzle(v128.load(source + 4 * channels), spread);
    const lumaA = lumaOfFour(a);
    const lumaB = lumaOfFour(b);
    v128.store64_lane(luma + i, packBytes(lumaA, lumaB), 0);
    v128.store64_lane(red + i, packBytes(chroma(a, lumaA), chroma(b, lumaB)), 0);
    v128.store64_lane(blue + i, packBytes(chroma(i32x4.shr_u(a, 16), lumaA), chroma(i32x4.shr_u(b, 16), lumaB)), 0);
  }
}

/** Spreads a plane of video's 4:2:0 colour over the pixels. `gain` has 15 bits after the point. */
export function spreadChroma(source: usize, width: i32, height: i32, gain: i32, target: usize): void {
  const neutral = i16x8.splat(128);
  const gains = i16x8.splat(<i16>(gain >> 1));
  for (let y = 0; y < height; y++, target += width) {
    const row = source + (y >> 1) * ((width + 1) >> 1);
    for (let x = 0; x < width; x += 16) {
      const scaled = i16x8.q15mulr_sat_s(i16x8.shl(i16x8.sub(v128.load8x8_u(row + (x >> 1)), neutral), 1), gains);
      const levels = i16x8.add(scaled, neutral);
      const bytes = i8x16.narrow_i16x8_u(levels, levels);
      v128.store(target + x, i8x16.shuffle(bytes, bytes, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7));
    }
  }
}
