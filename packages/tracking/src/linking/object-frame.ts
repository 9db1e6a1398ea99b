import type { Camera, Pose, Vector3 } from '@viewsphere/core';
import { invert3, mean, nearestRotation, quantile, transformVector, transpose3 } from '@viewsphere/core/internal';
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
  const heights = points.map(([x, y, z]) => x * normal[0] + y * normal[1] + z * normal[2]);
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

/** The object's frame in that of the first view's camera, and the width of that view's box. */
export interface ObjectFrame {
  readonly pose: Pose;
  readonly width: number;
}

export function solidFrame({ view }: StudiedView, camera: Camera, points: readonly Vector3[]): ObjectFrame {
  const middle = (axis: number): number => {
    const along = points.map((point) => point[axis]);
    return mean([quantile(along, 0.03), quantile(along, 0.97)]);
  };
  return {
    pose: { rotation: [1, 0, 0, 0, -1, 0, 0, 0, -1], translation: [middle(0), middle(1), middle(2)] },
    width: (extentOf(view.box)[0] * middle(2)) / camera.focalPixels,
  };
}

/** Undefined unless the points lie in one plane. */
export function flatFrame(first: StudiedView, camera: Camera, points: readonly Vector3[]): ObjectFrame | undefined {
  const { normal, offset, thickness } = fitPlane(points);
  if (!(thickness < FLAT_THICKNESS * solidFrame(first, camera, points).width)) return undefined;
  const onPlane = (x: number): Vector3 => {
    const [u, v] = [(x - camera.centre[0]) / camera.focalPixels, -camera.centre[1] / camera.focalPixels];
    const depth = offset / (normal[0] * u + normal[1] * v + normal[2]);
    return [u * depth, v * depth, depth];
  };
  const [left, right] = [-0.5, 0.5].map((side) => onPlane(side * extentOf(first.view.box)[0]));
  const [x, y, z] = right.map((value, i) => value - left[i]);
  const [a, b, c] = normal;
  const rotation = nearestRotation(transpose3([x, y, z, b * z - c * y, c * x - a * z, a * y - b * x, a, b, c]));
  return { pose: { rotation, translation: onPlane(0) }, width: Math.hypot(x, y, z) };
}
