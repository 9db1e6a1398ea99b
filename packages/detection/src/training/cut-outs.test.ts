import { createRandom } from '@viewsphere/core';
import { cutOutExamples, maskAt } from './cut-outs.ts';

const box = [60, 50, 80, 100];

/** A table: a top, and a leg at each end. */
function isTable(x, y) {
  return x >= 60 && x < 140 && y >= 50 && y < 150 && (y < 75 || x < 75 || x >= 125);
}

async function cutOut(backdropAt, isObject = isTable) {
  const data = new Uint8Array(3 * 200 * 200).map((_, i) => {
    const [x, y] = [Math.floor(i / 3) % 200, Math.floor(i / 600)];
    return (isObject(x, y) ? [170, 110, 50] : backdropAt(x, y))[i % 3];
  });
  const photo = { source: '', examples: [{ box, kind: 'whole' }] };
  const [[mask]] = await cutOutExamples([photo], () => ({ data, width: 200, height: 200 }));
  return mask;
}

test.each([
  ['a wall and a floor', (_, y) => (y < 120 ? [40, 40, 140] : [110, 130, 220])],
  ['a checked cloth', (x, y) => (((x >> 3) + (y >> 3)) % 2 ? [30, 120, 60] : [230, 240, 235])],
])('an object is cut from %s, with the gap between its legs and no fringe', async (_, backdropAt) => {
  const mask = await cutOut(backdropAt);
  for (const [x, y] of [
    [100, 62],
    [67, 140],
    [133, 100],
  ])
    expect(maskAt(mask, box, x, y)).toBeGreaterThan(0.9);
  for (const [x, y] of [
    [100, 100],
    [100, 145],
    [76, 110],
    [100, 76],
  ])
    expect(maskAt(mask, box, x, y)).toBeLessThan(0.1);
});

test('an object is left alone among things of its own colours, or where only a piece of it stands out', async () => {
  const random = createRandom(1);
  const tiles = Array.from({ length: 400 }, () => (random.below(3) ? [170, 110, 50] : [40, 40, 140]));
  expect(await cutOut((x, y) => tiles[Math.floor(y / 10) * 20 + Math.floor(x / 10)])).toBeUndefined();
  expect(
    await cutOut(
      () => [40, 40, 140],
      (x, y) => isTable(x, y) && y < 75,
    ),
  ).toBeUndefined();
});
