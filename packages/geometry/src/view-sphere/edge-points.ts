import type { Vector3 } from '@viewsphere/core';
import type { RenderedView } from './view-renderer.ts';

/** A point where a picture of the mesh should show an edge. */
export interface EdgePoint {
  /** Along the view's axes, from the mesh's centre. */
  readonly position: Vector3;
  /** The direction across the edge, in radians. On the contour it points outwards. */
  readonly angle: number;
  /** How far the mesh goes on behind a contour point, and how far the background goes on before it, in radii. */
  readonly inside: number;
  readonly outside: number;
}

/** `x` and `y` are in pixels, and `depth` is from the mesh's centre. */
export function liftPixel({ camera }: RenderedView, x: number, y: number, depth: number): Vector3 {
  const radiiPerPixel = (camera.pose.translation[2] + depth) / camera.focalPixels;
  return [(x - camera.centre[0]) * radiiPerPixel, (y - camera.centre[1]) * radiiPerPixel, depth];
}

/**
 * Picks pixels one at a time, each as far as can be from those before it, so that any first few are well spread.
 * A weight stretches its pixel's distances. It stops early where the rest lie within `leastPixels` of those picked.
 */
export function spreadPixels(
  pixels: readonly number[],
  side: number,
  count: number,
  leastPixels: number,
  weights?: readonly number[],
): number[] {
  const xs = Float32Array.from(pixels, (pixel) => pixel % side);
  const ys = Float32Array.from(pixels, (pixel) => Math.floor(pixel / side));
  const gaps = new Float32Array(pixels.length).fill(side * side);
  const picked: number[] = [];
  let [lastX, lastY] = [Infinity, Infinity];
  while (picked.length < count) {
    let best = -1;
    let widest = 0;
    for (let i = 0; i < gaps.length; i++) {
      const squared = (xs[i] - lastX) ** 2 + (ys[i] - lastY) ** 2;
      if (squared < gaps[i]) gaps[i] = squared;
      const gap = weights ? gaps[i] * weights[i] : gaps[i];
      if (gap > widest && gaps[i] >= leastPixels * leastPixels) {
        widest = gap;
        best = i;
      }
    }
    if (best < 0) break;
    picked.push(pixels[best]);
    [lastX, lastY] = [xs[best], ys[best]];
  }
  return picked;
}
