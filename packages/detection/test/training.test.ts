import { readFileSync } from 'node:fs';
import { boxOverlap, InputError } from '@viewsphere/core';
import { boxOfPixels, dot } from '@viewsphere/core/internal';
import { orientMesh } from '@viewsphere/geometry';
import { createMeshPainter } from '@viewsphere/geometry/internal';
import { carMesh, renderStreet } from '@viewsphere/scenes';
import { createDetector, evaluateDetections, loadModel, saveModel } from '../src/index.ts';
import { examplesOf, judgeBox } from '../src/training/examples.ts';
import { assignFolds } from '../src/training/folds.ts';
import { checkBackgrounds } from '../src/training/unlabelled-objects.ts';
import { runTrainingTask, trainModel, trainModels, UnlabelledObjectsError } from '../src/training.ts';
import { cropImage, SMALL_MODEL, streets } from './streets.ts';

const className = 'car';

function accuracy(model) {
  const { photos, images } = streets(9000, 24);
  const detector = createDetector(loadModel(saveModel(model)), { threshold: 0 });
  return evaluateDetections(
    photos.map(({ labels }, i) => ({ labels, detections: detector.detect(images[i]) })),
    { group: 'all' },
  );
}

test('the model is the same in whatever order the tasks finish', async () => {
  const { photos, loadImage } = streets(100, 21);
  const options = { className, loadImage, ...SMALL_MODEL, networkCrops: 300 };
  const fractions = [];
  const inOrder = await trainModel(photos, { ...options, onProgress: ({ fraction }) => fractions.push(fraction) });
  let wait = 0;
  const runTask = async (task) => {
    wait = (wait + 37) % 50;
    await new Promise((resolve) => setTimeout(resolve, wait));
    return runTrainingTask(task, loadImage);
  };
  const shuffled = await trainModel(photos, { ...options, runTask });
  expect(Buffer.compare(saveModel(shuffled.model), saveModel(inOrder.model))).toBe(0);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBeGreaterThan(0.9);
});

test("crops and backgrounds alone, no mesh and the paper's codebook sizes give a working detector", async () => {
  const { photos, images } = streets(200, 48);
  const crops = photos.map((photo, i) => {
    const box = photo.labels[0]?.box.map(Math.floor);
    if (!box) return { photo, image: images[i] };
    return {
      photo: { ...photo, labels: [{ ...photo.labels[0], box: [0, 0, box[2], box[3]] }] },
      image: cropImage(images[i], box),
    };
  });
  const loadImage = (source) => crops[Number(source)].image;
  const { model } = await trainModel(
    crops.map(({ photo }) => photo),
    { className, loadImage, objectWords: 2048, partWords: 1024, networkCrops: 0 },
  );
  expect(model.settings.objectWords).toBe(2048);
  expect(accuracy(model).ap).toBeGreaterThan(80);
});

test('a half-labelled folder stops the training and names photos that do show a car', async () => {
  const { photos, loadImage } = streets(300, 60);
  const halfLabelled = photos.map((photo, i) => (i % 3 === 1 ? { ...photo, labels: [] } : photo));
  const error = await trainModel(halfLabelled, { className, loadImage, ...SMALL_MODEL }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UnlabelledObjectsError);
  expect(error.suspects.filter(({ source }) => source % 3 === 1).length).toBeGreaterThan(0.75 * error.suspects.length);
});

test('classes trained together share a trunk, which starts from the given model', async () => {
  const from = loadModel(readFileSync(new URL('fixtures/format-2.vsm', import.meta.url)));
  const { photos, loadImage } = streets(400, 21);
  const renamed = photos.map((photo) => ({
    ...photo,
    labels: photo.labels.map((label) => ({ ...label, className: 'taxi' })),
  }));
  const classes = [
    { className, photos },
    { className: 'taxi', photos: renamed },
  ];
  const [car, taxi] = (await trainModels(classes, { loadImage, ...SMALL_MODEL, networkCrops: 300, from })).map(
    ({ model }) => model,
  );
  expect([car.className, taxi.className]).toEqual(['car', 'taxi']);
  expect(taxi.network.trunk).toEqual(car.network.trunk);
  const [before, after] = [from, car].map(({ network }) => network.trunk[3].weights);
  expect(dot(before, after) / Math.sqrt(dot(before, before) * dot(after, after))).toBeGreaterThan(0.9);
  const old = loadModel(readFileSync(new URL('fixtures/format-1.vsm', import.meta.url)));
  await expect(trainModel(photos, { className, loadImage, from: old })).rejects.toThrow('no network');
});

