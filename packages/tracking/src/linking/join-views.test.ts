import { degreesBetween } from '@viewsphere/core';
import { createTarget, renderTargetView } from '@viewsphere/scenes';
import { learnObject } from '../learning/learn-object.ts';
import { describeViews } from '../learning/view-reports.ts';
import { mergeModels } from '../model/merge-models.ts';
import { loadModel, saveModel } from '../model/model-file.ts';
import { createTracker } from '../tracker.ts';

const photo = (target, azimuthDegrees) => renderTargetView(target, { width: 400, height: 300, azimuthDegrees });
const focalPixels = 375;
const learn = (target, azimuths, size = 1) =>
  learnObject(
    'thing',
    azimuths.map((azimuth) => photo(target, azimuth)),
    { focalPixels, size },
  );

test.each([
  ['poster', [0], [40], 45],
  ['can', [0, 25, 50], [70, 95, 120], 125],
  ['can', [0, 25, 50], [65], 68],
])('a %s learnt at %j and then at %j has a pose in the first frame at %d°', (shape, first, later, azimuth) => {
  const target = createTarget(shape, 1);
  const model = loadModel(saveModel(mergeModels([learn(target, first), learn(target, later, 7)])));
  expect(describeViews(model).map(({ hasPose }) => hasPose)).not.toContain(false);
  const tracker = createTracker(model, { focalPixels });
  const [[front], [turned]] = [0, azimuth].map((degrees) => tracker.track(photo(target, degrees).image));
  expect(turned.view).toBeGreaterThanOrEqual(first.length);
  expect(degreesBetween(turned.pose.rotation, photo(target, azimuth).pose.rotation)).toBeLessThan(4);
  // The origin lies off the axis of the turn, so its distance changes a little.
  expect(Math.abs(Math.log(turned.pose.translation[2] / front.pose.translation[2]))).toBeLessThan(0.2);
});

test.each(['poster', 'can'])('views of another %s get no pose', (shape) => {
  const azimuths = shape === 'can' ? [0, 25, 50] : [0];
  const model = mergeModels([1, 2].map((print) => learn(createTarget(shape, print), azimuths)));
  expect(describeViews(model).map(({ hasPose }) => hasPose)).toEqual(
    [true, false].flatMap((has) => azimuths.map(() => has)),
  );
});

test('the side of a box is not taken for the plane of its front', () => {
  const box = createTarget('box', 1);
  const model = mergeModels([learn(box, [0, 50]), learn(box, [70])]);
  const [found] = createTracker(model, { focalPixels }).track(photo(box, 75).image);
  expect(found).toMatchObject({ view: 2 });
  expect(degreesBetween(found.pose.rotation, photo(box, 75).pose.rotation)).toBeLessThan(2);
});
