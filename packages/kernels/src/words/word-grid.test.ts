import { createRandom } from '@viewsphere/core';
import fc from 'fast-check';
import { PROJECTION_BITS, WordGrid } from './word-grid.ts';

const split = (values, size) =>
  Array.from({ length: values.length / size }, (_, i) => [...values.subarray(i * size, (i + 1) * size)]);

function nearest(vector, centres) {
  const distances = centres.map((centre) => centre.reduce((total, value, d) => total + (value - vector[d]) ** 2, 0));
  return distances.indexOf(Math.min(...distances));
}

test('reduces, assigns and pools as the definitions say', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 2, max: 9 }), (seed, columns) => {
      const random = createRandom(seed);
      const numbers = (length) => new Int16Array(length).map(() => random.below(4000) - 2000);
      const [projection, centres, children, raw] = [
        numbers(32 * 24),
        numbers(16 * 32),
        numbers(128 * 32),
        numbers(columns * 5 * 24),
      ];
      const projectionOffsets = Int32Array.from(numbers(32), (value) => value * 100);
      const grid = new WordGrid({ projection, projectionOffsets, centres }, columns, 5);
      const childWords = grid.addChildren(children);
      grid.load(raw, () => {});

      const reduced = split(raw, 24).map((vector) =>
        split(projection, 24).map(
          (direction, k) =>
            direction.reduce((total, weight, d) => total + weight * vector[d], projectionOffsets[k]) >> PROJECTION_BITS,
        ),
      );
      const words = reduced.map((vector) => nearest(vector, split(centres, 32)));
      expect([...childWords()]).toEqual(
        words.map((word, i) => 8 * word + nearest(reduced[i], split(children, 32).slice(8 * word, 8 * word + 8))),
      );

      const residuals = new Float64Array(centres.length);
      for (const [i, word] of words.entries()) {
        if (i % columns >= 1 && i >= 2 * columns)
          for (let d = 0; d < 32; d++) residuals[word * 32 + d] += reduced[i][d] - centres[word * 32 + d];
      }
      const length = Math.sqrt(residuals.reduce((total, value) => total + Math.abs(value), 0));
      const { blocks, values } = grid.poolResiduals(Int32Array.of(1, 2, columns, 5), 200, 0);
      const pooled = new Int8Array(centres.length);
      for (const [i, block] of blocks.entries()) pooled.set(values.subarray(16 * i, 16 * i + 16), 16 * block);
      expect(
        residuals.findIndex(
          (value, i) => Math.abs((200 * Math.sign(value) * Math.sqrt(Math.abs(value))) / length - pooled[i]) > 0.51,
        ),
      ).toBe(-1);
    }),
    { numRuns: 10 },
  );
});
