import { createRandom, degreesBetween, projectPoint } from '@viewsphere/core';
import { mean, rotationAbout } from '@viewsphere/core/internal';
import { measurePoints } from './point-measurement.ts';
import { poseSpread, predictPose, startPose, updatePose } from './pose-filter.ts';

const camera = { focalPixels: 700, centre: [320, 240] };
const poseAt = (seconds) => ({
  rotation: rotationAbout(0.3, 0.2 + seconds, 0),
  translation: [seconds - 0.5, 0.2, 5],
});
const cloud = (random, count) => Array.from({ length: count }, () => [0, 1, 2].map(() => random.between(-1, 1)));
const see = (points, pose, random, noise) =>
  points.flatMap((point) => projectPoint(camera, pose, point).map((value) => value + noise * random.normal()));

test('ignores wrong points, and finds an unknown focal length', () => {
  const random = createRandom(1);
  const points = cloud(random, 80);
  const pixels = see(points, poseAt(0), random, 0.1).map((value, i) => (i < 40 ? value + 50 * random.normal() : value));
  const start = startPose(poseAt(0.1), { ...camera, focalPixels: 550 }, { focalSpread: 0.4 });
  const state = updatePose(start, [measurePoints(points.flat(), pixels)], { maxIterations: 20 });
  expect(degreesBetween(state.pose.rotation, poseAt(0).rotation)).toBeLessThan(0.1);
  expect(state.camera.focalPixels / 700).toBeCloseTo(1, 2);
});

test('its covariance is the size of its errors', () => {
  const ratios = Array.from({ length: 200 }, (_, seed) => {
    const random = createRandom(seed);
    const points = cloud(random, 30);
    const measured = measurePoints(points.flat(), see(points, poseAt(0), random, 1));
    const state = updatePose(startPose(poseAt(0.02), camera), [measured]);
    return ((degreesBetween(state.pose.rotation, poseAt(0).rotation) * Math.PI) / 180 / poseSpread(state).radians) ** 2;
  });
  expect(mean(ratios)).toBeGreaterThan(0.7);
  expect(mean(ratios)).toBeLessThan(1.5);
});

test.each([15, 60])('learns the motion at %i frames a second, from offsets along lines alone', (rate) => {
  const points = cloud(createRandom(2), 40);
  let state = startPose(poseAt(0), camera);
  for (let frame = 0; frame <= rate; frame++) {
    const alongLines = (equations) => {
      for (const [i, point] of points.entries()) {
        const [to, from] = [poseAt(frame / rate), equations.pose].map((pose) => projectPoint(camera, pose, point));
        const [x, y] = [Math.cos(i), Math.sin(i)];
        equations.addAlong(...point, x, y, x * (to[0] - from[0]) + y * (to[1] - from[1]), 4);
      }
    };
    state = updatePose(predictPose(state, frame / rate), [alongLines]);
  }
  expect(state.camera).toEqual(camera);
  expect(degreesBetween(state.pose.rotation, poseAt(1).rotation)).toBeLessThan(0.05);
  // Standing still would miss by 1.9°.
  expect(degreesBetween(predictPose(state, 1 + 1 / 30).pose.rotation, poseAt(1 + 1 / 30).rotation)).toBeLessThan(0.5);
});
