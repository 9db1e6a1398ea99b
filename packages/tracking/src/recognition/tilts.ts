// A steep view squeezes the object along one axis. Squeezing the frame along the other undoes that, at a smaller size
// (the idea of ASIFT: Morel and Yu 2009). Learning covers mild tilts; these cover the rest and cost the model nothing.

import { type Box, boxAround, type Matrix3, type Size, transformPoint } from '@viewsphere/core';
import { boxCorners, multiply3, similarity } from '@viewsphere/core/internal';
import { createPyramid, detectKeypoints, type Keypoints, type Pyramid } from '@viewsphere/features';

export const TILT_COUNT = 4;
const SQUEEZE = 2;

/** Shrinks lengths along the direction `radians` by `squeeze`. */
export function tilt(squeeze: number, radians: number): Matrix3 {
  const along = multiply3([1 / squeeze, 0, 0, 0, 1, 0, 0, 0, 1], similarity(1, 0, 0, -radians));
  return multiply3(similarity(1, 0, 0, radians), along);
}

/** The box that a whole image covers once it is warped. */
export function warpedExtent({ width, height }: Size, warp: Matrix3): Box {
  return boxAround(boxCorners([0, 0, width, height]).map((corner) => transformPoint(warp, corner)));
}

/** Keypoints of the frame, or of a warp of it. */
export interface Probe {
  readonly keypoints: Keypoints;
  readonly frameFromProbe: Matrix3;
}

/** Looks at the frame squeezed along one of `TILT_COUNT` directions. */
export function tiltedProbe(frame: Pyramid, index: number, count: number, maxPixels: number): Probe {
  const radians = (Math.PI * index) / TILT_COUNT;
  // The rectangle around a turned frame is larger than the frame, and for a long thin one far larger.
  const corners = (Math.abs(Math.sin(2 * radians)) * (frame.width ** 2 + frame.height ** 2)) / 2;
  const area = frame.width * frame.height;
  const step = Math.max(
    1,
    Math.sqrt(Math.max(area / maxPixels, (area + corners) / SQUEEZE / Math.min(maxPixels, 2 * area))),
  );
  const squeeze = multiply3([1 / SQUEEZE, 0, 0, 0, 1, 0, 0, 0, 1], similarity(1 / step, 0, 0, -radians));
  const [left, top, width, height] = warpedExtent(frame, squeeze);
  const frameFromProbe = multiply3(similarity(step, 0, 0, radians), [SQUEEZE, 0, SQUEEZE * left, 0, 1, top, 0, 0, 1]);
  const image = frame.warp(frameFromProbe, { width: Math.ceil(width), height: Math.ceil(height) });
  return { keypoints: detectKeypoints(createPyramid(image), { count }), frameFromProbe };
}
