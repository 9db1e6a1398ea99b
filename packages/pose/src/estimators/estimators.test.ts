import { createRandom, InputError, projectPoint, transformPoint } from '@viewsphere/core';
import { determinant3, mean, multiply3, similarity, transformVector, viewRotation } from '@viewsphere/core/internal';
import fc from 'fast-check';
import { homographyBetween } from './four-points.ts';
import { estimateFundamental } from './fundamental.ts';
import { estimateHomography } from './homography.ts';

const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const SQUARE = [
  [0, 0],
  [400, 0],
  [400, 400],
  [0, 400],
];

/** Adds noise to all, and replaces every other one. */
const spoil = (points, random) =>
  points.map(([x, y], i) =>
    i % 2 ? [random.between(0, 640), random.between(0, 480)] : [x + 0.3 * random.normal(), y + 0.3 * random.normal()],
  );

test('a homography is found among as many wrong matches as right', () => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const random = createRandom(seed);
      const truth = multiply3(similarity(random.between(0.5, 2), 200, 100, random.between(0, 7)), [
        1,
        0.2,
        0,
        0,
        1,
        0,
        random.between(-8e-4, 8e-4),
        4e-4,
        1,
      ]);
      const from = Array.from({ length: 200 }, () => [random.between(0, 400), random.between(0, 400)]);
      const { model, inliers } = estimateHomography(
        from,
        spoil(
          from.map((point) => transformPoint(truth, point)),
          random,
        ),
      );
      expect(
        mean(SQUARE.map((corner) => distance(transformPoint(model, corner), transformPoint(truth, corner)))),
      ).toBeLessThan(0.5);
      expect(inliers.filter((i) => i % 2 === 0)).toHaveLength(100);
      expect(inliers.length).toBeLessThan(104);
    }),
    { numRuns: 30 },
  );
});

test('four matches give the exact homography, mirrored or not, in either layout', () => {
  for (const to of [
    [
      [10, 20],
      [300, 5],
      [350, 280],
      [-20, 310],
    ],
    [
      [300, 5],
      [10, 20],
      [-20, 310],
      [350, 280],
    ],
  ]) {
    const exact = homographyBetween(SQUARE, to);
    expect(SQUARE.flatMap((corner) => transformPoint(exact, corner))).toEqual(
      to.flat().map((value) => expect.closeTo(value, 6)),
    );
    expect(estimateHomography(SQUARE.flat(), Float32Array.from(to.flat())).model).toEqual(
      exact.map((value) => expect.closeTo(value, 6)),
    );
  }
});

test('many points matched to one pixel are no fit, and do not hide the true one', () => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const random = createRandom(seed);
      const anywhere = (count) => Array.from({ length: count }, () => [random.between(0, 640), random.between(0, 480)]);
      const bunched = Array.from({ length: 16 }, () => [300 + 0.3 * random.normal(), 200 + 0.3 * random.normal()]);
      expect(estimateHomography(anywhere(16), bunched)).toBeUndefined();
      const chance = estimateHomography(anywhere(30), [...bunched, ...anywhere(14)]);
      expect(chance?.inliers.filter((i) => i < 16).length ?? 0).toBeLessThan(6);
      const from = anywhere(28);
      const { inliers } = estimateHomography(from, [...bunched, ...from.slice(16).map(([x, y]) => [y / 4, 9 - x / 4])]);
      expect(inliers).toEqual(Array.from({ length: 12 }, (_, i) => 16 + i));
    }),
    { numRuns: 10 },
  );
  const unit = SQUARE.map(([x, y]) => [x / 400, y / 400]);
  expect(estimateHomography(unit, unit).inliers).toHaveLength(4);
});

test('with a reach, bunched matches no longer give a wild outline', () => {
  const errors = [0, 400].map((reachPixels) =>
    mean(
      Array.from({ length: 20 }, (_, seed) => {
        const random = createRandom(seed);
        const from = Array.from({ length: 12 }, () => [random.between(0, 50), random.between(0, 50)]);
        const { model } = estimateHomography(
          from,
          from.map((point) => point.map((value) => value + 0.7 * random.normal())),
          { reachPixels },
        );
        return distance(transformPoint(model, [400, 400]), [400, 400]);
      }),
    ),
  );
  expect(errors[1]).toBeLessThan(errors[0] / 4);
});

test('a fundamental matrix has rank 2 and puts unseen points on their lines', () => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const random = createRandom(seed);
      const points = Array.from({ length: 300 }, () => [0, 1, 2].map(() => random.between(-1, 1)));
      const [from, to] = [0, random.between(10, 40)].map((turn) =>
        points.map((point) =>
          projectPoint(
            { focalPixels: 600, centre: [320, 240] },
            { rotation: viewRotation(turn, turn / 3), translation: [0, 0, 4] },
            point,
          ),
        ),
      );
      const { model } = estimateFundamental(from, spoil(to, random), { thresholdPixels: 1 });
      const misses = from.map((point, i) => {
        const [a, b, c] = transformVector(model, [...point, 1]);
        return Math.abs(a * to[i][0] + b * to[i][1] + c) / Math.hypot(a, b);
      });
      expect(mean(misses)).toBeLessThan(0.25);
      expect(Math.abs(determinant3(model))).toBeLessThan(1e-18);
    }),
    { numRuns: 8 },
  );
});

test.each([
  ['sideways', [1, 0, 0]],
  ['upwards', [0, 1, 0]],
  ['forwards', [0, 0, -1]],
])('a camera that moves exactly %s keeps all its right matches', (_, translation) => {
  const random = createRandom(5);
  const camera = { focalPixels: 700, centre: [320, 240] };
  const points = Array.from({ length: 60 }, () => [random.between(-1, 1), random.between(-1, 1), random.between(3, 6)]);
  const [from, to] = [[0, 0, 0], translation].map((shift) =>
    points.map((point) =>
      projectPoint(camera, { rotation: similarity(1), translation: shift }, point).map(
        (value) => value + 0.01 * random.normal(),
      ),
    ),
  );
  for (let i = 40; i < 60; i++) to[i] = [random.between(0, 640), random.between(0, 480)];
  expect(estimateFundamental(from, to, { thresholdPixels: 0.1 }).inliers.slice(0, 40)).toEqual([...Array(40).keys()]);
});

test.each([estimateHomography, estimateFundamental])(
  '%p gives nothing for too little, and refuses bad input',
  (estimate) => {
    const line = Array.from({ length: 20 }, (_, i) => [i, 2 * i]);
    expect(estimate([], [])).toBeUndefined();
    expect(estimate(line, line)).toBeUndefined();
    expect(estimate(new Array(40).fill(3), line)).toBeUndefined();
    expect(() => estimate(line, line.slice(1))).toThrow(InputError);
    expect(() => estimate([[1, Number.NaN]], [[1, 2]])).toThrow(InputError);
    expect(() => estimate([[1, 2, 3]], [[1, 2]])).toThrow(InputError);
  },
);
