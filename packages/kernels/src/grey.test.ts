import { createRandom } from '@viewsphere/core';
import fc from 'fast-check';
import { toGrey } from './grey.ts';

test('agrees with the Rec. 601 formula at any size', () => {
  const side = fc.integer({ min: 1, max: 160 });
  fc.assert(
    fc.property(side, side, fc.constantFrom(3, 4), (width, height, channels) => {
      const random = createRandom(width, height);
      const data = new Uint8Array(width * height * channels).map(() => random.below(256));
      const exact = (at) => 0.299 * data[at] + 0.587 * data[at + 1] + 0.114 * data[at + 2];
      const grey = toGrey({ data, width, height }).data;
      expect(grey).toHaveLength(width * height);
      expect(grey.findIndex((value, i) => Math.abs(value - exact(i * channels)) > 0.51)).toBe(-1);
    }),
    { numRuns: 25 },
  );
});