test('objects on one plain backdrop are learnt without it', async () => {
  const blue = Array.from({ length: 24 }, (_, i) => {
    const mesh = orientMesh(carMesh(i));
    const view = {
      azimuthDegrees: 15 * i,
      elevationDegrees: 10,
      distanceRadii: 5,
      centre: [100, 70],
      radiusPixels: 70,
    };
    const painting = createMeshPainter(mesh)(view, { width: 200, height: 140 });
    const data = new Uint8Array(3 * 200 * 140).map((_, at) => {
      const pixel = Math.floor(at / 3);
      return 200 * painting.shade[pixel] + (1 - painting.coverage[pixel]) * [30, 60, 220][at % 3];
    });
    const box = boxOfPixels(painting, (pixel) => painting.coverage[pixel] > 0);
    return { image: { data, width: 200, height: 140 }, labels: [{ className, box, azimuthDegrees: 15 * i }] };
  });
  const empty = Array.from({ length: 12 }, (_, i) => renderStreet(500 + i, { width: 200, height: 140, cars: 0 }));
  const all = [...blue, ...empty];
  const photos = all.map(({ labels }, i) => ({ source: String(i), labels }));
  const { model, heldOut } = await trainModel(photos, {
    className,
    loadImage: (source) => all[Number(source)].image,
    ...SMALL_MODEL,
  });
  expect(accuracy(model).ap).toBeGreaterThan(80);
  expect(heldOut.map(({ source }) => source).sort()).toEqual(photos.map(({ source }) => source).sort());
  for (const { source, labels } of heldOut)
    for (const { box } of labels) expect(boxOverlap(box, photos[source].labels[0].box)).toBeCloseTo(1);
});

test('a model that has false alarms everywhere is weak, and its labels are not blamed', () => {
  const [object, elsewhere] = [
    [0, 0, 50, 50],
    [100, 0, 50, 50],
  ];
  const photos = (labelledAlarms) =>
    Array.from({ length: 100 }, (_, i) => {
      const hasObject = i < 50;
      const alarms = i % 3 === 0 && (labelledAlarms || !hasObject) ? [{ box: elsewhere, score: 0.6 }] : [];
      return {
        source: '',
        labels: hasObject ? [{ box: object, clear: true }] : [],
        detections: [...alarms, ...(hasObject ? [{ box: object, score: 0.3 }] : [])],
      };
    });
  expect(() => checkBackgrounds(photos(true), className)).not.toThrow();
  expect(() => checkBackgrounds(photos(false), className)).toThrow('17 of the 50');
});

test('too few examples and odd codebooks are refused, and a signal stops the work', async () => {
  const { photos, loadImage } = streets(100, 6);
  await expect(trainModel(photos, { className, loadImage })).rejects.toThrow('there are 4');
  await expect(trainModel(photos, { className, loadImage, partWords: 100 })).rejects.toThrow(InputError);
  await expect(trainModel(photos, { className, loadImage, signal: AbortSignal.abort('stopped') })).rejects.toBe(
    'stopped',
  );
});

describe('what a box teaches', () => {
  const size = { width: 300, height: 200 };
  const read = (...labels) =>
    examplesOf({ source: '', labels: labels.map((label) => ({ className: 'Car', ...label })) }, size, 'car');
  const box = [50, 50, 100, 60];

  test('hidden and cut-off boxes are partial, a whole image is a whole crop, and other classes are background', () => {
    const { examples } = read(
      { box },
      { box, clear: false },
      { box: [0, 50, 100, 60] },
      { box, ignored: true },
      { box, className: 'bus' },
    );
    expect(examples.map(({ kind }) => kind)).toEqual(['whole', 'partial', 'partial', 'ignored']);
    expect(read({ box: [0, 0, 300, 200] })).toMatchObject({ isCrop: true, examples: [{ kind: 'whole' }] });
  });

  test('a window inside a partial or ignored box is never background', () => {
    const inside = [60, 60, 30, 20];
    const verdicts = [{ box }, { box, clear: false }, { box, ignored: true }].map(
      (label) => judgeBox(inside, read(label).examples, size).isBackground,
    );
    expect(verdicts).toEqual([true, false, false]);
  });

  test('photos of one instance are held out together', () => {
    const photos = Array.from({ length: 40 }, (_, i) => ({
      source: '',
      labels: [{ className, box, azimuthDegrees: 9 * i, instance: `car ${i % 5}` }],
    }));
    const folds = assignFolds(photos, 0);
    expect(folds).toEqual(folds.map((_, i) => folds[i % 5]));
    expect(new Set(folds).size).toBe(3);
  });
});
