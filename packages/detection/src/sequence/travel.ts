// What an object's motion says of where its front is.

import type { Pose, Vector3 } from '@viewsphere/core';
import {
  addScaled3,
  dot3,
  RADIANS_PER_DEGREE,
  scale3,
  sigmoid,
  transformVector,
  transpose3,
  unit3,
} from '@viewsphere/core/internal';
import type { CameraMotion } from './camera-motion.ts';
import { type MotionFilter, rowOf, VELOCITY } from './motion-filter.ts';

const NOSE_FIRST =
  /(^|[^a-z])(car|van|suv|truck|lorry|bus|coach|taxi|vehicle|tractor|train|bicycle|(motor)?bike|cyclist|motorcycle|scooter|moped|(aero|air)?plane|aircraft|boat|ship|horse|cow|sheep|dog|cat|bird|fish|person|pedestrian)(e?s)?($|[^a-z])/i;

/** Whether a class's name is that of a vehicle or an animal. A chair goes any way that it is pushed. */
export const movesNoseFirst = (className: string): boolean => NOSE_FIRST.test(className);

export interface Travel {
  /** The turn of the azimuth that would put the nose along the travel, and its standard deviation. */
  readonly offsetDegrees: number;
  readonly spreadDegrees: number;
  /** The part of that which no better measurement would remove. */
  readonly slipDegrees: number;
  /** The chance that something this fast is backing up. */
  readonly reversing: number;
}

/** In radii a second. For a car, the first is walking pace, and few back up faster than the second. */
const LEAST_SPEED = 0.4;
const REVERSING_SPEED = 0.6;
const LEAST_REVERSING = 0.002;
/** A speed counts only by what it has beyond this many standard deviations. */
const DOUBT_SIGMAS = 1.5;
/** Wheels slip, and the shape is only the class's. Without the focal length, motion in depth has an unknown scale. */
const SLIP_DEGREES = 2;
const UNCALIBRATED_SPREAD_DEGREES = 15;
/** All that is known when only the motion along the line of sight can be trusted. */
const HALF_PLANE_SPREAD_DEGREES = 90;
/** A climb of one radius counts as going this many away. */
const CLIMB_AS_DISTANCE = 1.5;
/** Things are also carried, and go any way. */
const CARRIED_SHARE = 0.03;

/** The part of a velocity that the camera's own motion cannot have caused. */
function ownVelocity({ velocity, pose }: MotionFilter, { kind, forwards }: CameraMotion): Vector3 | undefined {
  if (kind === 'fixed') return velocity;
  // A pan looks like a step sideways before a far background, so nothing across the line of sight is certain.
  const sight = unit3(pose.translation);
  const receding = dot3(velocity, sight);
  // A camera that goes forwards nears all that stands still, and the cars that it overtakes. Only what pulls away counts.
  const isOwn = kind === 'turning' || (forwards * receding > 0 && forwards * velocity[2] > 0);
  return isOwn ? scale3(sight, receding) : undefined;
}

/**
 * Seen from above, what rises in the image is going away. The elevation is often underrated, and a small box's growth is
 * hard to measure, so a climb that a higher camera would explain is laid down on the ground.
 */
function levelled(velocity: Vector3, { rotation: r, translation }: Pose): Vector3 {
  const up: Vector3 = [r[1], r[4], r[7]];
  const away = unit3(addScaled3(translation, up, -dot3(translation, up)));
  const [climb, receding] = [dot3(velocity, up), dot3(velocity, away)];
  const isFromAbove = dot3(translation, up) < 0 || translation[1] > 0;
  if (!isFromAbove || !Number.isFinite(receding)) return velocity;
  return addScaled3(velocity, away, CLIMB_AS_DISTANCE * climb);
}

/** Undefined unless the object surely moves over the ground. */
export function travelOf(
  filter: MotionFilter,
  motion: CameraMotion,
  { isCalibrated, hasGround }: { readonly isCalibrated: boolean; readonly hasGround: boolean },
): Travel | undefined {
  const own = ownVelocity(filter, motion);
  if (!own) return undefined;
  const { rotation } = filter.pose;
  const [left, , ahead] = transformVector(
    transpose3(rotation),
    motion.kind === 'fixed' && !hasGround ? levelled(own, filter.pose) : own,
  );
  const speed = Math.hypot(left, ahead);
  if (speed < LEAST_SPEED) return undefined;
  const spreadAlong = (x: number, z: number): number =>
    Math.sqrt(filter.varianceOf(rowOf(VELOCITY, ...transformVector(rotation, [x / speed, 0, z / speed]))));
  const sureSpeed = speed - DOUBT_SIGMAS * spreadAlong(left, ahead);
  if (sureSpeed < LEAST_SPEED) return undefined;
  const measured = spreadAlong(ahead, -left) / speed / RADIANS_PER_DEGREE;
  const assumed =
    motion.kind !== 'fixed' ? HALF_PLANE_SPREAD_DEGREES : isCalibrated ? SLIP_DEGREES : UNCALIBRATED_SPREAD_DEGREES;
  return {
    offsetDegrees: -Math.atan2(left, ahead) / RADIANS_PER_DEGREE,
    spreadDegrees: Math.hypot(measured, assumed),
    slipDegrees: assumed,
    reversing: LEAST_REVERSING + sigmoid((-2 * (sureSpeed - LEAST_SPEED)) / REVERSING_SPEED),
  };
}

/** The likelihood of the travel for each offset of the azimuth. */
export function travelLikelihood({
  offsetDegrees,
  spreadDegrees,
  reversing,
}: Travel): (offsetDegrees: number) => number {
  // The belief only chooses between peaks, so this is broader than the measurement that the filter takes.
  const concentration = 1 / ((spreadDegrees + 10) * RADIANS_PER_DEGREE) ** 2;
  return (offset) => {
    const cos = Math.cos((offset - offsetDegrees) * RADIANS_PER_DEGREE);
    const forwards = sigmoid(12 * cos);
    const alongAxis = Math.exp(concentration * (Math.abs(cos) - 1)) + CARRIED_SHARE;
    return alongAxis * (forwards * (1 - reversing) + (1 - forwards) * reversing);
  };
}
