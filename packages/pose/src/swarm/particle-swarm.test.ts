import fc from 'fast-check';
import { particleSwarm } from './particle-swarm.ts';

const square = (half) => [
  [-half, half],
  [-half, half],
];

test("finds the bottom of Rosenbrock's valley", () => {
  const { position } = particleSwarm(([x, y]) => (1 - x) ** 2 + 100 * (y - x * x) ** 2, square(3));
  expect(position[0]).toBeCloseTo(1, 2);
  expect(position[1]).toBeCloseTo(1, 2);
});

test("finds the lowest of Rastrigin's many pits", () => {
  const pit = (x) => x * x + 10 - 10 * Math.cos(2 * Math.PI * x);
  expect(particleSwarm(([x, y]) => pit(x - 1) + pit(y + 2), square(5)).cost).toBeLessThan(1e-6);
});

test('ends at the nearest point within the bounds', () => {
  const coordinate = fc.double({ min: -3, max: 3, noNaN: true });
  fc.assert(
    fc.property(coordinate, coordinate, fc.nat(), (a, b, seed) => {
      const { position } = particleSwarm(([x, y]) => (x - a) ** 2 + (y - b) ** 2, square(1), { seed, iterations: 80 });
      expect(position[0]).toBeCloseTo(Math.max(-1, Math.min(1, a)), 2);
      expect(position[1]).toBeCloseTo(Math.max(-1, Math.min(1, b)), 2);
    }),
    { numRuns: 20 },
  );
});

test('keeps a good start, and steps around NaN', () => {
  const needle = ([x, y]) => (x === 0.25 && y === 0.5 ? -1 : Math.sqrt(x));
  expect(particleSwarm(needle, square(1), { start: [0.25, 0.5] })).toEqual({ position: [0.25, 0.5], cost: -1 });
  expect(particleSwarm(needle, square(1)).cost).toBeLessThan(0.01);
});

test('refuses bad bounds', () => {
  expect(() => particleSwarm(() => 0, [[1, 0]])).toThrow('run upwards');
  expect(() => particleSwarm(() => 0, [[0, Infinity]])).toThrow('finite');
  expect(() => particleSwarm(() => 0, [[0, 1]], { start: [0, 0] })).toThrow('1 coordinates');
});
