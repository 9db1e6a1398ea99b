// The focal lengths of just two cameras. When both point at one object, as they nearly always do, their matches fit a
// whole family of focal lengths, each with its own skewed shape (Sturm 2001). So the family is walked, and the member
// is taken that is likeliest given the matches, the usual lenses, and that two flat faces mostly meet at a right angle.

import { applyPose, type Point, type PosedCamera, type Vector3 } from '@viewsphere/core';
import { dot3, mean, RADIANS_PER_DEGREE, thinOut } from '@viewsphere/core/internal';
import { fitPlane } from '../algebra/plane.ts';
import type { Bundle, Landmark } from '../cameras/bundle.ts';
import { adjustBundle, BUNDLE_DEFAULTS } from '../cameras/bundle-adjustment.ts';
import { estimateHomography } from '../estimators/homography.ts';
import { INDEPENDENT_POINTS } from '../filters/point-measurement.ts';
import { LEAST_COST, MAX_SAMPLES, NOISE_PIXELS, ROUGH_ITERATIONS, SIGHTINGS } from './settings.ts';

/** The standard deviation of the log of a focal length, over all lenses. That of the ratio of two is half as large. */
export const FOCAL_SPREAD = 0.6;
/** Nothing is believed that lies more standard deviations off than this. */
const MAX_SIGMAS = 3;
/** How many times longer than the usual one a focal length may be. */
export const MAX_FOCAL_ZOOM = Math.exp(MAX_SIGMAS * FOCAL_SPREAD);
/** The walk takes steps of this size in the log of the focal length. */
const STEP = 0.04;
/** The standard deviation of a box's right angle, as its matches show it. */
const RIGHT_SPREAD_DEGREES = 0.6;
/** Twice the negative log-odds that one camera was zoomed in between. */
const ZOOMED_PENALTY = 4;
/** A face holds at least this share of the matches. */
const FACE_SHARE = 0.12;

/** The positions of the landmarks on each of the two largest planes. */
function findFaces(landmarks: readonly Landmark[]): number[][] {
  let left = [...landmarks.keys()];
  return [0, 1].map(() => {
    const [from, to] = [0, 1].map((camera) =>
      left.map((i) => landmarks[i].sightings.find((seen) => seen.camera === camera)?.pixel as Point),
    );
    const face =
      estimateHomography(from, to, { thresholdPixels: NOISE_PIXELS, maxIterations: MAX_SAMPLES })?.inliers.map(
        (i) => left[i],
      ) ?? [];
    left = left.filter((i) => !face.includes(i));
    return face;
  });
}

/** The bundle with longer lenses, each further away, so that the points stay about where they are in the pictures. */
function dolly({ cameras, landmarks }: Bundle, zoom: number): Bundle {
  const centre = [0, 1, 2].map((axis) => mean(landmarks.map(({ point }) => point[axis])));
  const moved = cameras.map((camera) => {
    const [x, y, z] = camera.pose.translation;
    const translation: Vector3 = [x, y, z + (zoom - 1) * applyPose(camera.pose, centre)[2]];
    return { ...camera, focalPixels: zoom * camera.focalPixels, pose: { ...camera.pose, translation } };
  });
  return { cameras: moved, landmarks };
}

/** Two cameras with their likeliest focal lengths. Those that they come with are taken as the usual ones. */
export function calibratePair(pair: Bundle): readonly PosedCamera[] {
  const landmarks = thinOut(pair.landmarks, SIGHTINGS.fine / 2);
  const faces = findFaces(landmarks);
  const [larger, smaller] = faces.map(({ length }) => length / landmarks.length);
  // One plane says nothing about the lenses.
  if (larger > 1 - FACE_SHARE) return pair.cameras;
  const isBox = larger + smaller > 1 - 2 * FACE_SHARE && smaller > FACE_SHARE;

  function penaltyOf({ cameras, landmarks: points, cost }: ReturnType<typeof adjustBundle>, isZoomed: boolean): number {
    const [first, second] = cameras.map(({ focalPixels }, i) => Math.log(focalPixels / pair.cameras[i].focalPixels));
    const [a, b] = isBox ? faces.map((face) => fitPlane(face.map((i) => points[i].point)).normal) : [];
    const skew = isBox
      ? (Math.asin(Math.min(1, Math.abs(dot3(a, b)))) / RADIANS_PER_DEGREE / RIGHT_SPREAD_DEGREES) ** 2
      : 0;
    const lenses = ((first + second) / 2 / FOCAL_SPREAD) ** 2 + ((2 * (first - second)) / FOCAL_SPREAD) ** 2;
    return (
      INDEPENDENT_POINTS * Math.log(cost + LEAST_COST) +
      lenses +
      (isZoomed ? ZOOMED_PENALTY : 0) +
      Math.min(skew, MAX_SIGMAS ** 2)
    );
  }

  const optionsFor = (isZoomed: boolean) => ({
    maxIterations: ROUGH_ITERATIONS,
    robustPixels: NOISE_PIXELS,
    adjustFocal: isZoomed,
    lenses: [-1, 0],
  });
  let best = { bundle: { ...pair, cost: Infinity }, isZoomed: false, penalty: Infinity };
  function walk(start: typeof best.bundle, isZoomed: boolean, step: number, limit: number): void {
    for (let bundle = start, walked = 0; walked < Math.abs(limit); walked += step) {
      const penalty = penaltyOf(bundle, isZoomed);
      if (penalty < best.penalty) best = { bundle, isZoomed, penalty };
      if (!bundle.cameras.every(({ focalPixels }) => Number.isFinite(Math.log(focalPixels)))) break;
      bundle = adjustBundle(dolly(bundle, Math.exp(Math.sign(limit) * step)), optionsFor(isZoomed));
    }
  }

  for (const isZoomed of [false, true]) {
    const start = adjustBundle(
      { cameras: pair.cameras, landmarks },
      { ...optionsFor(isZoomed), maxIterations: BUNDLE_DEFAULTS.maxIterations },
    );
    // A lens far shorter than the usual one is a fisheye, which no focal length describes.
    for (const reach of [-0.5, 1]) walk(start, isZoomed, STEP, reach * Math.log(MAX_FOCAL_ZOOM));
  }
  // One step skews a right angle by about a degree, so the best one's surroundings are walked more finely.
  const { bundle, isZoomed, penalty } = best;
  for (const limit of penalty < Infinity ? [-STEP, STEP] : []) walk(bundle, isZoomed, STEP / 4, limit);
  return best.bundle.cameras;
}
