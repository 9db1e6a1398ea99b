import { naming } from '@viewsphere/core/internal';
import { drawObjects } from '@viewsphere/io';
import { createTracker, loadModel, type TrackedObject } from '@viewsphere/tracking';
import type { Command } from 'commander';
import { addBatchOptions, type BatchOptions } from '../batch/batch-options.ts';
import { createSilhouetter } from '../batch/mesh-outlines.ts';
import { planBatch, protecting } from '../batch/plan.ts';
import { runBatch } from '../batch/run-batch.ts';
import { trackWith } from '../batch/track-job.ts';
import { compileSparingly } from '../shell/engine.ts';
import { findModel, readModelBytes } from '../shell/model-source.ts';
import { addExamples } from '../shell/options.ts';
import { createPool } from '../workers/pool.ts';

async function track(modelPath: string, inputs: string[], options: BatchOptions): Promise<void> {
  compileSparingly();
  const bytes = readModelBytes(modelPath);
  const model = naming(modelPath, () => loadModel(bytes));
  const plan = protecting(await planBatch(inputs, options), [findModel(modelPath)]);
  const withSilhouettes = createSilhouetter(model);
  await runBatch<TrackedObject>(
    {
      field: 'objects',
      videoPixels: 'yuv',
      sources: { model: [findModel(modelPath)] },
      createPool: (threads) => createPool('track', model, threads),
      startSequence: () => ({ begin: trackWith(createTracker(model)) }),
      draw(found, { width, height }) {
        const image = { width, height, centre: options.centre };
        return drawObjects(withSilhouettes(found, image), image);
      },
    },
    plan,
    options,
  );
}

export function define(command: Command): void {
  command
    .description('Finds learnt objects, and writes one JSON line for each image or frame: names, outlines and poses.')
    .argument('<model>', 'a model made by learn')
    .argument('<input...>', 'images, folders, annotation files or videos; - for a video stream on stdin');
  addBatchOptions(command).action(track);
  addExamples(
    command,
    'track bottle.vsm video.mp4 --draw tracked.mp4',
    'track shelf.vsm photos/ --focal 1523 -o found.jsonl',
  );
}
