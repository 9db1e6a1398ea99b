// Lucas-Kanade for the shift of square patches, blind to gain and offset. Pixels are held as 8 × (grey − 128).
import { blend } from '../lanes/numbers';
import { sumEach, sumLanes } from '../lanes/sums';

const MAX_STEPS = 10;
const PATIENT_STEPS = 2;
const SETTLED_PIXELS: f32 = 0.03;
const SETTLED_COARSE_PIXELS: f32 = 0.2;

@inline
function rowAt(at: usize, across: v128): v128 {
  return blend(i16x8.shl(v128.load8x8_u(at), 6), i16x8.shl(v128.load8x8_u(at, 1), 6), across);
}

/** Samples side × side pixels, whose first has the index (x, y), in strips 8 wide. */
function sample(image: usize, width: i32, x: f32, y: f32, side: i32, target: usize): void {
  const across = i16x8.splat(<i16>((x - floor(x)) * 32767));
  const down = i16x8.splat(<i16>((y - floor(y)) * 32767));
  for (let strip = 0; strip < side; strip += 8) {
    let at = image + <i32>y * width + <i32>x + strip;
    let upper = rowAt(at, across);
    for (let row = 0; row < side; row++, target += 16) {
      at += width;
      const lower = rowAt(at, across);
      v128.store(target, i16x8.shr_s(i16x8.sub(blend(upper, lower, down), i16x8.splat((128 << 6) - 4)), 3));
      upper = lower;
    }
  }
}

@inline
function pairsAt(image: usize, offsets: v128): v128 {
  let pairs = v128.load32_zero(image + i32x4.extract_lane(offsets, 0));
  pairs = v128.load16_lane(image + i32x4.extract_lane(offsets, 1), pairs, 1);
  pairs = v128.load16_lane(image + i32x4.extract_lane(offsets, 2), pairs, 2);
  return i16x8.extend_low_i8x16_u(v128.load16_lane(image + i32x4.extract_lane(offsets, 3), pairs, 3));
}

/** Each lane's two bilinear weights in 128ths, as a pair of 16-bit numbers. */
@inline
function weightPairs(fixed: v128): v128 {
  const share = v128.and(i32x4.shr_u(fixed, 9), i32x4.splat(127));
  return v128.or(i32x4.shl(share, 16), i32x4.sub(i32x4.splat(128), share));
}

/** Four bilinear samples at indices in 16.16 fixed point, as 8 × (grey − 128). */
@inline
function sampleFour(image: usize, width: i32, xs: v128, ys: v128): v128 {
  const offsets = i32x4.add(i32x4.mul(i32x4.shr_u(ys, 16), i32x4.splat(width)), i32x4.shr_u(xs, 16));
  const across = weightPairs(xs);
  const upper = i32x4.dot_i16x8_s(pairsAt(image, offsets), across);
  const lower = i32x4.dot_i16x8_s(pairsAt(image + width, offsets), across);
  const sums = i32x4.dot_i16x8_s(v128.or(upper, i32x4.shl(lower, 16)), weightPairs(ys));
  return i32x4.shr_s(i32x4.sub(sums, i32x4.splat((128 << 14) - (1 << 10))), 11);
}

/** As `sample`, with steps of (a, c) along a row and (b, d) down a column. False if the patch leaves the image. */
function sampleWarped(
  image: usize, width: i32, height: i32, x: f32, y: f32, a: f32, b: f32, c: f32, d: f32, side: i32, target: usize,
): bool {
  const span = <f32>(side - 1);
  const cornersX = f32x4(x, x + span * a, x + span * b, x + span * (a + b));
  const cornersY = f32x4(y, y + span * c, y + span * d, y + span * (c + d));
  const inside = v128.and(
    v128.and(f32x4.ge(cornersX, f32x4.splat(0.01)), f32x4.lt(cornersX, f32x4.splat(<f32>width - 1.01))),
    v128.and(f32x4.ge(cornersY, f32x4.splat(0.01)), f32x4.lt(cornersY, f32x4.splat(<f32>height - 1.01))),
  );
  if (!i32x4.all_true(inside)) return false;
  const one: f32 = 65536;
  const alongX = <i32>(a * one), alongY = <i32>(c * one);
  const downX = i32x4.splat(<i32>(b * one)), downY = i32x4.splat(<i32>(d * one));
  const halfX = i32x4.splat(4 * alongX), halfY = i32x4.splat(4 * alongY);
  for (let strip = 0; strip < side; strip += 8) {
    const columns = i32x4.add(i32x4(0, 1, 2, 3), i32x4.splat(strip));
    let xs = i32x4.add(i32x4.splat(<i32>(x * one) + 256), i32x4.mul(columns, i32x4.splat(alongX)));
    let ys = i32x4.add(i32x4.splat(<i32>(y * one) + 256), i32x4.mul(columns, i32x4.splat(alongY)));
    for (let row = 0; row < side; row++, target += 16, xs = i32x4.add(xs, downX), ys = i32x4.add(ys, downY)) {
      const right = sampleFour(image, width, i32x4.add(xs, halfX), i32x4.add(ys, halfY));
      v128.store(target, i16x8.narrow_i32x4_s(sampleFour(image, width, xs, ys), right));
    }
  }
  return true;
}

