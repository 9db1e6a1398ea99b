// The loop of detect and track: photos and frames in, one result each out, in order.
import { type Image, type Size, ViewsphereError } from '@viewsphere/core';
import {
  type Input,
  type PixelFormat,
  paintSvg,
  readImage,
  readVideo,
  svgDocument,
  type VideoFrame,
} from '@viewsphere/io';
import { composePanels } from '../reports/panels.ts';
import { EXIT_FAILED, plural, reportFailure, say } from '../shell/messages.ts';
import { startProgress } from '../shell/progress.ts';
import { inOrder } from '../workers/in-order.ts';
import type { Pool } from '../workers/pool.ts';
import type { BatchOptions } from './batch-options.ts';
import { type Gallery, openGallery } from './drawing.ts';
import { type EarlierRun, jsonLinesSink, openText, type Place, recoverOutput, type Sink } from './output.ts';
import type { Plan } from './plan.ts';
import type { SearchResult, SearchTask } from './search.ts';

/** Photos carry no times, so a `--sequence` is taken to run at this rate. */
export const PHOTOS_PER_SECOND = 30;

export type Smoother<Found> = (found: readonly Found[], timeSeconds: number, size: Size) => readonly Found[];

export interface Batch<Found> {
  /** The name of the list in each line. */
  readonly field: 'detections' | 'objects';
  readonly videoPixels: PixelFormat | 'yuv';
  /** Starts the threads that search pictures one by one, with no memory of the one before. */
  readonly createPool: (threads: number) => Pool<SearchTask, SearchResult<Found>>;
  /** For a search that builds on the frame before: starts a sequence, which runs on this thread instead of the pool. */
  readonly follow?: () => (task: SearchTask) => Promise<SearchResult<Found>>;
  /** For the pool's results: starts a sequence, and gives the function that smooths each frame's. */
  readonly smooth?: () => Smoother<Found>;
  /** Chooses what is reported, after any smoothing. */
  readonly keep?: (found: Found) => boolean;
  /** SVG shapes for `--draw`. */
  readonly draw: (found: readonly Found[], size: Size) => string;
  /** More for the task of a photo. */
  readonly taskFor?: (input: Input) => Partial<SearchTask>;
  /** Instead of JSON Lines. */
  readonly openSink?: () => Sink<Found>;
}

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

function groupInputs(inputs: readonly Input[], taken: readonly number[], isSequence?: boolean): Group[] {
  const groups: Group[] = [];
  for (const index of taken) {
    const kind = inputs[index].kind === 'video' ? 'video' : isSequence ? 'sequence' : 'photos';
    if (kind === 'video' || groups.at(-1)?.kind !== kind) groups.push({ kind, indices: [] });
    groups.at(-1)?.indices.push(index);
  }
  return groups;
}

/** Takes one of a photo's lines off the earlier run's account, if it has one. */
function takeEarlierLine(earlier: EarlierRun, place: Place): boolean {
  if (!('image' in place)) return earlier.frames-- > 0;
  const lines = earlier.images.get(place.image) ?? 0;
  earlier.images.set(place.image, lines - 1);
  return lines > 0;
}

class BatchRun<Found> {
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
    const picture = await (panels ? composePanels(photo, shapes, panels) : paintSvg(photo, svgDocument(photo, shapes)));
    const frame = step.frame && { index: step.frame.index, framesPerSecond: step.frame.video.framesPerSecond };
    await gallery.add(picture, step.inputIndex, frame);
  }
}

export async function runBatch<Found>(batch: Batch<Found>, plan: Plan, options: BatchOptions): Promise<void> {
  const { inputs, protectedFiles } = plan;
  const { output, draw, resume, sequence } = options;
  const gallery = draw === undefined ? undefined : openGallery(draw, inputs, protectedFiles, PHOTOS_PER_SECOND);
  const paths = plan.taken.map((index) => inputs[index].path);
  const earlier = resume && output !== undefined ? await recoverOutput(output, batch.field, paths) : undefined;
  // A sequence is run again from its start, since each frame depends on those before. Only its new lines are written.
  const isDone = ({ kind, path }: Input): boolean =>
    !!earlier && !sequence && kind !== 'video' && takeEarlierLine(earlier, { image: path });
  const taken = plan.taken.filter((index) => !isDone(inputs[index]));
  if (earlier?.failures) {
    say(
      `${output} holds ${plural(earlier.failures, 'error line')} from before: delete them to have those inputs tried again`,
    );
    process.exitCode = EXIT_FAILED;
  }

  const sink = batch.openSink?.() ?? jsonLinesSink<Found>(openText(output, resume), batch.field);
  const hasVideo = taken.some((index) => inputs[index].kind === 'video');
  const pool = batch.createPool(hasVideo ? options.threads : Math.min(options.threads, taken.length));
  const run = new BatchRun(batch, inputs, options);
  const progress = startProgress();
  let inputsBefore = 0;
  let colourFrames: AsyncGenerator<Image> | undefined;
  try {
    for (const group of groupInputs(inputs, taken, sequence)) {
      // The search sees the same pixels with and without --draw, so the colours come from a second reading.
      colourFrames = gallery && group.kind === 'video' ? readVideo(inputs[group.indices[0]].path) : undefined;
      let position = 0;
      for await (const [step, result] of run.search(group, pool)) {
        const { inputIndex, place, share } = step;
        if (result.error) reportFailure(result.error);
        else if (gallery) {
          const photo = colourFrames ? (await colourFrames.next()).value : await readImage(inputs[inputIndex].path);
          await run.draw(gallery, step, result, photo);
        }
        const isWritten = earlier && group.kind !== 'photos' && takeEarlierLine(earlier, place);
        if (!isWritten) sink.write({ place, inputIndex, ...result });
        const done = inputsBefore + (group.kind === 'video' ? share : ++position);
        const stage = step.frame ? `frame ${step.frame.index}` : `${done} of ${taken.length} images`;
        progress.update({ stage, fraction: done / taken.length });
      }
      await colourFrames?.return(undefined);
      inputsBefore += group.indices.length;
    }
    sink.close();
  } finally {
    progress.finish();
    pool.close();
    await colourFrames?.return(undefined);
    await gallery?.close();
  }
}
