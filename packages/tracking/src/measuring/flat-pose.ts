import { type Camera, degreesBetween, type Matrix3, type Point, type Pose, transformPoint } from '@viewsphere/core';
import { invert3, mean, multiply3 } from '@viewsphere/core/internal';
import { type Measurement, type PoseState, posesFromHomography, squaredErrors, updatePose } from '@viewsphere/pose';
import { LEAST_NOISE_PIXELS } from '@viewsphere/pose/internal';
import type { Placement } from '../live-view.ts';
import { cameraOf, focalPrior, type Scene, startState } from './scene.ts';

/** A plane's second pose is ruled out once it fits this many times worse than the first, noise included. */
const CLEAR_RATIO = 3;
/** The corners of a square, the middles of its sides and its centre, with a standard deviation of 1. */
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
  return Array.from({ length: GRID.length / 2 }, (_, i) => [
    x.middle + x.spread * GRID[2 * i],
    y.middle + y.spread * GRID[2 * i + 1],
  ]);
}

/** The better of a plane's two poses or, where the homography leaves that open, the one nearer to the expected one. */
function choosePose(
  frameFromPlane: Matrix3,
  onPlane: readonly Point[],
  camera: Camera,
  noise: number,
  expected?: Pose,
): Pose | undefined {
  const [first, second] = posesFromHomography(frameFromPlane, onPlane.slice(0, 4), camera);
  if (!expected || !second || second.errorPixels >= CLEAR_RATIO * (first.errorPixels + noise)) return first?.pose;
  const turnTo = ({ pose }: typeof first): number => degreesBetween(pose.rotation, expected.rotation);
  return (turnTo(second) < turnTo(first) ? second : first).pose;
}

/**
 * Updates a flat object's pose by a homography that was fitted to some of the `places`. A homography holds all that
 * its matches say about a plane, so nine points on it stand for them all. `isContinued` says that the prediction
 * has lately been checked against the plane's other pose, so that the update can start from it.
 */
export function measurePlane(
  scene: Scene,
  { view, homography }: Placement,
  fit: { readonly places: readonly number[]; readonly inliers: readonly number[]; readonly noisePixels: number },
  predicted?: PoseState,
  isContinued = false,
): PoseState | undefined {
  if (!view.plane) return undefined;
  const planeFromView = invert3(view.plane);
  const places = summarise(fit.places, fit.inliers);
  const onPlane = places.map((place) => transformPoint(planeFromView, place));
  const frameFromPlane = multiply3(homography, view.plane);
  if (![...frameFromPlane, ...onPlane.flat()].every(Number.isFinite)) return undefined;
  const minNoise = Math.max(
    LEAST_NOISE_PIXELS / 2,
    fit.noisePixels * Math.sqrt(places.length / 2 / fit.inliers.length),
  );
  const pose =
    isContinued && predicted
      ? predicted.pose
      : choosePose(
          frameFromPlane,
          onPlane,
          predicted?.camera ?? cameraOf(scene, view.object),
          minNoise,
          predicted?.pose,
        );
  if (!pose) return undefined;
  const pixels = places.map((place) => transformPoint(homography, place));
  const [points, seen] = [onPlane.flatMap(([x, y]) => [x, y, 0]), pixels.flat()];
  // None of these points is an outlier, so all count alike. What no pose explains of them is taken as noise.
  const measurement: Measurement = (equations) => {
    const weight = 1 / Math.max(minNoise ** 2, mean(squaredErrors(equations, points, seen)) / 2);
    for (let i = 0; i < pixels.length; i++)
      equations.addPoint(onPlane[i][0], onPlane[i][1], 0, pixels[i][0], pixels[i][1], weight);
  };
  const prior = predicted ?? startState(scene, view.object, pose);
  return updatePose(prior, [measurement, focalPrior(scene, view.object)], {
    start: pose,
    maxIterations: predicted ? 2 : undefined,
  });
}
