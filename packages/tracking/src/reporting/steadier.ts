// The pose filter must allow for any motion, so that patches are sought in the right place. What is reported passes
// through these filters too, which lie still at rest and take anything beyond the noise as a manoeuvre, to be followed at once.

import type { Camera, Point, Pose } from '@viewsphere/core';
import { homographyZoom, nearestRotation } from '@viewsphere/core/internal';
import { CELL_PIXELS } from '@viewsphere/kernels';
import { createKalmanFilter, type KalmanFilter, type PoseState, poseSpread } from '@viewsphere/pose';
import type { LiveView } from '../live-view.ts';
import { FINE } from '../measuring/template.ts';
import type { ViewSighting } from '../sighting.ts';

const MANOEUVRE_SIGMAS = 1.5;
/** How far a velocity wanders in a second: of a corner in pixels, and of a pose in radians and radii. */
const DRIFT_PIXELS = 0.3;
const DRIFT_RADIANS = 0.005;
const MIN_NOISE_PIXELS = 0.15;
/** A corner that only correlation placed errs by about one pixel of a template, in view units. */
const CORRELATED_NOISE_UNITS = 1 / (FINE * CELL_PIXELS);
/** An outline slower than this is at rest. */
const STILL_PIXELS_PER_SECOND = 2;
/** However uncertain a pose is, it is smoothed by no more than this, since in motion that shows as lag. */
const MAX_NOISE_RADIANS = { still: 0.004, moving: 0.0003, unknown: 0.001 };

const createFilter = (velocityNoise: number): KalmanFilter =>
  createKalmanFilter({ velocityNoise, manoeuvreSigmas: MANOEUVRE_SIGMAS });

/** The filters of one track. */
export class Steadier {
  #outline: { view: LiveView; filter: KalmanFilter } | undefined;
  #motion: keyof typeof MAX_NOISE_RADIANS = 'unknown';
  /** Rotation, direction and distance are filtered apart, since one may be at rest while another moves. */
  readonly #filters = [0, 1, 2].map(() => createFilter(DRIFT_RADIANS));

  outline({ look: { view, homography }, fit }: ViewSighting, timeSeconds: number): Point[] {
    if (this.#outline?.view !== view) this.#outline = { view, filter: createFilter(DRIFT_PIXELS) };
    const noise = fit?.noisePixels ?? CORRELATED_NOISE_UNITS * homographyZoom(homography, [0, 0]);
    const corners = view.outline(homography).flat();
    const values = this.#outline.filter.update(corners, timeSeconds, Math.max(MIN_NOISE_PIXELS, noise));
    const speeds = this.#outline.filter.predict(timeSeconds + 1).map((later, i) => Math.abs(later - values[i]));
    this.#motion = Math.max(...speeds) < STILL_PIXELS_PER_SECOND ? 'still' : 'moving';
    return view.corners.map((_, i) => [values[2 * i], values[2 * i + 1]]);
  }

  /** Call `outline` first, where there is one. */
  pose(state: PoseState): { pose: Pose; camera: Camera } {
    const { pose, camera, timeSeconds, settings } = state;
    const [turn, place, size] = this.#filters;
    const noise = Math.min(MAX_NOISE_RADIANS[this.#motion], poseSpread(state).radians / 2);
    const rotation = nearestRotation(turn.update(pose.rotation, timeSeconds, noise));
    const [x, y, z] = pose.translation;
    const across = place.update([x / settings.radius, y / settings.radius], timeSeconds, noise / 4);
    // The size in the frame stays as it is while the focal length is being estimated.
    const [depth] = size.update([Math.log(Math.abs(z) / camera.focalPixels || 1)], timeSeconds, noise / 4);
    const away = Math.sign(z) * Math.exp(depth) * camera.focalPixels;
    return {
      pose: { rotation, translation: [across[0] * settings.radius, across[1] * settings.radius, away] },
      camera,
    };
  }
}
