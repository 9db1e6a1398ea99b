// Levenberg-Marquardt over cameras and points (Triggs et al. 2000).

import { applyPose } from '@viewsphere/core';
import { checkCamera, checkFinite, checkInteger, checkPositive, withDefaults } from '@viewsphere/core/internal';
import type { Bundle, BundleOptions } from './bundle.ts';
import { BundleStepper } from './bundle-step.ts';

export const BUNDLE_DEFAULTS: Required<BundleOptions> = { maxIterations: 20, robustPixels: 1, adjustFocal: false };

const DAMPING_RISE = 6;
const DAMPING_FALL = 3;
const START_DAMPING = 1e-3;
/** A point behind a camera costs as much as this squared error. */
const BEHIND = 1e6;

function costOf({ cameras, landmarks }: Bundle, robustPixels: number): number {
  let cost = 0;
  for (const { point, sightings } of landmarks) {
    for (const { camera, pixel } of sightings) {
      const { pose, focalPixels, centre } = cameras[camera];
      const seen = applyPose(pose, point);
      const dx = centre[0] + (focalPixels * seen[0]) / seen[2] - pixel[0];
      const dy = centre[1] + (focalPixels * seen[1]) / seen[2] - pixel[1];
      cost += Math.log1p((seen[2] > 0 ? dx * dx + dy * dy : BEHIND) / robustPixels ** 2);
    }
  }
  return cost;
}

/**
 * Moves cameras and points until the points project onto their sightings. Nothing is held fixed, so the frame and the
 * scale may drift a little. `cost` is the mean robust loss of a sighting.
 */
export function adjustBundle(start: Bundle, options?: BundleOptions): Bundle & { readonly cost: number } {
  const settings = withDefaults(BUNDLE_DEFAULTS, options);
  checkInteger('maxIterations', settings.maxIterations, 0);
  checkPositive('robustPixels', settings.robustPixels);
  start.cameras.forEach(checkCamera);
  let total = 0;
  for (const { point, sightings } of start.landmarks) {
    checkFinite('a landmark', point);
    for (const { camera } of sightings) checkInteger("a sighting's camera", camera, 0, start.cameras.length - 1);
    total += sightings.length;
  }
  const stepper = new BundleStepper(start, settings);
  let [bundle, cost, damping] = [start, costOf(start, settings.robustPixels), START_DAMPING];
  for (let iteration = 0; iteration < settings.maxIterations; iteration++) {
    const next = stepper.step(bundle, damping);
    const nextCost = next ? costOf(next, settings.robustPixels) : Infinity;
    if (!next || !(nextCost < cost)) {
      damping *= DAMPING_RISE;
      continue;
    }
    const settled = cost - nextCost < 1e-4 * cost && damping < START_DAMPING / 10;
    [bundle, cost, damping] = [next, nextCost, Math.max(damping / DAMPING_FALL, 1e-9)];
    if (settled) break;
  }
  return { ...bundle, cost: cost / Math.max(total, 1) };
}
