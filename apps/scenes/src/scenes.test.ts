import { boxAround, boxOverlap, clipBox } from '@viewsphere/core';
import { createTarget, renderClipFrame, renderStreet } from './index.ts';

test('cars lie wholly in the picture, and a seed repeats', () => {
  for (let seed = 0; seed < 12; seed++) {
    const { image, cars } = renderStreet(seed, { width: 160, height: 120, cars: 1 + (seed % 2) });
    for (const { box } of cars) expect(boxOverlap(box, clipBox(box, image))).toBeCloseTo(1);
  }
  expect(renderStreet(3, { width: 64, height: 48 })).toEqual(renderStreet(3, { width: 64, height: 48 }));
});

test.each(['poster', 'box', 'can'])("a %s's true box is where two prints of it differ", (shape) => {
  const [one, other] = [1, 2].map((seed) =>
    renderClipFrame(createTarget(shape, seed), 1.3, { width: 200, height: 150 }),
  );
  const differing = [];
  for (let pixel = 0; pixel < 200 * 150; pixel++) {
    const [x, y] = [pixel % 200, Math.floor(pixel / 200)];
    if (one.image.data[4 * pixel] !== other.image.data[4 * pixel]) differing.push([x + 0.5, y + 0.5]);
  }
  expect(boxOverlap(boxAround(differing), one.box)).toBeGreaterThan(0.95);
});
