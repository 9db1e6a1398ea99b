import { createRandom, degreesBetween, projectPoint } from '@viewsphere/core';
import { multiply3, transpose3, unit3, viewRotation } from '@viewsphere/core/internal';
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

/** An ellipsoid's points, on the side of it that `z` names. */
function capPoints(z, count, random) {
  return Array.from({ length: count }, () => {
    const [x, y, depth] = unit3([random.normal(), random.normal(), Math.abs(random.normal()) / 2]);
    return [x + 0.3 * y * y, 0.7 * y, 0.25 * z * depth];
  });
}

function silhouette(camera, points) {
  const mask = { data: new Uint8Array(640 * 480), width: 640, height: 480 };
  for (const [x, y] of points.map((point) => projectPoint(camera, camera.pose, point)))
    mask.data[Math.floor(y) * mask.width + Math.floor(x)] = 255;
  return mask;
}

test('silhouettes fix the angle between two sides that one pair of views ties, and refuse a false pair', () => {
  const truths = [0, 180].flatMap((side) =>
    [-70, -50, -30, -10, 0, 10, 30, 50, 70].map((turn, i) => cameraAt(side + turn, 25 * (i % 3) - 10, 3000)),
  );
  const random = createRandom(0);
  const track = (point, seen, noise = 0.2) =>
    seen.map((camera) => ({
      camera,
      pixel: projectPoint(truths[camera], truths[camera].pose, point).map((value) => value + noise * random.normal()),
    }));
  const sides = [1, -1].flatMap((z, side) =>
    [0, 1, 2, 3, 4, 5, 6].flatMap((i) =>
      capPoints(z, 70, random).map((point) =>
        track(
          point,
          [0, 1, 2].map((k) => 9 * side + i + k),
        ),
      ),
    ),
  );
  const surface = [1, -1].flatMap((z) => capPoints(z, 2000, random));
  const masks = truths.map((camera) => silhouette(camera, surface));
  const rim = capPoints(1, 1500, random)
    .filter(([x]) => x > 0.9)
    .slice(0, 40);
  const link = rim.map((point) => track(point, [8, 9], 0.5));
  const start = Array(18).fill(lens(3000));
  expect(worstError(reconstruct(start, [...sides, ...link], { masks }).cameras, truths)).toBeLessThan(6);

  const lookalike = link.map(([first, second]) => [first, { ...second, camera: 13 }]);
  expect(reconstruct(start, [...sides, ...lookalike], { masks }).cameras.filter(Boolean)).toHaveLength(9);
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

test('each camera needs its own mask', () => {
  expect(() => reconstruct([lens(700), lens(700)], [], { masks: [] })).toThrow('2 cameras, but 0 masks');
});

test('cameras that only turn on the spot show no depth', () => {
  const truths = [0, 1].map(() => cameraAt(0, 0, 700));
  expect(reconstruct([lens(700), lens(700)], observe(truths, [0, 1], 100, createRandom(2)))).toBeUndefined();
});
