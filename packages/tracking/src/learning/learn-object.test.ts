import { boxOverlap, createRandom, degreesBetween, InputError } from '@viewsphere/core';
import { median, multiply3, similarity, transpose3 } from '@viewsphere/core/internal';
import { createPyramid } from '@viewsphere/features';
import { createTarget, renderTargetView } from '@viewsphere/scenes';
import { createTracker } from '../tracker.ts';
import { createLearner, learnObject } from './learn-object.ts';
import { countUnrelatedViews, describeViews } from './view-reports.ts';

const SIZE = { width: 400, height: 300 };
const around = (target, azimuthDegrees, seed) =>
  renderTargetView(target, { ...SIZE, azimuthDegrees, elevationDegrees: 15, seed });
const withoutFocal = ({ image, box }) => ({ image, box });
const grey = (shade) => ({
  ...SIZE,
  data: new Uint8ClampedArray(SIZE.width * SIZE.height).map((_, i) =>
    shade(i % SIZE.width, Math.floor(i / SIZE.width)),
  ),
});
const photo = renderTargetView(createTarget('poster', 4), SIZE);

/** The error of each turn from the first pose, which does not depend on the object's axes. */
function turnErrors(found, truths) {
  const turn = (poses, i) => multiply3(poses[i].pose.rotation, transpose3(poses[0].pose.rotation));
  return found.map((_, i) => degreesBetween(turn(found, i), turn(truths, i)));
}

test.each(['box', 'can'])('ten views of a %s give its pose all the way round, and the focal length', (shape) => {
  const target = createTarget(shape, 2);
  const tracker = createTracker(
    learnObject(
      shape,
      Array.from({ length: 10 }, (_, i) => withoutFocal(around(target, 36 * i, i))),
    ),
  );
  const truths = Array.from({ length: 11 }, (_, i) => around(target, 33 * i, 50));
  const found = truths.map(({ image }) => tracker.track(image)[0]);
  expect(Math.max(...turnErrors(found, truths))).toBeLessThan(2);
  expect(found[0].focalPixels / truths[0].focalPixels).toBeCloseTo(1, 1.2);
});

test("a poster seen only at a slant still gets the poster's own axes", () => {
  const poster = createTarget('poster', 4);
  const model = learnObject(
    'poster',
    [35, 5, -30].map((azimuth) => renderTargetView(poster, { ...SIZE, azimuthDegrees: azimuth })),
  );
  const [found] = createTracker(model).track(photo.image, { focalPixels: photo.focalPixels });
  expect(degreesBetween(found.pose.rotation, photo.pose.rotation)).toBeLessThan(2);
});

test.each([35, 50])('a box learnt up to %i°, of which only one face links, is not taken as flat', (farthest) => {
  const at = (azimuthDegrees, seed) => renderTargetView(createTarget('box', 2), { azimuthDegrees, seed });
  const tracker = createTracker(learnObject('box', [0, farthest / 2, farthest].map(at)));
  const truths = [0, 45, 65].map((azimuth) => at(azimuth, 9));
  const found = truths.map(({ image }) => tracker.track(image)[0]);
  expect(Math.max(...turnErrors(found, truths))).toBeLessThan(2);
});

test('a walk round a box picks views that stay on it, and hands over between them with a pose', () => {
  const target = createTarget('box', 3);
  const frames = Array.from({ length: 36 }, (_, i) => around(target, 4 * i, 0));
  const learner = createLearner('box');
  const advance = learner.walkAround(frames[0].box);
  expect(median(frames.map(({ image, box }, i) => boxOverlap(advance(image, i / 30), box)))).toBeGreaterThan(0.7);
  expect(learner.viewCount).toBeGreaterThan(4);
  expect(learner.viewCount).toBeLessThan(14);
  const tracker = createTracker(learner.finish());
  frames.reverse();
  const found = frames.map(({ image }, i) => tracker.track(image, { timeSeconds: i / 30 })[0]);
  expect(Math.max(...turnErrors(found, frames))).toBeLessThan(3);
  expect(new Set(found.map(({ view }) => view)).size).toBeGreaterThan(3);
});

test('a mask, of ones or of white, and transparency all keep keypoints on the object', () => {
  const isInside = (x, y) => x >= 160 && x < 240 && y >= 90 && y < 200 && x + y < 400;
  const transparent = {
    ...SIZE,
    data: photo.image.data.map((value, at) =>
      at % 4 < 3 || isInside((at >> 2) % 400, Math.floor(at / 1600)) ? value : 0,
    ),
  };
  const masked = [1, 255].map((level) => ({ image: photo.image, mask: grey((x, y) => level * isInside(x, y)) }));
  for (const view of [transparent, ...masked]) {
    const [{ box, keypoints }] = describeViews(learnObject('part', [view]));
    expect(box).toEqual([160, 90, 80, 110]);
    expect(keypoints.length).toBeGreaterThan(100);
    expect(Math.max(...keypoints.map(([x, y]) => x + y))).toBeLessThan(403);
  }
});

test.each([
  ['a sharp print', photo.image, []],
  ['a blank wall', grey(() => 120), ['little texture']],
  ['a faint gradient', grey((x, y) => 100 + x / 9 + 3 * createRandom(x, y).normal()), ['little texture']],
  ['a blurred print', createPyramid(createPyramid(photo.image).octave(3)).warp(similarity(1 / 8), SIZE), ['blurred']],
  ['a smeared print', renderTargetView(createTarget('poster', 4), { ...SIZE, blur: 11 }).image, ['blurred']],
  ['a chessboard', grey((x, y) => 40 + 170 * (((x / 20) ^ (y / 20)) & 1)), ['repeated pattern']],
])('rates %s', (_, image, problems) => {
  const [report] = describeViews(learnObject('thing', [image]));
  expect(report.problems).toEqual(problems.map((words) => expect.stringContaining(words)));
  expect(report.rating === 'good').toBe(problems.length === 0);
});

test('photos of different things fall into as many groups', () => {
  const views = [1, 1, 2, 3].map((seed, i) =>
    renderTargetView(createTarget('poster', seed), { ...SIZE, azimuthDegrees: 15 * i, seed: i }),
  );
  expect(countUnrelatedViews(learnObject('mixed', views))).toBe(3);
});

test('says what is wrong with bad views, and stops when asked', () => {
  const { image } = photo;
  const refused = [
    [],
    [{ data: Uint8Array.of(9), width: 1, height: 1 }],
    [{ image, box: [900, 0, 50, 50] }],
    [{ image, box: [0, 0, Number.NaN, 9] }],
    [{ image, mask: grey(() => 0) }],
    [{ image, mask: { ...image, width: 300, height: 400 } }],
    [null],
    image,
  ];
  for (const views of refused) expect(() => learnObject('thing', views)).toThrow(InputError);
  expect(() => learnObject('thing', [image], { signal: AbortSignal.abort() })).toThrow(/abort/);
});
