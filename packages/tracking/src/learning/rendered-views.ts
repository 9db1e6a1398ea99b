// Views whose cameras and depths are known exactly, as those of a textured mesh are. They need no linking.

import { createRandom, type Image, type Point, type PosedCamera, transformPoint, type Vector3 } from '@viewsphere/core';
import { addScaled3, cross3, dot3, invert3, unit3 } from '@viewsphere/core/internal';
import { moveCamera } from '../linking/cameras.ts';
import { decodePositions } from '../model/keypoint-coding.ts';
import { type LearntView, photoFromView, type Surface, viewFromRaster } from '../model/model.ts';
import { attachSurface, type SurfacePoint } from '../model/surface.ts';
import { PATCH_PIXELS } from '../settings.ts';
import { learnView } from './learn-view.ts';

/** A patch whose middle stands off its rim's plane by this share of its size lies across a step or a corner. */
const MAX_BULGE = 0.2;

export interface RenderedView {
  readonly image: Image;
  readonly camera: PosedCamera;
  /** For each pixel, the x, y and z of the surface that its centre sees, or NaN off the object. */
  readonly points: Float32Array;
}

function pointAt({ image: { width, height }, points }: RenderedView, [x, y]: Point): Vector3 {
  const [left, top] = [Math.floor(x - 0.5), Math.floor(y - 0.5)];
  if (left < 0 || top < 0 || left + 1 >= width || top + 1 >= height) return [Number.NaN, Number.NaN, Number.NaN];
  const [across, down] = [x - 0.5 - left, y - 0.5 - top];
  const blend = (at: number): number => points[at] + across * (points[at + 3] - points[at]);
  const value = (at: number): number => blend(at) + down * (blend(at + 3 * width) - blend(at));
  const at = 3 * (top * width + left);
  return [value(at), value(at + 1), value(at + 2)];
}

function surfaceOf(render: RenderedView, view: LearntView, camera: number): SurfacePoint[] {
  const toPhoto = photoFromView(view.box);
  const reach = (PATCH_PIXELS / 2) * viewFromRaster(view.box, view.thumbnail)[0] * toPhoto[0];
  const places = decodePositions(view.box, view.observations.positions);
  return Array.from({ length: places.length / 2 }).flatMap((_, i) => {
    const pixel: Point = [places[2 * i], places[2 * i + 1]];
    const [x, y] = transformPoint(toPhoto, pixel);
    const [point, left, right, top, bottom] = [
      [0, 0],
      [-1, 0],
      [1, 0],
      [0, -1],
      [0, 1],
    ].map(([dx, dy]) => pointAt(render, [x + reach * dx, y + reach * dy]));
    const [across, down] = [addScaled3(right, left, -1), addScaled3(bottom, top, -1)];
    const normal = unit3(cross3(down, across));
    const bulge = Math.max(...[left, top].map((rim) => Math.abs(dot3(normal, addScaled3(point, rim, -1)))));
    const [short, long] = [across, down].map((side) => Math.hypot(...side)).sort((a, b) => a - b);
    return bulge < MAX_BULGE * short && long < 3 * short ? [{ point, normal, sightings: [{ camera, pixel }] }] : [];
  });
}

export function learnRenderedViews(
  renders: readonly RenderedView[],
  { seed = 0 } = {},
): { views: LearntView[]; surface: Surface } {
  const views = renders.map(({ image, camera, points }, index) => {
    const { width, height } = image;
    const data = new Uint8Array(width * height).map((_, i) => (Number.isNaN(points[3 * i]) ? 0 : 255));
    const { view } = learnView({ image, mask: { data, width, height } }, createRandom(seed, index));
    const { focalPixels, centre, pose } = camera;
    return { ...view, camera: moveCamera({ focalPixels, centre, pose }, invert3(photoFromView(view.box))) };
  });
  return attachSurface(
    views,
    renders.flatMap((render, i) => surfaceOf(render, views[i], i)),
  );
}
