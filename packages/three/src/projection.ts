// The numbers that put a three.js camera where the real one was.
import { type Pose, type Size, toThreeMatrix } from '@viewsphere/core';

/** As CSS's `object-fit`: `cover` fills the view and crops the video, and `contain` shows all of it. */
export type Fit = 'cover' | 'contain';

/** The vertical angle of view at which a frame, taken with that focal length, fits the view. */
export function verticalViewDegrees(frame: Size, focalPixels: number, view: Size, fit: Fit): number {
  const zoom = (fit === 'cover' ? Math.max : Math.min)(view.width / frame.width, view.height / frame.height);
  return (Math.atan(view.height / 2 / (zoom * focalPixels)) * 360) / Math.PI;
}

/**
 * An anchor's matrix before the camera. Objects may come with different focal lengths, and there is only one camera, so
 * each is widened by `focalRatio`, its own focal length over the camera's. It then lands on exactly the same pixels.
 */
export function anchorMatrix(pose: Pose, focalRatio: number, isMirrored: boolean): number[] {
  const rowScales = [isMirrored ? -focalRatio : focalRatio, focalRatio, 1, 1];
  return toThreeMatrix(pose).map((value, i) => value * rowScales[i % 4]);
}

/** Clipping planes that suit objects at these distances, whatever their unit. */
export function clippingFor(distances: readonly number[]): { near: number; far: number } {
  return { near: Math.min(...distances) / 50, far: Math.max(...distances) * 100 };
}
