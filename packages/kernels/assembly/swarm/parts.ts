// Equations 3 and 4 of Liebelt and Schmid: 3D Gaussians go into the image through the projection's Jacobian.
// A component is 13 floats: weight, mean, covariance. Projected, it is 6 lanes of four: x, y, xx, xy, yy, weight.
import { exp2OfFour, log2OfFour } from '../lanes/exponential';
import { along, CENTRE_X, CENTRE_Y, dot, DOWN, FORWARD, get, NEARNESS, RADIUS, RIGHT, SCORE, set } from './cameras';

const COMPONENT_BYTES: usize = 52;
const PROJECTED_BYTES: usize = 96;

@inline
function rowTimes(row: usize, x: v128, y: v128, z: v128): v128 {
  return dot(v128.load32_splat(row), v128.load32_splat(row, 4), v128.load32_splat(row, 8), x, y, z);
}

/** One entry of the Jacobian, before scaling: an image axis, less the pull of perspective towards the centre. */
@inline
function slope(poses: usize, axis: i32, index: i32, pull: v128): v128 {
  return f32x4.sub(get(poses, axis + index), f32x4.mul(pull, get(poses, FORWARD + index)));
}

/** For the first four poses. `blur` is a standard deviation in radii, added on both axes. */
export function projectComponents(poses: usize, components: usize, count: i32, blur: f32, projected: usize): void {
  const one = f32x4.splat(1), nearness = get(poses, NEARNESS), radius = get(poses, RADIUS);
  const added = f32x4.mul(f32x4.mul(radius, radius), f32x4.splat(blur * blur));
  for (let k = 0; k < count; k++, components += COMPONENT_BYTES, projected += PROJECTED_BYTES) {
    const x = v128.load32_splat(components, 4), y = v128.load32_splat(components, 8), z = v128.load32_splat(components, 12);
    const zoom = f32x4.div(one, f32x4.add(one, f32x4.mul(nearness, along(poses, FORWARD, x, y, z))));
    const u = f32x4.mul(zoom, along(poses, RIGHT, x, y, z)), v = f32x4.mul(zoom, along(poses, DOWN, x, y, z));
    const pullU = f32x4.mul(nearness, u), pullV = f32x4.mul(nearness, v);
    const ux = slope(poses, RIGHT, 0, pullU), uy = slope(poses, RIGHT, 1, pullU), uz = slope(poses, RIGHT, 2, pullU);
    const vx = slope(poses, DOWN, 0, pullV), vy = slope(poses, DOWN, 1, pullV), vz = slope(poses, DOWN, 2, pullV);
    const first = components + 16, second = components + 28, third = components + 40;
    const sx = rowTimes(first, ux, uy, uz), sy = rowTimes(second, ux, uy, uz), sz = rowTimes(third, ux, uy, uz);
    const vv = dot(rowTimes(first, vx, vy, vz), rowTimes(second, vx, vy, vz), rowTimes(third, vx, vy, vz), vx, vy, vz);
    const scale = f32x4.mul(f32x4.mul(radius, zoom), f32x4.mul(radius, zoom));
    v128.store(projected, f32x4.add(get(poses, CENTRE_X), f32x4.mul(radius, u)));
    v128.store(projected, f32x4.add(get(poses, CENTRE_Y), f32x4.mul(radius, v)), 16);
    v128.store(projected, f32x4.add(added, f32x4.mul(scale, dot(sx, sy, sz, ux, uy, uz))), 32);
    v128.store(projected, f32x4.mul(scale, dot(sx, sy, sz, vx, vy, vz)), 48);
    v128.store(projected, f32x4.add(added, f32x4.mul(scale, vv)), 64);
    v128.store(projected, v128.load32_splat(components), 80);
  }
}

/** Adds one projected component's density, times `share`, to that of each detection from `first` up to `end`. */
@inline
function addDensity(projected: usize, share: f32, detections: usize, densities: usize, first: i32, end: i32): void {
  const xx = v128.load(projected, 32), xy = v128.load(projected, 48), yy = v128.load(projected, 64);
  const determinant = f32x4.pmax(f32x4.splat(1e-12), f32x4.sub(f32x4.mul(xx, yy), f32x4.mul(xy, xy)));
  const perDeterminant = f32x4.div(f32x4.splat(1), determinant);
  const fall = f32x4.mul(perDeterminant, f32x4.splat(-0.5 * Mathf.LOG2E));
  const a = f32x4.mul(fall, yy), b = f32x4.mul(fall, f32x4.mul(xy, f32x4.splat(-2))), c = f32x4.mul(fall, xx);
  const weight = f32x4.mul(v128.load(projected, 80), f32x4.splat(share / (2 * Mathf.PI)));
  const peak = f32x4.mul(weight, f32x4.sqrt(perDeterminant));
  for (let n = <usize>first << 4; n < <usize>end << 4; n += 16) {
    const dx = f32x4.sub(v128.load32_splat(detections + n), v128.load(projected));
    const dy = f32x4.sub(v128.load32_splat(detections + n, 4), v128.load(projected, 16));
    const power = f32x4.add(f32x4.mul(dx, f32x4.add(f32x4.mul(a, dx), f32x4.mul(b, dy))), f32x4.mul(c, f32x4.mul(dy, dy)));
    v128.store(densities + n, f32x4.add(v128.load(densities + n), f32x4.mul(peak, exp2OfFour(power))));
  }
}

/**
 * Scores each pose: the weighted sum over the detections of log(outlierShare + (1 − outlierShare)·density).
 * A detection is 4 floats (x, y, weight, unused). They are sorted by part, and `ranges` holds for each component the
 * first detection of its part and the one after the last. `densities` and `projected` keep the last four poses' values.
 */
export function scoreParts(
  poses: usize, poseCount: i32, components: usize, ranges: usize, count: i32, detections: usize, detectionCount: i32,
  blur: f32, outlierShare: f32, projected: usize, densities: usize,
): void {
  const end = <usize>detectionCount << 4;
  for (let i = 0; i < poseCount; i += 4, poses += 16) {
    projectComponents(poses, components, count, blur, projected);
    for (let n: usize = 0; n < end; n += 16) v128.store(densities + n, f32x4.splat(outlierShare));
    for (let k: usize = 0; k < <usize>count; k++) {
      const first = load<i32>(ranges + (k << 3)), after = load<i32>(ranges + (k << 3), 4);
      if (first < after) addDensity(projected + k * PROJECTED_BYTES, 1 - outlierShare, detections, densities, first, after);
    }
    let score = f32x4.splat(0);
    for (let n: usize = 0; n < end; n += 16) {
      score = f32x4.add(score, f32x4.mul(v128.load32_splat(detections + n, 8), log2OfFour(v128.load(densities + n))));
    }
    set(poses, SCORE, f32x4.mul(score, f32x4.splat(Mathf.LN2)));
  }
}
