import fc from 'fast-check';
import { flattenVectors } from './vectors.ts';

test('a list of vectors and a list of their values are the same', () => {
  const rows = [[1, 2], Float32Array.of(3, 4)];
  expect([...flattenVectors('rows', rows, 2)]).toEqual([1, 2, 3, 4]);
  expect([...flattenVectors('rows', [1, 2, 3, 4], 2)]).toEqual([1, 2, 3, 4]);
  expect(() => flattenVectors('rows', [...rows, [5]], 2)).toThrow('item 2 of rows');
  expect(() => flattenVectors('rows', [1, 2, 3], 2)).toThrow('not a multiple of 2');
  expect(() => flattenVectors('rows', undefined, 2)).toThrow('must be a list');
});

test('a value that is not finite is found anywhere in an array, short or long, and no other is', () => {
  const finite = fc.float({ noNaN: true, noDefaultInfinity: true });
  const wrong = fc.constantFrom(Number.NaN, Infinity, -Infinity);
  fc.assert(
    fc.property(fc.constantFrom(7, 3000), fc.nat(), finite, wrong, (length, place, filler, value) => {
      const values = new Float32Array(length + 1).fill(value).subarray(1).fill(filler);
      expect(flattenVectors('values', values, 1)).toBe(values);
      values[place % length] = value;
      expect(() => flattenVectors('values', values, 1)).toThrow(`${value} at position ${place % length}`);
    }),
  );
});
