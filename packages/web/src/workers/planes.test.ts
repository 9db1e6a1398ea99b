import { readPlanes } from './planes.ts';

// With odd sides, each colour plane is 2×2.
const SIZE = { width: 3, height: 3 };
const FULL = [0, 255, 128, 64, 192, 32, 224, 96, 160];
const LIMITED = FULL.map((level) => Math.round(16 + (219 * level) / 255));
const [U, V] = [
  [10, 20, 30, 40],
  [210, 220, 230, 240],
];
const COLOUR = { I420: [...U, ...V], NV12: U.flatMap((u, i) => [u, V[i]]) };

test.each([
  ['I420', true],
  ['I420', false],
  ['NV12', true],
  ['NV12', false],
])('%s with full range %s gives the brightness of a photo, and U and V apart', (format, isFullRange) => {
  const bytes = Uint8Array.from([...(isFullRange ? FULL : LIMITED), ...COLOUR[format]]);
  const { data, chroma } = readPlanes(bytes, format, SIZE, isFullRange);
  expect(Math.max(...FULL.map((level, i) => Math.abs(level - data[i])))).toBeLessThanOrEqual(1);
  expect([[...chroma.u], [...chroma.v]]).toEqual([U, V]);
});
