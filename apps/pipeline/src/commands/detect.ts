import {
  type ClassModel,
  createSequenceFilter,
  DETECTOR_DEFAULTS,
  type Detection,
  type ExplainedDetection,
} from '@viewsphere/detection';
import { drawDetections, readAnnotations } from '@viewsphere/io';
import { type Command, Option } from 'commander';
import type { Smoother } from '../batch/batch.ts';
import { addBatchOptions, type BatchOptions } from '../batch/batch-options.ts';
import { DETECTION_SINKS } from '../batch/detection-formats.ts';
import { matchGivenBoxes } from '../batch/given-boxes.ts';
import { planBatch } from '../batch/plan.ts';
import { runBatch } from '../batch/run-batch.ts';
import { addClassModelOptions, readClassModel, type SearchOptions } from '../shell/class-model.ts';
import { compileSparingly } from '../shell/engine.ts';
import { UsageError } from '../shell/messages.ts';
import { findModel } from '../shell/model-source.ts';
import { addExamples, parseProbability } from '../shell/options.ts';
import { createPool } from '../workers/pool.ts';

interface DetectOptions extends BatchOptions, SearchOptions {
  readonly boxes?: string;
  readonly threshold?: number;
  readonly explain?: boolean;
  readonly format: 'jsonl' | keyof typeof DETECTION_SINKS;
}

function checkUsage({ explain, draw, format, output, resume }: DetectOptions): void {
  if (explain && draw === undefined) throw new UsageError('--explain adds to the pictures, so it needs --draw PATH');
  if (format === 'kitti' && output === undefined)
    throw new UsageError('--format kitti writes a file for each image: add -o FOLDER');
  if (resume && format !== 'jsonl')
    throw new UsageError(`--resume goes on with JSON Lines, and not with --format ${format}`);
}

function startSmoothing(model: ClassModel, keepBoxes: boolean): Smoother<Detection> {
  const filter = createSequenceFilter(model);
  return (found, timeSeconds, size) => {
    // The filter answers best first.
    const ranked = (found as ExplainedDetection[]).toSorted((a, b) => b.score - a.score);
    const smoothed = filter.update(ranked, { ...size, timeSeconds });
    return keepBoxes
      ? found.map((given) => ({ ...smoothed[ranked.indexOf(given as ExplainedDetection)], box: given.box }))
      : smoothed;
  };
}

async function detect(modelName: string, paths: readonly string[], options: DetectOptions): Promise<void> {
  compileSparingly();
  checkUsage(options);
  const { boxes, format, output, minSize, geometry, seed } = options;
  const model = readClassModel(modelName);
  const given = boxes === undefined ? undefined : await readAnnotations(boxes, { imagesFolder: options.images });
  // KITTI's output is a folder, whose files its sink checks.
  const planned = format === 'kitti' ? { ...options, output: undefined } : options;
  const plan = await planBatch(paths, planned, [findModel(modelName), ...(given?.files ?? [])]);
  const threshold = options.threshold ?? (given ? 0 : DETECTOR_DEFAULTS.threshold);
  const setup = { model, minSizePixels: minSize, geometry, seed, explainFrom: options.explain ? threshold : undefined };
  await runBatch<Detection>(
    {
      field: 'detections',
      videoPixels: 'rgb',
      createPool: (threads) => createPool('detect', setup, threads),
      smooth: () => startSmoothing(model, given !== undefined),
      keep: ({ score }) => score >= threshold,
      draw: drawDetections,
      taskFor: given && matchGivenBoxes(String(boxes), given, options.class ?? model.className, plan.inputs),
      openSink: format === 'jsonl' ? undefined : () => DETECTION_SINKS[format](plan, model.className, output),
    },
    plan,
    options,
  );
}

export function define(command: Command): void {
  const threshold = new Option(
    '--threshold <p>',
    `the least score to report; 0 keeps all (default: ${DETECTOR_DEFAULTS.threshold})`,
  );
  const format = new Option('--format <name>', 'of the output; for kitti, -o names a folder');
  addClassModelOptions(command)
    .description(
      "Finds a class's objects, with their viewpoints and 3D boxes. Writes a JSON line for each image or frame.",
    )
    .argument('<input...>', 'images, folders, annotation files or videos')
    .addOption(threshold.argParser(parseProbability))
    .option('--boxes <annotations>', 'skip the search, and give a pose for each of these boxes')
    .addOption(format.choices(['jsonl', ...Object.keys(DETECTION_SINKS)]).default('jsonl'))
    .option('--explain', 'with --draw: add panels that show the evidence of each stage')
    .action(detect);
  addExamples(
    addBatchOptions(command),
    'detect car photo.jpg --draw boxes.jpg',
    'detect car photos/ --format csv -o cars.csv',
    'detect car photos/ --boxes labels.json',
    'detect car video.mp4 --draw boxes.mp4 -o cars.jsonl',
  );
}
