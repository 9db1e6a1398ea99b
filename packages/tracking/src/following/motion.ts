import { type Matrix3, type Point, transformPoint } from '@viewsphere/core';
import { multiply3, similarity } from '@viewsphere/core/internal';
import { COASTING } from './settings.ts';

/** An unseen object is taken to stop within about this long, which errs less than keeping its speed. */
const SLOWING_SECONDS = COASTING.seconds / 2;

/** Where an object was last placed and how fast it was going, to say where to look next. */
export interface Motion {
  readonly homography: Matrix3;
  readonly timeSeconds: number;
  /** In pixels a second. */
  readonly velocity: Point;
}

export function atRest(homography: Matrix3, timeSeconds: number): Motion {
  return { homography, timeSeconds, velocity: [0, 0] };
}

export function movedTo(last: Motion, homography: Matrix3, timeSeconds: number): Motion {
  const elapsed = timeSeconds - last.timeSeconds;
  if (elapsed === 0) return { ...last, homography };
  const [from, to] = [transformPoint(last.homography, [0, 0]), transformPoint(homography, [0, 0])];
  const speed = (axis: number): number => (to[axis] - from[axis]) / elapsed;
  return { homography, timeSeconds, velocity: [speed(0), speed(1)] };
}

export function expectedAt({ homography, timeSeconds, velocity }: Motion, nowSeconds: number): Matrix3 {
  const ahead = SLOWING_SECONDS * Math.tanh((nowSeconds - timeSeconds) / SLOWING_SECONDS);
  return multiply3(similarity(1, velocity[0] * ahead, velocity[1] * ahead), homography);
}