/** Where `measure` leaves a patch's sum, and its products with itself, the first patch and the two slopes. */
const sums = memory.data(20, 16);

function measure(values: usize, patch: usize, bytes: i32): void {
  let total = i32x4.splat(0), own = total, shared = total, alongX = total, alongY = total;
  for (let end = values + bytes; values < end; values += 16, patch += 16) {
    const row = v128.load(values);
    total = i32x4.add(total, i32x4.extadd_pairwise_i16x8_s(row));
    own = i32x4.add(own, i32x4.dot_i16x8_s(row, row));
    shared = i32x4.add(shared, i32x4.dot_i16x8_s(row, v128.load(patch)));
    alongX = i32x4.add(alongX, i32x4.dot_i16x8_s(row, v128.load(patch + bytes)));
    alongY = i32x4.add(alongY, i32x4.dot_i16x8_s(row, v128.load(patch + 2 * bytes)));
  }
  v128.store(sums, f32x4.convert_i32x4_s(sumEach<i32>(total, own, shared, alongX)));
  store<f32>(sums, <f32>sumLanes<i32>(alongY), 16);
}

/** As `rowAt`, of how much brighter each pixel is than the one `step` bytes before it. */
@inline
function risesAt(at: usize, step: i32, across: v128): v128 {
  const left = i16x8.sub(v128.load8x8_u(at + step), v128.load8x8_u(at));
  const right = i16x8.sub(v128.load8x8_u(at + step, 1), v128.load8x8_u(at, 1));
  return blend(i16x8.shl(left, 6), i16x8.shl(right, 6), across);
}

/** As `sample`, of the difference between (x, y) and the place one pixel on, which lies `step` bytes further. */
function sampleSlope(image: usize, width: i32, x: f32, y: f32, step: i32, side: i32, target: usize): void {
  const across = i16x8.splat(<i16>((x - floor(x)) * 32767));
  const down = i16x8.splat(<i16>((y - floor(y)) * 32767));
  for (let strip = 0; strip < side; strip += 8) {
    let at = image + <i32>y * width + <i32>x + strip;
    let upper = risesAt(at, step, across);
    for (let row = 0; row < side; row++, target += 16) {
      at += width;
      const lower = risesAt(at, step, across);
      v128.store(target, i16x8.shr_s(i16x8.add(blend(upper, lower, down), i16x8.splat(4)), 3));
      upper = lower;
    }
  }
}

/**
 * A track is six floats: x and y in the first image, the shift, the correlation reached, and the weakest direction's
 * gradient in grey levels a pixel. Positions and shifts are multiplied by `zoom` to get these images' pixels.
 * A patch that does not fit is taken from further in, and gets a correlation of 0. `scratch` holds four patches.
 *
 * Unless `warps` is 0, it holds six floats a track: where the point is expected in the second image, and the derivative
 * of that place by rows. They are multiplied by `secondZoom`, the image starts at row `secondTop`, and shifts stay in
 * the first image's pixels.
 */
