// A video's tracks. Each frame follows them, pays for the search that the scheduler asks for, and matches what that
// finds with them.

import { boxCentre } from '@viewsphere/core/internal';
import { AMPLE_MATCHES } from '@viewsphere/pose/internal';
import { excessOf } from '../measuring/patch-fit.ts';
import type { Scene } from '../measuring/scene.ts';
import { isLookalike } from '../recognition/detail.ts';
import { type Finder, keepBest } from '../recognition/finder.ts';
import { inSamePlace, settlePlaces } from '../recognition/rivals.ts';
import { SURE_EVIDENCE } from '../recognition/verification.ts';
import { boxOf, type Sighting } from '../sighting.ts';
import { afterJob, chooseJob, firstSchedule, type Job, type Schedule } from './scheduler.ts';
import { isDoubtful, isReported, isSeen } from './states.ts';
import { followTrack, scanForTrack, startTrack, type Track } from './track.ts';

function distance(a: Sighting, b: Sighting): number {
  const [p, q] = [boxCentre(boxOf(a)), boxCentre(boxOf(b))];
  return Math.hypot(p[0] - q[0], p[1] - q[1]);
}

/** Whether a fresh sighting should replace what a track shows in the same place. */
function improves(fresh: Sighting, { state, sighting }: Track): boolean {
  if (!isSeen(state) || (fresh.state && !sighting.state)) return true;
  return !sighting.fit && 'look' in fresh && 'look' in sighting && fresh.look.likeness > sighting.look.likeness;
}

export class Sequence {
  /** Oldest first. Those that are gone stay for one frame. */
  tracks: Track[] = [];
  readonly #finder: Finder;
  #schedule: Schedule | undefined;
  #frames = 0;
  #lastSeconds = -Infinity;
  #lastId = 0;

  constructor(finder: Finder) {
    this.#finder = finder;
  }

  advance(scene: Scene): void {
    const { timeSeconds } = scene;
    const before = this.tracks.filter(({ state }) => state.name !== 'gone');
    this.tracks = before.map((track) => followTrack(track, scene, this.#frames));
    const isAnySlipped = before.some(
      ({ sighting }, i) => excessOf(sighting.fit) > AMPLE_MATCHES && !this.tracks[i].sighting.fit,
    );
    this.#frames++;
    const found = this.#schedule
      ? keepBest(this.#search(scene, this.#schedule, isAnySlipped), scene)
      : this.#finder.inPhoto(scene);
    this.#schedule ??= firstSchedule(timeSeconds);
    this.#lastSeconds = timeSeconds;
    for (const sighting of found) this.#adopt(sighting, scene);

    const reported = this.tracks.filter(({ state }) => isReported(state));
    if (reported.length < 2) return;
    const kept = settlePlaces(
      reported.map(({ sighting }) => sighting),
      scene.picture,
    );
    this.tracks = this.tracks.filter(({ state, sighting }) => !isReported(state) || kept.includes(sighting));
  }

  #search(scene: Scene, schedule: Schedule, isAnySlipped: boolean): Sighting[] {
    const { timeSeconds } = scene;
    const finder = this.#finder;
    const seen = new Set(this.tracks.filter(({ state }) => isSeen(state)).map(({ sighting }) => sighting.object));
    const tracked = new Set(this.tracks.map(({ sighting }) => sighting.object));
    const doubtful = this.tracks.filter(({ state }) => isDoubtful(state, timeSeconds));
    const needs = {
      isAnyFollowed: seen.size > 0,
      isAnyUnseen: doubtful.some(({ state }) => !isSeen(state)),
      isAnyOutrun: doubtful.some(({ state }) => !isReported(state) && state.seenSeconds === this.#lastSeconds),
      isAnySlipped,
      isAnyDoubtful: doubtful.length > 0,
      isAnyUnknown: tracked.size < finder.objects.length,
    };
    const job = chooseJob(schedule, needs, timeSeconds);
    this.#schedule = afterJob(schedule, job, timeSeconds);
    const found = job ? this.#run(job, schedule.turns[job], scene, doubtful) : [];
    const missing = finder.objects.filter((object) => object.learnt.shape && !seen.has(object));
    if (missing.length === 0) return found;
    const lastPoses = new Map(
      doubtful.flatMap(({ sighting: { object, state } }) => (state ? [[object.learnt, state.pose] as const] : [])),
    );
    return [...found, ...finder.byShape(scene, missing, false, lastPoses)];
  }

  #run(job: Job, turn: number, scene: Scene, doubtful: readonly Track[]): Sighting[] {
    const finder = this.#finder;
    if (job === 'scan') {
      // The latest loss is the likeliest to be found.
      const [latest] = doubtful.toSorted((a, b) => b.state.seenSeconds - a.state.seenSeconds);
      const scanned = scanForTrack(latest, scene, turn);
      const isTaken = this.tracks.some(
        (other) => other !== latest && isSeen(other.state) && inSamePlace(other.sighting, scanned.sighting),
      );
      if (!isTaken) this.tracks = this.tracks.with(this.tracks.indexOf(latest), scanned);
      return [];
    }
    if (job === 'look') {
      const unknown = finder.objects.filter((object) =>
        this.tracks.every(({ sighting }) => sighting.object !== object),
      );
      return finder.byLook(scene, unknown, turn);
    }
    // After a cut, or once it comes closer, what is followed may turn out to be another code or sign.
    this.tracks = this.tracks.filter(
      ({ sighting }) => !('look' in sighting && sighting.fit && isLookalike(sighting.look, scene.picture)),
    );
    const isPinned = ({ state, sighting }: Track): boolean => state.name === 'posed' || sighting.fit !== undefined;
    const known = this.tracks.filter(isPinned).map(({ sighting }) => sighting);
    return job === 'keypoints' ? finder.byKeypoints(scene, known) : finder.byOtherProbe(scene, turn, known);
  }

  /** A sighting goes to the track in its place, or else to the nearest in doubt, or else is a new copy. */
  #adopt(fresh: Sighting, scene: Scene): void {
    const own = this.tracks.filter(({ sighting }) => sighting.object === fresh.object);
    const [nearest] = own
      .filter(({ state }) => isDoubtful(state, scene.timeSeconds))
      .sort((a, b) => distance(a.sighting, fresh) - distance(b.sighting, fresh));
    const track = own.find(({ state, sighting }) => isReported(state) && inSamePlace(sighting, fresh)) ?? nearest;
    if (track) {
      if (improves(fresh, track))
        this.tracks = this.tracks.with(this.tracks.indexOf(track), startTrack(track.id, fresh, scene));
    } else if (own.length === 0 || fresh.evidence >= SURE_EVIDENCE) {
      this.tracks.push(startTrack(++this.#lastId, fresh, scene));
    }
  }
}
