import { createRandom, InputError, transformPoint } from '@viewsphere/core';
import { clamp, multiply3, similarity } from '@viewsphere/core/internal';
import fc from 'fast-check';
import { toChroma, warpImage } from './planes.ts';

const side = fc.integer({ min: 2, max: 400 });

function noise(width, height, channels = 1) {
  const random = createRandom(width, height);
  return { data: new Uint8Array(width * height * channels).map(() => random.below(256)), width, height };
}

function worstError({ data, width }, exact) {
  return data.reduce(
    (worst, value, i) => Math.max(worst, Math.abs(value - exact(i % width, Math.floor(i / width)))),
    0,
  );
}

test('chroma agrees with Rec. 601', () => {
  fc.assert(
    fc.property(side, side, fc.constantFrom(3, 4), (width, height, channels) => {
      const image = noise(width, height, channels);
      const mix = (weights) => (x, y) =>
        [2 * y, Math.min(2 * y + 1, height - 1)].reduce(
          (sum, row) =>
            sum +
            weights.reduce((part, weight, c) => part + weight * image.data[(row * width + 2 * x) * channels + c], 0) /
              2,
          128,
        );
      const { u, v } = toChroma(image);
      expect(worstError({ data: u, width: Math.ceil(width / 2) }, mix([-0.148, -0.291, 0.439]))).toBeLessThan(1.5);
      expect(worstError({ data: v, width: Math.ceil(width / 2) }, mix([0.439, -0.368, -0.071]))).toBeLessThan(1.5);
    }),
    { numRuns: 10 },
  );
});

test('a warp is bilinear at any roll and zoom, inside the image and out', () => {
  fc.assert(
    fc.property(side, side, fc.integer(), (width, height, seed) => {
      const random = createRandom(seed);
      const image = noise(width, height);
      const roll = random.between(-1, 1) ** 3 * Math.PI;
      const map = multiply3(
        similarity(random.between(0.3, 2.2), random.between(-9, width / 2), random.between(-9, height / 2), roll),
        [1, 0, 0, 0, 1, 0, 1e-4, -2e-3, 1],
      );
      const pixel = (x, y) => image.data[Math.min(y, height - 1) * width + Math.min(x, width - 1)];
      const exact = (column, row) => {
        const [x, y] = transformPoint(map, [column + 0.5, row + 0.5]).map((value, axis) =>
          clamp(value - 0.5, 0, [width, height][axis] - 1),
        );
        const [left, top] = [Math.floor(x), Math.floor(y)];
        const across = (at) => pixel(left, at) + (x - left) * (pixel(left + 1, at) - pixel(left, at));
        return across(top) + (y - top) * (across(top + 1) - across(top));
      };
      // Positions are kept to 1/128 of a pixel, and white noise is as steep as an image gets.
      expect(worstError(warpImage(image, map, { width: 61, height: 37 }), exact)).toBeLessThan(5);
    }),
    { numRuns: 60 },
  );
});

test('no matrix can read outside the image', () => {
  const image = { data: new Uint8Array(35 * 20).fill(77), width: 35, height: 20 };
  const entry = fc.oneof(fc.double({ noNaN: true, noDefaultInfinity: true }), fc.integer({ min: -3, max: 3 }));
  fc.assert(
    fc.property(fc.array(entry, { minLength: 9, maxLength: 9 }), (map) =>
      warpImage(image, map, image).data.every((value) => value === 77),
    ),
  );
  expect(() => warpImage(image, similarity(Number.NaN), image)).toThrow(InputError);
});
