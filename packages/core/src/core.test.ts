import fc from 'fast-check';
import { azimuthSector, directionOf, turnDegrees, wrapDegrees } from './azimuth.ts';
import { projectCuboid } from './cuboid.ts';
import { projectPoints } from './object-view.ts';
import { partAt } from './part-grid.ts';
import { toThreeMatrix } from './pose.ts';
import { createRandom } from './random.ts';
import { mean } from './statistics.ts';

const angle = fc.double({ min: -2000, max: 2000, noNaN: true });

test('angles wrap into range, and a turn leads from one to the other', () => {
  fc.assert(
    fc.property(angle, angle, (from, to) => {
      expect(wrapDegrees(from)).toBeGreaterThanOrEqual(0);
      expect(wrapDegrees(from)).toBeLessThan(360);
      expect(Math.abs(turnDegrees(from, to))).toBeLessThanOrEqual(180);
      expect(Math.cos(((from + turnDegrees(from, to) - to) * Math.PI) / 180)).toBeCloseTo(1, 9);
    }),
  );
  expect([350, 23, -90].map((degrees) => azimuthSector(degrees))).toEqual([0, 1, 6]);
  expect(directionOf(90)).toBe('left');
});

test('at azimuth 90 the nose points left, from above the top is nearer, and the front face comes first', () => {
  const view = { azimuthDegrees: 90, elevationDegrees: 0, distanceRadii: 4, centre: [100, 50], radiusPixels: 10 };
  expect(projectPoints(view, [0, 0, 1, 0, 1, 0]).map((point) => point.map(Math.round))).toEqual([
    [90, 50],
    [100, 40],
  ]);
  const [[x]] = projectPoints({ ...view, azimuthDegrees: 0, elevationDegrees: 90 }, [1, 2, 0]);
  expect(x).toBeCloseTo(120, 9);
  expect(projectCuboid(view, [0.3, 0.3, 0.8]).map(([u]) => u < 100)).toEqual([
    true,
    true,
    true,
    true,
    false,
    false,
    false,
    false,
  ]);
});

test('three.js sees a point ahead and below as at negative z and y', () => {
  const matrix = toThreeMatrix({ rotation: [0, -1, 0, 1, 0, 0, 0, 0, 1], translation: [1, 2, 5] });
  expect([0, 1, 2].map((row) => matrix[row] + matrix[12 + row])).toEqual([1, -3, -5]);
});

test('parts count in reading order', () => {
  const at = (x, y) => partAt({ columns: 4, rows: 3 }, [10, 10, 40, 30], x, y);
  expect([at(10, 10), at(49, 15), at(25, 35), at(50, 20), at(20, 9)]).toEqual([0, 3, 9, -1, -1]);
});

test('random streams repeat, differ from each other, and have the right moments', () => {
  const draw = (...keys) => Array.from({ length: 20_000 }, createRandom(...keys).normal);
  const [first, second] = [draw(1, 0), draw(1, 1)];
  expect(draw(1, 0)).toEqual(first);
  expect(Math.abs(mean(first))).toBeLessThan(0.03);
  expect(Math.abs(mean(first.map((value) => value * value)) - 1)).toBeLessThan(0.03);
  expect(Math.abs(mean(first.map((value, i) => value * second[i])))).toBeLessThan(0.03);
});
