import { InputError, transformPoint } from '@viewsphere/core';
import { invert3, multiply3, similarity } from '@viewsphere/core/internal';
import { createTarget, renderTargetView } from '@viewsphere/scenes';
import fc from 'fast-check';
import { createPyramid } from '../motion/pyramid.ts';
import { detectKeypoints } from './keypoints.ts';
import { matchDescriptors } from './matching.ts';

const photo = createPyramid(renderTargetView(createTarget('poster'), { width: 400, height: 400 }).image);
const at = ({ points }, i) => [points[2 * i], points[2 * i + 1]];

test('the strongest keypoint of a spot lies on it to a fraction of a pixel', () => {
  const data = new Uint8Array(60 * 50).map(
    (_, i) => 40 + 200 * Math.exp(-(((i % 60) + 0.5 - 27.3) ** 2 + (Math.floor(i / 60) + 0.5 - 24.8) ** 2) / 8),
  );
  const found = detectKeypoints({ data, width: 60, height: 50 });
  const [x, y] = at(found, found.strengths.indexOf(Math.max(...found.strengths)));
  expect(Math.hypot(x - 27.3, y - 24.8)).toBeLessThan(0.2);
});

test.each([
  [1, 0.6],
  [0.55, 2],
  [1.7, 4],
])('keypoints match across a zoom of %f and a roll of %f radians', (zoom, roll) => {
  const map = multiply3(similarity(zoom, 200, 200, roll), similarity(1, -200, -200));
  const [a, b] = [photo.octave(0), photo.warp(invert3(map), photo)].map((image) =>
    detectKeypoints(image, { count: 600 }),
  );
  const matches = matchDescriptors(a.descriptors, b.descriptors);
  const right = matches.filter(({ from, to }) => {
    const [[x, y], [u, v]] = [transformPoint(map, at(a, from)), at(b, to)];
    return Math.hypot(x - u, y - v) < 3 && Math.cos(b.angles[to] - a.angles[from] - roll) > 0.9;
  });
  expect(right.length).toBeGreaterThan(80);
  expect(right.length / matches.length).toBeGreaterThan(0.7);
});

test('any size gives at most the count asked for, inside the image, whatever was done before', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 130 }),
      fc.integer({ min: 1, max: 130 }),
      fc.integer({ min: 1, max: 90 }),
      (width, height, count) => {
        const image = photo.warp(similarity(1, 120, 120), { width, height });
        const found = detectKeypoints(image, { count });
        expect(found.count).toBeLessThanOrEqual(count);
        expect(found.points.every((value, i) => value > 0 && value < [width, height][i % 2])).toBe(true);
        detectKeypoints(photo);
        expect(detectKeypoints(image, { count })).toEqual(found);
      },
    ),
    { numRuns: 30 },
  );
});

test('a blank image has none, and wrong arguments are refused', () => {
  expect(detectKeypoints({ data: new Uint8Array(200 * 100).fill(90), width: 200, height: 100 }).count).toBe(0);
  expect(() => detectKeypoints({ data: new Uint8Array(7), width: 2, height: 2 })).toThrow(InputError);
  expect(() => detectKeypoints(photo, { count: Number.NaN })).toThrow(InputError);
  expect(() => matchDescriptors(new Uint8Array(31), new Uint8Array(32))).toThrow(InputError);
});
