import { createRandom, turnDegrees, wrapDegrees } from '@viewsphere/core';
import { mean } from '@viewsphere/core/internal';
import { createSequenceFilter } from './sequence-filter.ts';

// An ellipsoid with a car's proportions.
const halfSize = [0.4, 0.5, 1];
const hull = Array.from({ length: 200 }, (_, i) => {
  const y = (2 * i + 1) / 200 - 1;
  return [Math.sin(2.4 * i), 0, Math.cos(2.4 * i)].map(
    (value, axis) => halfSize[axis] * (axis === 1 ? y : value * Math.sqrt(1 - y * y)),
  );
}).flat();
const model = { className: 'car', geometry: { hull, halfSize, elevationRangeDegrees: [0, 30] } };
const frame = (index) => ({ width: 640, height: 480, timeSeconds: index / 25 });

/** A detection that favours `azimuth` over its opposite. */
function seen(box, azimuth, score = 0.9, confidence = 0.7) {
  const peak = (step, degrees) => Math.exp(-((turnDegrees(5 * step, degrees) / 7) ** 2) / 2) / 3.5;
  const azimuthProbabilities = Array.from(
    { length: 72 },
    (_, step) => confidence * peak(step, azimuth) + (1 - confidence) * peak(step, azimuth + 180) + 1e-6,
  );
  return {
    class: 'car',
    score,
    box,
    viewpoint: { azimuth: wrapDegrees(azimuth), elevation: 0, confidence },
    azimuthProbabilities,
  };
}

test('a turning object is followed through flips and past 360°, without trailing', () => {
  const filter = createSequenceFilter(model);
  const errors = Array.from({ length: 80 }, (_, i) => {
    const truth = 300 + 4 * i;
    const [found] = filter.update([seen([100, 100, 200, 100], i % 7 >= 5 ? truth + 180 : truth)], frame(i));
    return Math.abs(turnDegrees(found.viewpoint.azimuth, truth));
  });
  expect(Math.max(...errors)).toBeLessThan(5);
});

test('a wrong start is given up', () => {
  const filter = createSequenceFilter(model);
  const azimuths = Array.from(
    { length: 25 },
    (_, i) => filter.update([seen([0, 0, 90, 50], i < 2 ? 10 : 190)], frame(i))[0].viewpoint.azimuth,
  );
  expect(azimuths.at(-1)).toBeCloseTo(190, 0);
});

test('ids stay with their objects, boxes get steadier, and a long absence ends a track', () => {
  const filter = createSequenceFilter(model);
  const random = createRandom(1);
  const errors = { raw: [], filtered: [] };
  for (let i = 0; i < 60; i++) {
    const noise = 3 * random.normal();
    const pair = [
      seen([50 + 2 * i + noise, 50, 200, 100], 90, random.next()),
      seen([300, 300, 200, 100], 0, random.next()),
    ];
    const found = filter.update(i === 0 ? [pair[0]] : pair, frame(i)).sort((a, b) => a.box[1] - b.box[1]);
    expect(found.map(({ id }) => id)).toEqual(i === 0 ? [1] : [1, 2]);
    errors.raw.push(Math.abs(noise));
    errors.filtered.push(Math.abs(found[0].box[0] - 50 - 2 * i));
  }
  expect(mean(errors.filtered)).toBeLessThan(0.85 * mean(errors.raw));
  filter.update([], frame(60));
  expect(filter.update([seen([300, 300, 200, 100], 0)], frame(120))[0].id).toBe(3);
});

test('a sure frame overrules the past at once, as after a cut to another object', () => {
  const filter = createSequenceFilter(model);
  for (let i = 0; i < 20; i++) filter.update([seen([0, 0, 90, 50], 10, 0.9, 0.9999)], frame(i));
  expect(filter.update([seen([0, 0, 90, 50], 190, 0.9, 0.9999)], frame(20))[0].viewpoint.azimuth).toBeCloseTo(190, 0);
});

test('an object keeps its id when it moves onto a stray detection', () => {
  const filter = createSequenceFilter(model);
  for (let i = 0; i < 5; i++) filter.update([seen([0, 0, 100, 50], 10), seen([35, 0, 100, 50], 190, 0.02)], frame(i));
  expect(filter.update([seen([25, 0, 100, 50], 10)], frame(5))[0].id).toBe(1);
});
