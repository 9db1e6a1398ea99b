import { join } from 'node:path';
import {
  azimuthSector,
  DIRECTIONS,
  decodeModelFile,
  InputError,
  type Label,
  type LabelledPhoto,
  mean,
} from '@viewsphere/core';
import {
  type Annotations,
  checkOutput,
  classKey,
  fileKindOf,
  isFile,
  isFolder,
  naming,
  readImage,
  readImageSize,
  readMesh,
  readVideo,
  recogniseFile,
} from '@viewsphere/io';
import type { Command } from 'commander';
import { Faults, readSplit } from '../shell/labelled-photos.ts';
import { formatTable, plural, print, printable, say, UsageError } from '../shell/messages.ts';
import { findModel, readModelBytes } from '../shell/model-source.ts';
import { addExamples, imagesOption } from '../shell/options.ts';

interface InspectOptions {
  readonly json?: boolean;
  readonly draw?: string;
  readonly images?: string;
}

type Facts = Record<string, unknown>;

async function describeModelFile(argument: string): Promise<Facts> {
  const bytes = readModelBytes(argument);
  return naming(argument, async () => {
    const { kind, formatVersion, settings } = decodeModelFile(bytes);
    const facts = { kind, formatVersion, bytes: bytes.length };
    if (kind === 'class') return { ...facts, settings };
    const { describeModel, loadModel } = await import('@viewsphere/tracking');
    return { ...facts, ...describeModel(loadModel(bytes)) };
  });
}

async function describeMesh(path: string): Promise<Facts> {
  const { positions, triangles } = await readMesh(path);
  const [min, max] = [Infinity, -Infinity].map((start) => [start, start, start]);
  for (const vertex of triangles) {
    for (let axis = 0; axis < 3; axis++) {
      min[axis] = Math.min(min[axis], positions[3 * vertex + axis]);
      max[axis] = Math.max(max[axis], positions[3 * vertex + axis]);
    }
  }
  // Single precision holds no more digits.
  const short = (corner: number[]): number[] => corner.map((value) => Number(value.toPrecision(7)));
  return { triangles: triangles.length / 3, vertices: positions.length / 3, min: short(min), max: short(max) };
}

async function describeImage(path: string): Promise<Facts> {
  const { data, width, height, focalPixels } = await readImage(path, { pixels: 'grey' });
  return { width, height, meanGrey: Number(mean(data).toFixed(2)), focalPixels };
}

async function describeVideo(path: string): Promise<Facts> {
  let facts: Facts = {};
  for await (const { width, height, index, video } of readVideo(path, { pixels: 'grey', reuse: true })) {
    facts = { width, height, frames: index + 1, ...video };
  }
  return facts;
}

/** The photos of each class, with only that class's boxes, commonest class first. */
function groupByClass(photos: readonly LabelledPhoto[]): Map<string, LabelledPhoto[]> {
  const groups = new Map<string, { name: string; members: LabelledPhoto[] }>();
  for (const { source, labels } of photos) {
    for (const label of labels) {
      const group = groups.get(classKey(label.className)) ?? { name: label.className, members: [] };
      groups.set(classKey(label.className), group);
      group.members.push({ source, labels: [label] });
    }
  }
  const sorted = [...groups.values()].sort((a, b) => b.members.length - a.members.length);
  return new Map(sorted.map(({ name, members }) => [name, members]));
}

function summarise({ format, photos, coco }: Annotations): string[] {
  const background = photos.filter(({ labels }) => labels.length === 0).length;
  const rows = [...groupByClass(photos)].map(([name, members]) => {
    const labels = members.flatMap((member) => member.labels);
    const used = labels.filter(({ ignored }) => !ignored);
    const facing = (sector?: number): number =>
      used.filter(({ azimuthDegrees: a }: Label) => (a === undefined ? a : azimuthSector(a)) === sector).length;
    const unclear = used.filter(({ clear }) => clear === false).length;
    return [
      name,
      used.length,
      ...DIRECTIONS.map((_, sector) => facing(sector)),
      facing(),
      unclear,
      labels.length - used.length,
    ];
  });
  const boxes = plural(coco.annotations.length, 'box', 'boxes');
  return [
    `${format.toUpperCase()} annotations: ${boxes} on ${plural(photos.length, 'image')}, ${background} of them background`,
    ...formatTable([['class', 'boxes', ...DIRECTIONS, 'no azimuth', 'not clear', 'ignored'], ...rows]),
  ];
}

async function inspectAnnotations(path: string, { json, draw, images }: InspectOptions): Promise<void> {
  const annotations = await readSplit(path, [], images);
  print(...(json ? [JSON.stringify(annotations.coco)] : summarise(annotations)));
  const missing = new Set(annotations.photos.filter(({ source }) => !isFile(source)));
  if (missing.size > 0) {
    const [first] = missing;
    say(`${plural(missing.size, 'image')} not found, such as ${first.source}; if they are elsewhere, use --images`);
  }
  const present = annotations.photos.filter((photo) => !missing.has(photo));
  const faults = new Faults();
  await faults.checkPhotos(present, readImageSize);
  faults.report();
  if (draw === undefined) return;

  const sheet = fileKindOf(draw) === 'image' ? draw : join(draw, 'contact-sheet.jpg');
  checkOutput(
    sheet,
    present.map(({ source }) => source),
  );
  const classes = groupByClass(present);
  if (classes.size === 0) throw new InputError(`${path}: there is no box to draw`);
  await (await import('../reports/contact-sheet.ts')).writeContactSheet(sheet, classes);
  say(`Drew ${sheet}`);
}

const DESCRIBERS = { model: describeModelFile, mesh: describeMesh, image: describeImage, video: describeVideo };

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
    .addOption(imagesOption())
    .action(inspect);
  addExamples(
    command,
    'inspect labels.json --draw sheet.jpg',
    'inspect yolo-export/ --json > labels.json',
    'inspect car',
  );
}
