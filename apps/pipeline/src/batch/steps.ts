// Turns inputs into steps, one for each photo or frame, and searches them in order.

import type { Readable } from 'node:stream';
import { ViewsphereError } from '@viewsphere/core';
import { readVideo, type VideoFrame } from '@viewsphere/io';
import type { Place } from '../results/sink.ts';
import { say } from '../shell/messages.ts';
import { inOrder } from '../workers/in-order.ts';
import type { Batch, SearchPool } from './batch.ts';
import { type BatchOptions, DEFAULT_FPS } from './batch-options.ts';
import { type Plan, STDIN } from './plan.ts';
import type { SearchResult, SearchTask } from './search.ts';

/** One photo or frame on its way through. */
interface Step {
  readonly inputIndex: number;
  readonly place: Place;
  /** The share of its input that is done after it. */
  readonly share: number;
  readonly task?: SearchTask;
  readonly frame?: VideoFrame;
  readonly error?: string;
}

/** A video, all the photos of a `--sequence`, or independent photos. */
export interface Group {
  readonly indices: number[];
  readonly kind: 'video' | 'sequence' | 'photos';
}

export function groupInputs({ inputs, isSequence }: Plan, taken: readonly number[]): Group[] {
  const groups: Group[] = [];
  for (const index of taken) {
    const kind = inputs[index].kind === 'video' ? 'video' : isSequence ? 'sequence' : 'photos';
    const follows = kind === 'photos' || groups.at(-1)?.indices.at(-1) === index - 1;
    if (kind === 'video' || groups.at(-1)?.kind !== kind || !follows) groups.push({ kind, indices: [] });
    groups.at(-1)?.indices.push(index);
  }
  return groups;
}

export class BatchSteps<Found> {
  readonly #batch: Batch<Found>;
  readonly #plan: Plan;
  readonly #pool: SearchPool<Found>;
  readonly #options: BatchOptions;

  constructor(batch: Batch<Found>, plan: Plan, pool: SearchPool<Found>, options: BatchOptions) {
    this.#batch = batch;
    this.#plan = plan;
    this.#pool = pool;
    this.#options = options;
  }

  #task(source: SearchTask['source'], inputIndex: number, timeSeconds?: number, frame?: number): SearchTask {
    const { focal: focalPixels, centre } = this.#options;
    return { source, focalPixels, centre, timeSeconds, ...this.#batch.taskFor?.(inputIndex, frame) };
  }

  *#photoSteps({ indices, kind }: Group): Generator<Step> {
    for (const [position, inputIndex] of indices.entries()) {
      const input = this.#plan.inputs[inputIndex];
      const timeSeconds = kind === 'sequence' ? position / (this.#options.fps ?? DEFAULT_FPS) : undefined;
      const step = { inputIndex, place: { image: input.path }, share: 1 };
      if (input.kind === 'unreadable') yield { ...step, error: input.error.message };
      else yield { ...step, task: this.#task(input.path, inputIndex, timeSeconds) };
    }
  }

  /** `--fps` gives times to a video that has none of its own. */
  #timed(frame: VideoFrame, path: string): VideoFrame {
    const { fps } = this.#options;
    const { index, video } = frame;
    if (index === 0 && fps !== undefined && !video.lacksTimes)
      say(`${path} has its own times, so --fps does not apply to it`);
    if (index === 0 && fps === undefined && video.lacksTimes && path === STDIN) {
      say(
        `The stream has no times, so it is taken as ${video.framesPerSecond ?? 25} frames a second; --fps sets another rate`,
      );
    }
    if (fps === undefined || !video.lacksTimes) return frame;
    return { ...frame, timeSeconds: Math.round((1e6 * index) / fps) / 1e6, video: { ...video, framesPerSecond: fps } };
  }

  async *#videoSteps(inputIndex: number, frames: AsyncIterable<VideoFrame>): AsyncGenerator<Step> {
    const { inputs } = this.#plan;
    const video = inputs.length > 1 ? inputs[inputIndex].path : undefined;
    try {
      for await (const read of frames) {
        const frame = this.#timed(read, inputs[inputIndex].path);
        const { index, timeSeconds } = frame;
        const share = Math.min(1, timeSeconds / (frame.video.durationSeconds || Number.POSITIVE_INFINITY));
        const task = this.#task(frame, inputIndex, timeSeconds, index);
        yield { inputIndex, place: { video, frame: index, time: timeSeconds }, share, task, frame };
      }
    } catch (error) {
      if (!(error instanceof ViewsphereError)) throw error;
      yield { inputIndex, place: { image: inputs[inputIndex].path }, share: 1, error: error.message };
    }
  }

  /** The steps of a group with their results, in order. A video is read from `source`. */
  async *search(
    group: Group,
    source: string | Readable | undefined,
    signal: AbortSignal,
  ): AsyncGenerator<[Step, SearchResult<Found>]> {
    const sequence = group.kind === 'photos' ? undefined : this.#batch.startSequence(this.#pool);
    // A stream's line must not wait for later frames.
    const isLive = typeof source === 'object';
    const ahead = sequence ? () => isLive || (sequence.isFull?.() ?? true) : this.#pool.ahead;
    const frames =
      source === undefined ? undefined : readVideo(source, { pixels: this.#batch.videoPixels, reuse: true, signal });
    const steps = frames ? this.#videoSteps(group.indices[0], frames) : this.#photoSteps(group);
    const searched = inOrder(steps, ahead, async (step): Promise<[Step, SearchResult<Found>]> => {
      const { task, error } = step;
      return [step, task ? await (sequence?.begin ?? this.#pool.run)(task) : { found: [], error }];
    });
    for await (const [step, begun] of searched) {
      const result = (step.task && sequence?.end?.(step.task, begun)) ?? begun;
      yield [step, { ...result, found: result.found.filter(this.#batch.keep ?? Boolean) }];
    }
  }
}
