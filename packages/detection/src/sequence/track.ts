import { logOdds, sigmoid } from '@viewsphere/core/internal';
import type { ExplainedDetection } from '../detection.ts';
import type { TrackedPose } from './tracked-pose.ts';

/** An object is reported from this frame of its own on, so that what only flickers never shows. */
export const FIRST_REPORTED_FRAME = 4;
/** In log-odds. One detection may be a chance one, and counts less until another bears it out. */
const FIRST_DOUBT = 1;
/** The score follows better detections quickly and worse ones slowly, as something may hide the object for a moment. */
const RISE_SECONDS = 0.15;
const FALL_SECONDS = 0.7;
/** A search that finds nothing there counts as this score, which is also the least that any counts as. */
export const MISSED_SCORE = 0.02;
const SUREST_SCORE = 0.995;

const evidenceOf = (score: number): number => logOdds(Math.min(SUREST_SCORE, Math.max(MISSED_SCORE, score)));

/** The life of one object in a video: when it was seen, and how likely it is to be real. */
export class Track {
  id?: number;
  /** Whether the caller chose the id. */
  hasGivenId = false;
  /** How many frames have shown it. */
  frames = 0;
  /** Whether a second search has found it. */
  isConfirmed = false;
  detectedSeconds: number;
  latest: ExplainedDetection;
  readonly pose: TrackedPose;
  #evidence: number;
  #searchedSeconds: number;
  #recentEvidence: number[] = [];

  constructor(pose: TrackedPose, found: ExplainedDetection, timeSeconds: number) {
    [this.pose, this.latest] = [pose, found];
    this.detectedSeconds = this.#searchedSeconds = timeSeconds;
    this.#evidence = evidenceOf(found.score) - FIRST_DOUBT;
  }

  /** The best of the last few frames, so that an object that passes a threshold does not blink. */
  get score(): number {
    return sigmoid(Math.max(this.#evidence, ...this.#recentEvidence));
  }

  /** Takes the outcome of a search. */
  searched(found: ExplainedDetection | undefined, timeSeconds: number): void {
    const evidence = evidenceOf(found?.score ?? 0);
    const memorySeconds = evidence > this.#evidence ? RISE_SECONDS : FALL_SECONDS;
    // A track that is out of sight has a reason to be missed.
    if (found || this.pose.isHeld) {
      this.#evidence +=
        (evidence - this.#evidence) * (1 - Math.exp((this.#searchedSeconds - timeSeconds) / memorySeconds));
    }
    this.#searchedSeconds = timeSeconds;
    if (found) [this.latest, this.detectedSeconds, this.isConfirmed] = [found, timeSeconds, true];
  }

  /** Counts the present frame as one that shows the object. */
  show(): void {
    if (++this.frames < FIRST_REPORTED_FRAME) return;
    this.#recentEvidence = [this.#evidence, ...this.#recentEvidence].slice(0, FIRST_REPORTED_FRAME);
  }
}
