import { createRandom, InputError } from '@viewsphere/core';
import { blendCells, correlateFinely, stepShape } from './compare-cells.ts';

/** Cells whose numbers are a function of their place from the middle. */
function cellsOf(columns, rows, valueAt) {
  const cells = new Int16Array(8 * columns * rows).map((_, at) =>
    valueAt(((at >> 3) % columns) - (columns - 1) / 2, Math.floor((at >> 3) / columns) - (rows - 1) / 2, at % 8),
  );
  return { columns, rows, cells, weights: new Float32Array(columns * rows).fill(1) };
}

test('blending moves only the cells that overlap', () => {
  const blended = blendCells(
    cellsOf(6, 4, () => 100),
    cellsOf(4, 8, (_, y) => 40 * y),
    0.25,
  );
  expect(blended.cells).toEqual(cellsOf(6, 4, (x, y) => (Math.abs(x) < 2 ? 75 + 10 * y : 100)).cells);
});

test('fine correlation ignores a shared slope, and counts a hidden half as the root of a half', () => {
  const noise = (seed) => (x, y, k) => createRandom(seed, 1000 * (2 * x + 50) + 10 * (2 * y + 50) + k).between(-1, 1);
  const pattern = (seed) => (x, y, k) => (k < 5 ? 100 * noise(seed)(x, y, k) + 8 * x : 0);
  const template = cellsOf(18, 18, pattern(1));
  const correlate = (valueAt) => correlateFinely(cellsOf(22, 22, valueAt), template, 100);
  expect(correlate(pattern(1))).toBeCloseTo(1, 2);
  expect(Math.abs(correlate(pattern(2)))).toBeLessThan(0.1);
  expect(correlate((x, y, k) => (x > 0 && k === 6 ? 101 : pattern(1)(x, y, k)))).toBeCloseTo(Math.SQRT1_2, 1.5);
});

test.each([
  [0.05, 0],
  [0, -0.06],
  [-0.04, 0.03],
])('one step finds a zoom of %f and a roll of %f, though the template lies a little off', (logZoom, radians) => {
  const waves = (x, y, k) => 150 * Math.sin(0.5 * (x * Math.cos(k) + y * Math.sin(k)) + 2 * k);
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)].map((value) => value / Math.exp(logZoom));
  const map = cellsOf(22, 22, (x, y, k) => waves(cos * x + sin * y + 0.3, cos * y - sin * x, k));
  const step = stepShape(map, cellsOf(18, 18, waves), 2, 2);
  expect(step.logZoom).toBeCloseTo(logZoom, 2);
  expect(step.radians).toBeCloseTo(radians, 2);
  expect(() => stepShape(map, cellsOf(18, 18, waves), 5, 2)).toThrow(InputError);
});
