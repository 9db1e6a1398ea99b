// A symmetric part has many poses that look alike. These choose among them, so that it neither jumps nor spins.

import { degreesBetween, type Matrix3, type Pose, type Vector3 } from '@viewsphere/core';
import {
  addScaled3,
  argMax,
  dot,
  dot3,
  IDENTITY_POSE,
  multiply3,
  rotationAbout,
  scale3,
  transformVector,
  transpose3,
} from '@viewsphere/core/internal';
import type { Symmetry } from '@viewsphere/geometry/internal';

/** Above the 120 turns of a gear with 60 teeth that can be flipped. */
const MOST_TURNS = 256;

/** Every turn that the axes of finite order make together. */
function listTurns({ axes }: Symmetry): Matrix3[] {
  const steps = axes
    .filter(({ order }) => order > 0)
    .map(({ direction, order }) => rotationAbout(...scale3(direction, (2 * Math.PI) / order)));
  const turns = [IDENTITY_POSE.rotation];
  for (let i = 0; i < turns.length && turns.length < MOST_TURNS; i++) {
    for (const step of steps) {
      const next = multiply3(turns[i], step);
      if (turns.every((turn) => degreesBetween(turn, next) > 2)) turns.push(next);
    }
  }
  return turns;
}

/** The spin about an axis of the mesh that brings a rotation nearest to another. */
function spinTowards(rotation: Matrix3, target: Matrix3, axis: Vector3): Matrix3 {
  const m = multiply3(transpose3(rotation), target);
  const sine = dot3(axis, [m[7] - m[5], m[2] - m[6], m[3] - m[1]]);
  const cosine = m[0] + m[4] + m[8] - dot3(axis, transformVector(m, axis));
  return multiply3(rotation, rotationAbout(...scale3(axis, Math.atan2(sine, cosine))));
}

const knownTurns = new WeakMap<Symmetry, Matrix3[]>();

/** Of the poses that look like `pose`, the one whose rotation is nearest to `target`. */
export function nearestAlike(symmetry: Symmetry, pose: Pose, target: Matrix3): Pose {
  if (symmetry.axes.length === 0) return pose;
  const turns = knownTurns.get(symmetry) ?? listTurns(symmetry);
  knownTurns.set(symmetry, turns);
  const free = symmetry.axes.filter(({ order }) => order === 0);
  const rotations = turns
    .map((turn) => multiply3(pose.rotation, turn))
    .map((turned) => (free.length === 1 ? spinTowards(turned, target, free[0].direction) : turned));
  // With two free axes it is a ball.
  const rotation = free.length > 1 ? target : rotations[argMax(rotations.map((turned) => dot(turned, target)))];
  const [before, after] = [pose.rotation, rotation].map((turned) => transformVector(turned, symmetry.pivot));
  return { rotation, translation: addScaled3(addScaled3(pose.translation, before, 1), after, -1) };
}

/** The axes, in the camera's frame, about which the part can spin unseen. */
export function freeAxes({ axes }: Symmetry, rotation: Matrix3): Vector3[] {
  const free = axes.filter(({ order }) => order === 0);
  if (free.length < 2) return free.map(({ direction }) => transformVector(rotation, direction));
  return [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ];
}
