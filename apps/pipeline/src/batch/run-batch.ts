// The loop of detect and track: photos and frames in, one result each out, in order.

import type { Image } from '@viewsphere/core';
import { paintShapes, readImage, readVideo } from '@viewsphere/io';
import { composePanels } from '../reports/panels.ts';
import type { Sink } from '../results/sink.ts';
import { reportFailure, say } from '../shell/messages.ts';
import { type ProgressDisplay, startProgress } from '../shell/progress.ts';
import type { Batch } from './batch.ts';
import { type BatchOptions, DEFAULT_FPS } from './batch-options.ts';
import { type Gallery, openGallery } from './drawing.ts';
import { openResults } from './open-results.ts';
import { type Plan, STDIN } from './plan.ts';
import { BatchSteps, type Group, groupInputs } from './steps.ts';
import { videoSources } from './video-source.ts';

interface Run<Found> {
  readonly batch: Batch<Found>;
  readonly plan: Plan;
  readonly steps: BatchSteps<Found>;
  readonly sink: Sink<Found>;
  readonly gallery?: Gallery;
  readonly signal: AbortSignal;
  readonly note: (text: string) => void;
}

async function runGroup<Found>(
  run: Run<Found>,
  group: Group,
  onProgress: (done: number, frame?: number) => void,
): Promise<void> {
  const { batch, plan, steps, sink, gallery, signal } = run;
  const [first] = group.indices;
  const isVideo = group.kind === 'video';
  const [source, pictureSource] = isVideo ? videoSources(plan.inputs[first].path, !!(gallery || sink.keepsFrames)) : [];
  const pictures = pictureSource === undefined ? undefined : readVideo(pictureSource, { reuse: true, signal });
  let [count, hasFailed] = [0, false];
  try {
    for await (const [{ inputIndex, place, share, frame }, result] of steps.search(group, source, signal)) {
      signal.throwIfAborted();
      const { found, panels, error } = result;
      if (error) reportFailure(error);
      hasFailed ||= error !== undefined;
      result.notes?.forEach(run.note);
      const picture: Image | undefined = frame && (await pictures?.next())?.value;
      if (gallery && (picture || !error)) {
        const photo = picture ?? (await readImage(plan.inputs[inputIndex].path));
        const shapes = batch.draw(found, photo, result.focalPixels);
        const drawn = await (panels ? composePanels(photo, shapes, panels) : paintShapes(photo, shapes));
        await gallery.add(
          drawn,
          inputIndex,
          frame && { index: frame.index, framesPerSecond: frame.video.framesPerSecond },
        );
      }
      await sink.write({ place, inputIndex, picture, ...result });
      onProgress(isVideo ? share : count + 1, frame?.index);
      count++;
    }
  } finally {
    await pictures?.return(undefined);
  }
  if (isVideo) sink.endVideo?.(first);
  if (isVideo && !hasFailed) batch.endVideo?.(first, count);
}

async function runGroups<Found>(run: Run<Found>, taken: readonly number[], progress: ProgressDisplay): Promise<void> {
  let before = 0;
  for (const group of groupInputs(run.plan, taken)) {
    await runGroup(run, group, (doneOfGroup, frame) => {
      const done = before + doneOfGroup;
      const stage = frame === undefined ? `${done} of ${taken.length} images` : `frame ${frame}`;
      progress.update({ stage, fraction: done / taken.length });
    });
    before += group.indices.length;
  }
}

export async function runBatch<Found>(batch: Batch<Found>, plan: Plan, options: BatchOptions): Promise<void> {
  const { draw, fps = DEFAULT_FPS, threads } = options;
  const gallery = draw === undefined ? undefined : await openGallery(draw, plan, fps);
  const sink = await openResults(batch, plan, options);
  const taken = plan.taken.filter((index) => !sink.isDone?.(index));
  const hasVideo = taken.some((index) => plan.inputs[index].kind === 'video');
  const pool = batch.createPool(hasVideo ? threads : Math.min(threads, taken.length));
  const isLive = plan.inputs[0]?.path === STDIN;

  // Ctrl-C is how a stream ends, and a drawn video is unplayable until it is finished.
  const interruption = new AbortController();
  const { signal } = interruption;
  const stopSignals = isLive || gallery?.isVideo ? (['SIGINT', 'SIGTERM'] as const) : [];
  const interrupt = (name: NodeJS.Signals): void => interruption.abort(name);
  for (const name of stopSignals) process.once(name, interrupt);

  const noted = new Set<string>();
  const note = (text: string): void => void (noted.has(text) || (noted.add(text) && say(text)));
  const progress = startProgress();
  try {
    const steps = new BatchSteps(batch, plan, pool, options);
    await runGroups({ batch, plan, steps, sink, gallery, signal, note }, taken, progress).catch((error: unknown) => {
      if (!signal.aborted) throw error;
    });
    if (isLive || !signal.aborted) await sink.close();
  } finally {
    progress.finish();
    pool.close();
    if (isLive) process.stdin.destroy();
    await gallery?.close();
    for (const name of stopSignals) process.off(name, interrupt);
  }
  if (signal.aborted) process.kill(process.pid, signal.reason);
}
