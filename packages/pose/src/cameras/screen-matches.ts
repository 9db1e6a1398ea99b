import type { Matrix3, Point } from '@viewsphere/core';
import { estimateFundamental } from '../estimators/fundamental.ts';
import { estimateHomography } from '../estimators/homography.ts';

const EPIPOLAR_PIXELS = 1.5;
const PLANE_PIXELS = 4;
/** Around a plane, a fundamental matrix is free to take in this many wrong matches, and this share of the rest. */
const FREE_MATCHES = 2;
const CHANCE_SHARE = 0.2;

interface Screened {
  /** The positions of the matches that fit one rigid scene. */
  readonly kept: readonly number[];
  readonly fundamental?: Matrix3;
  /** The share of the kept matches that one plane explains. */
  readonly planeShare: number;
}

export function screenMatches(from: readonly Point[], to: readonly Point[]): Screened {
  const rigid = estimateFundamental(from, to, { thresholdPixels: EPIPOLAR_PIXELS, maxIterations: 200 });
  const onLines = rigid?.inliers ?? [];
  const onPlane = estimateHomography(from, to, { thresholdPixels: PLANE_PIXELS, maxIterations: 30 })?.inliers ?? [];
  const isFlat = onLines.length - onPlane.length <= FREE_MATCHES + CHANCE_SHARE * (from.length - onPlane.length);
  const kept = isFlat ? onPlane : onLines;
  return { kept, fundamental: rigid?.model, planeShare: onPlane.length / kept.length };
}
