// The results of one video, however it was played: in parts, out of order, or twice.

import { boxOverlap } from '@viewsphere/core';
import type { Detection } from '@viewsphere/detection';
import { isJump, MAX_STEP_SECONDS } from '../media/time.ts';

export interface LoggedFrame {
  readonly timeSeconds: number;
  readonly found: readonly Detection[];
}

const SAME_OBJECT_OVERLAP = 0.4;

/**
 * A stretch of the video keeps the results of its first playing. The detector numbers objects afresh after each jump,
 * so the log gives each the id that it already has there, or else one that no other object has.
 */
export class FrameLog<Frame extends LoggedFrame> {
  readonly #entries: { frame: Frame; isPlayedThroughToNext: boolean }[] = [];
  readonly #maxFrames: number;
  /** From the detector's ids since the last jump to the log's. */
  readonly #ids = new Map<number, number>();
  #lastId = 0;
  #lastSeconds = -Infinity;

  /** Past `maxFrames`, the earliest are forgotten. */
  constructor(maxFrames = Infinity) {
    this.#maxFrames = maxFrames;
  }

  get length(): number {
    return this.#entries.length;
  }

  /** In the order of time. */
  get frames(): Frame[] {
    return this.#entries.map(({ frame }) => frame);
  }

  /** Says that the detector has started afresh, though time may have gone on as usual. */
  interrupt(): void {
    this.#lastSeconds = -Infinity;
    this.#ids.clear();
  }

  /** Takes a frame that was just searched, and gives what to show for it. */
  add(searched: Frame): Frame {
    const { timeSeconds } = searched;
    if (isJump(this.#lastSeconds, timeSeconds)) this.interrupt();
    const previousSeconds = this.#lastSeconds;
    this.#lastSeconds = timeSeconds;

    const at = this.#entries.findLastIndex(({ frame }) => frame.timeSeconds <= timeSeconds);
    const before = this.#entries[at];
    const frame = this.#renumber(searched, at);
    if (before?.frame.timeSeconds === timeSeconds) return before.frame;
    if (before?.isPlayedThroughToNext) return frame;
    if (before && previousSeconds > -Infinity) before.isPlayedThroughToNext = true;
    this.#entries.splice(at + 1, 0, { frame, isPlayedThroughToNext: false });
    if (this.#entries.length > this.#maxFrames) this.#entries.shift();
    return frame;
  }

  /** The latest objects with ids, up to the entry `at` and not long before `timeSeconds`. */
  #objectsBefore(at: number, timeSeconds: number): readonly Detection[] {
    for (let i = at; i >= 0 && timeSeconds - this.#entries[i].frame.timeSeconds <= MAX_STEP_SECONDS; i--) {
      const { found } = this.#entries[i].frame;
      if (found.some(({ id }) => id !== undefined)) return found;
    }
    return [];
  }

  #renumber(frame: Frame, at: number): Frame {
    const known = this.#objectsBefore(at, frame.timeSeconds);
    const found = frame.found.map((detection) => {
      if (detection.id === undefined) return detection;
      if (!this.#ids.has(detection.id)) {
        const taken = new Set(this.#ids.values());
        const same = known.find(
          ({ id, class: name, box }) =>
            id !== undefined &&
            !taken.has(id) &&
            name === detection.class &&
            boxOverlap(box, detection.box) >= SAME_OBJECT_OVERLAP,
        );
        this.#ids.set(detection.id, same?.id ?? ++this.#lastId);
      }
      return { ...detection, id: this.#ids.get(detection.id) };
    });
    return { ...frame, found };
  }
}
