import { createRandom, transformPoint } from '@viewsphere/core';
import { invert3, median, multiply3, similarity } from '@viewsphere/core/internal';
import fc from 'fast-check';
import { createPyramid } from './pyramid.ts';
import { findWarpedPatches } from './warped-patches.ts';

const shade = ([x, y]) =>
  128 + 50 * Math.sin(0.35 * x + 2 * Math.sin(0.11 * y)) + 50 * Math.cos(0.3 * y + 2 * Math.sin(0.13 * x));
const draw = (side, map) =>
  createPyramid({
    data: new Uint8Array(side * side).map((_, i) =>
      Math.round(shade(transformPoint(map, [(i % side) + 0.5, Math.floor(i / side) + 0.5]))),
    ),
    width: side,
    height: side,
  });
const first = draw(96, similarity(1));

test('patches are found under any roll, zoom and shear, and one outside the image is not', () => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const random = createRandom(seed);
      const shape = multiply3(
        similarity(2 ** random.between(-0.6, 1.3), 80, 80, random.between(0, 7)),
        [1, 0.4, 0, 0, 1, 0, 0, 0, 1],
      );
      const map = multiply3(shape, similarity(1, -48, -48));
      const points = [...Array.from({ length: 15 }, () => [random.between(38, 58), random.between(38, 58)]), [48, 48]];
      const warps = Float32Array.from(
        points.flatMap(([x, y]) => [...transformPoint(map, [x + 1.2, y - 0.8]), map[0], map[1], map[3], map[4]]),
      );
      warps[6 * 15] = -3;
      const { pixels, correlations } = findWarpedPatches(first, draw(160, invert3(map)), points.flat(), warps, {
        octaves: 2,
        patchPixels: 16,
      });
      const errors = points.map((point, i) =>
        Math.hypot(...transformPoint(map, point).map((value, axis) => value - pixels[2 * i + axis])),
      );
      expect(median(errors)).toBeLessThan(0.15);
      expect(correlations[15]).toBe(0);
    }),
    { numRuns: 8 },
  );
});
