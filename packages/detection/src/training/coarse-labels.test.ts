import { azimuthHarmonics } from '@viewsphere/appearance/internal';
import { createRandom } from '@viewsphere/core';
import { argMax, dot } from '@viewsphere/core/internal';
import { spreadCoarseLabels } from './coarse-labels.ts';

const random = createRandom(0);
const exact = Array.from({ length: 60 }, () => random.between(0, 360));
const roundedTo = (step) => exact.map((degrees) => step * Math.round(degrees / step));

function spreadOf(azimuths) {
  const photos = azimuths.map((azimuthDegrees) => ({ examples: [{ kind: 'whole', azimuthDegrees }] }));
  return spreadCoarseLabels(photos)[0].examples[0].azimuthSpreadDegrees;
}

test.each([90, 45, 30, 22.5])('labels %d° apart are spread by half of that', (step) => {
  expect(spreadOf(roundedTo(step))).toBe(step / 2);
  expect(spreadOf(roundedTo(step).map(Math.round))).toBe(step / 2);
});

test('exact labels are not spread, even if half are fronts', () => {
  expect(spreadOf(exact)).toBeUndefined();
  expect(spreadOf(exact.map((degrees, i) => (i % 2) * degrees))).toBeUndefined();
});

test('of exact labels and eight-direction ones together, only the coarse are spread', () => {
  expect(spreadOf([...roundedTo(45), ...exact])).toBe(22.5);
  expect(spreadOf([...exact, ...roundedTo(45)])).toBeUndefined();
});

test('a view that looks as much like one label as like the next is put between them', () => {
  const peak = (spread) => {
    const [first, second] = [45, 90].map((label) => azimuthHarmonics(label, 6, spread));
    const blend = first.map((value, i) => value + second[i]);
    return argMax(Array.from({ length: 360 }, (_, degrees) => dot(blend, azimuthHarmonics(degrees))));
  };
  expect(Math.abs(peak(spreadOf(roundedTo(45))) - 67.5)).toBeLessThan(1);
  expect(Math.abs(peak(0) - 67.5)).toBeGreaterThan(15);
});
