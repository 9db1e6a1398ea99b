import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Vector3 } from '@viewsphere/core';
import { plural } from '@viewsphere/core/internal';
import { saveModel } from '@viewsphere/detection';
import { TRAINING_DEFAULTS, UnlabelledObjectsError } from '@viewsphere/detection/training';
import { fileKindOf } from '@viewsphere/io/internal';
import { isFile, writeFileAtomically } from '@viewsphere/io/internal/node';
import type { Command } from 'commander';
import { modelOfClass } from '../outputs/class-model.ts';
import { guardOutput } from '../outputs/guard.ts';
import { TRAINING_REPORT } from '../outputs/reports.ts';
import { figureRows, scoreGroups } from '../reports/figures.ts';
import { suspectsReport, trainingReport } from '../reports/training-report.ts';
import { readClassModel } from '../shell/class-model.ts';
import { Faults } from '../shell/faults.ts';
import { formatTable, print, say, UsageError } from '../shell/messages.ts';
import {
  addExamples,
  forceOption,
  imagesOption,
  seedOption,
  threadsOption,
  wholeNumberParser,
} from '../shell/options.ts';
import { type CadArgument, parseCad, parseSize, readCadModels } from '../training/cad-inputs.ts';
import { readTrainingPhotos } from '../training/photo-inputs.ts';
import { trainOnThreads } from '../training/train-on-threads.ts';

interface TrainOptions {
  readonly class?: string;
  readonly output?: string;
  readonly cad?: readonly CadArgument[];
  readonly size?: Vector3;
  readonly mirror: boolean;
  readonly report?: string;
  readonly trustBackgrounds?: boolean;
  readonly objectWords: number;
  readonly partWords: number;
  readonly from?: string;
  readonly networkCrops?: number;
  readonly force?: boolean;
  readonly images?: string;
  readonly threads: number;
  readonly seed?: number;
}

const LISTED_SUSPECTS = 20;

/** Beside the model, unless that goes to a device such as /dev/null. */
const defaultReport = (output: string): string | undefined =>
  existsSync(output) && !isFile(output) ? undefined : `${output.replace(/\.vsm$/i, '')}.report.html`;

async function showSuspects(
  { message, suspects }: UnlabelledObjectsError,
  className: string,
  report?: string,
): Promise<void> {
  say(
    ...suspects.slice(0, LISTED_SUSPECTS).map(({ source }) => `${source}: no box, but it seems to show a ${className}`),
  );
  if (report !== undefined) {
    writeFileAtomically(report, await suspectsReport(className, message, suspects));
    say(`${report} shows them. If they are all false alarms, train again with --trust-backgrounds`);
  }
}

