import { InputError } from '@viewsphere/core';
import { median } from '@viewsphere/core/internal';
import fc from 'fast-check';
import { followPoints } from './optical-flow.ts';

/** Waves of many lengths, which can be drawn at any shift exactly. */
function waves(shiftX = 0, shiftY = 0, gain = 1) {
  const data = new Uint8ClampedArray(240 * 200).map((_, i) => {
    const [x, y] = [(i % 240) - shiftX, Math.floor(i / 240) - shiftY];
    let value = 128;
    for (let k = 1; k <= 12; k++)
      value += 11 * Math.sin(0.045 * 1.27 ** k * (x * Math.cos(2.4 * k) + y * Math.sin(2.4 * k)) + k);
    return gain * value;
  });
  return { data, width: 240, height: 200 };
}

const first = waves();
const points = Array.from({ length: 60 }, (_, i) => 60 + ((i * 37) % 83) + 0.25);

test('finds a shift to a twentieth of a pixel, whatever the contrast', () => {
  const shift = fc.double({ min: -9, max: 9, noNaN: true });
  fc.assert(
    fc.property(shift, shift, fc.constantFrom(0.5, 1), (x, y, gain) => {
      const flow = followPoints(first, waves(x, y, gain), points);
      expect(median(points.map((value, i) => Math.abs(flow.points[i] - value - [x, y][i % 2])))).toBeLessThan(0.05);
      expect(median(flow.correlations)).toBeGreaterThan(0.98);
    }),
    { numRuns: 10 },
  );
});

test('a guess reaches further than the pyramid does', () => {
  const flow = followPoints(first, waves(40, 0), [[100, 100]], { octaves: 1, guesses: [[139, 101]] });
  expect([...flow.points]).toEqual([expect.closeTo(140, 1), expect.closeTo(100, 1)]);
});

test('points off the image or on nothing are not trusted, and NaN is refused', () => {
  expect([...followPoints(first, first, [-5, 20, 1e9, 3]).correlations]).toEqual([0, 0]);
  const blank = { ...first, data: new Uint8Array(240 * 200) };
  expect(followPoints(blank, first, [100, 100]).textures[0]).toBeLessThan(0.2);
  expect(followPoints(first, { data: Uint8Array.of(1), width: 1, height: 1 }, [100, 100]).correlations[0]).toBe(0);
  expect(() => followPoints(first, first, [Number.NaN, 1])).toThrow(InputError);
});
