// The figures of PASCAL VOC 2010 (AP), of Xiang et al., WACV 2014 (AVP), and of López-Sastre et al., 2011 (MPPE).

import { boxOverlap, InputError, type Label } from '@viewsphere/core';
import { azimuthSector, checkPositive, mean, median, quantile, sum, withDefaults } from '@viewsphere/core/internal';
import { RIGHT_WITHIN_DEGREES } from '../detection.ts';
import { type EvaluatedPhoto, type Match, matchDetections, type ScoredBox } from './matching.ts';

/** `clear` objects are whole and unhidden; `tall` ones are at least 40 pixels high, however hidden. */
export type ObjectGroup = 'clear' | 'tall' | 'all';

export interface EvaluationOptions {
  /** Which objects count. Finding any other is neither right nor wrong. */
  readonly group?: ObjectGroup;
  /** The intersection over union at which a box is right. */
  readonly minOverlap?: number;
  /** The error up to which an azimuth is right. */
  readonly maxErrorDegrees?: number;
}

export const EVALUATION_DEFAULTS: Required<EvaluationOptions> = {
  group: 'clear',
  minOverlap: 0.5,
  maxErrorDegrees: RIGHT_WITHIN_DEGREES,
};

/** The results down to one score, as shares from 0 to 1. */
export interface CurvePoint {
  readonly score: number;
  readonly recall: number;
  readonly precision: number;
}

/** Rates are percentages and errors are degrees. A figure with nothing to be taken over is NaN. */
export interface Evaluation<Found extends ScoredBox = ScoredBox> {
  readonly objects: number;
  /** Average precision. */
  readonly ap: number;
  /** The same, where the azimuth must be right too. */
  readonly avp: number;
  readonly recall: number;
  /** From 0 to 1. This and the figures below are over the objects found. */
  readonly meanIou: number;
  /** The mean diagonal of the confusion matrix over 8 or 16 azimuth sectors. */
  readonly mppe8: number;
  readonly mppe16: number;
  /** Azimuths within `maxErrorDegrees`. */
  readonly within22: number;
  readonly medianError: number;
  readonly meanError: number;
  readonly medianElevationError: number;
  /** The error in the distance from the camera, in percent, where the label has a centre and the detection a pose. */
  readonly medianRangeError: number;
  readonly p90RangeError: number;
  readonly curve: readonly CurvePoint[];
  /** The curve under `avp`. */
  readonly viewpointCurve: readonly CurvePoint[];
  /** Counts, by true direction and then by reported direction. */
  readonly confusion: readonly (readonly number[])[];
  /** Best score first. */
  readonly matches: readonly Match<Found>[];
  readonly misses: readonly { readonly photo: number; readonly label: Label }[];
}

const TALL_PIXELS = 40;
const GROUPS: Readonly<Record<ObjectGroup, (label: Label) => boolean>> = {
  clear: ({ ignored, clear }) => !ignored && clear !== false,
  tall: ({ ignored, box }) => !ignored && box[3] >= TALL_PIXELS,
  all: ({ ignored }) => !ignored,
};

function curveOf(matches: readonly Match[], objects: number, isRight: (match: Match) => boolean): CurvePoint[] {
  let right = 0;
  return matches.map((match, rank) => {
    if (isRight(match)) right++;
    return { score: match.detection.score, recall: right / objects, precision: right / (rank + 1) };
  });
}

/** The area under the curve, with each precision raised to the best that comes after it. */
function averagePrecision(curve: readonly CurvePoint[], objects: number): number {
  let [area, best] = [0, 0];
  for (let i = curve.length - 1; i >= 0; i--) {
    best = Math.max(best, curve[i].precision);
    area += best * (curve[i].recall - (curve[i - 1]?.recall ?? 0));
  }
  return objects > 0 ? 100 * area : Number.NaN;
}

function confusionOf(matches: readonly Match[], sectors: number): number[][] {
  const counts = Array.from({ length: sectors }, () => Array<number>(sectors).fill(0));
  for (const { label, detection } of matches) {
    if (label?.azimuthDegrees === undefined || !detection.viewpoint) continue;
    counts[azimuthSector(label.azimuthDegrees, sectors)][azimuthSector(detection.viewpoint.azimuth, sectors)]++;
  }
  return counts;
}

const meanDiagonal = (confusion: readonly number[][]): number =>
  100 * mean(confusion.flatMap((row, sector) => (sum(row) > 0 ? row[sector] / sum(row) : [])));

/** Scores one class's detections against its labels. */
export function evaluateDetections<Found extends ScoredBox>(
  photos: readonly EvaluatedPhoto<Found>[],
  options?: EvaluationOptions,
): Evaluation<Found> {
  const { group, minOverlap, maxErrorDegrees } = withDefaults(EVALUATION_DEFAULTS, options);
  if (!Object.hasOwn(GROUPS, group)) throw new InputError(`group must be clear, tall or all, not ${group}`);
  checkPositive('minOverlap', minOverlap);
  checkPositive('maxErrorDegrees', maxErrorDegrees);
  const matches = matchDetections(photos, GROUPS[group], minOverlap);
  const found = photos.map(() => new Set<Label | undefined>());
  for (const { photo, label } of matches) found[photo].add(label);
  const counted = photos.flatMap(({ labels }, photo) =>
    labels.filter(GROUPS[group]).map((label) => ({ photo, label })),
  );
  const misses = counted.filter(({ photo, label }) => !found[photo].has(label));

  const objects = counted.length;
  const curve = curveOf(matches, objects, ({ label }) => !!label);
  const viewpointCurve = curveOf(
    matches,
    objects,
    ({ label, azimuthError = 0 }) => !!label && azimuthError <= maxErrorDegrees,
  );
  const errors = matches.flatMap(({ azimuthError }) => azimuthError ?? []);
  const elevationErrors = matches
    .map(({ label, detection }) => Math.abs(Number(detection.viewpoint?.elevation) - Number(label?.elevationDegrees)))
    .filter(Number.isFinite);
  const rangeErrors = matches.flatMap(({ label, detection: { pose } }) =>
    label?.centreMetres && pose
      ? 100 * Math.abs(Math.hypot(...pose.translation) / Math.hypot(...label.centreMetres) - 1)
      : [],
  );
  const confusion = confusionOf(matches, 8);
  return {
    objects,
    ap: averagePrecision(curve, objects),
    avp: averagePrecision(viewpointCurve, objects),
    recall: (100 * (objects - misses.length)) / objects,
    meanIou: mean(matches.flatMap(({ label, detection }) => (label ? boxOverlap(label.box, detection.box) : []))),
    mppe8: meanDiagonal(confusion),
    mppe16: meanDiagonal(confusionOf(matches, 16)),
    within22: 100 * mean(errors.map((error) => Number(error <= maxErrorDegrees))),
    medianError: median(errors),
    meanError: mean(errors),
    medianElevationError: median(elevationErrors),
    medianRangeError: median(rangeErrors),
    p90RangeError: quantile(rangeErrors, 0.9),
    curve,
    viewpointCurve,
    confusion,
    matches,
    misses,
  };
}
