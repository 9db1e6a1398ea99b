import type { Pose } from '@viewsphere/core';
import { median } from '@viewsphere/core/internal';
import {
  estimateCameraPose,
  type Measurement,
  measurePoints,
  type PoseState,
  squaredErrors,
  updatePose,
} from '@viewsphere/pose';
import { MAX_SAMPLES, samplesFor } from '@viewsphere/pose/internal';
import type { LiveObject } from '../live-object.ts';
import type { LiveView } from '../live-view.ts';
import { MIN_MATCHES } from '../settings.ts';
import { excessOf, FIRM_SHARE, isFirm, isLocked, measureTwice, type PatchEffort, type PatchFit } from './patch-fit.ts';
import { cameraOf, focalPrior, type Scene, startState } from './scene.ts';
import { findSurfacePoints, type SurfaceMatches } from './surface-patches.ts';
import { liftPlace } from './view-patches.ts';

export interface SurfaceFit extends PatchFit {
  readonly state: PoseState;
  /** What the patches said, for a fit that adds other measurements. */
  readonly measurement: Measurement;
}

/** In video another frame will come, so only a pose that most matches agree on is sought. */
function samplesAt({ isTracking }: PatchEffort): number {
  return isTracking ? samplesFor(FIRM_SHARE, 3) : MAX_SAMPLES;
}

function pick(values: readonly number[], positions: readonly number[], length: number): number[] {
  const picked: number[] = [];
  for (const i of positions) for (let k = 0; k < length; k++) picked.push(values[length * i + k]);
  return picked;
}

function fitMatches(
  matches: SurfaceMatches,
  chosen: readonly number[],
  update: (measurement: Measurement) => PoseState,
): SurfaceFit {
  const { points, pixels, scales, shifts, tried } = matches;
  const measurement = measurePoints(pick(points, chosen, 3), pick(pixels, chosen, 2), {
    scales: pick(scales, chosen, 1),
  });
  const state = update(measurement);
  const errors = squaredErrors(state, points, pixels, scales);
  let [patches, moved, squares] = [0, 0, 0];
  for (let i = 0; i < errors.length; i++) {
    if (!(errors[i] < 1)) continue;
    patches++;
    moved += shifts[i];
    squares += errors[i] * scales[i] ** 2;
  }
  return { state, measurement, patches, tried, moved: moved / patches, noisePixels: Math.sqrt(squares / patches) };
}

function fitOnce(
  scene: Scene,
  object: LiveObject,
  predicted: PoseState,
  start: PoseState,
  effort: PatchEffort,
): SurfaceFit | undefined {
  const matches = findSurfacePoints(object, scene.picture.grey, start, effort);
  const { points, pixels, scales } = matches;
  if (scales.length < MIN_MATCHES) return undefined;
  if (effort.isTracking && excessOf({ patches: scales.length, tried: matches.tried }) <= 0) return undefined;
  const from = (pose: Pose) => (measurement: Measurement) =>
    updatePose(predicted, [measurement, focalPrior(scene, object)], { start: { pose, camera: start.camera } });
  const direct = fitMatches(matches, [...scales.keys()], from(start.pose));
  // Sampling gains nothing if most of the patches that were found fit already, or if all of them would be too few.
  if (isFirm({ ...direct, tried: scales.length }) || !isLocked({ ...direct, patches: scales.length })) return direct;
  if (effort.isTracking && isLocked(direct)) return direct;
  // Many of the patches are wrong, which a median does not survive.
  const options = { thresholdPixels: median(scales), maxIterations: samplesAt(effort), guess: direct.state.pose };
  const consensus = estimateCameraPose(points, pixels, start.camera, options);
  const sampled = consensus && fitMatches(matches, consensus.inliers, from(consensus.model));
  return sampled && sampled.patches > direct.patches ? sampled : direct;
}

/** Updates a solid's predicted pose by the patches that are found where `start` puts them. */
export function measureSurface(
  scene: Scene,
  object: LiveObject,
  predicted: PoseState,
  effort: PatchEffort,
  start = predicted,
): SurfaceFit | undefined {
  return measureTwice<SurfaceFit>(effort, (first) =>
    fitOnce(scene, object, predicted, first?.state ?? start, first ? { ...effort, octaves: 1 } : effort),
  );
}

/** A rough pose, from places of a solid view, in view units, that are seen at pixels. */
export function poseFromPlaces(
  scene: Scene,
  view: LiveView,
  places: readonly number[],
  pixels: readonly number[],
  thresholdPixels: number,
  effort: PatchEffort,
): PoseState | undefined {
  const [points, seen]: number[][] = [[], []];
  for (let at = 0; at < places.length; at += 2) {
    const point = liftPlace(view.patches, places[at], places[at + 1]);
    if (!point?.every(Number.isFinite)) continue;
    points.push(point[0], point[1], point[2]);
    seen.push(pixels[at], pixels[at + 1]);
  }
  if (seen.length < 2 * MIN_MATCHES) return undefined;
  const fit = estimateCameraPose(points, seen, cameraOf(scene, view.object), {
    thresholdPixels,
    maxIterations: samplesAt(effort),
  });
  return fit && fit.inliers.length >= MIN_MATCHES ? startState(scene, view.object, fit.model) : undefined;
}
