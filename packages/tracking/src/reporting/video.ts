import { predictPose } from '@viewsphere/pose';
import { Sequence } from '../following/sequence.ts';
import { isReported } from '../following/states.ts';
import type { Scene } from '../measuring/scene.ts';
import type { Finder } from '../recognition/finder.ts';
import { isFixed } from '../sighting.ts';
import { report, type TrackedObject } from './report.ts';
import { cuesOf, type ScoreCues } from './score.ts';
import { Steadier } from './steadier.ts';

/** One run of frames from one camera: its tracks, their filters, and what is known of its focal length. */
export class Video {
  readonly sequence: Sequence;
  #steadiers = new Map<number, Steadier>();
  #last: Scene | undefined;
  #focalPixels: number | undefined;

  constructor(finder: Finder) {
    this.sequence = new Sequence(finder);
  }

  /** Whether a frame can be the next one. */
  continuesWith({ picture: { grey }, timeSeconds }: Scene): boolean {
    const last = this.#last;
    return (
      !last ||
      (timeSeconds >= last.timeSeconds &&
        grey.width === last.picture.grey.width &&
        grey.height === last.picture.grey.height)
    );
  }

  advance(scene: Scene, score: (cues: ScoreCues) => number): TrackedObject[] {
    const { timeSeconds } = scene;
    this.#last = scene;
    this.sequence.advance({ ...scene, estimatedFocalPixels: this.#focalPixels });
    const tracks = this.sequence.tracks.filter(({ state }) => isReported(state));
    this.#steadiers = new Map(tracks.map(({ id }) => [id, this.#steadiers.get(id) ?? new Steadier()]));
    return tracks.map(({ id, state, sighting, memory }) => {
      const steadier = this.#steadiers.get(id) as Steadier;
      const outline = 'look' in sighting ? steadier.outline(sighting, timeSeconds) : undefined;
      const estimate = sighting.state ?? (memory?.state && predictPose(memory.state, timeSeconds));
      const posed = isFixed(estimate) ? steadier.pose(estimate) : undefined;
      if (posed) this.#focalPixels = posed.camera.focalPixels;
      return report(sighting, { id, score: score(cuesOf(sighting, timeSeconds - state.seenSeconds)), posed, outline });
    });
  }
}
