import { createRandom, InputError } from '@viewsphere/core';
import fc from 'fast-check';
import { meanShift } from './mean-shift.ts';

test('finds the middle of each cloud of boxes, and keeps sizes apart', () => {
  const cloud = (x, size, weight) =>
    [-2, 0, 2].map((shift) => ({ box: [x + shift - size / 2, -size / 2, size, size], weight }));
  const modes = meanShift([...cloud(0, 50, 0.9), ...cloud(200, 50, 0.5), ...cloud(0, 150, 0.2)]);
  expect(modes.map(({ box }) => box.map(Math.round))).toEqual([
    [-25, -25, 50, 50],
    [175, -25, 50, 50],
    [-75, -75, 150, 150],
  ]);
  expect(modes.map(({ members }) => members.length)).toEqual([3, 3, 3]);
});

test('clouds that lie apart give the same modes together as alone, in any order', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = createRandom(seed);
      const clouds = Array.from({ length: 12 }, (_, k) =>
        Array.from({ length: 15 }, () => ({
          box: [500 * (k % 4), 500 * (k >> 2), 60, 40].map((value) => value + random.between(-15, 15)),
          weight: random.next(),
        })),
      );
      const alone = clouds.flatMap(meanShift).sort((a, b) => b.members[0].weight - a.members[0].weight);
      expect(meanShift(clouds.flat().reverse())).toEqual(
        alone.map(({ box, members }) => ({ box: box.map((value) => expect.closeTo(value, 8)), members })),
      );
    }),
    { numRuns: 10 },
  );
});

test('no boxes give no modes, and a bad box or weight is refused', () => {
  expect(meanShift([])).toEqual([]);
  expect(() => meanShift([{ box: [0, 0, 0, 5], weight: 1 }])).toThrow(InputError);
  expect(() => meanShift([{ box: [0, 0, 5, 5], weight: -1 }])).toThrow('weight');
});
