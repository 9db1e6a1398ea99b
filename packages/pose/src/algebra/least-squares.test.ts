import { leastSquares } from './least-squares.ts';

test("finds the bottom of Rosenbrock's valley", () => {
  const { position, cost } = leastSquares(([x, y]) => [1 - x, 10 * (y - x * x)], [-1.2, 1]);
  expect(Math.hypot(position[0] - 1, position[1] - 1)).toBeLessThan(1e-4);
  expect(cost).toBeLessThan(1e-9);
});

test('gives the closed form of a line fit, and leaves alone what nothing depends on', () => {
  const heights = [1, 2, 2, 5];
  const { position, cost } = leastSquares(([a, b]) => heights.map((y, x) => a + b * x - y), [0, 0, 7]);
  for (const [i, expected] of [0.7, 1.2, 7].entries()) expect(position[i]).toBeCloseTo(expected, 4);
  expect(cost).toBeCloseTo(1.8, 6);
});

test('never steps to where a residual is NaN', () => {
  expect(leastSquares(([x]) => [Math.log(x)], [30]).position[0]).toBeCloseTo(1, 4);
});
