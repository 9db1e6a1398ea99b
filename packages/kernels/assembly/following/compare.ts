// Loops over a template and the cells that it lies on. `seen` is the cell under the template's first, in a map that
// is `stride` cells wide.
import { sumLanes } from '../lanes/sums';

@inline
function dot(a: v128, b: v128): f32 {
  return <f32>sumLanes<i32>(i32x4.dot_i16x8_s(a, b));
}

/** Moves the cells of the map towards the template's by `share`, in 32,768ths. */
export function blendCells(seen: usize, stride: i32, template: usize, templateStride: i32, columns: i32, rows: i32, share: i32): void {
  const factor = i16x8.splat(<i16>share);
  for (let row = 0; row < rows; row++, seen += 16 * stride, template += 16 * templateStride) {
    for (let at = 0; at < 16 * columns; at += 16) {
      const own = v128.load(seen + at);
      v128.store(seen + at, i16x8.add(own, i16x8.q15mulr_sat_s(i16x8.sub(v128.load(template + at), own), factor)));
    }
  }
}

/** A cell less three quarters of the mean of its four neighbours. */
@inline
function highPass(at: usize, stride: i32): v128 {
  const around = i16x8.add(
    i16x8.add(v128.load(at - 16), v128.load(at + 16)), i16x8.add(v128.load(at - 16 * stride), v128.load(at + 16 * stride)),
  );
  return i16x8.sub(v128.load(at), i16x8.q15mulr_sat_s(around, i16x8.splat(6144)));
}

/** The cosine of the high-passed cells whose tone is within `foreignTone` of the template's, times the root of their share. */
export function correlateFinely(
  seen: usize, stride: i32, template: usize, weights: usize, columns: i32, rows: i32, foreignTone: f32,
): f32 {
  const tones = i16x8(0, 0, 0, 0, 0, -1, -1, -1);
  let shared: f32 = 0, own: f32 = 1, other: f32 = 1, inSight: f32 = 0, total: f32 = 1e-6;
  for (let row = 1; row < rows - 1; row++) {
    for (let column = 1; column < columns - 1; column++) {
      const i = row * columns + column, at = seen + 16 * (row * stride + column);
      const tone = v128.and(i16x8.sub(v128.load(at), v128.load(template + 16 * i)), tones);
      total += load<f32>(weights + 4 * i);
      const weight = load<f32>(weights + 4 * i) * min<f32>(1, 2 - 2 * dot(tone, tone) / (foreignTone * foreignTone));
      if (weight <= 0) continue;
      const a = highPass(template + 16 * i, columns), b = highPass(at, stride);
      inSight += weight;
      shared += weight * dot(a, b);
      own += weight * dot(a, a);
      other += weight * dot(b, b);
    }
  }
  return shared * sqrt(inSight / total / (own * other));
}

/**
 * One Lucas-Kanade step for the log of the zoom and for the roll, which it writes. Each axis has its own shift
 * eliminated, since the template may lie up to half a cell off. The error is taken against both pictures' slopes, so
 * that it is 0 for any two that are aligned, however they differ in contrast.
 */
export function stepShape(
  seen: usize, stride: i32, template: usize, weights: usize, columns: i32, rows: i32, results: usize,
): void {
  // The lanes are the zoom along x and along y, then the roll along x and along y.
  let errors = f32x4.splat(0), slopes = errors, moments = errors, slopeArms = errors, inertias = errors;
  for (let row = 1; row < rows - 1; row++) {
    for (let column = 1; column < columns - 1; column++) {
      const i = row * columns + column;
      const own = template + 16 * i, at = seen + 16 * (row * stride + column);
      const ownX = i16x8.sub(v128.load(own + 16), v128.load(own - 16));
      const ownY = i16x8.sub(v128.load(own + 16 * columns), v128.load(own - 16 * columns));
      const seenX = i16x8.sub(v128.load(at + 16), v128.load(at - 16));
      const seenY = i16x8.sub(v128.load(at + 16 * stride), v128.load(at - 16 * stride));
      const errorX = dot(v128.load(own), seenX) - dot(v128.load(at), ownX);
      const errorY = dot(v128.load(own), seenY) - dot(v128.load(at), ownY);
      const slopeX = dot(ownX, ownX) + dot(seenX, seenX), slopeY = dot(ownY, ownY) + dot(seenY, seenY);
      const x = <f32>column - <f32>(columns - 1) / 2, y = <f32>row - <f32>(rows - 1) / 2;
      const arms = f32x4(x, y, -y, x), weight = v128.load32_splat(weights + 4 * i);
      const error = f32x4.mul(weight, f32x4(errorX, errorY, errorX, errorY));
      const slope = f32x4.mul(weight, f32x4(slopeX, slopeY, slopeX, slopeY));
      errors = f32x4.add(errors, error);
      slopes = f32x4.add(slopes, slope);
      moments = f32x4.add(moments, f32x4.mul(error, arms));
      slopeArms = f32x4.add(slopeArms, f32x4.mul(slope, arms));
      inertias = f32x4.add(inertias, f32x4.mul(slope, f32x4.mul(arms, arms)));
    }
  }
  const centres = f32x4.div(slopeArms, f32x4.add(slopes, f32x4.splat(1)));
  moments = f32x4.sub(moments, f32x4.mul(centres, errors));
  inertias = f32x4.add(f32x4.sub(inertias, f32x4.mul(centres, slopeArms)), f32x4.splat(1));
  // The slopes are differences over two cells.
  store<f32>(results, 2 * (f32x4.extract_lane(moments, 0) + f32x4.extract_lane(moments, 1)) / (f32x4.extract_lane(inertias, 0) + f32x4.extract_lane(inertias, 1)));
  store<f32>(results, 2 * (f32x4.extract_lane(moments, 2) + f32x4.extract_lane(moments, 3)) / (f32x4.extract_lane(inertias, 2) + f32x4.extract_lane(inertias, 3)), 4);
}
