import { type Box, boxOverlap, clipBox, type Size } from '@viewsphere/core';
import { boxArea, boxCentre, intersectionArea } from '@viewsphere/core/internal';
import type { ExplainedDetection } from '../detection.ts';
import { FIRST_REPORTED_FRAME, type Track } from './track.ts';

const SAME_OBJECT_OVERLAP = 0.3;
const LEAST_INSIDE = 0.7;
const LEAST_PART = 0.15;
/** A weaker detection keeps an object, but does not bring a lost one back. */
const LEAST_RETURNING_SCORE = 0.25;
/** A lost object is sought within this many of its radii, however uncertain its place, and at up to this zoom. */
const FARTHEST_RADII = 2;
const LARGEST_ZOOM = 1.6;

/** Above 0 if the box may be the track's object. */
function affinity({ pose }: Track, box: Box, image: Size): number {
  const expected = pose.expectedBox;
  const overlap = boxOverlap(expected, clipBox(box, image));
  if (overlap >= SAME_OBJECT_OVERLAP) return overlap;
  // Going behind something or coming out, an object is detected by the part that shows.
  const inside = intersectionArea(expected, box) / boxArea(box);
  if (pose.isEstablished && inside > LEAST_INSIDE && overlap > LEAST_PART) return SAME_OBJECT_OVERLAP * inside;
  if (pose.isHeld) return 0;
  const zoom = Math.abs(Math.log(boxArea(box) / boxArea(expected))) / 2;
  const [from, to] = [boxCentre(expected), boxCentre(box)];
  const radii = Math.hypot(to[0] - from[0], to[1] - from[1]) / (Math.hypot(expected[2], expected[3]) / 2);
  const reach = Math.min(FARTHEST_RADII, 2 * pose.spread);
  return zoom < Math.log(LARGEST_ZOOM) ? SAME_OBJECT_OVERLAP * (1 - radii / reach) : 0;
}

/**
 * Pairs detections with tracks of their class: by id where one is given, and otherwise the likeliest pair first. Scores
 * count, so that neither a stray detection nor a stray track takes an object's id.
 */
export function associate(
  tracks: readonly Track[],
  detections: readonly ExplainedDetection[],
  image: Size,
  areGiven: boolean,
): Map<ExplainedDetection, Track> {
  const pairs = detections.flatMap((found) =>
    tracks.flatMap((track) => {
      if (track.latest.class !== found.class || track.hasGivenId !== (found.id !== undefined)) return [];
      if (track.hasGivenId) return track.id === found.id ? { found, track, weight: 1 } : [];
      if (!areGiven && !track.pose.isHeld && found.score < Math.min(LEAST_RETURNING_SCORE, track.score / 2)) return [];
      const standing = track.score + (track.frames >= FIRST_REPORTED_FRAME ? 0.4 : 0.2);
      const weight = affinity(track, found.box, image) * (found.score + 0.2) * standing;
      return weight > 0 ? { found, track, weight } : [];
    }),
  );
  const paired = new Map<ExplainedDetection, Track>();
  const taken = new Set<Track>();
  for (const { found, track } of pairs.sort((a, b) => b.weight - a.weight)) {
    if (paired.has(found) || taken.has(track)) continue;
    paired.set(found, track);
    taken.add(track);
  }
  return paired;
}
