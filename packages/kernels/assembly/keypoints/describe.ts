// Bit i of a descriptor is I(pᵢ) < β·I(pᵢ₊₁), along a chain of 257 points that is turned to the corner's angle.
import { sumLanes } from '../lanes/sums';

const ANGLES = 64;
/** The chain, padded to whole vectors. */
const SAMPLES = 260;
const MOMENT_RADIUS = 11;

/** The direction to the centroid of brightness. `weights` holds 23 rows of three vectors, for x and y in turn. */
@inline
function orientation(centre: usize, width: i32, weights: usize): f32 {
  let towardX = i32x4.splat(0), towardY = i32x4.splat(0);
  let row = centre - MOMENT_RADIUS * (width + 1);
  for (let y = 0; y <= 2 * MOMENT_RADIUS; y++, row += width) {
    for (let x = 0; x < 24; x += 8, weights += 32) {
      const pixels = v128.load8x8_u(row + x);
      towardX = i32x4.add(towardX, i32x4.dot_i16x8_s(pixels, v128.load(weights)));
      towardY = i32x4.add(towardY, i32x4.dot_i16x8_s(pixels, v128.load(weights, 16)));
    }
  }
  return Mathf.atan2(<f32>sumLanes<i32>(towardY), <f32>sumLanes<i32>(towardX));
}

@inline
function isDarker(samples: usize, beta: v128): v128 {
  return i16x8.lt_u(i16x8.shl(v128.load8x8_u(samples), 8), i16x8.mul(v128.load8x8_u(samples, 1), beta));
}

/** `chains` holds pairs of 16-bit offsets for each angle; `scratch` takes 5 bytes a sample; β is in 256ths. */
export function describe(
  image: usize, width: i32, peaks: usize, count: i32, weights: usize, chains: usize, beta: i32, scratch: usize,
  descriptors: usize,
): void {
  const strides = i32x4.splat(1 | (width << 16));
  const betas = i16x8.splat(<i16>beta);
  const samples = scratch + 4 * SAMPLES;
  for (let i = 0; i < count; i++, peaks += 16, descriptors += 32) {
    const centre = image + <i32>load<f32>(peaks, 4) * width + <i32>load<f32>(peaks);
    const angle = orientation(centre, width, weights);
    store<f32>(peaks, angle, 12);
    const chain = chains + 4 * SAMPLES * (<i32>nearest(angle * <f32>(ANGLES / 2 / Math.PI)) & (ANGLES - 1));
    for (let at = 0; at < 4 * SAMPLES; at += 16) {
      v128.store(scratch + at, i32x4.add(i32x4.splat(<i32>centre), i32x4.dot_i16x8_s(v128.load(chain + at), strides)));
    }
    for (let s = 0, at = scratch; s < SAMPLES; s += 4, at += 16) {
      store<u8>(samples + s, load<u8>(load<u32>(at)));
      store<u8>(samples + s, load<u8>(load<u32>(at, 4)), 1);
      store<u8>(samples + s, load<u8>(load<u32>(at, 8)), 2);
      store<u8>(samples + s, load<u8>(load<u32>(at, 12)), 3);
    }
    for (let bit = 0; bit < 256; bit += 16) {
      const tests = i8x16.narrow_i16x8_s(isDarker(samples + bit, betas), isDarker(samples + bit + 8, betas));
      store<u16>(descriptors + (bit >> 3), i8x16.bitmask(tests));
    }
  }
}
