import type { Point } from '@viewsphere/core';
import { applyPose, projectPoint } from '@viewsphere/core';
import { parallaxDegrees } from './parallax.ts';
import type { Reconstruction } from './reconstruction.ts';

/** A keypoint borrows the depth of a point that lands this near it. */
const BORROW_PIXELS = 3;
/** Points first seen from further round than this are likely to be hidden. */
const MAX_PARALLAX_DEGREES = 100;

/** The depth of each of a view's keypoints: its own if it was triangulated, else a neighbour's, else 0. */
export function keypointDepths(
  view: number,
  pixels: readonly Point[],
  { cameras, points }: Reconstruction,
): Float32Array {
  const depths = new Float32Array(pixels.length);
  const camera = cameras.get(view);
  if (!camera) return depths;
  const visible = points.flatMap(({ view: origin, point }) => {
    const isVisible = parallaxDegrees(point, camera.pose, (cameras.get(origin) ?? camera).pose) < MAX_PARALLAX_DEGREES;
    const [x, y] = projectPoint(camera, camera.pose, point);
    return isVisible ? [{ x, y, depth: applyPose(camera.pose, point)[2] }] : [];
  });
  for (const [keypoint, [x, y]] of pixels.entries()) {
    let nearest = Infinity;
    for (const other of visible) {
      if ((other.x - x) ** 2 + (other.y - y) ** 2 < BORROW_PIXELS ** 2 && other.depth > 0)
        nearest = Math.min(nearest, other.depth);
    }
    if (nearest < Infinity) depths[keypoint] = nearest;
  }
  for (const each of points) {
    if (each.view === view && each.keypoint < depths.length)
      depths[each.keypoint] = applyPose(camera.pose, each.point)[2];
  }
  return depths;
}
