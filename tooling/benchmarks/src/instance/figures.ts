// Scores the tracker's results against a set's truth.

import { type Box, boxOverlap, degreesBetween, type Matrix3, transformPoint } from '@viewsphere/core';
import { boxCorners, mean, multiply3, quantile, transpose3 } from '@viewsphere/core/internal';
import type { TrackedObject } from '@viewsphere/tracking';
import { distance } from '../flat-scenes.ts';
import { RIGHT_OVERLAP } from '../reliability.ts';

const RIGHT_CORNER_PIXELS = 10;

/** A frame of video or a photo. Its `name` is null if it shows none of the objects. */
export interface Truth {
  readonly frame?: number;
  readonly image?: string;
  readonly name: string | null;
  readonly box?: Box;
  /** One for each copy. */
  readonly boxes?: readonly Box[];
  /** From the learnt picture of `size`, with each pixel's centre on whole numbers. */
  readonly homography?: Matrix3;
  readonly size?: readonly [number, number];
  readonly rotation?: Matrix3;
}

export interface Judged {
  readonly truth: Truth;
  /** The surest first. */
  readonly objects: readonly TrackedObject[];
}

export function isRight({ name, box, boxes, homography, size }: Truth, found: TrackedObject): boolean {
  if (found.name !== name) return false;
  if (!homography || !size)
    return (boxes ?? (box && [box]))?.some((each) => boxOverlap(each, found.box) >= RIGHT_OVERLAP) ?? true;
  const corners = boxCorners([-0.5, -0.5, ...size]).map((corner) => transformPoint(homography, corner));
  return mean(corners.map(([x, y], i) => distance([x + 0.5, y + 0.5], found.outline[i]))) <= RIGHT_CORNER_PIXELS;
}

function isSuccess({ truth, objects }: Judged): boolean {
  if (!truth.boxes) return objects.length > 0 && isRight(truth, objects[0]);
  const isFound = (box: Box): boolean => objects.some((found) => isRight({ name: truth.name, box }, found));
  return objects.length === truth.boxes.length && truth.boxes.every(isFound);
}

/** The error in the turn between two frames, which does not depend on the object's axes. Without both poses it is 180°. */
function turnError(a: Judged, b: Judged): number {
  const turn = (p?: Matrix3, q?: Matrix3) => p && q && multiply3(p, transpose3(q));
  const [found, right] = [
    turn(a.objects[0]?.pose?.rotation, b.objects[0]?.pose?.rotation),
    turn(a.truth.rotation, b.truth.rotation),
  ];
  return found && right ? degreesBetween(found, right) : 180;
}

const percent = (rows: readonly Judged[], test: (row: Judged) => boolean): number =>
  (100 * rows.filter(test).length) / rows.length;

/** A figure that the set does not allow is NaN. */
export function figuresOf(rows: readonly Judged[]) {
  const turned = rows.filter(({ truth }) => truth.rotation);
  const hasPose = ({ objects }: Judged): boolean => objects[0]?.pose !== undefined;
  const errors = turned.flatMap((row, i) => turned.slice(i + 1).map((other) => turnError(row, other)));
  const jumps = turned.slice(1).flatMap((row, i) => {
    const isNext = row.truth.frame !== undefined && row.truth.frame - 1 === turned[i].truth.frame;
    return isNext && hasPose(row) && hasPose(turned[i]) ? [turnError(row, turned[i])] : [];
  });
  return {
    success: percent(
      rows.filter(({ truth }) => truth.name !== null),
      isSuccess,
    ),
    precision: percent(
      rows.filter(({ objects }) => objects.length > 0),
      isSuccess,
    ),
    falseAlarms: percent(
      rows.filter(({ truth }) => truth.name === null),
      ({ objects }) => objects.length > 0,
    ),
    medianError: quantile(errors, 0.5),
    largestJump: quantile(jumps, 1),
    posed: percent(turned, hasPose),
  };
}
