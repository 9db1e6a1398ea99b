// Decides, frame by frame, what is followed and when the costly search for keypoints runs.

import type { Picture } from '@viewsphere/features/internal';
import type { LearntObject } from '../model/model.ts';
import { groupByObject, type Recogniser, VIDEO_EFFORT } from '../recognition/recogniser.ts';
import { settleClaims } from '../recognition/rivals.ts';
import type { Sighting } from '../recognition/verification.ts';
import { Follower } from './follower.ts';

/** While an object is missing, one frame in this many is searched, and one in twice as many for a steep view. */
const SEARCH_PERIOD = 3;
/** The same, while all that have appeared so far are being followed. */
const NEWCOMER_PERIOD = 6;
/** An object that optical flow has not pinned for this long is looked for afresh, which corrects its view and shape. */
const RECHECK_SECONDS = 1;
/** An object lost in the last few seconds is this much likelier, in log-odds, than any other. */
const RECENT_ODDS = 3.5;
/** A fresh sighting replaces a follower that fits worse by this much. */
const REPLACE_MARGIN = 0.03;

export class Sequence {
  readonly #recogniser: Recogniser;
  readonly #followers = new Map<LearntObject, Follower>();
  readonly #met = new Set<LearntObject>();
  #frames = 0;
  #tilts = 0;
  #checkedSeconds = -Infinity;

  constructor(recogniser: Recogniser) {
    this.#recogniser = recogniser;
  }

  /** Takes the next frame, and returns the followers of the objects in sight. */
  advance(frame: Picture, timeSeconds: number): Follower[] {
    const followers = this.#followers;
    for (const [object, follower] of followers) {
      follower.follow(frame, timeSeconds);
      if (follower.isForgotten) followers.delete(object);
    }
    const sightings = this.#search(frame, timeSeconds);
    for (const [sighting] of groupByObject(sightings ?? [])) {
      const { object } = sighting.view;
      const current = followers.get(object);
      if (current?.lostSeconds === 0 && sighting.likeness < current.likeness + REPLACE_MARGIN) continue;
      followers.set(object, new Follower(this.#recogniser.views.get(object) ?? [], sighting, frame, timeSeconds));
    }
    // Scans take the frames between searches, so that no frame pays for both, and the latest loss comes first.
    const [lost] = [...followers.values()]
      .filter(({ isDoubtful }) => isDoubtful)
      .sort((a, b) => a.lostSeconds - b.lostSeconds);
    if (!sightings) lost?.scan(frame);
    this.#frames++;

    const inSight = [...followers.values()].filter(({ isInSight }) => isInSight);
    const kept = settleClaims(inSight, frame);
    for (const follower of inSight) if (!kept.includes(follower)) followers.delete(follower.view.object);
    return kept;
  }

  #search(frame: Picture, timeSeconds: number): Sighting[] | undefined {
    if (this.#frames === 0) return this.#recogniser.searchPhoto(frame);
    const held = [...this.#followers.values()].filter(({ lostSeconds }) => lostSeconds === 0);
    const priors = new Map(
      [...this.#followers].map(([object, { alignment, isInSight }]) => [
        object,
        alignment ? -Infinity : isInSight ? 0 : RECENT_ODDS,
      ]),
    );
    if (held.every(({ alignment }) => alignment)) this.#checkedSeconds = timeSeconds;
    for (const { view } of held) this.#met.add(view.object);
    const isMissing = held.length < this.#recogniser.views.size;
    const period = held.length > 0 && held.length === this.#met.size ? NEWCOMER_PERIOD : SEARCH_PERIOD;
    const isDue = timeSeconds - this.#checkedSeconds >= RECHECK_SECONDS;
    if (isDue || (isMissing && this.#frames % period === 0)) {
      this.#checkedSeconds = timeSeconds;
      return this.#recogniser.search(frame, VIDEO_EFFORT, undefined, priors);
    }
    const isUnknown = this.#followers.size < this.#recogniser.views.size;
    if (!isUnknown || this.#frames % (2 * period) !== 1) return undefined;
    return this.#recogniser.search(frame, VIDEO_EFFORT, this.#tilts++, priors);
  }
}
