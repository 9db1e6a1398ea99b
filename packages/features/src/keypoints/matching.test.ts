import { createRandom } from '@viewsphere/core';
import fc from 'fast-check';
import { denseDaisy } from '../dense/dense-daisy.ts';
import { detectKeypoints } from './keypoints.ts';
import { matchDescriptors, matchedPoints } from './matching.ts';

function naiveMatches(from, to, distance, { ratio, crossCheck }) {
  const ranked = (one, others) =>
    others.map((other, index) => ({ index, apart: distance(one, other) })).sort((a, b) => a.apart - b.apart);
  return from.flatMap((one, i) => {
    const [best, next] = ranked(one, to);
    if (!best || best.apart > ratio * (next?.apart ?? Infinity)) return [];
    if (crossCheck && ranked(to[best.index], from)[0].index !== i) return [];
    return { from: i, to: best.index, distance: expect.closeTo(best.apart, 3) };
  });
}

test('vectors match as by comparing every pair, with and without the cross-check', () => {
  const sizes = fc.tuple(fc.nat(9), fc.nat(23), fc.integer({ min: 2, max: 40 }));
  fc.assert(
    fc.property(sizes, fc.nat(), fc.boolean(), ([count, total, dimensions], seed, crossCheck) => {
      const random = createRandom(seed);
      const vector = () => Array.from({ length: dimensions }, () => Math.fround(100 + random.next()));
      const [from, to] = [count, total].map((length) => Array.from({ length }, vector));
      const distance = (a, b) => Math.hypot(...a.map((value, d) => value - b[d]));
      const options = { ratio: 0.95, crossCheck };
      const [a, b] = [from, to].map((list) => ({ values: list.flat(), dimensions }));
      expect(matchDescriptors(a, b, options)).toEqual(naiveMatches(from, to, distance, options));
    }),
  );
});

test('of two binary descriptors with one nearest, the cross-check keeps the nearer', () => {
  const bits = (...firstBytes) => ({
    descriptors: Uint8Array.from(firstBytes.flatMap((byte) => [byte, ...Array(31).fill(0)])),
  });
  const [from, to] = [bits(0b111, 0b1, 0xf0), bits(0xf8, 0)];
  expect(matchDescriptors(from, to).map((match) => match.to)).toEqual([1, 1, 0]);
  expect(matchDescriptors(from, to, { crossCheck: true })).toEqual([
    { from: 1, to: 1, distance: 1 },
    { from: 2, to: 0, distance: 1 },
  ]);
});

test('the same corner at another scale does not make a match ambiguous, but one elsewhere does', () => {
  const bits = (...firstBytes) => Uint8Array.from(firstBytes.flatMap((byte) => [byte, ...Array(31).fill(0)]));
  const descriptors = bits(0b0011, 0b1100, 0xff);
  const matchAmong = (x) =>
    matchDescriptors(bits(0), { descriptors, points: [50, 50, x, 50, 200, 9], scales: [1, 2, 1] });
  expect(matchAmong(55)).toEqual([{ from: 0, to: 0, distance: 2 }]);
  expect(matchAmong(57)).toEqual([]);
});

test("DAISY's matches, as points, show how far an image was moved", () => {
  const random = createRandom(3);
  const noise = new Uint8Array(200 * 200).map(() => 256 * random.next());
  const crop = (left, top) => ({
    data: new Uint8Array(128 * 96).map((_, i) => noise[(top + (i >> 7)) * 200 + left + (i % 128)]),
    width: 128,
    height: 96,
  });
  const [a, b] = [denseDaisy(crop(20, 30)), denseDaisy(crop(32, 22))];
  const { from, to } = matchedPoints(matchDescriptors(a, b, { crossCheck: true }), a, b);
  // Nearer the edge a descriptor reaches past the image, and so differs between the two.
  const inner = [...Array(from.length / 2).keys()].filter(
    (i) => Math.abs(from[2 * i] - 70) < 32 && Math.abs(from[2 * i + 1] - 44) < 20,
  );
  expect(inner.map((i) => [to[2 * i] - from[2 * i], to[2 * i + 1] - from[2 * i + 1]])).toEqual(
    Array(160).fill([-12, 8]),
  );
  expect(() => matchDescriptors(a, new Uint8Array(32))).toThrow('of one kind');
  expect(() => matchedPoints([{ from: 0, to: 9999 }], a, b)).toThrow('9999');
});

test('keypoints and DAISY descriptors match as before after JSON, and plain lists of vectors match too', () => {
  const image = { data: new Uint8Array(160 * 120).map((_, i) => (i * i) >> 6), width: 160, height: 120 };
  for (const found of [detectKeypoints(image, { count: 50 }), denseDaisy(image, { stepPixels: 32 })]) {
    const [copy, matches] = [JSON.parse(JSON.stringify(found)), matchDescriptors(found, found)];
    expect(matches.length).toBeGreaterThan(10);
    expect(matchDescriptors(copy, copy)).toEqual(matches);
    expect(matchedPoints(matches, copy, copy)).toEqual(matchedPoints(matches, found, found));
  }
  expect(
    matchDescriptors(
      [[0, 0]],
      [
        [5, 4],
        [0, 1],
      ],
    ),
  ).toEqual([{ from: 0, to: 1, distance: 1 }]);
  expect(matchDescriptors([], [[5, 4]])).toEqual([]);
});
