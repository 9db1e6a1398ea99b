// The part of the frame that is being searched, and where the levels of its pyramid lie.
// A pixel is four bytes: luma, two colour differences, and one unused.
import { lumaOfFour, pixelSpread } from '../pixels/luma';
import { difference } from '../planes/chroma';

@unmanaged
export class Level {
  pixels: usize;
  width: i32;
  height: i32;
  /** Its pixels for each pixel of the frame. */
  zoom: f32;
}

const LEVELS = memory.data(16 * 16, 16);
export let levelCount = 0;
/** Where the pyramid's corner is in the frame. */
export let regionLeft: f32 = 0;
export let regionTop: f32 = 0;
/** For each value of each channel, its share of a colour's bin: three tables of 256 words. */
let binTable: usize = 0;

@inline
export function levelAt(index: i32): Level {
  return changetype<Level>(LEVELS + (index << 4));
}

/** The level whose pixels are nearest in size to `step` pixels of the frame. */
@inline
export function levelFor(step: f32): Level {
  return levelAt(min(levelCount - 1, 31 - clz(max(1, <i32>(step * 1.3)))));
}

export function setBinTable(table: usize): void {
  binTable = table;
}

@inline
export function binOf(y: i32, u: i32, v: i32): i32 {
  return <i32>load<u16>(binTable + (y << 1)) + <i32>load<u16>(binTable + (u << 1), 512) + <i32>load<u16>(binTable + (v << 1), 1024);
}

@inline
export function binAt(pixel: usize): i32 {
  return binOf(load<u8>(pixel), load<u8>(pixel, 1), load<u8>(pixel, 2));
}

/** The address of the pixel under a point of the level, or of the nearest one. */
@inline
export function pixelAt(level: Level, x: f32, y: f32): usize {
  return level.pixels + ((max(0, min(level.height - 1, <i32>y)) * level.width + max(0, min(level.width - 1, <i32>x))) << 2);
}

export function startRegion(left: f32, top: f32): void {
  levelCount = 0;
  regionLeft = left;
  regionTop = top;
}

/** Each level has half the size of the one before. */
export function addLevel(pixels: usize, width: i32, height: i32): void {
  const level = levelAt(levelCount);
  level.pixels = pixels;
  level.width = width;
  level.height = height;
  level.zoom = 1 / <f32>(1 << levelCount++);
}

/**
 * Sixteen values of a plane at half resolution, interpolated. `near` and `far` are the two rows round the pixels. As in
 * H.264, a value lies on an even column and between two rows.
 */
@inline
function enlarge(near: usize, far: usize): v128 {
  // One mean rounds up and the other down, so that colours do not drift.
  const own = v128.load(near), between = v128.not(i8x16.avgr_u(v128.not(own), v128.not(v128.load(far))));
  const row = i8x16.avgr_u(own, between);
  const left = i8x16.shuffle(row, row, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7);
  return i8x16.avgr_u(left, i8x16.shuffle(row, row, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8));
}

/** Fills the first level from video planes, given at the region's corner. Without `u`, the frame is grey. */
export function packPlanes(luma: usize, stride: i32, u: usize, v: usize): void {
  const level = levelAt(0), width = level.width, height = level.height;
  const halfStride = (stride + 1) >> 1;
  for (let y = 0; y < height; y++, luma += stride) {
    const near = (y >> 1) * halfStride;
    const far = max(0, min((height - 1) >> 1, (y >> 1) + ((y & 1) << 1) - 1)) * halfStride;
    let target = level.pixels + ((y * width) << 2);
    for (let x = 0; x < width; x += 16, target += 64) {
      const ys = v128.load(luma + x);
      let us = i8x16.splat(-128), vs = us;
      if (u) {
        us = enlarge(u + near + (x >> 1), u + far + (x >> 1));
        vs = enlarge(v + near + (x >> 1), v + far + (x >> 1));
      }
      const lowYu = i8x16.shuffle(ys, us, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
      const highYu = i8x16.shuffle(ys, us, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
      const lowV = i16x8.extend_low_i8x16_u(vs), highV = i16x8.extend_high_i8x16_u(vs);
      v128.store(target, v128.shuffle<i16>(lowYu, lowV, 0, 8, 1, 9, 2, 10, 3, 11));
      v128.store(target, v128.shuffle<i16>(lowYu, lowV, 4, 12, 5, 13, 6, 14, 7, 15), 16);
      v128.store(target, v128.shuffle<i16>(highYu, highV, 0, 8, 1, 9, 2, 10, 3, 11), 32);
      v128.store(target, v128.shuffle<i16>(highYu, highV, 4, 12, 5, 13, 6, 14, 7, 15), 48);
    }
    // The last pixel may have been blended with colour from beyond the row.
    const last = level.pixels + ((y * width + width - 1) << 2);
    store<u16>(last, load<u16>(last - 4, 1), 1);
  }
}

/** Fills the first level from RGB or RGBA pixels, given at the region's corner. */
export function packColour(source: usize, stride: i32, channels: i32): void {
  const level = levelAt(0), width = level.width, spread = pixelSpread(channels);
  for (let y = 0; y < level.height; y++, source += stride * channels) {
    const target = level.pixels + ((y * width) << 2);
    for (let x = 0; x < width; x += 4) {
      const rgb = i8x16.swizzle(v128.load(source + x * channels), spread);
      const uv = v128.or(i32x4.shl(difference(rgb, -38, -74, 112), 8), i32x4.shl(difference(rgb, 112, -94, -18), 16));
      v128.store(target + (x << 2), v128.or(lumaOfFour(rgb), uv));
    }
  }
}

/** A change of colour counts this many times a change of brightness, both squared. */
export const CHROMA_WEIGHT: f32 = 4;

/** The square of the weakest gradient that counts as half an edge. Noise and texture grow with the brightness. */
@inline
export function faintSquared(luma: v128): v128 {
  const faint = f32x4.add(f32x4.splat(1.5), f32x4.mul(luma, f32x4.splat(0.02)));
  return f32x4.mul(faint, faint);
}
