// Video on several threads: searches run ahead on the pool, and objects are followed through every frame in order here.

import type { Frame, Size } from '@viewsphere/core';
import { sum } from '@viewsphere/core/internal';
import type { ClassModel, Detection, ExplainedDetection, Ground } from '@viewsphere/detection';
import { createFollower, createSearchSchedule, reduceFrame } from '@viewsphere/detection/internal';
import type { Panel } from '@viewsphere/io';
import type { SearchPool, Sequence } from '../batch/batch.ts';

export interface SequenceSetup {
  readonly models: readonly ClassModel[];
  readonly ground?: Ground;
  /** Given boxes are in every frame, and all are reported. */
  readonly areGiven: boolean;
}

/** Searches under way may hold this much, which keeps large frames from filling memory on a machine of many cores. */
const SEARCH_BUDGET_BYTES = 600e6;
/** A search holds the frame, and its planes with their halvings. */
const BYTES_PER_PIXEL = 10;
const BYTES_PER_THREAD = 70e6;
/** Of the frames between searches, only a small grey copy waits. */
const MAX_WAITING_FRAMES = 96;

const searchesThatFit = ({ width, height }: Size): number =>
  Math.max(2, Math.floor(SEARCH_BUDGET_BYTES / (BYTES_PER_THREAD + BYTES_PER_PIXEL * width * height)));

/** The decoder fills the same bytes with its next frame, so a search gets a copy, in memory that threads share. */
function share({ data, width, height, chroma }: Frame, spare?: SharedArrayBuffer): Frame {
  const planes = chroma ? [data, chroma.u, chroma.v] : [data];
  const length = sum(planes.map((plane) => plane.length));
  const buffer = spare?.byteLength === length ? spare : new SharedArrayBuffer(length);
  let end = 0;
  const [own, u, v] = planes.map((plane) => {
    const copy = new Uint8Array(buffer, end, plane.length);
    copy.set(plane);
    end += plane.length;
    return copy;
  });
  return { data: own, width, height, chroma: chroma && { u, v } };
}

/** The buffers are kept from one video to the next, since the collector is slow to free shared memory. */
const spares: SharedArrayBuffer[] = [];

export function startDetectSequence(
  { models, ground, areGiven }: SequenceSetup,
  pool: SearchPool<Detection>,
): Sequence<Detection> {
  const follower = createFollower(models);
  const isDue = createSearchSchedule();
  let [frames, searches, maxSearches] = [0, 0, pool.ahead];
  let panels: readonly Panel[] | undefined;

  return {
    isFull: () => pool.ahead === 1 || searches >= maxSearches || frames >= MAX_WAITING_FRAMES,
    async begin(task) {
      const { source, timeSeconds = 0, focalPixels } = task;
      frames++;
      if (typeof source === 'string') {
        searches++;
        return pool.run(task);
      }
      const size = { width: source.width, height: source.height };
      const pixels = reduceFrame(source);
      if (!isDue(timeSeconds) && !areGiven) return { found: [], size, focalPixels, pixels, isSkipped: true };
      searches++;
      maxSearches = Math.min(pool.ahead, searchesThatFit(size));
      if (pool.ahead === 1) return { ...(await pool.run(task)), pixels };
      const shared = share(source, spares.pop());
      const result = await pool.run({ ...task, source: shared });
      spares.push(shared.data.buffer as SharedArrayBuffer);
      return { ...result, pixels };
    },
    end({ timeSeconds = 0, centre }, result) {
      const { found, size, focalPixels, pixels, isSkipped } = result;
      frames--;
      if (!isSkipped) searches--;
      if (!size) return result;
      // A frame between searches is drawn with the panels of the last search.
      panels = result.panels ?? panels;
      const frame = { ...size, timeSeconds, focalPixels, centre, ground, pixels };
      const detections = isSkipped ? undefined : (found as readonly ExplainedDetection[]);
      return { ...result, panels, found: follower.update(frame, detections, { areGiven }) };
    },
  };
}
