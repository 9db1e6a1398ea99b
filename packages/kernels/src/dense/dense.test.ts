import fc from 'fast-check';
import { toGrey } from '../grey.ts';
import { toChroma } from '../planes/planes.ts';
import { gradientCells } from './gradient-cells.ts';
import { PlaneSampler } from './plane-sampler.ts';

const blank = (width, height) => ({ data: new Uint8Array(width * height), width, height });
const picture = (width, height, at) => ({
  data: new Uint8Array(width * height).map((_, i) => at(i % width, Math.floor(i / width))),
  width,
  height,
});

describe('PlaneSampler', () => {
  test('a ramp stays a ramp at any scale, mirrored or not', () => {
    const sampler = new PlaneSampler().load(picture(151, 103, (x, y) => x + y));
    const length = fc.double({ min: 2, max: 60, noNaN: true });
    const side = fc.integer({ min: 5, max: 50 });
    fc.assert(
      fc.property(length, length, side, side, fc.boolean(), (across, down, width, height, mirrored) => {
        const region = mirrored ? [40 + across, 20, -across, down] : [40, 20, across, down];
        const { data } = sampler.sample(0, region, blank(width, height));
        const exact = (i) =>
          region[0] +
          (((i % width) + 0.5) * region[2]) / width +
          20 +
          ((Math.floor(i / width) + 0.5) * down) / height -
          1;
        expect(data.findIndex((value, i) => Math.abs(value - exact(i)) > 1.3)).toBe(-1);
      }),
    );
  });

  test('shrinking averages fine stripes away, and the edge repeats outside', () => {
    const sampler = new PlaneSampler().load(picture(200, 200, (x) => (x % 2) * 200));
    expect(sampler.sample(0, [10, 10, 170, 170], blank(30, 30)).data.every((value) => Math.abs(value - 100) < 5)).toBe(
      true,
    );
    expect([...sampler.sample(0, [1e6, -1e6, 3, 1], blank(3, 1)).data]).toEqual([200, 200, 200]);
  });

  test('splits colour into luma and chroma', () => {
    const sampler = new PlaneSampler().load({ data: Uint8Array.of(200, 100, 50), width: 1, height: 1 });
    expect([0, 1, 2].map((plane) => sampler.sample(plane, [0, 0, 1, 1], blank(1, 1)).data[0])).toEqual([124, 91, 166]);
  });
});

test.each([4, 8])(
  'gradient cells of %i pixels peak at the orientation of stripes, and are zero outside the known part',
  (size) => {
    for (let bin = 0; bin < 8; bin++) {
      const [u, v] = [Math.cos((bin * Math.PI) / 8), Math.sin((bin * Math.PI) / 8)];
      const stripes = picture(5 * size, 5 * size, (x, y) => 128 + 100 * Math.sin(0.6 * (u * x + v * y)));
      const { values } = gradientCells(stripes, size, [size, 0, 4 * size, 5 * size]);
      const middle = [...values.subarray(12 * 16, 12 * 16 + 8)];
      expect(middle.indexOf(Math.max(...middle))).toBe(bin);
      expect(values.subarray(10 * 16, 11 * 16).some(Boolean)).toBe(false);
    }
  },
);

test("video's colour planes give the colours that RGB gives", () => {
  const [width, height] = [37, 9];
  const colourAt = (i) =>
    [
      [200, 40, 30],
      [20, 180, 90],
      [30, 60, 220],
    ][(((i % width) >> 2) + (Math.floor(i / width) >> 1)) % 3];
  const rgb = {
    data: Uint8Array.from({ length: 3 * width * height }, (_, i) => colourAt(Math.floor(i / 3))[i % 3]),
    width,
    height,
  };
  const samplers = [rgb, { ...toGrey(rgb), chroma: toChroma(rgb) }].map((image) => new PlaneSampler().load(image));
  for (const plane of [1, 2]) {
    // The last column's chroma is read from beyond the image.
    const [truth, found] = samplers.map(
      (sampler) =>
        sampler.sample(plane, [0, 0, 36, height], { data: new Uint8Array(36 * height), width: 36, height }).data,
    );
    expect(Math.max(...truth.map((level, i) => Math.abs(level - found[i])))).toBeLessThanOrEqual(2);
  }
  expect(() => samplers[0].load({ ...toGrey(rgb), chroma: { u: new Uint8Array(3), v: new Uint8Array(3) } })).toThrow(
    'chroma',
  );
});
