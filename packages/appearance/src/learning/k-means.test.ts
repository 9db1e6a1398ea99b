import { createRandom, InputError } from '@viewsphere/core';
import fc from 'fast-check';
import { kmeans } from 'ml-kmeans';
import { kMeans } from './k-means.ts';

const distance = (a, b) => Math.hypot(...a.map((value, d) => value - b[d]));
const split = (values, size) =>
  Array.from({ length: values.length / size }, (_, i) => [...values.slice(i * size, (i + 1) * size)]);

test('ends where each vector has its nearest centre and each centre is the mean of its vectors', () => {
  fc.assert(
    fc.property(
      fc.nat(),
      fc.integer({ min: 1, max: 21 }),
      fc.integer({ min: 1, max: 35 }),
      (seed, dimensions, count) => {
        const random = createRandom(seed);
        const vectors = Array.from({ length: 101 }, () =>
          Array.from({ length: dimensions }, () => 500 + random.normal()),
        );
        const { centres, assignments } = kMeans(vectors, dimensions, count, { maxIterations: 200 });
        const found = split(centres, dimensions);
        for (const [i, vector] of vectors.entries()) {
          expect(distance(vector, found[assignments[i]])).toBeLessThan(
            Math.min(...found.map((centre) => distance(vector, centre))) + 2e-3,
          );
        }
        const members = vectors.filter((_, i) => assignments[i] === assignments[0]);
        expect(found[assignments[0]][0]).toBeCloseTo(members.reduce((total, [x]) => total + x, 0) / members.length, 3);
      },
    ),
    { numRuns: 20 },
  );
});

test('clusters as tightly as ml-kmeans', () => {
  const random = createRandom(2);
  const vectors = Array.from({ length: 600 }, (_, i) =>
    Array.from({ length: 6 }, (_, d) => (((i % 12) * (d + 1)) % 7) + 0.4 * random.normal()),
  );
  const spread = (centres, assignments) =>
    vectors.reduce((total, vector, i) => total + distance(vector, centres[assignments[i]]) ** 2, 0);
  const ours = kMeans(vectors.flat(), 6, 12);
  const theirs = kmeans(vectors, 12, { seed: 1 });
  expect(spread(split(ours.centres, 6), ours.assignments)).toBeLessThan(
    1.05 * spread(theirs.centroids, theirs.clusters),
  );
});

test('copes with identical vectors, and refuses more centres than vectors', () => {
  expect([...kMeans([3, 3, 3, 3], 1, 2).centres]).toEqual([3, 3]);
  expect(() => kMeans([1, 2], 1, 3)).toThrow(InputError);
});

test('tells groups apart far from the origin, and refuses values beyond single precision', () => {
  const [a, b, c, d] = kMeans([[1.7e9], [1.7e9 + 1], [1.7e9 + 30], [1.7e9 + 31]], 2).assignments;
  expect([a === b, c === d, a === c]).toEqual([true, true, false]);
  expect(() => kMeans([[0], [1e39]], 2)).toThrow('beyond single precision');
});
