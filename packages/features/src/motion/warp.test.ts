import { createRandom } from '@viewsphere/core';
import fc from 'fast-check';
import { warpImage } from './warp.ts';

/** Each channel is a plane, which bilinear sampling and halving both reproduce exactly. */
const planeAt = (x, y, channel) => 20 + (1.5 - 0.4 * channel) * x + (0.3 + 0.5 * channel) * y;

function planes(width, height, channels) {
  const data = new Uint8Array(width * height * channels).map((_, i) => {
    const pixel = Math.floor(i / channels);
    return Math.round(planeAt((pixel % width) + 0.5, Math.floor(pixel / width) + 0.5, i % channels));
  });
  return { data, width, height };
}

test('every channel is sampled where the homography says, and only the source is in the mask', () => {
  const between = (min, max) => fc.double({ min, max, noNaN: true });
  const view = fc.tuple(between(-3.2, 3.2), between(0.4, 3), between(0, 70), between(0, 50), between(-0.004, 0.004));
  fc.assert(
    fc.property(
      fc.constantFrom(1, 3, 4),
      fc.constantFrom(1, -2),
      view,
      (channels, sign, [turn, zoom, x0, y0, tilt]) => {
        const [cos, sin] = [zoom * Math.cos(turn), zoom * Math.sin(turn)];
        const m = [cos, -sin, x0, sin, cos, y0, tilt, -tilt, 1];
        const signed = m.map((value) => sign * value);
        const { data, mask } = warpImage(planes(80, 64, channels), signed, { width: 45, height: 31 });
        const wrong = [...mask.keys()].filter((i) => {
          const [u, v] = [(i % 45) + 0.5, Math.floor(i / 45) + 0.5];
          const [x, y] = [0, 3].map((row) => (m[row] * u + m[row + 1] * v + m[row + 2]) / (m[6] * u + m[7] * v + 1));
          const depth = Math.min(x, y, 80 - x, 64 - y);
          const values = data.subarray(i * channels, (i + 1) * channels);
          if (depth < -1e-6) return mask[i] !== 0 || values.some(Boolean);
          if (depth < 2) return depth > 1e-6 && mask[i] !== 255;
          return mask[i] !== 255 || values.some((value, channel) => Math.abs(value - planeAt(x, y, channel)) > 2);
        });
        expect(wrong).toEqual([]);
      },
    ),
  );
});

test.each([1, 3, 4])('with %i channels, the identity changes nothing and a reduction does not alias', (channels) => {
  const random = createRandom(1);
  const data = new Uint8Array(400 * 360 * channels).map(() => 256 * random.next());
  const noise = { data, width: 400, height: 360 };
  expect(Buffer.compare(warpImage(noise, [1, 0, 0, 0, 1, 0, 0, 0, 1], noise).data, data)).toBe(0);
  const small = warpImage(noise, [10, 0, 0, 0, 10, 0, 0, 0, 1], { width: 40, height: 36 });
  expect(Math.max(...small.data.map((value) => Math.abs(value - 128)))).toBeLessThan(40);
});

test('what lies behind the camera is outside, and bad arguments are named', () => {
  // Past x = 10 the depth is negative, and the map comes back into the source from the other side.
  const { mask } = warpImage(planes(80, 64, 3), [-3, 0, 29, -3, 0, 29, -0.1, 0, 1], { width: 13, height: 1 });
  expect([...mask].map(Boolean)).toEqual([...Array(10).fill(true), false, false, false]);
  expect(() => warpImage(planes(8, 8, 3), [1, 0, 0], { width: 4, height: 4 })).toThrow('9 numbers');
});
