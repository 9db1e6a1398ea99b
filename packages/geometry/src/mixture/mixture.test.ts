import { createRandom } from '@viewsphere/core';
import { mean } from '@viewsphere/core/internal';
import fc from 'fast-check';
import { fitMixture } from './fit-mixture.ts';
import { scoreMixture } from './score-mixture.ts';

/** Sheared blobs 10 apart. Blob k holds k + 1 shares of the vectors. */
function blobs(count, dimensions, seed, perShare = 150) {
  const random = createRandom(seed);
  return Array.from({ length: count }, (_, k) =>
    Array.from({ length: perShare * (k + 1) }, () => {
      const shared = random.normal();
      return Array.from(
        { length: dimensions },
        (_, i) => (i === k % dimensions ? 10 * k : 0) + shared + random.normal(),
      );
    }),
  ).flat(2);
}

test('finds how many blobs there are, and their weights', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 2, max: 5 }), fc.nat(), (count, dimensions, seed) => {
      const weights = [...fitMixture(blobs(count, dimensions, seed), dimensions).weights].sort();
      expect(weights).toHaveLength(count);
      for (const [k, weight] of weights.entries()) expect(weight).toBeCloseTo((2 * (k + 1)) / (count * (count + 1)), 1);
    }),
    { numRuns: 12 },
  );
});

test('one component is the sample mean and covariance, however far from the origin', () => {
  const fit = fitMixture(
    [0, 0, 2, 0, 2, 4, 4, 4].map((value) => value + 1e6),
    2,
    { components: 1 },
  );
  expect([...fit.means]).toEqual([1e6 + 2, 1e6 + 2]);
  for (const [i, value] of [2, 2, 2, 4].entries()) expect(fit.covariances[i]).toBeCloseTo(value, 3);
  expect(fit.logLikelihood).toBeCloseTo(-1 - Math.log(2 * Math.PI * 2), 3);
});

test('densities agree with the formula', () => {
  const vectors = blobs(3, 2, 1, 21);
  const fit = fitMixture(vectors, 2, { components: 3 });
  const { logDensities, components } = scoreMixture(fit, vectors);
  for (const [n, logDensity] of logDensities.entries()) {
    const terms = [...fit.weights].map((weight, k) => {
      const [xx, xy, , yy] = fit.covariances.subarray(4 * k);
      const [x, y] = [vectors[2 * n] - fit.means[2 * k], vectors[2 * n + 1] - fit.means[2 * k + 1]];
      const determinant = xx * yy - xy * xy;
      const fall = (yy * x * x - 2 * xy * x * y + xx * y * y) / determinant / 2;
      return (weight * Math.exp(-fall)) / (2 * Math.PI * Math.sqrt(determinant));
    });
    expect(logDensity).toBeCloseTo(Math.log(terms[0] + terms[1] + terms[2]), 3);
    expect(components[n]).toBe(terms.indexOf(Math.max(...terms)));
  }
  expect(fit.logLikelihood).toBeCloseTo(mean(logDensities), 3);
});

test('repeated, flat and tiny data give a usable mixture', () => {
  const small = fc.array(fc.tuple(fc.nat(2), fc.nat(1)), { minLength: 1, maxLength: 40 });
  fc.assert(
    fc.property(small, (rows) => {
      const vectors = rows.flatMap(([a, b]) => [a, 2 * a, b]);
      const fit = fitMixture(vectors, 3);
      expect(mean(fit.weights) * fit.weights.length).toBeCloseTo(1, 3);
      expect(scoreMixture(fit, vectors).logDensities.every(Number.isFinite)).toBe(true);
    }),
    { numRuns: 60 },
  );
});

test('refuses bad input', () => {
  expect(() => fitMixture([], 2)).toThrow('no vectors');
  expect(() => fitMixture([1, 2, 3], 2)).toThrow('multiple of 2');
  expect(() => fitMixture([1, NaN], 1)).toThrow('NaN');
  expect(() => fitMixture([1, 2], 1, { components: 3 })).toThrow('components');
  expect(() => fitMixture([1e200, -1e200], 1)).toThrow('units');
});

test('a mixture takes its dimensions from a list of lists, and survives JSON', () => {
  const points = Array.from({ length: 60 }, (_, i) => [Math.sin(i) + 8 * (i % 2), Math.cos(3 * i)]);
  const mixture = fitMixture(points, { components: 2 });
  expect(mixture).toEqual(fitMixture(points.flat(), 2, { components: 2 }));
  expect(JSON.parse(JSON.stringify(mixture)).means).toEqual([...mixture.means]);
  for (const kept of [mixture, { ...mixture }]) {
    expect(scoreMixture(JSON.parse(JSON.stringify(kept)), points)).toEqual(scoreMixture(mixture, points));
  }
});
