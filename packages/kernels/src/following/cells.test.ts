import { createRandom, InputError } from '@viewsphere/core';
import { correlateCells, describeCells } from './cells.ts';

test('correlation is the weighted cosine with the half-centred template', () => {
  const random = createRandom(3);
  const cellsOf = (columns, rows) => ({
    columns,
    rows,
    cells: new Int16Array(8 * columns * rows).map(() => random.between(-150, 250)),
  });
  const [map, template] = [cellsOf(11, 6), cellsOf(5, 4)];
  const weights = new Float32Array(20).map(() => random.next());
  const weighted = (term) => template.cells.reduce((sum, value, i) => sum + weights[i >> 3] * term(value, i), 0);
  const means = [...Array(8).keys()].map(
    (channel) => (8 * weighted((value, i) => (i % 8 === channel ? value : 0))) / weighted(() => 1),
  );
  const centred = (value, i) => value - means[i % 8] / 2;
  const scores = correlateCells(map, { ...template, weights });
  expect(scores).toHaveLength(7 * 3);
  for (const [place, score] of scores.entries()) {
    const seen = (i) => map.cells[8 * (Math.floor(place / 7) + Math.floor(i / 40)) * 11 + 8 * (place % 7) + (i % 40)];
    const norm = Math.sqrt(weighted((value, i) => value * centred(value, i)) * weighted((_, i) => seen(i) ** 2));
    expect(score).toBeCloseTo(weighted((value, i) => centred(value, i) * seen(i)) / norm, 2);
  }
  expect(() => correlateCells(template, { ...map, weights: new Float32Array(66) })).toThrow(InputError);
});

test.each([0, 0.5, 2, 4])('a cell holds the harmonics of a ramp at %f radians', (angle) => {
  const data = new Uint8ClampedArray(14 * 14).map(
    (_, i) => 128 + 11 * (Math.cos(angle) * ((i % 14) - 7) + Math.sin(angle) * (Math.floor(i / 14) - 7)),
  );
  const [cos1, sin1, cos2, sin2] = describeCells({ data, width: 14, height: 14 }).cells.subarray(8 * 4);
  expect(Math.cos(Math.atan2(sin1, cos1) - angle)).toBeGreaterThan(0.999);
  expect(Math.cos(Math.atan2(sin2, cos2) - 2 * angle)).toBeGreaterThan(0.995);
});
