import { type Camera, type Pose, rayThrough, type Vector3 } from '@viewsphere/core';
import {
  addScaled3,
  cross3,
  dot3,
  invert3,
  mean,
  nearestRotation,
  quantile,
  scale3,
  transformVector,
  transpose3,
} from '@viewsphere/core/internal';
import type { StudiedView } from '../learning/learn-view.ts';
import { extentOf } from '../model/model.ts';

/** An object is flat if nine points in ten lie within this share of its width from one plane. */
const FLAT_THICKNESS = 0.015;

/** The normal of the plane that the points lie closest to, facing the camera, and their thickness about it. */
function fitPlane(points: readonly Vector3[]): { normal: Vector3; offset: number; thickness: number } {
  const centre = [0, 1, 2].map((axis) => mean(points.map((point) => point[axis])));
  const moment = (i: number, j: number): number =>
    mean(points.map((point) => (point[i] - centre[i]) * (point[j] - centre[j])));
  const adjugate = invert3(
    Array.from({ length: 9 }, (_, at) => moment(Math.floor(at / 3), at % 3)),
    1,
  );
  let normal: Vector3 = [0, 0, -1];
  for (let step = 0; step < 8; step++) {
    const [x, y, z] = transformVector(adjugate, normal);
    normal = [x / Math.hypot(x, y, z), y / Math.hypot(x, y, z), z / Math.hypot(x, y, z)];
  }
  const heights = points.map((point) => dot3(point, normal));
  const offset = quantile(heights, 0.5);
  return {
    normal,
    offset,
    thickness: quantile(
      heights.map((height) => Math.abs(height - offset)),
      0.9,
    ),
  };
}

/**
 * The object's frame in that of the first view's camera, and the width of that view's box. If the points lie in one
 * plane, the axes are that plane's.
 */
export function chooseFrame(
  { view }: StudiedView,
  camera: Camera,
  points: readonly Vector3[],
): { pose: Pose; width: number; isPlanar: boolean } {
  const [x, y, z] = [0, 1, 2].map((axis) => {
    const along = points.map((point) => point[axis]);
    return mean([quantile(along, 0.03), quantile(along, 0.97)]);
  });
  const [boxWidth] = extentOf(view.box);
  const width = (boxWidth * z) / camera.focalPixels;
  const { normal, offset, thickness } = fitPlane(points);
  if (!(thickness < FLAT_THICKNESS * width)) {
    return { pose: { rotation: [1, 0, 0, 0, -1, 0, 0, 0, -1], translation: [x, y, z] }, width, isPlanar: false };
  }
  const [left, middle, right] = [-0.5, 0, 0.5].map((side) => {
    const ray = rayThrough(camera, [side * boxWidth, 0]);
    return scale3(ray, offset / dot3(normal, ray));
  });
  const across = addScaled3(right, left, -1);
  const rotation = nearestRotation(transpose3([...across, ...cross3(normal, across), ...normal]));
  return { pose: { rotation, translation: middle }, width: Math.hypot(...across), isPlanar: true };
}
