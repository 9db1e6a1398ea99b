// The detector's and the tracker's own functions, through their packages.

import { readFileSync } from 'node:fs';
import { meanShift } from '@viewsphere/appearance';
import { type Box, createRandom, type Size } from '@viewsphere/core';
import { plural } from '@viewsphere/core/internal';
import {
  createDetector,
  createSequenceFilter,
  createVideoDetector,
  evaluateDetections,
  loadModel as loadClassModel,
  saveModel as saveClassModel,
} from '@viewsphere/detection';
import { findForeground } from '@viewsphere/features';
import { bicycleUrl, carUrl } from '@viewsphere/models';
import { createTarget, renderClipFrame, renderStreet, renderTargetView, type Street } from '@viewsphere/scenes';
import {
  createLearner,
  createTracker,
  describeModel,
  describeObjects,
  describeViews,
  type InstanceModel,
  learnObject,
  loadModel,
  mergeModels,
  removeObject,
  removeView,
  renameObject,
  resizeObject,
  saveModel,
  selectObject,
  viewImage,
} from '@viewsphere/tracking';
import { printSolo } from '../table.ts';

type Jobs = Parameters<typeof printSolo>[0];

const SIZES = [
  { width: 320, height: 240 },
  { width: 1920, height: 1080 },
];
const titleOf = ({ width, height }: Size): string => `${width}×${height}`;

function scatteredBoxes(count: number): { box: Box; weight: number; score: number }[] {
  const random = createRandom(count);
  const side = 60 * Math.sqrt(count);
  return Array.from({ length: count }, () => {
    const weight = random.next();
    return { box: [random.between(0, side), random.between(0, side), 120, 80], weight, score: weight };
  });
}

function detecting(): Jobs {
  const model = loadClassModel(readFileSync(carUrl));
  const detector = createDetector(model, { threshold: 0 });
  const streets = SIZES.map((size) => renderStreet(11, { ...size, cars: 2 }));
  const onStreets = (prepare: (street: Street) => () => unknown) =>
    streets.map((street) => [titleOf(street.image), prepare(street)] as const);
  return {
    'loadModel, saveModel': Object.entries({ bicycle: bicycleUrl, car: carUrl }).map(([name, url]) => {
      const bytes = readFileSync(url);
      return [name, () => saveClassModel(loadClassModel(bytes))];
    }),
    'createDetector().detect': onStreets(
      ({ image }) =>
        () =>
          detector.detect(image),
    ),
    'createDetector().estimate': onStreets(
      ({ image, cars }) =>
        () =>
          detector.estimate(image, [cars[0].box]),
    ),
    'createSequenceFilter().update': onStreets(({ image }) => {
      const [filter, { detections }] = [createSequenceFilter(model), detector.explain(image)];
      let frame = 0;
      return () => filter.update(detections, { ...image, timeSeconds: frame++ / 30 });
    }),
    'createVideoDetector().detect, five frames': onStreets(({ image }) => {
      const video = createVideoDetector(model);
      let frame = 0;
      return () => Array.from({ length: 5 }, () => video.detect(image, { timeSeconds: frame++ / 25 }));
    }),
    evaluateDetections: [100, 10_000].map((length) => {
      const detections = scatteredBoxes(20);
      const labels = detections.slice(0, 3).map(({ box }) => ({ className: 'car', box }));
      return [`${length} photos`, () => evaluateDetections(Array(length).fill({ labels, detections }))];
    }),
    meanShift: [100, 10_000].map((count) => {
      const boxes = scatteredBoxes(count);
      return [`${count} boxes`, () => meanShift(boxes)];
    }),
  };
}

function tracking(): Jobs {
  const can = createTarget('can', 11);
  const views = Array.from({ length: 12 }, (_, i) => renderTargetView(can, { azimuthDegrees: 30 * i }));
  const posters = Array.from({ length: 30 }, (_, seed) =>
    learnObject(`poster ${seed}`, [renderTargetView(createTarget('poster', seed))]),
  );
  const onShelves = (prepare: (model: InstanceModel, parts: InstanceModel[]) => () => unknown) =>
    [posters.slice(0, 2), posters].map(
      (parts) => [`${parts.length} objects`, prepare(mergeModels(parts), parts)] as const,
    );
  const learner = createLearner('can');
  learner.addView(views[0]);
  const model = learner.finish();
  return {
    'learnObject, createLearner': [1, 12].map((count) => [
      plural(count, 'view'),
      () => learnObject('can', views.slice(0, count)),
    ]),
    mergeModels: onShelves((_, parts) => () => mergeModels(parts)),
    'describeObjects, selectObject, viewImage': onShelves((shelf) => () => [
      describeObjects(shelf),
      selectObject(shelf, 'poster 1'),
      viewImage(shelf, 'poster 1', 0),
    ]),
    'renameObject, resizeObject, removeView, removeObject': onShelves((shelf) => () => [
      resizeObject(renameObject(shelf, 'poster 1', 'other'), 'other', 2),
      removeView(removeObject(shelf, 'poster 0'), 'poster 1', 0),
    ]),
    findForeground: [32, 128].map((side) => [
      `a ${side}×${side} mask`,
      () => findForeground(views[0].image, views[0].box, { width: side, height: side }),
    ]),
    'describeModel, describeViews': onShelves((shelf) => () => [describeModel(shelf), describeViews(shelf)]),
    'saveModel, loadModel, createTracker': onShelves((shelf) => () => createTracker(loadModel(saveModel(shelf)))),
    'createTracker().track': SIZES.map((size) => {
      const forwards = Array.from({ length: 10 }, (_, i) => renderClipFrame(can, i / 30, size).image);
      const [tracker, clip] = [createTracker(model), [...forwards, ...forwards.toReversed()]];
      let frame = 0;
      return [
        `a ${titleOf(size)} frame`,
        () => tracker.track(clip[frame % clip.length], { timeSeconds: frame++ / 30 }),
      ];
    }),
  };
}

export function run(): void {
  printSolo({ ...detecting(), ...tracking() });
}
