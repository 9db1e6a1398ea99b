import { applyPose, type Pose, type Vector3 } from '@viewsphere/core';
import { dot3, RADIANS_PER_DEGREE, transformVector, transpose3 } from '@viewsphere/core/internal';

/** The angle between two cameras as seen from a point. A roll or a pan gives none. */
export function parallaxDegrees(point: Vector3, ...poses: [Pose, Pose]): number {
  const [a, b] = poses.map((pose) => transformVector(transpose3(pose.rotation), applyPose(pose, point)));
  return Math.acos(Math.min(1, dot3(a, b) / Math.sqrt(dot3(a, a) * dot3(b, b)))) / RADIANS_PER_DEGREE;
}
