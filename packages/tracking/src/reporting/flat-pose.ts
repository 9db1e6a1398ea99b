import { type Camera, degreesBetween, type Matrix3, type Pose, transformPoint } from '@viewsphere/core';
import { invert3, multiply3 } from '@viewsphere/core/internal';
import { posesFromHomography } from '@viewsphere/pose';
import type { LiveView } from '../live-view.ts';

/** The second solution is ruled out once it misses the corners by this much more than the first, in ratio and pixels. */
const CLEAR_RATIO = 3;
const CLEAR_PIXELS = 0.5;

/** Of a plane's two poses, the one that fits clearly better, or else the one nearer the last. */
export function flatPose(
  view: LiveView,
  plane: Matrix3,
  frameFromView: Matrix3,
  camera: Camera,
  last?: Pose,
): Pose | undefined {
  const planeFromView = invert3(plane);
  const corners = view.corners.map((corner) => transformPoint(planeFromView, corner));
  const [first, second] = posesFromHomography(multiply3(frameFromView, plane), corners, camera);
  if (!second || !last || second.errorPixels > CLEAR_RATIO * first.errorPixels + CLEAR_PIXELS) return first?.pose;
  return degreesBetween(second.pose.rotation, last.rotation) < degreesBetween(first.pose.rotation, last.rotation)
    ? second.pose
    : first.pose;
}
