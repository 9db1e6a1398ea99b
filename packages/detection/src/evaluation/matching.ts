import { type Box, boxOverlap, type Label, type Pose, turnDegrees } from '@viewsphere/core';
import { boxArea, checkFinite, intersectionArea } from '@viewsphere/core/internal';

/** The fields of a detection that are scored, so that any detector's results will do. */
export interface ScoredBox {
  readonly score: number;
  readonly box: Box;
  readonly viewpoint?: { readonly azimuth: number; readonly elevation?: number };
  readonly pose?: Pick<Pose, 'translation'>;
}

/** One photo's truth and results, for one class. */
export interface EvaluatedPhoto<Found extends ScoredBox = ScoredBox> {
  readonly labels: readonly Label[];
  readonly detections: readonly Found[];
}

export interface Match<Found extends ScoredBox = ScoredBox> {
  /** The photo's position in the list. */
  readonly photo: number;
  readonly detection: Found;
  /** The object that it found. A false alarm has none. */
  readonly label?: Label;
  /** In degrees, where the label has an azimuth. A detection without one is wrong by 180°. */
  readonly azimuthError?: number;
}

/** The share of a detection that must lie in an ignored region to be excused. A difficult object excuses only by overlap. */
const SHARE_IN_IGNORED = 0.5;

function azimuthErrorOf({ viewpoint }: ScoredBox, { azimuthDegrees }: Label): number | undefined {
  if (azimuthDegrees === undefined) return undefined;
  return viewpoint ? Math.abs(turnDegrees(azimuthDegrees, viewpoint.azimuth)) : 180;
}

/**
 * From the best score down, each detection takes the free object that it overlaps most. One that lies on an object
 * that does not count is neither right nor wrong, and is left out.
 */
export function matchDetections<Found extends ScoredBox>(
  photos: readonly EvaluatedPhoto<Found>[],
  counts: (label: Label) => boolean,
  minOverlap: number,
): Match<Found>[] {
  const matches = photos.flatMap(({ labels, detections }, photo) => {
    const free = new Set(labels.filter(counts));
    for (const { score, box, viewpoint } of detections)
      checkFinite('a detection', [score, ...box, viewpoint?.azimuth ?? 0]);
    return detections
      .toSorted((a, b) => b.score - a.score)
      .flatMap((detection): Match<Found>[] => {
        const overlapOf = ({ box }: Label): number => boxOverlap(box, detection.box);
        const under = labels
          .filter((label) => overlapOf(label) >= minOverlap)
          .sort((a, b) => overlapOf(b) - overlapOf(a));
        const label = under.find((candidate) => free.delete(candidate));
        if (label) return [{ photo, detection, label, azimuthError: azimuthErrorOf(detection, label) }];
        const covers = ({ ignored, difficult, box }: Label): boolean =>
          !!ignored && !difficult && intersectionArea(box, detection.box) >= SHARE_IN_IGNORED * boxArea(detection.box);
        return under.every(counts) && !labels.some(covers) ? [{ photo, detection }] : [];
      });
  });
  return matches.sort((a, b) => b.detection.score - a.detection.score);
}
