import { InputError, invertPose, projectPoint } from '@viewsphere/core';
import fc from 'fast-check';
import { calibrateCamera } from './scene-camera.ts';

const image = { width: 1280, height: 720 };
const RADIANS = Math.PI / 180;

/** The pixel of a place that is `right` of and `ahead` of a camera's foot. */
function pixelOf([right, ahead], { focal, height, pitch }) {
  const below = Math.atan2(height, ahead) - pitch * RADIANS;
  const depth = Math.hypot(height, ahead) * Math.cos(below);
  return [640 + (focal * right) / depth, 360 + focal * Math.tan(below)];
}

const ROAD = [
  [-4, 15],
  [5, 16],
  [3, 40],
  [-6, 35],
];
const USUAL = { focal: 1000, height: 7, pitch: 15 };
const pointsOf = (places, view = USUAL, map = (place) => place) =>
  places.map((place) => ({ pixel: pixelOf(place, view), position: map(place) }));
const locate = (points, rest) => calibrateCamera(image, { ground: { points }, ...rest });

test('a height and a pitch put the ground where trigonometry does', () => {
  const ground = { cameraHeightMetres: 7, pitchDegrees: 15 };
  const { camera, cameraFromGround } = calibrateCamera(image, { focalPixels: 1000, ground });
  for (const place of ROAD) {
    const [x, y] = projectPoint(camera, cameraFromGround, [...place, 0]);
    expect(Math.hypot(x - pixelOf(place, USUAL)[0], y - pixelOf(place, USUAL)[1])).toBeLessThan(1e-9);
  }
});

test('four points on any map give the focal length and where the camera stands', () => {
  const between = (min, max) => fc.double({ min, max, noNaN: true });
  const view = fc.record({ focal: between(600, 2000), height: between(5, 12), pitch: between(10, 25) });
  fc.assert(
    fc.property(view, between(0, 6.3), (view, turn) => {
      const [sin, cos] = [Math.sin(turn), Math.cos(turn)];
      const map = ([x, y]) => [500_000 + cos * x - sin * y, 5_400_000 + sin * x + cos * y];
      const { camera, cameraFromGround } = locate(pointsOf(ROAD, view, map));
      expect(Math.abs(camera.focalPixels / view.focal - 1)).toBeLessThan(0.05);
      const [east, north, up] = invertPose(cameraFromGround).translation;
      expect(Math.hypot(east - 500_000, north - 5_400_000, up - view.height)).toBeLessThan(0.5);
      const [x, y] = projectPoint(camera, cameraFromGround, [...map([0, 25]), 0]);
      expect(Math.hypot(x - 640, y - pixelOf([0, 25], view)[1])).toBeLessThan(0.5);
    }),
    { numRuns: 20 },
  );
});

test('seen from straight above, where the focal length is open, the points still land on their pixels', () => {
  const points = ROAD.map(([east, north]) => ({ pixel: [640 + 20 * east, 900 - 20 * north], position: [east, north] }));
  const { camera, cameraFromGround } = locate(points);
  const [x, y] = projectPoint(camera, cameraFromGround, [1, 20, 0]);
  expect(Math.hypot(x - 660, y - 500)).toBeLessThan(0.1);
});

const swapped = (list, i, j) =>
  list.with(i, { ...list[i], pixel: list[j].pixel }).with(j, { ...list[j], pixel: list[i].pixel });
const MORE = [...ROAD, [0, 20], [1, 30], [-2, 27], [4, 24]];

test.each([
  ['at least 4 points, not 3', pointsOf(ROAD.slice(1))],
  ['all of them lie on one line on the ground', pointsOf([10, 20, 30, 40].map((ahead) => [1, ahead]))],
  [
    'all but one of them lie on one line on the ground',
    pointsOf([
      [1, 10],
      [1, 20],
      [1, 30],
      [5, 20],
    ]),
  ],
  ['all but one of them lie on one line on the ground', pointsOf([...ROAD.slice(1), ROAD[1]])],
  ['one line in the image', ROAD.map((position, i) => ({ pixel: [100 * i, 50 * i], position }))],
  ['in that order', swapped(pointsOf(ROAD), 0, 1)],
  ['under the ground', pointsOf(ROAD, USUAL, ([east, north]) => [north, east])],
  ['not degrees', pointsOf(ROAD, USUAL, ([east, north]) => [8 + east / 7e4, 49 + north / 1.1e5])],
  ['point 2 needs four numbers', pointsOf(ROAD).with(1, { pixel: [1, Number.NaN], position: [0, 0] })],
  ['point 6 is', pointsOf(MORE).with(5, { pixel: [900, 500], position: MORE[5] })],
])('bad points get the message "%s"', (message, points) => {
  expect(() => locate(points)).toThrow(InputError);
  expect(() => locate(points)).toThrow(message);
});

test('other bad grounds get a message', () => {
  expect(() => locate(pointsOf(MORE), { focalPixels: 200 })).toThrow('with this focal length');
  expect(() => calibrateCamera(image, { ground: { cameraHeightMetres: 2 } })).toThrow('focal length');
  expect(() => calibrateCamera(image, { focalPixels: 9, ground: { cameraHeightMetres: 0 } })).toThrow('height');
  const ground = { cameraHeightMetres: 2, pitchDegrees: 100 };
  expect(() => calibrateCamera(image, { focalPixels: 9, ground })).toThrow('pitch');
});
