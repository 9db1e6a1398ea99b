import { join, relative } from 'node:path';
import type { LabelledPhoto } from '@viewsphere/core';
import { GLTF_AXES } from '@viewsphere/core/internal';
import { createDetector, evaluateDetections, saveModel } from '@viewsphere/detection';
import { CocoBuilder, drawDetections, drawExplanation, paintShapes, readImage } from '@viewsphere/io';
import { writeFileAtomically } from '@viewsphere/io/internal/node';
import { carMesh } from '@viewsphere/scenes';
import { searchLabelled } from '../detecting/search-labelled.ts';
import { writeDrawing } from '../outputs/drawings.ts';
import { showFigure } from '../reports/figures.ts';
import { composePanels } from '../reports/panels.ts';
import { print, say } from '../shell/messages.ts';
import { trainOnThreads } from '../training/train-on-threads.ts';
import { createPool } from '../workers/pool.ts';
import type { StreetTask } from './render-job.ts';

export interface DemoOptions {
  readonly out: string;
  readonly threads: number;
  readonly seed: number;
}

const [TRAINING_STREETS, TEST_STREETS, DRAWN_STREETS] = [36, 12, 4];
/** Rendered cars are quickly learnt. */
const NETWORK_CROPS = 6000;
const STREET = { width: 400, height: 200 };
/** Steps of this angle spread any number of cars evenly round the circle. */
const GOLDEN_ANGLE_DEGREES = 137.508;

function planStreets({ out, seed }: DemoOptions, part: 'train' | 'test'): StreetTask[] {
  const first = 1000 * seed + (part === 'train' ? 0 : TRAINING_STREETS);
  return Array.from({ length: part === 'train' ? TRAINING_STREETS : TEST_STREETS }, (_, i) => ({
    ...STREET,
    seed: first + i,
    path: join(out, part, `street-${i + 1}.jpg`),
    cars: i % 6 === 5 ? 0 : 2,
    azimuthsDegrees: [0, 1].map((car) => ((2 * (first + i) + car) * GOLDEN_ANGLE_DEGREES) % 360),
  }));
}

/** So that the commands can be tried on the same photos. */
function writeLabels(out: string, name: string, photos: readonly LabelledPhoto[]): void {
  const coco = new CocoBuilder();
  for (const { source, width, height, labels } of photos) {
    const image = coco.image(relative(out, source).replaceAll('\\', '/'), { width, height });
    for (const { className, box, azimuthDegrees: azimuth, elevationDegrees: elevation } of labels) {
      coco.addBox(image, { className, box, attributes: { azimuth, elevation } });
    }
  }
  writeFileAtomically(join(out, name), JSON.stringify(coco.document));
}

/** Renders streets, trains a car detector on some, and tests it on the others. */
export async function runClassDemo(options: DemoOptions): Promise<void> {
  const { out, threads, seed } = options;
  say(`Rendering ${TRAINING_STREETS + TEST_STREETS} streets`);
  const pool = createPool('render', undefined, threads);
  const render = (part: 'train' | 'test'): Promise<LabelledPhoto[]> =>
    Promise.all(planStreets(options, part).map(pool.run));
  const [training, test] = await Promise.all([render('train'), render('test')]).finally(pool.close);
  writeLabels(out, 'train.json', training);
  writeLabels(out, 'test.json', test);

  say(`Training a car detector on ${training.length} of them`);
  const meshes = [{ name: 'car', mesh: carMesh(seed), axes: GLTF_AXES }];
  const { model } = await trainOnThreads(
    training,
    { className: 'car', meshes, seed, networkCrops: NETWORK_CROPS },
    threads,
  );
  writeFileAtomically(join(out, 'car.vsm'), saveModel(model));
  const { objects, ap, avp, medianError } = evaluateDetections(
    await searchLabelled(test, { models: [model], seed }, { threads }),
  );
  print(
    `Any car:     on ${objects} unseen cars, AP ${showFigure(ap)}, AVP ${showFigure(avp)}, median azimuth error ${showFigure(medianError)}°`,
  );

  const detector = createDetector(model, { seed });
  for (const [i, { source }] of test.slice(0, DRAWN_STREETS).entries()) {
    const photo = await readImage(source);
    const explanation = detector.explain(photo);
    const shapes = drawDetections(explanation.detections, photo);
    await writeDrawing(join(out, `detect-${i + 1}.jpg`), await paintShapes(photo, shapes));
    if (i === 0)
      await writeDrawing(
        join(out, 'explain.jpg'),
        await composePanels(photo, shapes, drawExplanation(explanation, photo)),
      );
  }
}
