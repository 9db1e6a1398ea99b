import { createRandom, InputError } from '@viewsphere/core';
import { mean } from '@viewsphere/core/internal';
import fc from 'fast-check';
import { createKalmanFilter } from './kalman-filter.ts';

test('with no process noise it is the least-squares line, at any spacing in time', () => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const random = createRandom(seed);
      let now = 0;
      const times = Array.from({ length: 30 }, () => (now += random.between(0.01, 0.2)));
      const values = times.map((time) => 5 - 40 * time + random.normal());
      const filter = createKalmanFilter({ velocityNoise: 1e-9 });
      for (const [i, time] of times.entries()) filter.update([values[i]], time);
      const offsets = times.map((time) => time - mean(times));
      const slope = mean(offsets.map((t, i) => t * values[i])) / mean(offsets.map((t) => t * t));
      expect(filter.predict(now + 1)[0]).toBeCloseTo(mean(values) + slope * (now + 1 - mean(times)), 3);
    }),
    { numRuns: 20 },
  );
});

test('manoeuvre detection is calm at rest and does not trail a sudden start', () => {
  const random = createRandom(1);
  const filter = createKalmanFilter({ measurementNoise: 0.2, velocityNoise: 0.5, manoeuvreSigmas: 3 });
  const errors = Array.from({ length: 200 }, (_, frame) => {
    const truth = Math.max(0, frame - 150) * 10;
    return filter.update([truth + 0.2 * random.normal(), 0.2 * random.normal()], frame / 30)[0] - truth;
  });
  expect(Math.sqrt(mean(errors.slice(30, 150).map((error) => error ** 2)))).toBeLessThan(0.1);
  expect(Math.max(...errors.slice(150).map(Math.abs))).toBeLessThan(0.6);
});

test('bad input is refused and leaves the filter as it was', () => {
  const filter = createKalmanFilter();
  filter.update([1, 2], 1);
  expect(() => filter.update([Number.NaN, 2], 2)).toThrow(InputError);
  expect(() => filter.update([1], 2)).toThrow(InputError);
  expect(() => filter.update([1, 2], 0)).toThrow(InputError);
  expect(filter.update([1, 2], 2)).toEqual([1, 2]);
});
