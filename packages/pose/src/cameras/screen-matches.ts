import type { Vectors } from '@viewsphere/core';
import { estimateHomography } from '../estimators/homography.ts';
import type { RansacOptions } from '../estimators/ransac.ts';

/** A homography's errors have two directions and come from both pictures, so its threshold is this many times wider. */
const PLANE_SLACK = 2.7;
/** Around a plane, a fundamental matrix is free to take in this many wrong matches, and this share of the rest. */
const FREE_MATCHES = 2;
const CHANCE_SHARE = 0.2;

/**
 * The matches that fit one rigid scene. These are the inliers of a fundamental matrix, `onLines`, unless nearly all of
 * them lie on one plane: the matrix is then degenerate, and the plane's own inliers are taken.
 */
export function screenMatches(
  from: ArrayLike<number> & Vectors,
  to: Vectors,
  onLines: readonly number[],
  { thresholdPixels, seed }: Required<RansacOptions>,
): readonly number[] {
  const options = { thresholdPixels: PLANE_SLACK * thresholdPixels, maxIterations: 30, seed };
  const onPlane = estimateHomography(from, to, options)?.inliers ?? [];
  const isFlat = onLines.length - onPlane.length <= FREE_MATCHES + CHANCE_SHARE * (from.length / 2 - onPlane.length);
  return isFlat ? onPlane : onLines;
}
