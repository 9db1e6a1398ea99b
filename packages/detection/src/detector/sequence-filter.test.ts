import { createRandom, mean, turnDegrees, wrapDegrees } from '@viewsphere/core';
import { createSequenceFilter } from './sequence-filter.ts';

const frame = (index) => ({ width: 640, height: 480, timeSeconds: index / 25 });

/** A detection that favours `azimuth` by 7 to 3 over its opposite. */
function seen(box, azimuth, score = 0.9) {
  const peak = (step, degrees) => Math.exp(-((turnDegrees(5 * step, degrees) / 7) ** 2) / 2) / 3.5;
  const azimuthProbabilities = Array.from(
    { length: 72 },
    (_, step) => 0.7 * peak(step, azimuth) + 0.3 * peak(step, azimuth + 180) + 1e-6,
  );
  return {
    class: 'car',
    score,
    box,
    viewpoint: { azimuth: wrapDegrees(azimuth), elevation: 0, confidence: 0.7 },
    azimuthProbabilities,
  };
}

test('a turning object is followed through flips and past 360°, without trailing', () => {
  const filter = createSequenceFilter({});
  const errors = Array.from({ length: 80 }, (_, i) => {
    const truth = 300 + 4 * i;
    const [found] = filter.update([seen([100, 100, 200, 100], i % 7 >= 5 ? truth + 180 : truth)], frame(i));
    return Math.abs(turnDegrees(found.viewpoint.azimuth, truth));
  });
  expect(Math.max(...errors)).toBeLessThan(5);
});

test('a wrong start is given up', () => {
  const filter = createSequenceFilter({});
  const azimuths = Array.from(
    { length: 12 },
    (_, i) => filter.update([seen([0, 0, 90, 50], i < 2 ? 10 : 190)], frame(i))[0].viewpoint.azimuth,
  );
  expect(azimuths.at(-1)).toBeCloseTo(190, 0);
});

test('ids stay with their objects, boxes get steadier, and a long absence ends a track', () => {
  const filter = createSequenceFilter({});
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
