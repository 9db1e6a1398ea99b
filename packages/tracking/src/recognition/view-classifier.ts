// Section 4 of the poster: a view's keypoints are seen or not, independently, so the number seen is binomial.
import { sum } from '@viewsphere/core/internal';
import type { Keypoints } from '@viewsphere/features';
import type { ClassSearch } from '@viewsphere/kernels';
import { countKeypoints } from '../model/keypoint-coding.ts';
import type { LearntView } from '../model/model.ts';
import { ROLL_SECTORS } from '../settings.ts';
import { createClassSearch } from './bit-index.ts';

/** A keypoint counts as seen from this score. */
const MIN_VOTE_SCORE = 20;
/** The share of its keypoints that a view in sight is taken to show. */
const SEEN_SHARE = 0.05;

export interface ViewVote {
  /** A position in the list of views. */
  readonly view: number;
  readonly seen: number;
  /** The roll that those agree on, in radians. */
  readonly roll: number;
  /** The log of B(seen; n, p) for a view in sight, over that for chance votes. */
  readonly logRatio: number;
}

export interface Classified {
  readonly found: Int32Array;
  readonly angles: Float32Array;
}

export class ViewClassifier {
  readonly #search: ClassSearch;
  /** Where each view's classes begin, and where the last one's end. */
  readonly #starts: number[] = [0];
  readonly #owners: Uint32Array;
  readonly #angles: Uint8Array;

  constructor(views: readonly LearntView[]) {
    this.#search = createClassSearch(views);
    this.#owners = new Uint32Array(sum(views.map(({ keypoints }) => countKeypoints(keypoints))));
    this.#angles = new Uint8Array(this.#owners.length);
    for (const [view, { keypoints }] of views.entries()) {
      const start = this.#starts[view];
      const count = countKeypoints(keypoints);
      this.#owners.fill(view, start, start + count);
      for (let i = 0; i < count; i++) this.#angles[start + i] = keypoints.shapes[2 * i + 1];
      this.#starts.push(start + count);
    }
  }

  /** Each keypoint's likeliest class. Views from `skipped[0]` up to `skipped[1]` are passed over. */
  classify({ descriptors, angles }: Pick<Keypoints, 'descriptors' | 'angles'>, skipped = [0, 0]): Classified {
    return { found: this.#search(descriptors, [this.#starts[skipped[0]], this.#starts[skipped[1]]]), angles };
  }

  /** The views that got votes, the likeliest first. `mayVote` can bar a keypoint from voting for a view. */
  rank({ found, angles }: Classified, mayVote?: (keypoint: number, view: number) => boolean): ViewVote[] {
    const count = angles.length;
    const tallies = new Map<number, Uint16Array>();
    const voted = new Set<number>();
    for (let i = 0; i < count; i++) {
      const keypoint = found[2 * i];
      if (keypoint < 0 || found[2 * i + 1] < MIN_VOTE_SCORE || voted.has(keypoint)) continue;
      if (mayVote?.(i, this.#owners[keypoint]) === false) continue;
      voted.add(keypoint);
      const turns = angles[i] / (2 * Math.PI) - this.#angles[keypoint] / 256 + 2;
      const tally = tallies.get(this.#owners[keypoint]) ?? new Uint16Array(ROLL_SECTORS);
      tally[Math.floor(turns * ROLL_SECTORS) % ROLL_SECTORS]++;
      tallies.set(this.#owners[keypoint], tally);
    }
    const votes = Array.from(tallies, ([view, tally]) => {
      const size = this.#starts[view + 1] - this.#starts[view];
      let [seen, total, roll] = [0, 0, 0];
      // Votes count together only if they agree on the view's roll, to within two sectors.
      for (let sector = 0; sector < ROLL_SECTORS; sector++) {
        const pair = tally[sector] + tally[(sector + 1) % ROLL_SECTORS];
        if (pair > seen) roll = (2 * Math.PI * (sector + 0.5 + (pair - tally[sector]) / pair)) / ROLL_SECTORS;
        seen = Math.max(seen, pair);
        total += tally[sector];
      }
      // Votes for other rolls measure how readily this view's keypoints match by chance.
      const chance = Math.min(0.5, ((total - seen + 3) * 2) / (ROLL_SECTORS - 2) / size);
      const inSight = chance + SEEN_SHARE;
      return {
        view,
        seen,
        roll,
        logRatio: seen * Math.log(inSight / chance) + (size - seen) * Math.log((1 - inSight) / (1 - chance)),
      };
    });
    return votes.sort((a, b) => b.logRatio - a.logRatio || a.view - b.view);
  }
}
