import type { Camera, Pose } from '@viewsphere/core';
import type { Measurement } from './pose-equations.ts';

/** The median of a two-dimensional normal error's square, in variances of one axis. */
const MEDIAN_SQUARE = 2 * Math.LN2;
/** Tukey's weight reaches 0 at this many standard deviations. */
const TUKEY_SIGMAS = 4.7;
/** Neighbouring points share their errors, so however many there are, they say as much as about this many. */
export const INDEPENDENT_POINTS = 30;
/** No match is more exact than this, however well it fits. */
export const LEAST_NOISE_PIXELS = 0.05;

export interface PointMeasurementOptions {
  /** For each point, how large its error is beside the others'. */
  readonly scales?: ArrayLike<number>;
  /** The least noise to believe, in pixels at a scale of 1. */
  readonly minNoise?: number;
}

/** Each point's squared reprojection error over its squared scale; Infinity behind the camera. */
export function squaredErrors(
  { pose: { rotation: r, translation: t }, camera }: { readonly pose: Pose; readonly camera: Camera },
  points: ArrayLike<number>,
  pixels: ArrayLike<number>,
  scales?: ArrayLike<number>,
): Float64Array {
  const errors = new Float64Array(pixels.length / 2);
  for (let i = 0; i < errors.length; i++) {
    const x = points[3 * i];
    const y = points[3 * i + 1];
    const z = points[3 * i + 2];
    const zoom = camera.focalPixels / (r[6] * x + r[7] * y + r[8] * z + t[2]);
    const dx = camera.centre[0] + zoom * (r[0] * x + r[1] * y + r[2] * z + t[0]) - pixels[2 * i];
    const dy = camera.centre[1] + zoom * (r[3] * x + r[4] * y + r[5] * z + t[1]) - pixels[2 * i + 1];
    errors[i] = zoom > 0 ? (dx * dx + dy * dy) / (scales ? scales[i] * scales[i] : 1) : Infinity;
  }
  return errors;
}

/**
 * Points of the object (x, y, z in turn) seen at pixels (x, y in turn), for `updatePose`. The noise is taken from the
 * fit's median error, and points far beyond it are ignored, so most must be right.
 */
export function measurePoints(
  points: ArrayLike<number>,
  pixels: ArrayLike<number>,
  { scales, minNoise = LEAST_NOISE_PIXELS }: PointMeasurementOptions = {},
): Measurement {
  return (equations) => {
    const errors = squaredErrors(equations, points, pixels, scales);
    const variance = Math.max(minNoise ** 2, errors.toSorted()[errors.length >> 1] / MEDIAN_SQUARE);
    const trust = Math.min(1, INDEPENDENT_POINTS / errors.length) / variance;
    for (let i = 0; i < errors.length; i++) {
      const inside = 1 - errors[i] / (TUKEY_SIGMAS ** 2 * variance);
      if (!(inside > 0)) continue;
      const weight = (trust * inside * inside) / (scales ? scales[i] * scales[i] : 1);
      equations.addPoint(points[3 * i], points[3 * i + 1], points[3 * i + 2], pixels[2 * i], pixels[2 * i + 1], weight);
    }
  };
}
