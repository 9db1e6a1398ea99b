import { join } from 'node:path';
import { InputError } from '@viewsphere/core';
import { plural } from '@viewsphere/core/internal';
import { readImageSize } from '@viewsphere/io';
import { fileKindOf } from '@viewsphere/io/internal';
import { isFile, isFolder, recogniseFile } from '@viewsphere/io/internal/node';
import type { Command } from 'commander';
import { groupByClass, summarise } from '../inspecting/annotation-summary.ts';
import { DESCRIBERS } from '../inspecting/file-facts.ts';
import { DRAWING } from '../outputs/drawings.ts';
import { guardOutput } from '../outputs/guard.ts';
import { Faults } from '../shell/faults.ts';
import { print, printable, say, UsageError } from '../shell/messages.ts';
import { findModel } from '../shell/model-source.ts';
import { addExamples, forceOption, imagesOption } from '../shell/options.ts';
import { readSplit } from '../shell/read-split.ts';

interface InspectOptions {
  readonly json?: boolean;
  readonly draw?: string;
  readonly force?: boolean;
  readonly images?: string;
}

async function inspectAnnotations(path: string, { json, draw, images, force }: InspectOptions): Promise<void> {
  const annotations = await readSplit(path, [], images);
  print(...(json ? [JSON.stringify(annotations.coco)] : summarise(annotations)));
  const absent = annotations.photos.filter(({ source }) => !isFile(source));
  const frames = new Set(absent.filter(({ source }) => isFile(source.replace(/#\d+$/, ''))));
  if (frames.size > 0) {
    say(`It names ${plural(frames.size, 'video frame')}; for them as images, run detect with --format coco -o FILE`);
  }
  const missing = new Set(absent.filter((photo) => !frames.has(photo)));
  if (missing.size > 0) {
    const [first] = missing;
    say(`${plural(missing.size, 'image')} not found, such as ${first.source}; if they are elsewhere, use --images`);
  }
  const present = annotations.photos.filter((photo) => !missing.has(photo) && !frames.has(photo));
  const faults = new Faults();
  await faults.checkPhotos(present, readImageSize);
  faults.report();
  if (draw === undefined) return;

  const sheet = fileKindOf(draw) === 'image' ? draw : join(draw, 'contact-sheet.jpg');
  guardOutput(sheet, DRAWING, { inputs: present.map(({ source }) => source), force });
  const classes = groupByClass(present);
  if (classes.size === 0) throw new InputError(`${path}: there is no box to draw`);
  await (await import('../reports/contact-sheet.ts')).writeContactSheet(sheet, classes);
  say(`Drew ${sheet}`);
}

async function inspect(argument: string, options: InspectOptions): Promise<void> {
  const path = isFolder(argument) ? argument : findModel(argument);
  const kind = isFolder(path) ? 'annotations' : recogniseFile(path);
  if (kind === 'annotations') return inspectAnnotations(path, options);
  if (options.draw !== undefined) throw new UsageError('--draw makes a contact sheet, so it needs annotations');
  const facts = await DESCRIBERS[kind](path);
  const lines = Object.entries(facts).flatMap(([name, value]) =>
    value === undefined ? [] : printable(`${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`),
  );
  print(...(options.json ? [JSON.stringify(facts)] : lines));
}

export function define(command: Command): void {
  command
    .description('Shows how a file is understood, and checks that annotations fit their images.')
    .argument('<path>', 'a model, annotations (a file or a folder), a mesh, an image or a video')
    .option('--json', 'print one JSON object; for annotations, the COCO document')
    .option('--draw <picture>', 'for annotations: draw a contact sheet by direction')
    .addOption(forceOption())
    .addOption(imagesOption())
    .action(inspect);
  addExamples(
    command,
    'inspect labels.json --draw sheet.jpg',
    'inspect yolo-export/ --json > labels.json',
    'inspect car',
  );
}
