import { createRandom } from '@viewsphere/core';
import fc from 'fast-check';
import { createRowScorer } from './row-scorer.ts';
import { slideTemplates } from './slide-templates.ts';

const cells = (columns, rows, random) => ({
  columns,
  rows,
  values: new Int16Array(columns * rows * 16).map(() => random.below(255) - 127),
});

test('rows score as plain dot products', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 9 }), fc.subarray([0, 1, 2, 3, 4]), (seed, outputs, blocks) => {
      const random = createRandom(seed);
      const bytes = (length) => new Int8Array(length).map(() => random.below(256) - 128);
      const [weights, values] = [bytes(outputs * 80), bytes(blocks.length * 16)];
      const exact = (output) =>
        values.reduce((total, value, i) => total + value * weights[output * 80 + blocks[i >> 4] * 16 + (i % 16)], 0);
      const scores = createRowScorer(weights, outputs)({ blocks: Uint16Array.from(blocks), values });
      expect([...scores]).toEqual(Array.from({ length: outputs }, (_, output) => exact(output)));
    }),
    { numRuns: 20 },
  );
});

test('every reported peak has the product of its place, also over the edge', () => {
  const side = fc.integer({ min: 3, max: 25 });
  fc.assert(
    fc.property(fc.nat(), side, side, (seed, columns, rows) => {
      const random = createRandom(seed);
      const [grid, template] = [cells(columns, rows, random), cells(4, 3, random)];
      const product = (left, top) =>
        template.values.reduce((total, weight, i) => {
          const [x, y] = [left + ((i >> 4) % 4), top + (i >> 6)];
          return x < 0 || y < 0 || x >= columns || y >= rows
            ? total
            : total + weight * grid.values[(y * columns + x) * 16 + (i % 16)];
        }, 0);
      const peaks = [];
      slideTemplates(grid, [{ ...template, overhang: [2, 1], promising: -(2 ** 31) }], (_, ...peak) =>
        peaks.push(peak),
      );
      expect(peaks.length).toBeGreaterThan(0);
      for (const [x, y, score] of peaks) expect(score).toBe(product(x, y));
    }),
    { numRuns: 20 },
  );
});

test('a smooth pattern is found at its exact place, odd or even', () => {
  const bump = (columns, rows, x, y) => ({
    columns,
    rows,
    values: new Int16Array(columns * rows * 16).map(
      (_, i) => 100 * Math.exp(-((((i >> 4) % columns) - x) ** 2 + (Math.floor((i >> 4) / columns) - y) ** 2) / 4),
    ),
  });
  for (const [x, y] of [
    [9, 6],
    [10, 7],
    [9, 7],
    [10, 6],
  ]) {
    const peaks = [];
    slideTemplates(bump(21, 15, x, y), [{ ...bump(5, 5, 2, 2), overhang: [0, 0], promising: 1000 }], (_, column, row) =>
      peaks.push([column + 2, row + 2]),
    );
    expect(peaks).toEqual([[x, y]]);
  }
});
