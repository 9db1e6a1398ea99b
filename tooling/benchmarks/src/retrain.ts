// Trains the shipped models again, in place, and prints their accuracy on held-out photos.
import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Image } from '@viewsphere/core';
import { type ClassModel, createDetector, evaluateDetections, saveModel } from '@viewsphere/detection';
import { type CadModel, type SharedTrainingOptions, trainModel, trainModels } from '@viewsphere/detection/training';
import { readAnnotations, readImage, readMesh, selectClass } from '@viewsphere/io';
import { program } from 'commander';
import { SHIPPED, SHIPPED_NETWORK_CROPS, type ShippedRecipe } from './class/recipes.ts';
import { printTable } from './table.ts';
import { typedPath } from './typed-path.ts';

const { data, furniture: libraries } = program
  .name('npm run retrain --')
  .requiredOption('--data <folder>', 'the data sets', typedPath)
  .requiredOption('--furniture <folder>', "Sweet Home 3D's .sh3f furniture libraries, unzipped", typedPath)
  .parse()
  .opts<{ data: string; furniture: string }>();

const MADE_SHAPES = 20;

async function readClass({ className, sets, meshes = [], furniture = [], makeShape, sizeMetres }: ShippedRecipe) {
  const photos = [];
  for (const set of sets) photos.push(...selectClass(await readAnnotations(join(data, set)), className));
  const files = [
    ...meshes.map((path) => [join(data, path), 'z'] as const),
    ...furniture
      .map((piece) => (typeof piece === 'string' ? ([piece, 'z'] as const) : piece))
      .map(([folder, front]) => [join(libraries, folder, `${basename(folder)}.obj`), front] as const),
  ];
  const models: CadModel[] = [];
  for (const [name, front] of files)
    models.push({ name, mesh: await readMesh(name, { appearance: true }), axes: { up: 'y', front } });
  for (let seed = 0; makeShape && seed < MADE_SHAPES; seed++)
    models.push({ name: `${className} ${seed}`, mesh: makeShape(seed), axes: { up: 'y', front: 'z' } });
  return { className, photos, meshes: models, sizeMetres };
}

// The network meets each photo hundreds of times.
const images = new Map<string, Promise<Image>>();
function loadImage(source: string): Promise<Image> {
  const image = images.get(source) ?? readImage(source);
  images.set(source, image);
  return image;
}

const options = {
  loadImage,
  onWarning: console.warn,
  onProgress: ({ stage, fraction }) => process.stderr.write(`\r${Math.floor(100 * fraction)}% ${stage.padEnd(40)}`),
} satisfies SharedTrainingOptions;

function write(model: ClassModel): void {
  writeFileSync(new URL(`../../../packages/models/${model.className}.vsm`, import.meta.url), saveModel(model));
}

const classes = await Promise.all(SHIPPED.map(readClass));
const results = await trainModels(classes, { ...options, networkCrops: SHIPPED_NETWORK_CROPS.together });
for (const { model } of results) write(model);

// The car has enough photos to fill a trunk by itself. The others' photos are its background, unless it finds a car there.
const [[car], [{ model: from }]] = [classes, results];
const detector = createDetector(from);
const backgrounds = [];
for (const source of new Set(classes.flatMap(({ photos }) => photos.map((photo) => photo.source)))) {
  const isOwn = car.photos.some((photo) => photo.source === source);
  if (!isOwn && detector.detect(await loadImage(source)).length === 0) backgrounds.push({ source, labels: [] });
}
const alone = { ...car, ...options, from, networkCrops: SHIPPED_NETWORK_CROPS.carAlone };
write((await trainModel([...car.photos, ...backgrounds], alone)).model);

// The car's own trunk starts from one that has seen every photo, so only the first training has held-out figures.
printTable(
  results.map(({ model, heldOut }) => {
    // As in the test sets, a clear object is also 40 pixels tall.
    const photos = heldOut.map(({ labels, detections }) => ({
      detections,
      labels: labels.map((label) => ({ ...label, clear: label.clear && label.box[3] >= 40 })),
    }));
    const { objects, ap, avp } = evaluateDetections(photos);
    return {
      'Held out': model.className,
      'Clear objects': objects,
      AP: ap,
      AVP: avp,
      'Tall AP': evaluateDetections(photos, { group: 'tall' }).ap,
    };
  }),
);
console.log('Run `npm run build` to put the new models into the command and the viewer.');
