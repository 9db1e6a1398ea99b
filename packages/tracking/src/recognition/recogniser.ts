import { type Point, transformPoint } from '@viewsphere/core';
import { invert3 } from '@viewsphere/core/internal';
import type { LiveObject } from '../live-object.ts';
import type { LiveView } from '../live-view.ts';
import { isFirm } from '../measuring/patch-fit.ts';
import type { Scene } from '../measuring/scene.ts';
import { FEW_VIEWS } from '../settings.ts';
import { outlineOf, type Sighting, type ViewSighting } from '../sighting.ts';
import type { Probe } from './probes.ts';
import { inSamePlace } from './rivals.ts';
import { type Candidate, SURE_EVIDENCE, verifyView } from './verification.ts';
import { ViewClassifier } from './view-classifier.ts';
import { rangesAtRoll, type SortedKeypoints, sortKeypoints } from './view-matching.ts';

const VIEWS_PER_OBJECT = 3;
/** The more views there are, the likelier one is to fit by chance. */
const CROWDING = 0.17;

export interface Search {
  /** Going down the ranked views stops after this many in a row that are not there. */
  readonly misses: number;
  /** Whether a view that only just fails gets a second look. */
  readonly isThorough?: boolean;
  /** Copies that need no finding. Their keypoints count for other objects only. */
  readonly known?: readonly Sighting[];
  /** Takes every view that was tried. */
  readonly candidates?: Candidate[];
}

/** Whether no other view can improve on it. */
export function isSettled({ object, fit, state, evidence }: Sighting): boolean {
  return evidence >= SURE_EVIDENCE && (object.solidViews.length > 0 ? state !== undefined : isFirm(fit));
}

/** Marks the keypoints that lie inside a convex, clockwise outline. */
function markInside(marks: Uint8Array, points: Float32Array, outline: readonly Point[]): void {
  const sides = outline.flatMap(([x, y], i) => {
    const next = outline[(i + 1) % outline.length];
    return [y - next[1], next[0] - x, x * next[1] - y * next[0]];
  });
  for (let i = 0; i < marks.length; i++) {
    let at = 0;
    while (at < sides.length && sides[at] * points[2 * i] + sides[at + 1] * points[2 * i + 1] + sides[at + 2] > 0)
      at += 3;
    if (at === sides.length) marks[i] = 1;
  }
}

/** Finds a model's objects by their keypoints, knowing nothing of the frames before. */
export class Recogniser {
  readonly #views: LiveView[];
  readonly #crowding: number;
  #classifier: ViewClassifier | undefined;

  constructor(objects: readonly LiveObject[]) {
    this.#views = objects.flatMap(({ views }) => views.flatMap((view) => [view, ...view.closeUps]));
    this.#crowding = CROWDING * Math.log(this.#views.length);
  }

  get isEmpty(): boolean {
    return this.#views.length === 0;
  }

  /** Every copy of every object that a probe shows. One copy may be sighted in several views. */
  search(
    scene: Scene,
    probe: Probe,
    { misses: maxMisses, isThorough, known = [], candidates }: Search,
  ): ViewSighting[] {
    const views = this.#views;
    const { keypoints } = probe;
    this.#classifier ??= new ViewClassifier(views.map(({ learnt }) => learnt));
    const classified = this.#classifier.classify(keypoints);
    const probeFromFrame = invert3(probe.frameFromProbe);
    const explained = new Map<LiveObject, Uint8Array>();
    const sightings: ViewSighting[] = [];
    let latest = known;
    // Each round looks for one more copy of what the last one found, among the keypoints that are left.
    for (let round = 0; round === 0 || latest.length > 0; round++) {
      for (const sighting of latest) {
        const marks = explained.get(sighting.object) ?? new Uint8Array(keypoints.count);
        const outline = outlineOf(sighting).map((corner) => transformPoint(probeFromFrame, corner));
        markInside(marks, keypoints.points, outline);
        explained.set(sighting.object, marks);
      }
      const wanted = round > 0 && new Set(latest.map(({ object }) => object));
      const mayVote = (keypoint: number, view: number): boolean =>
        (!wanted || wanted.has(views[view].object)) && !explained.get(views[view].object)?.[keypoint];
      const found: ViewSighting[] = [];
      const sorted = new Map<Uint8Array | undefined, SortedKeypoints>();
      let misses = 0;
      for (const vote of this.#classifier.rank(classified, explained.size > 0 ? mayVote : undefined)) {
        const view = views[vote.view];
        const earlier = found.filter(({ object }) => object === view.object);
        const marks = explained.get(view.object);
        if (earlier.length >= VIEWS_PER_OBJECT || earlier.some(isSettled) || (marks && vote.logRatio < 0)) continue;
        const left = sorted.get(marks) ?? sortKeypoints(keypoints, marks && ((i) => !marks[i]));
        sorted.set(marks, left);
        // Matching only at the voted roll is three times as fast, but few votes give a wrong roll. So it serves for
        // the runners-up of a large model alone.
        const isRollKnown = views.length > FEW_VIEWS && (misses > 0 || found.length > 0);
        const ranges = isRollKnown ? rangesAtRoll(view.keypoints, left, vote.roll) : undefined;
        const priorOdds = (marks ? -SURE_EVIDENCE : 0) - this.#crowding;
        const { candidate, sighting } = verifyView(view, view.match(left, ranges), probe, scene, {
          priorOdds,
          isThorough: isThorough && !marks,
        });
        candidates?.push(candidate);
        if (sighting) found.push(sighting);
        misses = sighting ? 0 : misses + 1;
        // A view that the classifier thinks absent, or a further copy, gets half as many chances.
        if (misses >= (vote.logRatio > 0 && !wanted ? maxMisses : maxMisses / 2)) break;
      }
      // An outline that leaves out some of its own keypoints would have the same copy found in every round.
      latest = found.filter((fresh) =>
        [...known, ...sightings].every((other) => other.object !== fresh.object || !inSamePlace(other, fresh)),
      );
      sightings.push(...found);
    }
    return sightings;
  }
}
