import fc from 'fast-check';
import { directionOf, turnDegrees, wrapDegrees } from './azimuth.ts';
import { projectPoints, viewRotation } from './object-view.ts';
import { toThreeMatrix } from './pose.ts';

const view = (azimuthDegrees, elevationDegrees = 0) => ({
  azimuthDegrees,
  elevationDegrees,
  distanceRadii: 4,
  centre: [0, 0],
  radiusPixels: 100,
});
const near = (values) => values.map((value) => expect.closeTo(value, 6));

test("at 90° the nose points to the image's left, and up is up", () => {
  expect(projectPoints(view(90), [0, 0, 1, 0, 1, 0]).flat()).toEqual(near([-100, 0, 0, -100]));
  expect([0, 90, 180, 338, -45].map(directionOf)).toEqual(['front', 'left', 'rear', 'front', 'front-right']);
});

test('the camera stands where the convention says, and looks at the centre', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 359 }), fc.integer({ min: -89, max: 89 }), (azimuth, elevation) => {
      const [a, b] = [azimuth, elevation].map((degrees) => (degrees * Math.PI) / 180);
      const towardsCamera = [Math.cos(b) * Math.sin(a), Math.sin(b), Math.cos(b) * Math.cos(a)];
      expect(viewRotation(azimuth, elevation).slice(6)).toEqual(near(towardsCamera.map((value) => -value)));
      expect(projectPoints(view(azimuth, elevation), towardsCamera)[0]).toEqual(near([0, 0]));
    }),
  );
});

test('an object seen from the front is unturned in three.js, and lies along -Z', () => {
  const matrix = toThreeMatrix({ rotation: viewRotation(0, 0), translation: [1, 2, 5] });
  expect(matrix).toEqual(near([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 1, -2, -5, 1]));
});

test('a turn is the short way round, and arrives', () => {
  fc.assert(
    fc.property(fc.integer({ min: -999, max: 999 }), fc.integer({ min: -999, max: 999 }), (from, to) => {
      expect(Math.abs(turnDegrees(from, to))).toBeLessThanOrEqual(180);
      expect(wrapDegrees(from + turnDegrees(from, to))).toBe((to + 1080) % 360);
    }),
  );
});
