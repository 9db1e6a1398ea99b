import fc from 'fast-check';
import { boxOfPixels, boxOverlap, clipBox, suppressOverlaps } from './box.ts';

test('overlap and clipping agree with counting pixels', () => {
  const [corner, side] = [fc.integer({ min: -5, max: 9 }), fc.integer({ min: 1, max: 9 })];
  const box = fc.tuple(corner, corner, side, side);
  const pixelsOf = ([x, y, width, height]) =>
    Array.from({ length: width * height }, (_, i) => `${x + (i % width)},${y + Math.floor(i / width)}`);
  fc.assert(
    fc.property(box, box, (a, b) => {
      const shared = pixelsOf(a).filter((pixel) => pixelsOf(b).includes(pixel));
      expect(boxOverlap(a, b)).toBeCloseTo(shared.length / new Set([...pixelsOf(a), ...pixelsOf(b)]).size, 12);
      expect(pixelsOf(clipBox(a, { width: 8, height: 6 }))).toEqual(
        pixelsOf(a).filter((pixel) => pixelsOf([0, 0, 8, 6]).includes(pixel)),
      );
    }),
  );
  expect(clipBox([-5, 2, 10, 20], { width: 8, height: 8 })).toEqual([0, 2, 5, 6]);
});

test('the box of some pixels holds each of them whole', () => {
  const size = { width: 10, height: 10 };
  expect(boxOfPixels(size, (pixel) => [27, 43, 45].includes(pixel))).toEqual([3, 2, 5, 3]);
  expect(boxOfPixels(size, (pixel) => pixel === 0)).toEqual([0, 0, 1, 1]);
  expect(boxOfPixels(size, () => false)).toBeUndefined();
});

test('a box is suppressed only by a better one that is itself kept', () => {
  const row = [0, 2, 4, 6, 20].map((x) => [x, 0, 10, 10]);
  expect(suppressOverlaps(row, (box) => box, 0.5).map(([x]) => x)).toEqual([0, 4, 20]);
  expect(suppressOverlaps(row, (box) => box, 0.5, 2).map(([x]) => x)).toEqual([0, 4]);
});
