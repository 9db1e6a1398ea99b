// Scores poses of meshes against a set's truth.

import { degreesBetween, type Pose, projectPoint } from '@viewsphere/core';
import { mean, median } from '@viewsphere/core/internal';
import type { TrackedObject } from '@viewsphere/tracking';
import { distance } from '../flat-scenes.ts';
import type { readTruth, TrueFrame } from './pose-sets.ts';

export interface PosedFrame {
  readonly truth: TrueFrame;
  /** The surest first. */
  readonly objects: readonly TrackedObject[];
}

const percent = (flags: readonly boolean[]): number => 100 * mean(flags.map(Number));

/** An object's error is the mean distance in the image between its points at the two poses. */
export function poseFigures({ camera, points }: ReturnType<typeof readTruth>, frames: readonly PosedFrame[]) {
  const pixelsOff = (flat: readonly number[], poses: readonly Pose[]): number =>
    mean(
      Array.from({ length: flat.length / 3 }, (_, i) => {
        const [a, b] = poses.map((pose) => projectPoint(camera, pose, [flat[3 * i], flat[3 * i + 1], flat[3 * i + 2]]));
        return distance(a, b);
      }),
    );
  const rows = frames.flatMap(({ truth, objects }) =>
    truth.poses.map((known) => {
      const pose = objects.find(({ name }) => name === known.name)?.pose;
      return {
        visible: known.visible ?? 1,
        pixels: pose ? pixelsOff(points[known.name], [pose, known]) : Infinity,
        degrees: pose ? degreesBetween(pose.rotation, known.rotation) : Infinity,
      };
    }),
  );
  const within = (share: number): number =>
    percent(rows.filter(({ visible }) => visible >= share).map(({ pixels }) => pixels <= 5));
  const reported = rows.filter(({ degrees }) => degrees < Infinity);
  return {
    'Within 5 px, %': within(0.9),
    '… half hidden too, %': within(0.5),
    'Wrong, %': percent(reported.map(({ pixels }) => pixels > 20)),
    'Median error, °': median(reported.map(({ degrees }) => degrees)),
  };
}
