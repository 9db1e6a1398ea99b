// Bridges a gap that is too wide for matches. If the cameras placed so far lie on one circle, as on a turntable, a
// further view can differ from them in one angle only: the one at which all known points fall inside its mask.

import {
  type Camera,
  composePoses,
  type Image,
  invertPose,
  type Matrix3,
  type Pose,
  projectPoint,
  turnDegrees,
  type Vector3,
} from '@viewsphere/core';
import {
  IDENTITY_POSE,
  invert3,
  mean,
  multiply3,
  nullVector,
  RADIANS_PER_DEGREE,
  rotationAbout,
  scale3,
  thinOut,
  transformVector,
  transpose3,
} from '@viewsphere/core/internal';
import { SIGHTINGS, STRAY_SHARE } from './settings.ts';

/** A circle is believed from this many cameras that each turn about its axis, to within this angle. */
const MIN_CAMERAS = 4;
const AXIS_DEGREES = 3;
/** The angles that fit a mask must span no more than this, and all that are twice as far from them be ruled out. */
const MAX_SPAN_DEGREES = 8;
const DEGREES_A_TURN = 360;

export interface Turntable {
  readonly axis: Vector3;
  /** A point on the axis. */
  readonly centre: Vector3;
  /** One of the cameras that turn about it. */
  readonly pose: Pose;
}

/** Each rotation less their mean, and the mean of those differences squared. */
function scatterOf(rotations: readonly Matrix3[]): { offsets: Matrix3[]; scatter: Matrix3 } {
  const average = rotations[0].map((_, i) => mean(rotations.map((rotation) => rotation[i])));
  const offsets = rotations.map((rotation) => rotation.map((value, i) => value - average[i]));
  const products = offsets.map((offset) => multiply3(transpose3(offset), offset));
  return { offsets, scatter: average.map((_, i) => mean(products.map((product) => product[i]))) };
}

/** The direction that all these cameras see alike, and the point on it that they do. */
function fitAxis(poses: readonly Pose[]): Omit<Turntable, 'pose'> {
  const { offsets, scatter } = scatterOf(poses.map(({ rotation }) => rotation));
  const [x, y, z] = nullVector(scatter) ?? [0, 1, 0];
  const axis: Vector3 = [x, y, z];
  const pulls = offsets.map((offset, i) => transformVector(transpose3(offset), poses[i].translation));
  const pinned = scatter.map((value, i) => value + axis[Math.floor(i / 3)] * axis[i % 3]);
  return {
    axis,
    centre: transformVector(
      invert3(pinned),
      [0, 1, 2].map((k) => -mean(pulls.map((pull) => pull[k]))),
    ),
  };
}

/** The circle that most of the cameras lie on. A camera that was rolled in between is left out. */
export function findTurntable(poses: readonly Pose[]): Turntable | undefined {
  let circle: Pose[] = [];
  for (const [i, pose] of poses.entries()) {
    const { axis } = fitAxis([pose, poses[(i + 1) % poses.length]]);
    const seen = transformVector(pose.rotation, axis);
    const isAlike = ({ rotation }: Pose): boolean =>
      Math.hypot(...transformVector(rotation, axis).map((value, k) => value - seen[k])) <
      AXIS_DEGREES * RADIANS_PER_DEGREE;
    const alike = poses.filter(isAlike);
    if (alike.length > circle.length) circle = alike;
  }
  if (circle.length < Math.max(MIN_CAMERAS, poses.length / 2)) return undefined;
  const fit = fitAxis(circle);
  return fit.centre.every(Number.isFinite) ? { ...fit, pose: circle[0] } : undefined;
}

function turned({ axis, centre, pose }: Turntable, degrees: number): Pose {
  const rotation = rotationAbout(...scale3(scale3(axis, degrees), RADIANS_PER_DEGREE));
  const toCentre: Pose = { ...IDENTITY_POSE, translation: centre };
  return composePoses(pose, composePoses({ rotation, translation: centre }, invertPose(toCentre)));
}

/** For each whole degree, the share of the points that miss a view's mask. */
function sharesMissed(turntable: Turntable, points: readonly Vector3[], camera: Camera, mask: Image): number[] {
  const tested = thinOut(points, SIGHTINGS.fine);
  return Array.from({ length: DEGREES_A_TURN }, (_, degrees) => {
    const pose = turned(turntable, degrees);
    let inside = 0;
    for (const point of tested) {
      const pixel = projectPoint(camera, pose, point);
      if (
        pixel[0] > 0 &&
        pixel[0] < mask.width &&
        mask.data[Math.floor(pixel[1]) * mask.width + Math.floor(pixel[0])] > 128
      )
        inside++;
    }
    return 1 - inside / tested.length;
  });
}

/** The pose of a view on the turntable, and the span of angles that fit it; undefined if its mask does not fix one. */
export function turnByMask(
  turntable: Turntable,
  points: readonly Vector3[],
  camera: Camera,
  mask: Image,
): { pose: Pose; spanDegrees: number } | undefined {
  const missed = sharesMissed(turntable, points, camera, mask);
  const best = missed.indexOf(Math.min(...missed));
  const offsets = missed.map((_, degrees) => turnDegrees(best, degrees));
  const fitting = offsets.filter((_, degrees) => missed[degrees] <= missed[best] + STRAY_SHARE / 2);
  const spanDegrees = Math.max(...fitting) - Math.min(...fitting);
  const isAlone = offsets.every(
    (offset, degrees) => Math.abs(offset) < 2 * MAX_SPAN_DEGREES || missed[degrees] >= missed[best] + STRAY_SHARE,
  );
  if (missed[best] > STRAY_SHARE || spanDegrees > MAX_SPAN_DEGREES || !isAlone) return undefined;
  return { pose: turned(turntable, best + mean(fitting)), spanDegrees };
}

/** Poses at each half degree, up to a quarter turn from one, for a pair whose matches alone leave the turn vague. */
export function turnsFrom(turntable: Turntable, pose: Pose): Pose[] {
  return Array.from({ length: DEGREES_A_TURN }, (_, i) =>
    turned({ ...turntable, pose }, (i + 0.5) / 2 - DEGREES_A_TURN / 4),
  );
}
