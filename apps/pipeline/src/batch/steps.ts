// Turns inputs into steps, one for each photo or frame, and searches them in order.

import { type Image, ViewsphereError } from '@viewsphere/core';
import { paintShapes, readVideo, type VideoFrame } from '@viewsphere/io';
import type { Input } from '@viewsphere/io/internal/node';
import { composePanels } from '../reports/panels.ts';
import { inOrder } from '../workers/in-order.ts';
import type { Pool } from '../workers/pool.ts';
import { type Batch, PHOTOS_PER_SECOND } from './batch.ts';
import type { BatchOptions } from './batch-options.ts';
import type { Gallery } from './drawing.ts';
import type { Place } from './output.ts';
import type { SearchResult, SearchTask } from './search.ts';

/** One photo or frame on its way through. */
interface Step {
  readonly inputIndex: number;
  readonly place: Place;
  /** The share of its input that is done after it. */
  readonly share: number;
  readonly timeSeconds?: number;
  readonly task?: SearchTask;
  readonly frame?: VideoFrame;
  readonly error?: string;
}

/** A video, all the photos of a `--sequence`, or independent photos. */
interface Group {
  readonly indices: number[];
  readonly kind: 'video' | 'sequence' | 'photos';
}

export function groupInputs(inputs: readonly Input[], taken: readonly number[], isSequence?: boolean): Group[] {
  const groups: Group[] = [];
  for (const index of taken) {
    const kind = inputs[index].kind === 'video' ? 'video' : isSequence ? 'sequence' : 'photos';
    if (kind === 'video' || groups.at(-1)?.kind !== kind) groups.push({ kind, indices: [] });
    groups.at(-1)?.indices.push(index);
  }
  return groups;
}

export class BatchSteps<Found> {
  readonly #batch: Batch<Found>;
  readonly #inputs: readonly Input[];
  readonly #options: BatchOptions;

  constructor(batch: Batch<Found>, inputs: readonly Input[], options: BatchOptions) {
    this.#batch = batch;
    this.#inputs = inputs;
    this.#options = options;
  }

  *photoSteps({ indices, kind }: Group): Generator<Step> {
    for (const [position, inputIndex] of indices.entries()) {
      const input = this.#inputs[inputIndex];
      const timeSeconds = kind === 'sequence' ? position / PHOTOS_PER_SECOND : undefined;
      const step = { inputIndex, place: { image: input.path }, share: 1, timeSeconds };
      if (input.kind === 'unreadable') yield { ...step, error: input.error.message };
      else
        yield {
          ...step,
          task: { source: input.path, focalPixels: this.#options.focal, ...this.#batch.taskFor?.(input) },
        };
    }
  }

  async *videoSteps(inputIndex: number, reuse: boolean): AsyncGenerator<Step> {
    const { path } = this.#inputs[inputIndex];
    const video = this.#inputs.length > 1 ? path : undefined;
    try {
      for await (const frame of readVideo(path, { pixels: this.#batch.videoPixels, reuse })) {
        const { index, timeSeconds } = frame;
        const share = Math.min(1, timeSeconds / (frame.video.durationSeconds ?? Number.POSITIVE_INFINITY));
        const task = { source: frame, focalPixels: this.#options.focal };
        yield { inputIndex, place: { video, frame: index, time: timeSeconds }, share, timeSeconds, task, frame };
      }
    } catch (error) {
      if (!(error instanceof ViewsphereError)) throw error;
      yield { inputIndex, place: { image: path }, share: 1, error: error.message };
    }
  }

  /** The steps of a group with their results, in order. */
  async *search(
    group: Group,
    pool: Pool<SearchTask, SearchResult<Found>>,
  ): AsyncGenerator<[Step, SearchResult<Found>]> {
    const follow = group.kind === 'photos' ? undefined : this.#batch.follow?.();
    const smooth = group.kind === 'photos' ? undefined : this.#batch.smooth?.();
    const ahead = follow ? 1 : pool.ahead;
    const steps = group.kind === 'video' ? this.videoSteps(group.indices[0], ahead === 1) : this.photoSteps(group);
    const searched = inOrder(steps, ahead, async (step): Promise<[Step, SearchResult<Found>]> => {
      const { task, timeSeconds, error } = step;
      if (!task) return [step, { found: [], error }];
      return [step, await (follow ?? pool.run)({ ...task, timeSeconds })];
    });
    for await (const [step, result] of searched) {
      const { found, size } = result;
      const smoothed = smooth && size ? smooth(found, step.timeSeconds ?? 0, size) : found;
      yield [step, { ...result, found: smoothed.filter(this.#batch.keep ?? Boolean) }];
    }
  }

  async draw(gallery: Gallery, step: Step, { found, panels }: SearchResult<Found>, photo: Image): Promise<void> {
    const shapes = this.#batch.draw(found, photo);
    const picture = await (panels ? composePanels(photo, shapes, panels) : paintShapes(photo, shapes));
    const frame = step.frame && { index: step.frame.index, framesPerSecond: step.frame.video.framesPerSecond };
    await gallery.add(picture, step.inputIndex, frame);
  }
}
