import type { Matrix3, Pose } from '@viewsphere/core';
import { homographyZoom, nearestRotation } from '@viewsphere/core/internal';
import { createKalmanFilter, homographyBetween, type KalmanFilter } from '@viewsphere/pose';
import type { Follower } from '../following/follower.ts';
import type { LiveView } from '../live-view.ts';

/** Next to no drift, so the filters lie still at rest; any real motion counts as a manoeuvre and is followed at once. */
const MANOEUVRE_SIGMAS = 1.5;
const DRIFT_PIXELS = 0.3;
const DRIFT_RADIANS = 0.005;
/** The noise of a corner: after alignment, in errors of one patch; after correlation alone, in view units. */
const ALIGNED_NOISE = 1;
const MIN_NOISE_PIXELS = 0.15;
const CORRELATED_NOISE_UNITS = 0.01;
const POSE_COAST_SECONDS = 0.15;
const ROTATION_NOISE_RADIANS = 0.003;
/** As a share of the distance. */
const TRANSLATION_NOISE = 0.001;

/** The filters of one followed object. */
export class Steadier {
  lastFlatPose: Pose | undefined;
  #posedSeconds = -Infinity;
  #outline: { view: LiveView; filter: KalmanFilter } | undefined;
  #rotation: KalmanFilter | undefined;
  #translation: KalmanFilter | undefined;

  /** The follower's homography, with its four corners filtered. */
  steadyHomography({ view, homography, alignment }: Follower, timeSeconds: number): Matrix3 {
    if (this.#outline?.view !== view) {
      this.#outline = {
        view,
        filter: createKalmanFilter({ velocityNoise: DRIFT_PIXELS, manoeuvreSigmas: MANOEUVRE_SIGMAS }),
      };
    }
    const noiseUnits = alignment ? ALIGNED_NOISE * alignment.errorUnits : CORRELATED_NOISE_UNITS;
    const noise = Math.max(MIN_NOISE_PIXELS, noiseUnits * homographyZoom(homography, [0, 0]));
    const values = this.#outline.filter.update(view.outline(homography).flat(), timeSeconds, noise);
    const steady = homographyBetween(
      view.corners,
      view.corners.map((_, i) => [values[2 * i], values[2 * i + 1]]),
    );
    return view.allows(steady) ? steady : homography;
  }

  /** A solid object's pose as the filters expect it, for a short while after it was last measured. */
  expectedPose(timeSeconds: number): Pose | undefined {
    if (!this.#rotation || !this.#translation || timeSeconds - this.#posedSeconds > POSE_COAST_SECONDS)
      return undefined;
    const [x, y, z] = this.#translation.predict(timeSeconds);
    return { rotation: nearestRotation(this.#rotation.predict(timeSeconds)), translation: [x, y, z] };
  }

  /** Rotation and translation are filtered apart, since one may be at rest while the other moves. */
  steadyPose({ rotation, translation }: Pose, timeSeconds: number): Pose {
    const distance = Math.hypot(...translation);
    if (!this.expectedPose(timeSeconds)) this.#rotation = this.#translation = undefined;
    this.#posedSeconds = timeSeconds;
    this.#rotation ??= createKalmanFilter({ velocityNoise: DRIFT_RADIANS, manoeuvreSigmas: MANOEUVRE_SIGMAS });
    this.#translation ??= createKalmanFilter({
      velocityNoise: DRIFT_RADIANS * distance,
      manoeuvreSigmas: MANOEUVRE_SIGMAS,
    });
    const [x, y, z] = this.#translation.update(translation, timeSeconds, TRANSLATION_NOISE * distance);
    return {
      rotation: nearestRotation(this.#rotation.update(rotation, timeSeconds, ROTATION_NOISE_RADIANS)),
      translation: [x, y, z],
    };
  }
}
