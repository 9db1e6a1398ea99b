// What is common to fitting a homography and a pose to patches.

import { MIN_MATCHES } from '../settings.ts';

/** How many patches a frame of video tries. Some of a solid's are always hidden or turned away. */
export const FRAME_PATCHES = 100;
export const SOLID_PATCHES = 150;
/** Wrong patches agree by chance up to about this number, plus this share of those tried. */
const CHANCE_PATCHES = MIN_MATCHES + 1;
export const CHANCE_SHARE = 0.17;
/** With this share of its patches in place, a fit needs no other support. */
export const FIRM_SHARE = 0.6;

export interface PatchFit {
  /** How many patches fit, of those that were expected in the frame. */
  readonly patches: number;
  readonly tried: number;
  /** How far they lay from where they were expected, in their own pixels. */
  readonly moved: number;
  /** The error of one, in the frame's pixels. */
  readonly noisePixels: number;
}

export interface PatchEffort {
  readonly patches: number;
  /** Each doubles how far a patch is sought. */
  readonly octaves: number;
  /** The start comes from the frame before, so it is near, and the next frame will improve on any fit that holds. */
  readonly isTracking?: boolean;
}

/** How many more patches fit than chance explains. */
export function excessOf(fit: Pick<PatchFit, 'patches' | 'tried'> | undefined): number {
  return fit ? fit.patches - CHANCE_PATCHES - CHANCE_SHARE * fit.tried : -CHANCE_PATCHES;
}

export function isLocked<Fit extends PatchFit>(fit: Fit | undefined): fit is Fit {
  return excessOf(fit) > 0;
}

export function isFirm(fit: PatchFit | undefined): boolean {
  return isLocked(fit) && fit.patches >= FIRM_SHARE * fit.tried;
}

/** Measures again from the first answer if that had far to go, since the patches were then warped wrongly. */
export function measureTwice<Fit extends PatchFit>(
  { isTracking }: PatchEffort,
  measure: (first?: Fit) => Fit | undefined,
): Fit | undefined {
  const first = measure();
  if (!first || !(first.moved > 1)) return first;
  return isTracking && isLocked(first) ? first : measure(first);
}
