// The loop of detect and track: photos and frames in, one result each out, in order.

import type { Image } from '@viewsphere/core';
import { plural } from '@viewsphere/core/internal';
import { readImage, readVideo } from '@viewsphere/io';
import type { Input } from '@viewsphere/io/internal/node';
import { EXIT_FAILED, reportFailure, say } from '../shell/messages.ts';
import { startProgress } from '../shell/progress.ts';
import { type Batch, PHOTOS_PER_SECOND } from './batch.ts';
import type { BatchOptions } from './batch-options.ts';
import { openGallery } from './drawing.ts';
import { jsonLinesSink, openText } from './output.ts';
import type { Plan } from './plan.ts';
import { recoverOutput, takeEarlierLine } from './resume.ts';
import { BatchSteps, groupInputs } from './steps.ts';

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
  const run = new BatchSteps(batch, inputs, options);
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
