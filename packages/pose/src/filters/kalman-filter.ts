// A constant-velocity Kalman filter. Each value has a position and a velocity, driven by white-noise acceleration.
// All values share one noise model and are measured together, so they also share one 2×2 covariance.

import { InputError } from '@viewsphere/core';
import { checkFinite, checkPositive, withDefaults } from '@viewsphere/core/internal';

export interface KalmanOptions {
  /** The standard deviation of one measurement, in the values' own units. */
  readonly measurementNoise?: number;
  /** How far the velocity wanders in one second, in units a second. Lower is smoother, and trails more. */
  readonly velocityNoise?: number;
  /**
   * A measurement this many standard deviations from the prediction is taken as a real change of course, and the
   * filter catches up at once. `Infinity` gives the plain linear filter.
   */
  readonly manoeuvreSigmas?: number;
}

export const KALMAN_DEFAULTS: Required<KalmanOptions> = {
  measurementNoise: 1,
  velocityNoise: 30,
  manoeuvreSigmas: Infinity,
};

export interface KalmanFilter {
  /** Takes a measurement, and returns the filtered values. `noise` overrides `measurementNoise` for this one. */
  update(values: ArrayLike<number>, timeSeconds: number, noise?: number): number[];
  /** Where the values are expected at a time. It changes nothing. */
  predict(timeSeconds: number): number[];
}

/** The velocity starts at 0, this many measurement noises a second uncertain: as good as unknown. */
const UNKNOWN_SPEED = 1000;

/** Smooths any fixed number of values over time. Unwrap angles before passing them. */
export function createKalmanFilter(options?: KalmanOptions): KalmanFilter {
  const { measurementNoise, velocityNoise, manoeuvreSigmas } = withDefaults(KALMAN_DEFAULTS, options);
  checkPositive('measurementNoise', measurementNoise);
  checkPositive('velocityNoise', velocityNoise);
  if (manoeuvreSigmas !== Infinity) checkPositive('manoeuvreSigmas', manoeuvreSigmas);
  let positions: number[] = [];
  let velocities: number[] = [];
  let lastSeconds = -Infinity;
  let [positionVariance, covariance, velocityVariance] = [0, 0, 0];

  function predict(timeSeconds: number): number[] {
    checkFinite('the time', [timeSeconds]);
    return positions.map((position, i) => position + velocities[i] * (timeSeconds - lastSeconds));
  }

  function update(values: ArrayLike<number>, timeSeconds: number, noise = measurementNoise): number[] {
    checkFinite('the measurement', values);
    checkPositive('noise', noise);
    const expected = predict(timeSeconds);
    const dt = timeSeconds - lastSeconds;
    if (dt < 0) throw new InputError(`time went back from ${lastSeconds} to ${timeSeconds} seconds`);
    if (positions.length === 0) {
      positions = Array.from(values);
      velocities = positions.map(() => 0);
      [positionVariance, velocityVariance] = [noise ** 2, (UNKNOWN_SPEED * noise) ** 2];
      lastSeconds = timeSeconds;
      return positions.slice();
    }
    if (values.length !== positions.length) {
      throw new InputError(`this filter follows ${positions.length} values, not ${values.length}`);
    }
    const drift = velocityNoise ** 2 * dt;
    positionVariance += dt * (2 * covariance + dt * velocityVariance) + (drift * dt * dt) / 3;
    covariance += dt * velocityVariance + (drift * dt) / 2;
    velocityVariance += drift;

    const surprise = expected.reduce((total, value, i) => total + (values[i] - value) ** 2, 0) / values.length;
    const unexplained = surprise - manoeuvreSigmas ** 2 * (positionVariance + noise ** 2);
    if (unexplained > 0 && dt > 0) {
      // As if the velocity had jumped just after the last measurement.
      positionVariance += unexplained;
      covariance += unexplained / dt;
      velocityVariance += unexplained / dt ** 2;
    }
    const positionGain = positionVariance / (positionVariance + noise ** 2);
    const velocityGain = covariance / (positionVariance + noise ** 2);
    positions = expected.map((value, i) => value + positionGain * (values[i] - value));
    velocities = velocities.map((velocity, i) => velocity + velocityGain * (values[i] - expected[i]));
    velocityVariance -= velocityGain * covariance;
    covariance *= 1 - positionGain;
    positionVariance *= 1 - positionGain;
    lastSeconds = timeSeconds;
    return positions.slice();
  }

  return { update, predict };
}
