import { type Camera, type Point, type Pose, rayThrough, type Vector3 } from '@viewsphere/core';
import {
  addScaled3,
  cross3,
  dot3,
  invert3,
  mean,
  median,
  nearestRotation,
  quantile,
  scale3,
  transformVector,
  transpose3,
  unit3,
} from '@viewsphere/core/internal';
import { AMPLE_MATCHES, fitPlane, STRAY_SHARE } from '@viewsphere/pose/internal';
import type { StudiedView } from '../learning/learn-view.ts';
import { extentOf, FLAT_UNITS } from '../model/model.ts';
import { rectangleInCamera } from './rectangle.ts';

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
    return mean([quantile(along, STRAY_SHARE), quantile(along, 1 - STRAY_SHARE)]);
  });
  const [boxWidth] = extentOf(view.box);
  const width = (boxWidth * z) / camera.focalPixels;
  const { normal, offset, thickness } = fitPlane(points);
  if (!(thickness < FLAT_UNITS * width)) {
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

/** The frame of a rectangle whose corners a camera sees, and its width. `points` are those that the camera sees too. */
export function frameOfRectangle(
  corners: readonly Point[],
  camera: Camera,
  points: readonly Vector3[],
): { pose: Pose; width: number } {
  const h = rectangleInCamera(corners, camera);
  const squareFromRay = invert3(h);
  const byDistance = points
    .map((point) => {
      const [x, y, w] = transformVector(squareFromRay, point);
      return { point, distance: Math.max(Math.abs(x / w), Math.abs(y / w)) };
    })
    .sort((a, b) => a.distance - b.distance);
  const inside = byDistance.filter(({ distance }) => distance < 0.5).map(({ point }) => point);
  let normal = unit3(cross3([h[0], h[3], h[6]], [h[1], h[4], h[7]]));
  let offset = median(byDistance.slice(0, AMPLE_MATCHES).map(({ point }) => dot3(normal, point)));
  // Clicked corners give the plane only roughly, so the points inside them do where there are enough.
  if (inside.length >= AMPLE_MATCHES) {
    const rough = fitPlane(inside);
    const near = inside.filter((point) => Math.abs(dot3(rough.normal, point) - rough.offset) <= rough.thickness);
    ({ normal, offset } = fitPlane(near));
  }
  const [a, b, c, d] = corners.map((corner) => {
    const ray = rayThrough(camera, corner);
    return scale3(ray, offset / dot3(normal, ray));
  });
  const halfSum = (p: Vector3, q: Vector3): Vector3 => scale3(addScaled3(p, q, 1), 0.5);
  const across = addScaled3(halfSum(b, c), halfSum(a, d), -1);
  const up = addScaled3(halfSum(a, b), halfSum(c, d), -1);
  const rotation = nearestRotation(transpose3([...across, ...up, ...scale3(normal, Math.hypot(...across))]));
  return { pose: { rotation, translation: halfSum(halfSum(a, c), halfSum(b, d)) }, width: Math.hypot(...across) };
}
