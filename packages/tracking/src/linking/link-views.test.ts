import { degreesBetween, InputError, projectPoint } from '@viewsphere/core';
import { multiply3, transpose3, viewRotation } from '@viewsphere/core/internal';
import { createTarget, renderTargetAt } from '@viewsphere/scenes';
import { createLearner, learnObject } from '../learning/learn-object.ts';
import { createTracker } from '../tracker.ts';

/** The renderer's focal length goes with the height, so a longer lens is the middle of a taller picture. */
function render(target, azimuth, elevation, distance, focalPixels) {
  const pose = { rotation: viewRotation(azimuth, elevation), translation: [0, 0, distance] };
  const { image, box } = renderTargetAt(target, pose, { width: 400, height: focalPixels / 1.25 });
  const top = (image.height - 300) / 2;
  const data = image.data.subarray(1600 * top, 1600 * (top + 300));
  return { image: { data, width: 400, height: 300 }, box: box.with(1, box[1] - top), pose };
}
const asView = ({ image, box }) => ({ image, box });

test('a box from two photos with unknown, different lenses has a true and steady pose through a third lens', () => {
  const box = createTarget('box', 2);
  const photos = [render(box, 25, 10, 8, 800), render(box, 55, 20, 9.5, 980)];
  const tracker = createTracker(learnObject('box', photos.map(asView)));
  const truths = Array.from({ length: 14 }, (_, i) => render(box, 10 + 4 * i, 10, 4.2, 375));
  const found = truths.map(({ image }, i) => tracker.track(image, { timeSeconds: i / 15 })[0]);
  const turn = (poses, i, j) => multiply3(poses[i].pose.rotation, transpose3(poses[j].pose.rotation));
  const error = (i, j) => degreesBetween(turn(found, i, j), turn(truths, i, j));
  expect(new Set(found.map(({ view }) => view)).size).toBe(2);
  expect(error(13, 0)).toBeLessThan(2);
  expect(Math.max(...truths.slice(1).map((_, i) => error(i + 1, i)))).toBeLessThan(0.7);
});

test.each([
  ['poster', [35]],
  ['box', [30, 55, 5]],
])('corners on a %s seen at a slant set its axes, origin and unit', (shape, azimuths) => {
  const target = createTarget(shape, 3);
  const photos = azimuths.map((azimuth) => render(target, azimuth, 25, 4, 375));
  const [{ pose }] = photos;
  const front = target.halfSize[2];
  const camera = { focalPixels: 375, centre: [200, 150] };
  const corners = [
    [-0.4, 0.5],
    [0.4, 0.5],
    [0.4, -0.5],
    [-0.4, -0.5],
  ].map(([x, y]) => projectPoint(camera, pose, [x, y, front]));
  const truth = render(target, 12, 0, 4.5, 375);
  const [found] = createTracker(learnObject(shape, photos.map(asView), { corners, size: 0.8 }), camera).track(
    truth.image,
  );
  expect(degreesBetween(found.pose.rotation, truth.pose.rotation)).toBeLessThan(1.5);
  expect(found.pose.translation[2]).toBeCloseTo(4.5 - front * Math.cos(Math.PI / 15), 1);
  expect(() => learnObject(shape, photos, { corners: corners.toReversed() })).toThrow(InputError);
});

test('a learner reports its progress in order, up to the end', () => {
  const fractions = [];
  const learner = createLearner('can', { onProgress: ({ fraction }) => fractions.push(fraction) });
  for (const azimuth of [0, 25]) learner.addView(asView(render(createTarget('can', 1), azimuth, 0, 5, 375)));
  expect(fractions).toHaveLength(2);
  learner.finish();
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBe(1);
});
