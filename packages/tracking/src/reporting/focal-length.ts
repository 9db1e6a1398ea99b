import type { Matrix3, Size } from '@viewsphere/core';
import { clamp, homographyJacobian, multiply3, similarity } from '@viewsphere/core/internal';

/** A field of view of 61° along the longer side, which is about that of phones and webcams. */
const USUAL_FOCAL_RATIO = 0.85;
/** A tilted plane outweighs the usual value once its perspective is strong and clear. */
const PRIOR_WEIGHT = 2e-5;

export function usualFocalPixels({ width, height }: Size): number {
  return USUAL_FOCAL_RATIO * Math.max(width, height);
}

/**
 * Estimates a focal length from views of a plane. Its two axes must come out perpendicular and equally long, which
 * gives two equations a view that are linear in 1/f² (Zhang 2000).
 */
export class FocalEstimate {
  #weight = PRIOR_WEIGHT;
  #sum = PRIOR_WEIGHT;

  /** `frameFromPlane` must be accurate; `width` is the object's, in the plane's units. */
  add(frameFromPlane: Matrix3, width: number, frame: Size): void {
    const usual = usualFocalPixels(frame);
    const h = multiply3(similarity(1 / usual, -frame.width / 2 / usual, -frame.height / 2 / usual), frameFromPlane);
    const squares = h[0] ** 2 + h[1] ** 2 + h[3] ** 2 + h[4] ** 2;
    // A small object's perspective is mostly noise.
    const trust = Math.min(1, Math.hypot(...homographyJacobian(h, [0, 0])) * width) ** 4;
    const equations = [
      [2 * (h[0] * h[1] + h[3] * h[4]), 2 * h[6] * h[7]],
      [h[0] ** 2 + h[3] ** 2 - h[1] ** 2 - h[4] ** 2, h[6] ** 2 - h[7] ** 2],
    ];
    for (const [slope, rest] of equations) {
      this.#weight += (trust * slope * slope) / squares ** 2;
      this.#sum -= (trust * slope * rest) / squares ** 2;
    }
  }

  focalPixels(frame: Size): number {
    return usualFocalPixels(frame) / Math.sqrt(clamp(this.#sum / this.#weight, 1 / 16, 4));
  }
}
