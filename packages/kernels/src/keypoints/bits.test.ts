import { createRandom, InputError } from '@viewsphere/core';
import fc from 'fast-check';
import { indexClasses, mergeDescriptors, nearestByHamming, nearestToClasses } from './bits.ts';

const bytes = (length, random) => new Uint8Array(length).map(() => random.below(256));
const bit = (list, start, position) => (list[start + (position >> 3)] >> (position & 7)) & 1;
const BITS = [...Array(256).keys()];

function cost(queries, size, query, descriptors, index) {
  const price = (at) => (size === 64 && bit(queries, size * query + 32, at) ? 4 : 1);
  return BITS.reduce(
    (sum, at) => sum + (bit(queries, size * query, at) ^ bit(descriptors, 32 * index, at)) * price(at),
    0,
  );
}

test.each([
  [32, nearestByHamming],
  [64, nearestToClasses],
])('the nearest to %i-byte queries is the one that counting bit by bit finds', (size, search) => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 200 }), (total) => {
      const random = createRandom(total);
      const [queries, descriptors] = [bytes(3 * size, random), bytes(32 * total, random)];
      const expected = [0, 1, 2].flatMap((query) => {
        const costs = Array.from({ length: total }, (_, index) => cost(queries, size, query, descriptors, index));
        const [best, second] = costs.toSorted((a, b) => a - b);
        return [costs.indexOf(best), best, second];
      });
      expect([...search(queries, descriptors)]).toEqual(expected);
    }),
    { numRuns: 15 },
  );
  expect(search(new Uint8Array(size), new Uint8Array())[0]).toBe(-1);
  expect(() => search(new Uint8Array(size + 1), new Uint8Array(32))).toThrow(InputError);
});

test('a class holds the majority of each bit, and whether it was large', () => {
  const descriptors = bytes(32 * 9, createRandom(1));
  const owners = Int32Array.of(1, 0, 1, -1, 1, 1, 0, 1, 0);
  const classes = mergeDescriptors(descriptors, owners, 2, (samples) => samples - 1);
  const ones = BITS.map((at) => [0, 2, 4, 5, 7].reduce((sum, index) => sum + bit(descriptors, 32 * index, at), 0));
  expect(BITS.map((at) => bit(classes, 64, at))).toEqual(ones.map((count) => Number(count >= 3)));
  expect(BITS.map((at) => bit(classes, 96, at))).toEqual(ones.map((count) => Number(count >= 4 || count <= 1)));
});

test('the index finds a class unless every key has a wrong bit, or the class is skipped', () => {
  const classes = bytes(64 * 50, createRandom(2));
  const search = indexClasses(classes, new Int16Array(50).fill(300), [BITS.slice(0, 16), BITS.slice(16, 32)], 10);
  const seen = classes.slice(64 * 7, 64 * 7 + 32);
  seen[0] ^= 1;
  expect([...search(seen)]).toEqual([7, 300 - cost(classes, 64, 7, seen, 0)]);
  expect(search(seen, [7, 8])[0]).toBe(-1);
  seen[2] ^= 1;
  expect(search(seen)[0]).toBe(-1);
});
