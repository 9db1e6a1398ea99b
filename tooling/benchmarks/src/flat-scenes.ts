import { type Matrix3, type Point, type Pose, transformPoint } from '@viewsphere/core';
import { multiply3, similarity, viewRotation } from '@viewsphere/core/internal';
import { homographyBetween } from '@viewsphere/pose';
import type { TargetPicture } from '@viewsphere/scenes';

export function poseOf(azimuthDegrees: number, rollRadians: number, translation: Pose['translation']): Pose {
  return { rotation: multiply3(similarity(1, 0, 0, rollRadians), viewRotation(azimuthDegrees, 0)), translation };
}

/** The true homography between two pictures of a poster. */
export function homographyOf(from: TargetPicture, to: TargetPicture): Matrix3 {
  return homographyBetween(from.outline, to.outline);
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

export function pointAt(points: ArrayLike<number>, index: number): Point {
  return [points[2 * index], points[2 * index + 1]];
}

const RIGHT_PIXELS = 4;

export function countRight(homography: Matrix3, matches: readonly (readonly [Point, Point])[]): number {
  return matches.filter(([from, to]) => distance(transformPoint(homography, from), to) < RIGHT_PIXELS).length;
}
