import {
  type ClassModel,
  createDetector,
  createSequenceFilter,
  type Detection,
  type Detector,
} from '@viewsphere/detection';
import { takePixels } from '@viewsphere/web/internal';
import type { Picture } from '../media/photo.ts';

export interface ClassSearch {
  readonly detector: Detector;
  /** Frames are filtered over time, as in the command. Seeking back starts afresh. */
  find(picture: Picture): Detection[];
}

export function createClassSearch(model: ClassModel): ClassSearch {
  // The page filters by score, so that its slider needs no new search.
  const detector = createDetector(model, { threshold: 0 });
  let filter = createSequenceFilter(model);
  let lastSeconds = -Infinity;
  function find(picture: Picture): Detection[] {
    const { timeSeconds } = picture;
    if (timeSeconds === undefined) return detector.detect(takePixels(picture), picture);
    if (timeSeconds <= lastSeconds) filter = createSequenceFilter(model);
    lastSeconds = timeSeconds;
    return filter.update(detector.explain(takePixels(picture)).detections, { ...picture, timeSeconds });
  }
  return { detector, find };
}
