import { createRandom, InputError } from '@viewsphere/core';
import fc from 'fast-check';
import { denseDaisy } from './dense-daisy.ts';

function waves(width, height, seed) {
  const random = createRandom(seed);
  const parts = Array.from({ length: 6 }, () => [
    random.between(-0.5, 0.5),
    random.between(-0.5, 0.5),
    random.between(0, 6),
  ]);
  const data = new Uint8ClampedArray(width * height).map((_, i) =>
    parts.reduce(
      (total, [u, v, phase]) => total + 20 * Math.sin(u * (i % width) + v * Math.floor(i / width) + phase),
      128,
    ),
  );
  return { data, width, height };
}

/** The paper's definition: a Gaussian-weighted sum of rectified directional derivatives round a point. */
function naiveHistogram({ data, width, height }, centreX, centreY, sigma) {
  const histogram = Array(8).fill(0);
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++) {
      const weight = Math.exp(-((x + 0.5 - centreX) ** 2 + (y + 0.5 - centreY) ** 2) / (2 * sigma ** 2));
      const at = y * width + x;
      const [gx, gy] = [data[at + 1] - data[at - 1], data[at + width] - data[at - width]];
      for (let k = 0; k < 8; k++)
        histogram[k] += weight * Math.max(0, gx * Math.cos((k * Math.PI) / 4) + gy * Math.sin((k * Math.PI) / 4));
    }
  }
  return histogram;
}

function naiveDaisy(image, x, y, { radiusPixels, rings, normalisation }) {
  const spacing = radiusPixels / rings;
  const histograms = [naiveHistogram(image, x, y, spacing / 2)];
  for (let ring = 1; ring <= rings; ring++) {
    for (let i = 0; i < 8; i++) {
      const [dx, dy] = [Math.cos((i * Math.PI) / 4), Math.sin((i * Math.PI) / 4)].map((unit) => unit * ring * spacing);
      histograms.push(naiveHistogram(image, x + dx, y + dy, (ring * spacing) / 2).map((value) => value / ring ** 2));
    }
  }
  if (normalisation === 'histogram')
    return histograms.flatMap((values) => values.map((value) => value / Math.hypot(...values)));
  const total = histograms.flat().reduce((a, b) => a + b);
  return histograms.flat().map((value) => Math.sqrt(value / total));
}

test.each([
  { radiusPixels: 15, rings: 3, stepPixels: 1, normalisation: 'histogram' },
  { radiusPixels: 15, rings: 3, stepPixels: 4, normalisation: 'histogram' },
  { radiusPixels: 8, rings: 2, stepPixels: 2, normalisation: 'root' },
])('agrees with the definition: %j', (options) => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const image = waves(73, 70, seed);
      const { values, columns, dimensions, originPixels } = denseDaisy(image, options);
      const cell = 36 / options.stepPixels;
      const ours = values.subarray((cell * columns + cell) * dimensions).slice(0, dimensions);
      const exact = naiveDaisy(image, 36 + originPixels, 36 + originPixels, options);
      // Ring positions are rounded to the map's grid, which is the only intended difference.
      expect(Math.hypot(...exact.map((value, i) => value - ours[i])) / Math.hypot(...exact)).toBeLessThan(
        options.stepPixels > 1 ? 0.13 : 0.06,
      );
    }),
    { numRuns: 3 },
  );
});

test('any size gives finite values, and a flat image gives zeros', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 40 }),
      fc.integer({ min: 1, max: 40 }),
      fc.integer({ min: 1, max: 6 }),
      (width, height, stepPixels) => {
        const textured = denseDaisy(waves(width, height, 1), { stepPixels });
        expect(textured.values).toHaveLength(Math.ceil(width / stepPixels) * Math.ceil(height / stepPixels) * 200);
        expect(textured.values.every((value) => value >= 0 && value <= 1.001)).toBe(true);
        const flat = denseDaisy({ data: new Uint8Array(width * height * 4).fill(90), width, height }, { stepPixels });
        expect(flat.values.some(Boolean)).toBe(false);
      },
    ),
    { numRuns: 20 },
  );
});

test('a used array is filled as a new one would be', () => {
  const { values } = denseDaisy(waves(50, 40, 1));
  const fresh = denseDaisy(waves(30, 40, 2)).values;
  const reused = denseDaisy(waves(30, 40, 2), { into: values }).values;
  expect(reused.buffer).toBe(values.buffer);
  expect(reused).toEqual(fresh);
  expect(() => denseDaisy(waves(50, 40, 1), { into: fresh })).toThrow('at least');
});

test('bad input is refused', () => {
  expect(() => denseDaisy(waves(8, 8, 1), { normalisation: 'l2' })).toThrow('l2');
  expect(() => denseDaisy({ data: new Uint8Array(5), width: 2, height: 2 })).toThrow(InputError);
  expect(() => denseDaisy(waves(8, 8, 1), { stepPixels: Number.NaN })).toThrow(InputError);
});
