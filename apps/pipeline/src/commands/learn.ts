import { join } from 'node:path';
import { type Box, LimitError, type Point, type Progress } from '@viewsphere/core';
import { plural } from '@viewsphere/core/internal';
import { readImageSize } from '@viewsphere/io';
import { fileKindOf } from '@viewsphere/io/internal';
import { describeModel, type InstanceModel, resizeObject } from '@viewsphere/tracking';
import { countUnrelatedViews, MAX_VIEWS } from '@viewsphere/tracking/internal';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { parseFaces, pathsOf } from '../learning/designs.ts';
import { type Gathered, gatherObjects } from '../learning/gather-objects.ts';
import { type Learnt, learnSubject } from '../learning/learn-job.ts';
import { guardModel, readInstanceModel, writeModel } from '../learning/model-output.ts';
import { type NamingOptions, planLesson, type Subject } from '../learning/subjects.ts';
import { drawViews } from '../learning/view-pictures.ts';
import { rateViews, traceViews } from '../learning/view-ratings.ts';
import { DRAWING } from '../outputs/drawings.ts';
import { guardOutput } from '../outputs/guard.ts';
import { Faults } from '../shell/faults.ts';
import { say, UsageError } from '../shell/messages.ts';
import {
  addExamples,
  focalOption,
  forceOption,
  imagesOption,
  parsePositive,
  seedOption,
  threadsOption,
} from '../shell/options.ts';
import { withProgress } from '../shell/progress.ts';
import { runAll } from '../workers/run-all.ts';

interface LearnCommandOptions extends NamingOptions {
  readonly output: string;
  readonly draw?: string;
  readonly force?: boolean;
  readonly focal?: number;
  readonly corners?: Point[];
  readonly seed?: number;
  readonly threads: number;
}

/** One object's photos may well share no matches, as a box's six sides do; this many more are many objects. */
const MAX_UNRELATED_GROUPS = 8;

function parseNumbers(text: string): number[] {
  return text
    .trim()
    .split(/\s*,\s*|\s+/)
    .map((part) => (part === '' ? Number.NaN : Number(part)));
}

function parseBox(text: string): Box {
  const [x, y, width, height, ...more] = parseNumbers(text);
  if (more.length === 0 && Number.isFinite(x + y + width + height) && width > 0 && height > 0)
    return [x, y, width, height];
  throw new InvalidArgumentError('It must be x,y,width,height in pixels, such as 120,80,200,300.');
}

function parseSize(text: string): number[] {
  const size = parseNumbers(text.replace(/[x×]/gi, ','));
  return size.length === 3 && size.every((length) => length > 0 && length < Infinity) ? size : [parsePositive(text)];
}

function parseCorners(text: string): Point[] {
  const values = parseNumbers(text);
  if (values.length === 8 && values.every(Number.isFinite))
    return [0, 2, 4, 6].map((at) => [values[at], values[at + 1]]);
  throw new InvalidArgumentError('It must be x,y of the top left, top right, bottom right and bottom left corners.');
}

function askForNames({ sources }: Subject, finding: string): UsageError {
  return new UsageError(
    `these ${sources.length} photos ${finding}: add --each if each is an object, or --name if all show one`,
  );
}

async function learnSubjects(
  subjects: readonly Subject[],
  options: LearnCommandOptions,
  onProgress: (progress: Progress) => void,
): Promise<Learnt[]> {
  const settings = {
    focalPixels: options.focal,
    size: options.size?.[0],
    corners: options.corners,
    seed: options.seed,
  };
  if (subjects.length === 1) return [await learnSubject(subjects[0], { ...settings, onProgress })];
  return runAll('learn', settings, subjects, { threads: options.threads, noun: 'object', onProgress });
}

/** `--size` is about the objects that the command learns or adds photos to, and with no photos about all of them. */
function resized(
  model: InstanceModel,
  subjects: readonly Subject[],
  { size, corners }: LearnCommandOptions,
): InstanceModel {
  const extended = describeModel(model).objects.filter((name) =>
    subjects.some((subject) => subject.name === name && subject.namedBy === 'chosen' && !subject.design),
  );
  if (corners && extended.length > 0)
    throw new UsageError(`${extended[0]} has its axes already: for --corners, learn all its photos together`);
  const names = subjects.length === 0 ? describeModel(model).objects : extended;
  return size === undefined ? model : names.reduce((edited, name) => resizeObject(edited, name, size[0]), model);
}