export function alignPatches(
  first: usize, width: i32, height: i32, second: usize, secondWidth: i32, secondHeight: i32, zoom: f32, side: i32,
  tracks: usize, count: i32, scratch: usize, warps: usize, secondZoom: f32, secondTop: f32,
): void {
  const bytes = 2 * side * side;
  const pixels = <f32>(side * side);
  const patch = scratch, alongX = patch + bytes, alongY = alongX + bytes, seen = alongY + bytes;
  const lastX = <f32>(secondWidth - side - 1), lastY = <f32>(secondHeight - side - 1);
  for (let i = 0; i < count; i++, tracks += 24) {
    const wantedX = load<f32>(tracks) * zoom - <f32>side / 2, wantedY = load<f32>(tracks, 4) * zoom - <f32>side / 2;
    const x = max<f32>(0.5, min(wantedX, <f32>(width - side) - 1.5));
    const y = max<f32>(0.5, min(wantedY, <f32>(height - side) - 1.5));
    sample(first, width, x, y, side, patch);
    sampleSlope(first, width, x - 0.5, y, 1, side, alongX);
    sampleSlope(first, width, x, y - 0.5, width, side, alongY);
    measure(patch, patch, bytes);
    const mean = load<f32>(sums) / pixels;
    const variance = load<f32>(sums, 4) - pixels * mean * mean + pixels;
    measure(alongX, patch, bytes);
    const meanX = load<f32>(sums) / pixels, patchX = load<f32>(sums, 8) - pixels * mean * meanX;
    // What a change of gain could explain says nothing about the shift.
    const xx = load<f32>(sums, 4) - pixels * meanX * meanX - patchX * patchX / variance + pixels;
    measure(alongY, patch, bytes);
    const meanY = load<f32>(sums) / pixels, patchY = load<f32>(sums, 8) - pixels * mean * meanY;
    const yy = load<f32>(sums, 4) - pixels * meanY * meanY - patchY * patchY / variance + pixels;
    const xy = load<f32>(sums, 12) - pixels * meanX * meanY - patchX * patchY / variance;
    const weakest = (xx + yy - sqrt((xx - yy) * (xx - yy) + 4 * xy * xy)) / 2;
    store<f32>(tracks, sqrt(max<f32>(weakest, 0) / pixels) / 8, 20);
    // Damping keeps a patch on a straight edge from sliding along it.
    const damping: f32 = 0.02 * (xx + yy);
    const determinant = (xx + damping) * (yy + damping) - xy * xy;

    let atX = x + load<f32>(tracks, 8) * zoom, atY = y + load<f32>(tracks, 12) * zoom;
    let correlation: f32 = 0;
    for (let step = 0; step < MAX_STEPS; step++) {
      correlation = 0;
      if (warps) {
        const warp = warps + 24 * i, ratio = secondZoom / zoom;
        const a = load<f32>(warp, 8) * ratio, b = load<f32>(warp, 12) * ratio;
        const c = load<f32>(warp, 16) * ratio, d = load<f32>(warp, 20) * ratio;
        const dx = atX + 0.5 - load<f32>(tracks) * zoom, dy = atY + 0.5 - load<f32>(tracks, 4) * zoom;
        const u = load<f32>(warp) * secondZoom + a * dx + b * dy - 0.5;
        const v = load<f32>(warp, 4) * secondZoom + c * dx + d * dy - 0.5 - secondTop;
        if (!sampleWarped(second, secondWidth, secondHeight, u, v, a, b, c, d, side, seen)) break;
      } else {
        if (!(atX >= 0 && atY >= 0 && atX <= lastX && atY <= lastY)) break;
        sample(second, secondWidth, atX, atY, side, seen);
      }
      measure(seen, patch, bytes);
      const sum = load<f32>(sums);
      const seenVariance = load<f32>(sums, 4) - sum * sum / pixels + pixels;
      const shared = load<f32>(sums, 8) - sum * mean;
      correlation = shared / sqrt(variance * seenVariance);
      const gain = sqrt(variance / seenVariance);
      const errorX = gain * (load<f32>(sums, 12) - sum * meanX - patchX * shared / variance);
      const errorY = gain * (load<f32>(sums, 16) - sum * meanY - patchY * shared / variance);
      const moveX = ((yy + damping) * errorX - xy * errorY) / determinant;
      const moveY = ((xx + damping) * errorY - xy * errorX) / determinant;
      atX -= moveX;
      atY -= moveY;
      // A patch that is still unlike after a few steps will not find itself.
      if (warps && step >= PATIENT_STEPS && correlation < 0.5) break;
      if (abs(moveX) + abs(moveY) < (zoom < 1 ? SETTLED_COARSE_PIXELS : SETTLED_PIXELS)) break;
    }
    store<f32>(tracks, x == wantedX && y == wantedY ? correlation : 0, 16);
    // A patch that found nothing like itself keeps its guess for the next level.
    if (!(correlation > 0.5 && isFinite(atX + atY))) continue;
    store<f32>(tracks, (atX - x) / zoom, 8);
    store<f32>(tracks, (atY - y) / zoom, 12);
  }
}
