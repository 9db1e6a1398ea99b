import { createRandom, degreesBetween, projectPoint } from '@viewsphere/core';
import { multiply3, transpose3, viewRotation } from '@viewsphere/core/internal';
import fc from 'fast-check';
import { reconstruct } from './reconstruction.ts';

const lens = (focalPixels) => ({ focalPixels, centre: [320, 240] });
const cameraAt = (azimuth, elevation, focalPixels) => ({
  ...lens(focalPixels),
  pose: { rotation: viewRotation(azimuth, elevation), translation: [0, 0, focalPixels / 150] },
});

/** `count` points that the listed cameras see, with noise, and one sighting in thirty wrong. */
function observe(cameras, listed, count, random) {
  return Array.from({ length: count }, () => {
    const point = [0, 1, 2].map(() => random.between(-1, 1));
    return listed.map((camera) => {
      const noise = random.next() < 1 / 30 ? 30 : 0.2;
      return {
        camera,
        pixel: projectPoint(cameras[camera], cameras[camera].pose, point).map(
          (value) => value + noise * random.normal(),
        ),
      };
    });
  });
}

function worstError(found, truths) {
  const turn = (cameras, i) => multiply3(cameras[i].pose.rotation, transpose3(cameras[0].pose.rotation));
  return Math.max(...truths.map((_, i) => degreesBetween(turn(found, i), turn(truths, i))));
}

test('two sides that few matches join are placed rightly through a long lens, in any order', () => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const random = createRandom(seed);
      const order = random.shuffle([0, 1, 2, 3, 4, 5, 6, 7]);
      const truths = order.map((i) => cameraAt(20 * i + (i > 3 ? 25 : 0), 10 + 25 * (i % 2), 3000));
      const groups = [
        [[0, 1, 2], 90],
        [[1, 2, 3], 90],
        [[4, 5, 6], 90],
        [[5, 6, 7], 90],
        [[2, 3, 4], 20],
        [[4, 5, 3], 20],
      ];
      const tracks = groups.flatMap(([seen, count]) =>
        observe(
          truths,
          seen.map((i) => order.indexOf(i)),
          count,
          random,
        ),
      );
      const { cameras } = reconstruct(Array(8).fill(lens(3000)), tracks);
      expect(worstError(cameras, truths)).toBeLessThan(1);
    }),
    { numRuns: 4 },
  );
});

test('two halves of a ring are joined by pairs of views alone, which share no known point', () => {
  const truths = Array.from({ length: 18 }, (_, i) => cameraAt(20 * i, i < 9 ? 10 + 3 * i : 45 - 25 * (i % 2), 3000));
  for (const seed of [0, 1, 2]) {
    const random = createRandom(seed);
    const within = [0, 9].flatMap((first) => [0, 1, 2, 3, 4, 5, 6].map((i) => [0, 1, 2].map((k) => first + i + k)));
    const across = [
      [8, 9],
      [17, 0],
      [7, 9],
    ];
    const tracks = [...within, ...across].flatMap((seen) => observe(truths, seen, 70, random));
    const { cameras } = reconstruct(Array(18).fill(lens(3000)), tracks);
    expect(worstError(cameras, truths)).toBeLessThan(1.5);
  }
});

test('each lens gets its own focal length, a known one is kept, and a camera that sees nothing is not placed', () => {
  const truths = [500, 500, 900, 900, 700].map((focalPixels, i) => cameraAt(18 * i, 30 * (i % 2), focalPixels));
  const tracks = observe(truths, [0, 1, 2, 3, 4], 200, createRandom(1));
  const { cameras } = reconstruct(Array(6).fill(lens(700)), tracks, { lenses: [0, 0, 1, 1, -1, 0] });
  expect(cameras.map((camera, i) => camera && camera.focalPixels / truths[i].focalPixels)).toEqual([
    ...Array(4).fill(expect.closeTo(1, 1.5)),
    1,
    undefined,
  ]);
  expect(worstError(cameras, truths)).toBeLessThan(0.3);
});

test('cameras that only turn on the spot show no depth', () => {
  const truths = [0, 1].map(() => cameraAt(0, 0, 700));
  expect(reconstruct([lens(700), lens(700)], observe(truths, [0, 1], 100, createRandom(2)))).toBeUndefined();
});