async function learn(paths: string[], options: LearnCommandOptions): Promise<void> {
  const { output, draw } = options;
  if (paths.length === 0 && !options.faces)
    throw new UsageError('name the photos, video, mesh or artwork to learn from');
  if (options.name === '') throw new UsageError('--name cannot be empty');
  if (![undefined, 'model'].includes(fileKindOf(output)))
    throw new UsageError(`-o ${output} is not a name for a model: end it in .vsm`);
  const { subjects, modelPaths, annotated } = await planLesson(paths, options);
  if (options.corners && (subjects.length !== 1 || subjects[0].design))
    throw new UsageError('--corners goes with the photos of one object');
  if (options.size && subjects.length > 0 && subjects.every(({ design }) => design?.kind === 'mesh'))
    throw new UsageError("a mesh's poses come in its own unit, so it takes no --size");
  for (const subject of subjects.filter(({ sources }) => sources.length > MAX_VIEWS)) {
    if (subject.isGuess) throw askForNames(subject, 'are too many for one object');
    throw new LimitError(`${subject.name} has ${subject.sources.length} views, over the limit of ${MAX_VIEWS}`);
  }
  const sources = subjects.flatMap((subject) => subject.sources);
  const read = [
    ...paths.filter((path) => !modelPaths.includes(path)),
    ...sources.flatMap(({ path, maskPath }) => [path, maskPath ?? path]),
    ...subjects.flatMap(({ design }) => (design ? pathsOf(design) : [])),
  ];
  const protection = { inputs: read, force: options.force };
  const faults = new Faults();
  const names = subjects.map(({ name }) => name);
  for (const path of modelPaths)
    await faults.collect(() => names.push(...describeModel(readInstanceModel(path)).objects));
  if (faults.messages.length === 0) await faults.collect(() => guardModel(output, names, protection));
  if (draw !== undefined) {
    await faults.collect(() =>
      guardOutput(fileKindOf(draw) === 'image' ? draw : join(draw, 'view.jpg'), DRAWING, protection),
    );
  }
  const stated = new Map(annotated.map((photo) => [photo.source, photo]));
  const photos = new Set(sources.filter(({ isVideo }) => !isVideo).map(({ path }) => path));
  await faults.checkPhotos(
    [...photos].map((source) => stated.get(source) ?? { source, labels: [] }),
    readImageSize,
  );
  faults.stopIfAny();

  const learnt = await withProgress((onProgress) => learnSubjects(subjects, options, onProgress));
  for (const [i, subject] of subjects.entries()) {
    const groups =
      subject.isGuess && subject.sources.length > MAX_UNRELATED_GROUPS ? countUnrelatedViews(learnt[i].model) : 1;
    if (groups > MAX_UNRELATED_GROUPS) throw askForNames(subject, `fall into ${groups} groups that share no matches`);
  }
  const models = learnt.map((each) => each.model);
  const gather = (): Gathered =>
    gatherObjects(
      modelPaths.map((path) => resized(readInstanceModel(path), subjects, options)),
      subjects,
      models,
    );
  const { model, bytes, ...gathered } = await writeModel(output, gather, protection);
  const views = traceViews(model, gathered.names, learnt);
  rateViews(views);
  say(...learnt.flatMap(({ notes }) => notes), ...gathered.notes);
  const summary = describeModel(model);
  const counts = [
    plural(summary.objects.length, 'object'),
    ...(summary.views > 0 ? [plural(summary.views, 'view')] : []),
  ];
  say(`Wrote ${output}: ${counts.join(', ')}, ${Math.ceil(bytes.length / 1000)} KB`);
  if (draw !== undefined && views.length === 0)
    say('--draw shows the keypoints of photos, and there were none to draw');
  if (draw !== undefined && views.length > 0) await drawViews(draw, views, protection);
}

export function define(command: Command): void {
  command
    .description(
      'Learns objects for track. Loose photos show one object, a folder of photos is one object, a folder of folders is ' +
        'one object each, and annotations give one view a box. A video goes round one object. A mesh is an object, and needs no photos. Models are merged in.',
    )
    .argument('[input...]', 'photos, folders, videos, annotation files, meshes or models')
    .requiredOption('-o, --output <model>', 'the model to write; it may be one of the inputs')
    .option('--name <name>', "the object's name (default: the first file's, or the folder's)")
    .addOption(new Option('--each', 'make each photo an object of its own').conflicts('name'))
    .option('--box <x,y,width,height>', "where the object is in the photo, or in the video's first frame", parseBox)
    .option('--mask <image>', 'an image that is white on the object; a transparent PNG needs none')
    .option(
      '--size <width>',
      "the real width of the first view's box, in the unit that poses should have; with --wrap the diameter, and with --faces width,height,depth",
      parseSize,
    )
    .option('--wrap <degrees>', 'each image is a label that goes this far round a can or bottle', parsePositive)
    .addOption(
      new Option('--faces <face=image,…>', 'a box, from the artwork of its front, back, left, right, top or bottom')
        .argParser(parseFaces)
        .conflicts('wrap'),
    )
    .option(
      '--corners <x,y,…>',
      'four corners of a rectangle on the object in the first photo, clockwise from the top left: they set its axes and origin, and --size is then its width',
      parseCorners,
    )
    .addOption(focalOption())
    .option('--draw <path>', "draw each view's keypoints into a folder")
    .addOption(forceOption())
    .addOption(imagesOption())
    .addOption(threadsOption())
    .addOption(seedOption())
    .action(learn);
  addExamples(
    command,
    'learn front.jpg side.jpg back.jpg --name bottle -o bottle.vsm',
    'learn walk.mp4 --box 220,90,200,310 --size 0.08 -o bottle.vsm',
    'learn part.stl -o part.vsm',
    'learn shelf.vsm posters/ --each -o shelf.vsm',
  );
}
