import { degreesBetween, type Point, transformPoint } from '@viewsphere/core';
import { invert3, multiply3 } from '@viewsphere/core/internal';
import { measurePoints, type PoseState, posesFromHomography, updatePose } from '@viewsphere/pose';
import type { Placement } from '../live-view.ts';
import { cameraOf, focalPrior, type Scene, startState } from './scene.ts';

/** A plane's second pose is ruled out once it fits this many times worse than the first, noise included. */
const CLEAR_RATIO = 3;
/** The corners, the middles of the sides and the centre of a square, in standard deviations. The corners come first. */
const GRID = [-1, -1, 1, -1, 1, 1, -1, 1, 0, -1, 1, 0, 0, 1, -1, 0, 0, 0].map((value) => value * Math.sqrt(1.5));

/** Nine places that are centred and spread as those of the `inliers` are. */
function summarise(places: readonly number[], inliers: readonly number[]): Point[] {
  const [x, y] = [0, 1].map((axis) => {
    let [total, squares] = [0, 0];
    for (const i of inliers) {
      total += places[2 * i + axis] / inliers.length;
      squares += places[2 * i + axis] ** 2 / inliers.length;
    }
    return { middle: total, spread: Math.sqrt(Math.max(0, squares - total * total)) };
  });
  return Array.from({ length: 9 }, (_, i) => [
    x.middle + x.spread * GRID[2 * i],
    y.middle + y.spread * GRID[2 * i + 1],
  ]);
}

/**
 * Updates a flat object's pose by a homography that was fitted to some of the `places`. A homography holds all that
 * its matches say about a plane, so nine points on it stand for them all.
 */
export function measurePlane(
  scene: Scene,
  { view, homography }: Placement,
  fit: { readonly places: readonly number[]; readonly inliers: readonly number[]; readonly noisePixels: number },
  predicted?: PoseState,
): PoseState | undefined {
  if (!view.plane) return undefined;
  const planeFromView = invert3(view.plane);
  const places = summarise(fit.places, fit.inliers);
  const onPlane = places.map((place) => transformPoint(planeFromView, place));
  const frameFromPlane = multiply3(homography, view.plane);
  if (![...frameFromPlane, ...onPlane.flat()].every(Number.isFinite)) return undefined;
  const camera = predicted?.camera ?? cameraOf(scene, view.object);
  const [first, second] = posesFromHomography(frameFromPlane, onPlane.slice(0, 4), camera);
  if (!first) return undefined;
  const minNoise = Math.max(0.02, fit.noisePixels * Math.sqrt(places.length / 2 / fit.inliers.length));
  const turnTo = ({ pose }: typeof first): number => degreesBetween(pose.rotation, (predicted ?? first).pose.rotation);
  const isOpen = second && second.errorPixels < CLEAR_RATIO * (first.errorPixels + minNoise);
  const { pose } = isOpen && turnTo(second) < turnTo(first) ? second : first;
  const measurement = measurePoints(
    onPlane.flatMap(([x, y]) => [x, y, 0]),
    places.flatMap((place) => transformPoint(homography, place)),
    { minNoise },
  );
  const prior = predicted ?? startState(scene, view.object, pose);
  return updatePose(prior, [measurement, focalPrior(scene, view.object)], {
    start: pose,
    maxIterations: predicted ? 2 : 8,
  });
}
