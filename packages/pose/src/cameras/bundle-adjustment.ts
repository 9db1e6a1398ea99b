// Levenberg-Marquardt over cameras and points (Triggs et al. 2000).

import { InputError, type Vector3 } from '@viewsphere/core';
import { checkCamera, checkFinite, checkInteger, checkPositive, withDefaults } from '@viewsphere/core/internal';
import { withBundleSystem } from '@viewsphere/kernels';
import type { Bundle, BundleOptions } from './bundle.ts';
import { nudgePose } from './pose-steps.ts';

export const BUNDLE_DEFAULTS: Required<Omit<BundleOptions, 'lenses'>> = {
  maxIterations: 20,
  robustPixels: 1,
  adjustFocal: false,
};

const DAMPING_RISE = 6;
const DAMPING_FALL = 5;
const START_DAMPING = 1e-4;

function flatten({ cameras, landmarks }: Bundle) {
  const total = landmarks.reduce((count, { sightings }) => count + sightings.length, 0);
  const [points, sightings] = [new Float64Array(3 * landmarks.length), new Float64Array(3 * total)];
  const ends = new Int32Array(landmarks.length);
  for (let i = 0, at = 0; i < landmarks.length; i++) {
    for (let k = 0; k < 3; k++) points[3 * i + k] = landmarks[i].point[k];
    for (const { camera, pixel } of landmarks[i].sightings) {
      checkInteger("a sighting's camera", camera, 0, cameras.length - 1);
      sightings[at++] = camera;
      sightings[at++] = pixel[0];
      sightings[at++] = pixel[1];
    }
    ends[i] = at / 3;
  }
  checkFinite('a landmark', points);
  return { points, ends, sightings };
}

/**
 * Moves cameras and points until the points project onto their sightings. Nothing is held fixed, so the frame and the
 * scale may drift a little. `cost` is the mean robust loss of a sighting.
 *
 * @example
 * const { cameras, landmarks } = adjustBundle({ cameras: rough, landmarks: [{ point, sightings }] });
 */
export function adjustBundle(start: Bundle, options?: BundleOptions): Bundle & { readonly cost: number } {
  const { maxIterations, robustPixels, adjustFocal, lenses: given } = withDefaults(BUNDLE_DEFAULTS, options);
  checkInteger('maxIterations', maxIterations, 0);
  checkPositive('robustPixels', robustPixels);
  start.cameras.forEach(checkCamera);
  if (given && given.length !== start.cameras.length) throw new InputError('each camera needs one lens');
  const lenses = start.cameras.map((_, i) => (adjustFocal ? (given?.[i] ?? 0) : -1));
  const unknown = [...new Set(lenses)].filter((lens) => lens >= 0);
  const focalUnknowns = lenses.map((lens) => (lens >= 0 ? 6 * lenses.length + unknown.indexOf(lens) : -1));
  const problem = { ...flatten(start), focalUnknowns, robustPixels };
  return withBundleSystem(problem, (system) => {
    let { cameras } = start;
    let [cost, damping] = [system.cost(cameras, 'present'), START_DAMPING];
    for (let iteration = 0; iteration < maxIterations; iteration++) {
      const step = system.step(cameras, damping);
      const next =
        step &&
        cameras.map(({ pose, focalPixels, centre }, i) => ({
          pose: nudgePose(pose, step, 6 * i),
          focalPixels: focalPixels * (focalUnknowns[i] < 0 ? 1 : Math.exp(step[focalUnknowns[i]])),
          centre,
        }));
      const nextCost = next ? system.cost(next, 'tried') : Infinity;
      if (!next || !(nextCost < cost)) {
        damping *= DAMPING_RISE;
        continue;
      }
      system.accept();
      const settled = cost - nextCost < 1e-4 * cost && damping < START_DAMPING / 10;
      [cameras, cost, damping] = [next, nextCost, Math.max(damping / DAMPING_FALL, 1e-9)];
      if (settled) break;
    }
    const points = system.points();
    const landmarks = start.landmarks.map(({ sightings }, i) => {
      const point: Vector3 = [points[3 * i], points[3 * i + 1], points[3 * i + 2]];
      return { point, sightings };
    });
    return { cameras, landmarks, cost: cost / Math.max(problem.sightings.length / 3, 1) };
  });
}
