// The ways to look at a frame for keypoints: whole, squeezed, or a tile at a time at full size.
// A steep view squeezes the object along one axis. Squeezing the frame along the other undoes that, at a smaller size
// (the idea of ASIFT: Morel and Yu 2009). Learning covers mild tilts; these cover the rest and cost the model nothing.

import { type Box, boxAround, type Matrix3, type Size, transformPoint } from '@viewsphere/core';
import { boxCorners, homographyJacobian, homographyZoom, multiply3, similarity } from '@viewsphere/core/internal';
import { createPyramid, detectKeypoints, type Keypoints, type Pyramid } from '@viewsphere/features';
import { CORNER_BORDER } from '@viewsphere/kernels';
import { extentOf, MAX_UNIT_PIXELS, MIN_UNIT_PIXELS } from '../model/model.ts';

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

export function wholeProbe(frame: Pyramid, count: number, maxPixels: number): Probe {
  return { keypoints: detectKeypoints(frame, { count, maxPixels }), frameFromProbe: similarity(1) };
}

/** Looks at the place where a view may be, turned and squeezed so that it shows as it was learnt. */
export function rectifiedProbe(frame: Pyramid, frameFromView: Matrix3, box: Box, count: number): Probe {
  const unit = Math.min(MAX_UNIT_PIXELS, homographyZoom(frameFromView, [0, 0]));
  const [width, height] = extentOf(box).map((side) => Math.ceil(side * unit) + 2 * CORNER_BORDER);
  // A few matches do not fix the perspective, so it is left out.
  const [a, b, c, d] = homographyJacobian(frameFromView, [0, 0]);
  const [x, y] = transformPoint(frameFromView, [0, 0]);
  const viewFromProbe = similarity(1 / unit, -width / 2 / unit, -height / 2 / unit);
  const frameFromProbe = multiply3([a, b, x, c, d, y, 0, 0, 1], viewFromProbe);
  return { keypoints: detectKeypoints(frame.warp(frameFromProbe, { width, height }), { count }), frameFromProbe };
}

/** Tiles overlap by this much, so that an object too small for the whole frame's probe lies within one. */
const TILE_OVERLAP_PIXELS = 2 * MIN_UNIT_PIXELS;

/** The tiles of about `maxPixels` that cover a frame; none if the whole frame's probe already sees it at full size. */
export function tilesOf({ width, height }: Size, maxPixels: number): Box[] {
  if (width * height <= maxPixels) return [];
  const [columns, rows] = [width, height].map((side) => Math.max(1, Math.round(side / Math.sqrt(maxPixels))));
  const span = (index: number, count: number, side: number): number[] => {
    const length = Math.min(side, Math.ceil((side + (count - 1) * TILE_OVERLAP_PIXELS) / count));
    return [Math.floor((index * (side - length)) / Math.max(1, count - 1)), length];
  };
  return Array.from({ length: columns * rows }, (_, i) => {
    const [[x, across], [y, down]] = [span(i % columns, columns, width), span(Math.floor(i / columns), rows, height)];
    return [x, y, across, down];
  });
}

export function tileProbe(frame: Pyramid, [x, y, width, height]: Box, count: number): Probe {
  const { data: source } = frame.octave(0);
  const data = new Uint8Array(width * height);
  for (let row = 0, at = y * frame.width + x; row < height; row++, at += frame.width)
    data.set(source.subarray(at, at + width), row * width);
  return { keypoints: detectKeypoints({ data, width, height }, { count }), frameFromProbe: similarity(1, x, y) };
}
