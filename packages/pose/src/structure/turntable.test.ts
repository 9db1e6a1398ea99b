import { createRandom, degreesBetween, projectPoint } from '@viewsphere/core';
import { viewRotation } from '@viewsphere/core/internal';
import { findTurntable, turnByMask } from './turntable.ts';

const CAMERA = { focalPixels: 400, centre: [100, 100] };
const poseAt = (azimuth, elevation = 15) => ({ rotation: viewRotation(azimuth, elevation), translation: [0.1, 0, 6] });
const random = createRandom(1);
/** Three uprights of different heights, which look different from every side. */
const points = Array.from({ length: 600 }, (_, i) => [
  [-0.8, 0.2, 0.7][i % 3],
  random.between(-1, (i % 3) / 2),
  [0.3, -0.7, 0.6][i % 3],
]);

function maskAt(pose) {
  const data = new Uint8Array(200 * 200);
  for (const point of points) {
    const [x, y] = projectPoint(CAMERA, pose, point).map(Math.floor);
    for (let row = y - 2; row <= y + 2; row++) data.fill(255, 200 * row + x - 2, 200 * row + x + 3);
  }
  return { data, width: 200, height: 200 };
}

const turntable = findTurntable([0, 20, 45, 70, 90].map((azimuth) => poseAt(azimuth)));

test('a view across a gap is placed by its mask', () => {
  const { pose } = turnByMask(turntable, points, CAMERA, maskAt(poseAt(203)));
  expect(degreesBetween(pose.rotation, poseAt(203).rotation)).toBeLessThan(1.5);
  expect(pose.translation).toEqual([0.1, 0, 6].map((value) => expect.closeTo(value, 6)));
});

test('a mask that fits no angle, or all, places nothing, and hand-held cameras are no turntable', () => {
  const full = { data: new Uint8Array(200 * 200).fill(255), width: 200, height: 200 };
  expect(turnByMask(turntable, points, CAMERA, full)).toBeUndefined();
  expect(turnByMask(turntable, points, CAMERA, maskAt(poseAt(203, 50)))).toBeUndefined();
  expect(findTurntable([5, 30, 12, 40, 0].map((elevation, i) => poseAt(25 * i, elevation)))).toBeUndefined();
});
