import type { Pose } from '@viewsphere/core';
import { nearestRotation } from '@viewsphere/core/internal';
import type { PackedPose } from '@viewsphere/kernels';

export function packPose({ rotation: r, translation: t }: Pose): PackedPose {
  return Float32Array.of(r[0], r[1], r[2], r[3], r[4], r[5], r[6], r[7], r[8], t[0], t[1], t[2]);
}

/** Single precision lets a rotation drift, so it is made true again. */
export function unpackPose(p: PackedPose): Pose {
  return {
    rotation: nearestRotation([p[0], p[1], p[2], p[3], p[4], p[5], p[6], p[7], p[8]]),
    translation: [p[9], p[10], p[11]],
  };
}

/** About how far the points of a mesh move in the image between two poses, in radii. */
export function radiiBetween(a: PackedPose, b: PackedPose): number {
  const nearer = a[11] / b[11];
  let squared = (a[9] - nearer * b[9]) ** 2 + (a[10] - nearer * b[10]) ** 2 + (1 - nearer) ** 2 / 2;
  for (let i = 0; i < 9; i++) squared += (a[i] - b[i]) ** 2 / 6;
  return Math.sqrt(squared);
}
