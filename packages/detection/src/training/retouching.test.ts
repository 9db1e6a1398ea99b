import { createRandom } from '@viewsphere/core';
import { addNeighbour } from './retouching.ts';

const SIDE = 48;
const BOX = [16, 16, 16, 16];

/** The object's colour says where in it a pixel lies: blue grows to the right from 100, and red downwards. */
function withNeighbour(beside) {
  const plane = (valueAt) =>
    Uint8Array.from({ length: SIDE * SIDE }, (_, i) => {
      const [x, y] = [(i % SIDE) + 0.5 - BOX[0], Math.floor(i / SIDE) + 0.5 - BOX[1]];
      return x > 0 && x < BOX[2] && y > 0 && y < BOX[3] ? valueAt(x, y) : 0;
    });
  const planes = [plane(() => 128), plane((x) => 100 + 8 * x), plane((_, y) => 100 + 8 * y)];
  addNeighbour({ width: SIDE, height: SIDE, planes }, BOX, beside, createRandom(0));
  return (x, y) => planes.slice(1).map((values) => (values[y * SIDE + x] - 100) / 8);
}

test('a smaller neighbour is a copy of the object that lies behind it', () => {
  const placeAt = withNeighbour([26, 18, 12, 12]);
  expect(placeAt(29, 24)).toEqual([13.5, 8.5]);
  expect(placeAt(34, 24)).toEqual([expect.closeTo((8.5 * 16) / 12, 0), expect.closeTo((6.5 * 16) / 12, 0)]);
});

test('a larger one hides it, and leaves the rest as it was', () => {
  const placeAt = withNeighbour([24, 14, 20, 20]);
  expect(placeAt(29, 24)).toEqual([expect.closeTo((5.5 * 16) / 20, 0), expect.closeTo((10.5 * 16) / 20, 0)]);
  expect(placeAt(20, 24)).toEqual([4.5, 8.5]);
});
