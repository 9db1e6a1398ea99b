import { groupBy, similarity } from '@viewsphere/core/internal';
import { detectKeypoints } from '@viewsphere/features';
import type { Picture } from '@viewsphere/features/internal';
import { CORNER_BORDER } from '@viewsphere/kernels';
import { LiveView } from '../live-view.ts';
import type { InstanceModel, LearntObject } from '../model/model.ts';
import { type Probe, TILT_COUNT, tiltedProbe } from './tilts.ts';
import { type Sighting, verifyView } from './verification.ts';
import { ViewClassifier } from './view-classifier.ts';

export interface Effort {
  readonly keypoints: number;
  readonly maxPixels: number;
  /** Going down the ranked views stops after this many in a row that are not there. */
  readonly misses: number;
}

/** A photo gets one chance, so it is searched harder than a frame of video. */
const PHOTO_EFFORT: Effort = { keypoints: 2000, maxPixels: 1_400_000, misses: 6 };
export const VIDEO_EFFORT: Effort = { keypoints: 1000, maxPixels: 600_000, misses: 2 };
/** An object seen in this many of its views, or in one with this much evidence, needs no more. */
const AMPLE_EVIDENCE = 50;
const VIEWS_PER_OBJECT = 2;
const UNLIKELY_MISSES = 2;
/** The more objects there are, the likelier one is to fit by chance. */
const CROWDING = 0.2;
/** The log-odds of a further view of an object that has been found. */
const KNOWN_ODDS = 5;

/** Below this evidence, a photo is also searched for steep views. */
const SURE_EVIDENCE = 4;

/** Finds a model's objects in a frame, knowing nothing of the frames before. */
export class Recogniser {
  readonly views: ReadonlyMap<LearntObject, LiveView[]>;
  readonly #all: LiveView[];
  readonly #classifier: ViewClassifier;

  constructor({ objects }: InstanceModel) {
    this.views = new Map(
      objects.map((object) => [object, object.views.map((_, index) => new LiveView(object, index))]),
    );
    this.#all = [...this.views.values()].flat();
    this.#classifier = new ViewClassifier(this.#all.map(({ learnt }) => learnt));
  }

  /** Searches the frame as it is, or at one of its tilts. `priors` are log-odds; −∞ passes an object over. */
  search(frame: Picture, effort: Effort, tilt?: number, priors?: ReadonlyMap<LearntObject, number>): Sighting[] {
    if (Math.min(frame.grey.width, frame.grey.height) <= 2 * CORNER_BORDER) return [];
    const { keypoints: count, maxPixels } = effort;
    const probe: Probe =
      tilt === undefined
        ? { keypoints: detectKeypoints(frame.grey, { count, maxPixels }), frameFromProbe: similarity(1) }
        : tiltedProbe(frame.grey, tilt % TILT_COUNT, count / 2, maxPixels);
    const sightings: Sighting[] = [];
    let misses = 0;
    for (const vote of this.#classifier.rank(probe.keypoints)) {
      const view = this.#all[vote.view];

      const prior = priors?.get(view.object) ?? 0;
      if (prior === -Infinity) continue;
      const earlier = sightings.filter((other) => other.view.object === view.object);
      if (earlier.length >= VIEWS_PER_OBJECT || earlier[0]?.evidence >= AMPLE_EVIDENCE) continue;
      const sighting = verifyView(view, probe, frame, prior - CROWDING * Math.log(this.views.size));
      if (sighting) sightings.push(sighting);
      misses = sighting ? 0 : misses + 1;
      // Views that the classifier thinks absent get fewer chances, and so do tilts.
      if (misses >= (vote.logRatio > 0 ? effort.misses : UNLIKELY_MISSES) / (tilt === undefined ? 1 : 2)) break;
    }
    return sightings;
  }

  /** Every sighting of one object at every tilt: the last resort for the pose of a solid seen far from its views. */
  searchThoroughly(frame: Picture, object: LearntObject): Sighting[] {
    const priors = new Map([...this.views.keys()].map((other) => [other, other === object ? KNOWN_ODDS : -Infinity]));
    return [undefined, ...Array(TILT_COUNT).keys()].flatMap((tilt) => this.search(frame, PHOTO_EFFORT, tilt, priors));
  }

  searchPhoto(frame: Picture): Sighting[] {
    if (this.views.size === 1) {
      // With nothing else to find, a sure sighting at a glance ends the search.
      const glance = this.search(frame, VIDEO_EFFORT);
      if (glance.some(({ evidence }) => evidence >= 3 * SURE_EVIDENCE)) return glance;
    }
    const sightings = this.search(frame, PHOTO_EFFORT);
    for (let tilt = 0; tilt < TILT_COUNT && !sightings.some(({ evidence }) => evidence >= SURE_EVIDENCE); tilt++) {
      sightings.push(...this.search(frame, PHOTO_EFFORT, tilt));
    }
    return sightings;
  }
}

/** Each object's sightings, with the best object and its best sighting first. */
export function groupByObject(sightings: readonly Sighting[]): Sighting[][] {
  const ranked = sightings.toSorted((a, b) => b.evidence - a.evidence);
  return [...groupBy(ranked, ({ view }) => view.object).values()];
}