async function train(paths: readonly string[], options: TrainOptions): Promise<void> {
  const {
    class: className,
    output,
    cad,
    size,
    from,
    report: namedReport,
    force,
    images,
    threads,
    ...settings
  } = options;
  // Checked here, since commander would name a missing option before it suggests the spelling of a mistyped one.
  if (!className?.trim()) throw new UsageError('name the class to train, as in --class car');
  if (!output) throw new UsageError('name the model file to write, as in -o car.vsm');
  if ((fileKindOf(output) ?? 'model') !== 'model')
    throw new UsageError(`-o ${output} is no name for a model: end it in .vsm`);
  const mesh = paths.find((path) => fileKindOf(path) === 'mesh');
  if (mesh) throw new UsageError(`${mesh} is a mesh: train needs labelled photos, and takes meshes after --cad`);
  const report = namedReport ?? defaultReport(output);
  if (report !== undefined && resolve(report) === resolve(output))
    throw new UsageError('-o and --report name the same file');

  const faults = new Faults();
  const { photos, files } = await readTrainingPhotos(paths, { class: className, images, threads }, faults);
  const meshes = await readCadModels(cad ?? [], faults);
  const start = from === undefined ? undefined : await faults.collect(() => readClassModel(from));
  const inputs = [...files, ...meshes.map(({ name }) => name)];
  const guardModel = (): void => guardOutput(output, modelOfClass(className), { inputs, force });
  await faults.collect(() => {
    guardModel();
    if (report !== undefined) guardOutput(report, TRAINING_REPORT, { inputs, force });
  });
  faults.stopIfAny();

  const boxes = photos.flatMap(({ labels }) => labels.filter(({ ignored }) => !ignored)).length;
  say(`Training ${className} on ${plural(boxes, 'box', 'boxes')} in ${plural(photos.length, 'image')}`);
  const warnings: string[] = [];
  const onWarning = (warning: string): void => {
    warnings.push(warning);
    say(`warning: ${warning}`);
  };
  const { model, heldOut, shapes } = await trainOnThreads(
    photos,
    { ...settings, className, meshes, sizeMetres: size, from: start, onWarning },
    threads,
  ).catch(async (error: unknown) => {
    if (error instanceof UnlabelledObjectsError) await showSuspects(error, className, report);
    throw error;
  });
  const bytes = saveModel(model);
  // Training takes long enough for another run to have taken the name.
  guardModel();
  writeFileAtomically(output, bytes);
  say(`Wrote ${output} (${(bytes.length / 1e6).toFixed(1)} MB)`);
  const sides = model.sizeMetres?.map((side) => Number(side.toPrecision(3)));
  if (!sides) say('The class has no size, so a focal length alone will give no metres: state it with --size W,H,L');
  else if (!size) say(`The class is taken to be ${sides.join(' × ')} m (width, height, length): if not, use --size`);

  const scores = scoreGroups(heldOut);
  if (report !== undefined) {
    const named = shapes.map((mesh, i) => ({ mesh, name: meshes[i]?.name ?? 'a solid fitted to the boxes' }));
    writeFileAtomically(report, await trainingReport({ className, warnings, shapes: named, heldOut, scores }));
    say(`Wrote ${report}${meshes.length > 0 ? ': check there that each mesh faces the right way' : ''}`);
  }
  print(
    `On ${plural(heldOut.length, 'held-out image')}:`,
    ...formatTable(figureRows({ clear: scores.clear, all: scores.all })),
  );
}

export function define(command: Command): void {
  const words = wholeNumberParser(1, 4096);
  command
    .description(
      'Trains a detector for one class from photos with boxes and rough azimuths, and tests it on held-out ones.',
    )
    .usage('<annotations...> --class <name> -o <file> [options]')
    .argument('<annotations...>', 'files or folders: COCO, PASCAL VOC, YOLO, KITTI or CSV')
    .option('--class <name>', 'the class to train; boxes of other classes are background')
    .option('-o, --output <file>', 'the model to write')
    .option('--cad <mesh...>', 'meshes or folders of them; if not +Y up and +Z front: mesh.obj,up=z,front=-y', parseCad)
    .option(
      '--size <w,h,l>',
      "the class's usual size in metres (default: from KITTI labels, or meshes with a unit)",
      parseSize,
    )
    .option('--no-mirror', 'for a class whose left and right sides differ')
    .option('--report <file>', 'the HTML training report (default: beside the model)')
    .option('--trust-backgrounds', 'go on even if photos without boxes seem to show the class')
    .option('--from <model>', "start the network from this model's, such as car, instead of from nothing")
    .option(
      '--network-crops <count>',
      'crops that the network learns from; 0 leaves it out (default: 2,000 a box, up to 120,000)',
      wholeNumberParser(0, 1e9),
    )
    .option('--object-words <count>', "size of the pre-detector's codebook", words, TRAINING_DEFAULTS.objectWords)
    .option('--part-words <count>', "size of the parts' codebook", words, TRAINING_DEFAULTS.partWords)
    .addOption(forceOption())
    .addOption(imagesOption())
    .addOption(threadsOption())
    .addOption(seedOption())
    .action(train);
  addExamples(
    command,
    'train labels.json --class car -o car.vsm',
    'train labels.csv --class chair --cad chair.obj,up=z,front=-y -o chair.vsm',
  );
}
