import type { Camera, Pose } from '@viewsphere/core';
import { multiply3, transpose3 } from '@viewsphere/core/internal';
import type { Measurement } from '@viewsphere/pose';
import type { Shape } from './shape.ts';
import { freeAxes } from './symmetric-pose.ts';

/** Far more than any image says of a turn, in 1 / radians². */
const NO_SPIN = 1e7;

/** Says that the pose is `fitted`, as firmly as `information` has it. A round part's spin is held where it is. */
export function measureFit(
  { symmetry }: Shape,
  fitted: Pose,
  { focalPixels }: Camera,
  information: Float64Array,
): Measurement {
  const hessian = information.slice();
  for (const axis of freeAxes(symmetry, fitted.rotation)) {
    for (let i = 0; i < 3; i++) for (let j = 0; j < 3; j++) hessian[6 * i + j] += NO_SPIN * axis[i] * axis[j];
  }
  return (equations) => {
    const m = multiply3(fitted.rotation, transpose3(equations.pose.rotation));
    const [from, to] = [equations.pose.translation, fitted.translation];
    const depth = (to[2] * equations.camera.focalPixels) / focalPixels;
    const step = [
      (m[7] - m[5]) / 2,
      (m[2] - m[6]) / 2,
      (m[3] - m[1]) / 2,
      to[0] - from[0],
      to[1] - from[1],
      depth - from[2],
    ];
    const gradient = new Float64Array(6);
    for (let i = 0; i < 6; i++) for (let j = 0; j < 6; j++) gradient[i] += hessian[6 * i + j] * step[j];
    equations.addSums(hessian, gradient);
  };
}
