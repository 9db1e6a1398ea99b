// The colours on either side of the contour.
import { nearestView, poseOfView } from './fit';
import { binAt, levelFor, pixelAt } from './pyramid';
import { edgeX, edgeY, edgeZoom, LINES, normalX, normalY, projectEdge } from './search-lines';
import { CONTOUR_POINTS, CREASE_POINTS, Plan, Pose, Shape } from './tables';

/** Pixels taken on each side of each contour point. */
const DEPTH = 12;

/** Adds `weight` in all to each of two histograms of floats. The pixels right at the contour are mixed, and left out. */
export function countColours(shape: Shape, pose: Pose, plan: Plan, object: usize, background: usize, weight: f32): void {
  const view = nearestView(shape, pose), seen = poseOfView(shape, view, pose), level = levelFor(plan.step);
  const first = view * (CONTOUR_POINTS + CREASE_POINTS), count = <i32>load<u8>(shape.edgeCounts + 2 * view);
  for (let slot = first; slot < first + count; slot++) {
    if (!projectEdge(shape, slot, seen, plan, LINES)) continue;
    for (let side = 0; side < 2; side++) {
      const room = (<f32>load<u8>(shape.edgeTraits + 3 * slot + side, 1) * edgeZoom) / (256 * plan.step);
      const samples = min(DEPTH, <i32>room - 2), histogram = side ? background : object;
      const step = plan.step * level.zoom * (side ? 1 : -1), share = weight / <f32>(count * samples);
      for (let k = 0; k < samples; k++) {
        const away = (<f32>k + 1.5) * step;
        const bin = histogram + (binAt(pixelAt(level, edgeX * level.zoom + normalX * away, edgeY * level.zoom + normalY * away)) << 2);
        store<f32>(bin, load<f32>(bin) + share);
      }
    }
  }
}

/** Writes each colour's chance of being the object's as a byte, then fades both histograms. */
export function blendHistograms(object: usize, background: usize, bins: i32, keep: f32, palette: usize): void {
  const rare = f32x4.splat(2e-5), keeps = f32x4.splat(keep), gone = f32x4.splat(1e-9);
  for (let bin = 0; bin < bins; bin += 4, object += 16, background += 16) {
    const own = v128.load(object), other = v128.load(background);
    // A colour never seen is more likely new background than a new side of the object.
    const share = f32x4.div(f32x4.add(own, rare), f32x4.add(f32x4.add(own, other), f32x4.mul(rare, f32x4.splat(3))));
    const whole = i32x4.trunc_sat_f32x4_s(f32x4.mul(share, f32x4.splat(255.9))), words = i16x8.narrow_i32x4_s(whole, whole);
    v128.store32_lane(palette + bin, i8x16.narrow_i16x8_u(words, words), 0);
    // Left to fade for ever, they would become denormal numbers, which are slow.
    v128.store(object, v128.and(f32x4.mul(own, keeps), f32x4.gt(own, gone)));
    v128.store(background, v128.and(f32x4.mul(other, keeps), f32x4.gt(other, gone)));
  }
}
