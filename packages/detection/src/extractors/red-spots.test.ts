import { PlaneSampler } from '@viewsphere/kernels';
import { readRedSpots } from './red-spots.ts';

const [RED, WHITE, ORANGE] = [
  [190, 25, 25],
  [240, 240, 235],
  [240, 170, 20],
];

/** The end of a car that fills the image, with a lamp at each side. */
function spotsOf(paint, lamp) {
  const data = new Uint8Array(3 * 96 * 96).map((_, i) => {
    const [x, y] = [Math.floor(i / 3) % 96, Math.floor(i / 288)];
    return (Math.abs(Math.abs(x - 48) - 32) < 8 && Math.abs(y - 48) < 6 ? lamp : paint)[i % 3];
  });
  return readRedSpots(new PlaneSampler().load({ data, width: 96, height: 96 }), {
    box: [0, 0, 96, 96],
    rollDegrees: 0,
  });
}

test.each([[[150, 150, 155]], [[30, 50, 140]], [[20, 20, 24]], [[230, 230, 235]]])(
  'red lamps stand out on the paint %j, and others do not',
  (paint) => {
    expect(spotsOf(paint, RED)).toBeGreaterThan(2);
    expect(spotsOf(paint, WHITE) ?? 0).toBeLessThan(1);
    expect(spotsOf(paint, ORANGE)).toBeLessThan(1);
  },
);

test('red paint is no lamp, and a grey image says nothing', () => {
  expect(spotsOf(RED, WHITE)).toBeLessThan(0.2);
  expect(spotsOf([90, 90, 90], [200, 200, 200])).toBeUndefined();
});
