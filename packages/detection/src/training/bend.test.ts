import { createRandom } from '@viewsphere/core';
import { bendPlanes, bendPoint, drawBend, NO_BEND, unbendPoint } from './bend.ts';

const [SIDE, SPAN] = [96, 1.5];
const SIZE = { width: SIDE, height: SIDE };
const WINDOW = [16, 16, 64, 64];
const inWindow = (pixel) => SPAN * ((pixel + 0.5) / SIDE - 0.5);

function spotAt([x, y]) {
  const plane = Uint8Array.from({ length: SIDE * SIDE }, (_, i) => {
    const distance = Math.hypot(inWindow(i % SIDE) - x, inWindow(Math.floor(i / SIDE)) - y);
    return 255 * Math.exp(-((distance / 0.025) ** 2));
  });
  return { ...SIZE, planes: [plane] };
}

function centroid({ planes: [plane] }) {
  const total = (valueAt) => plane.reduce((sum, weight, i) => sum + weight * valueAt(i), 0);
  return [(i) => i % SIDE, (i) => Math.floor(i / SIDE)].map((along) => inWindow(total(along) / total(() => 1)));
}

test('a spot of the picture goes where its label goes', () => {
  const random = createRandom(1);
  let farthest = 0;
  for (let i = 0; i < 40; i++) {
    const bend = drawBend(random);
    const point = [random.between(-0.4, 0.4), random.between(-0.4, 0.4)];
    const [x, y] = centroid(bendPlanes(spotAt(point), WINDOW, bend, SIZE, WINDOW));
    const [labelX, labelY] = bendPoint(bend, point);
    expect(Math.hypot(x - labelX, y - labelY)).toBeLessThan(0.01);
    farthest = Math.max(farthest, Math.hypot(x - point[0], y - point[1]));
  }
  expect(farthest).toBeGreaterThan(0.08);
});

test('a label far outside the window still goes to the right place', () => {
  const random = createRandom(2);
  for (let i = 0; i < 300; i++) {
    const [bend, point] = [drawBend(random), [random.between(-2.5, 2.5), random.between(-2.5, 2.5)]];
    const [x, y] = unbendPoint(bend, bendPoint(bend, point));
    expect(Math.hypot(x - point[0], y - point[1])).toBeLessThan(0.05);
  }
});

test('with no bend, the picture stays', () => {
  const picture = spotAt([0.2, -0.1]);
  const [bent] = bendPlanes(picture, WINDOW, NO_BEND, SIZE, WINDOW).planes;
  expect(Math.max(...Array.from(bent, (value, i) => Math.abs(value - picture.planes[0][i])))).toBeLessThanOrEqual(1);
});
