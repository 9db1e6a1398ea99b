import { calibrateCamera, DETECTOR_DEFAULTS, type Detection } from '@viewsphere/detection';
import { drawDetections, drawGround } from '@viewsphere/io';
import { type Command, Option } from 'commander';
import { addBatchOptions, type BatchOptions } from '../batch/batch-options.ts';
import { type Plan, planBatch, protecting } from '../batch/plan.ts';
import { runBatch } from '../batch/run-batch.ts';
import type { DetectSetup } from '../detecting/detect-job.ts';
import { startDetectSequence } from '../detecting/detect-sequence.ts';
import { addGroundOptions, type GroundOptions, readGround } from '../detecting/ground-options.ts';
import { nameClasses, readModelList } from '../detecting/model-list.ts';
import { openUserNetwork } from '../detecting/user-network.ts';
import { addClassModelOptions, type SearchOptions } from '../shell/class-model.ts';
import { compileSparingly } from '../shell/engine.ts';
import { UsageError } from '../shell/messages.ts';
import { addExamples, parseProbability } from '../shell/options.ts';
import { createPool } from '../workers/pool.ts';

const FORMATS = {
  coco: () => import('../results/coco.ts'),
  csv: () => import('../results/csv.ts'),
  kitti: () => import('../results/kitti.ts'),
  mot: () => import('../results/mot.ts'),
};

interface DetectOptions extends BatchOptions, SearchOptions, GroundOptions {
  readonly boxes?: string;
  readonly detector?: string;
  readonly threshold?: number;
  readonly explain?: boolean;
  readonly format: 'jsonl' | keyof typeof FORMATS;
}

function checkUsage({ explain, draw, format, output, resume, minSize, detector }: DetectOptions): void {
  if (explain && draw === undefined) throw new UsageError('--explain adds to the pictures, so it needs --draw PATH');
  if (format === 'kitti' && output === undefined)
    throw new UsageError('--format kitti writes a file for each image: add -o FOLDER');
  if (resume && format !== 'jsonl')
    throw new UsageError(`--resume goes on with JSON Lines, and not with --format ${format}`);
  if (minSize !== undefined && detector !== undefined) {
    throw new UsageError('--min-size bounds our own search, which --detector replaces');
  }
}

function checkOneSequence({ inputs, isSequence }: Plan): void {
  const videos = inputs.filter(({ kind }) => kind === 'video').length;
  if (videos > 0 ? inputs.length > 1 : !isSequence) {
    throw new UsageError('--format mot holds one sequence: give one video, or images with --sequence');
  }
}

async function detect(modelList: string, paths: readonly string[], options: DetectOptions): Promise<void> {
  compileSparingly({ withOnnxRuntime: options.detector !== undefined });
  checkUsage(options);
  const { boxes, detector, format, output, minSize, geometry, seed, centre } = options;
  const { models, files } = readModelList(modelList);
  const classNames = nameClasses(models, options.class);
  const listed = await planBatch(paths, options);
  if (format === 'mot') checkOneSequence(listed);
  const ground = await readGround(options, listed.inputs);
  const { readGivenBoxes } = boxes === undefined ? {} : await import('../detecting/given-boxes.ts');
  const given = await readGivenBoxes?.(String(boxes), listed.inputs, classNames, options.images);
  const plan = protecting(listed, [...files, detector, options.ground, ...(given?.files ?? [])]);
  // Other detectors' scores may be below 0.
  const threshold = options.threshold ?? (given ? -Infinity : DETECTOR_DEFAULTS.threshold);
  const network = detector === undefined ? undefined : { path: detector, classes: [...classNames.values()], threshold };
  // A network that does not fit must stop the run before any output is opened.
  if (network) await openUserNetwork(network.path, network.classes);
  const setup: DetectSetup = {
    models,
    network,
    ground,
    threshold: Math.max(0, threshold),
    minSizePixels: minSize,
    geometry,
    seed,
    explainFrom: options.explain ? threshold : undefined,
  };
  const writer = format === 'jsonl' ? undefined : await FORMATS[format]();
  await runBatch<Detection>(
    {
      field: 'detections',
      videoPixels: 'yuv',
      settings: {
        '--threshold': String(threshold),
        '--min-size': minSize,
        '--no-geometry': !geometry,
        '--class': options.class,
        ground,
      },
      sources: { model: files, '--boxes': given?.files, '--detector': network && [network.path] },
      createPool: (threads) => createPool('detect', setup, threads),
      startSequence: (pool) => startDetectSequence({ models, ground, areGiven: given !== undefined }, pool),
      keep: ({ score }) => score >= threshold,
      draw: (found, size, focalPixels) =>
        drawDetections(found, size) +
        (ground ? drawGround(found, size, { scene: calibrateCamera(size, { focalPixels, centre, ground }) }) : ''),
      taskFor: given?.taskFor,
      endVideo: given?.endVideo,
      openSink: writer && (() => writer.openSink({ plan, output, classNames })),
      writesFolder: format === 'kitti',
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
  addClassModelOptions(command, '; or several with commas')
    .description(
      "Finds a class's objects, with their viewpoints and 3D boxes. Writes a JSON line for each image or frame.",
    )
    .argument('<input...>', 'images, folders, annotation files or videos; - for a video stream on stdin')
    .addOption(threshold.argParser(parseProbability))
    .option('--boxes <file>', "skip the search, and give a pose for each box of annotations or of a detector's results")
    .addOption(
      new Option('--detector <onnx>', 'take the boxes and scores from your own YOLO network').conflicts('boxes'),
    )
    .addOption(format.choices(['jsonl', ...Object.keys(FORMATS)]).default('jsonl'))
    .option('--explain', 'with --draw: add panels that show the evidence of each stage')
    .action(detect);
  addExamples(
    addBatchOptions(addGroundOptions(command)),
    'detect car photo.jpg --draw boxes.jpg',
    'detect car photos/ --format csv -o cars.csv',
    'detect car photos/ --boxes labels.json',
    'detect car,bicycle photos/ --detector yolo.onnx',
    'detect car video.mp4 --draw boxes.mp4 -o cars.jsonl',
    'detect car road.mp4 --focal 900 --camera-height 7 --pitch 15 --format csv',
  );
}
