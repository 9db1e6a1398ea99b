import { boxOverlap } from '@viewsphere/core';
import { drawDetections } from './results.ts';

test('in a row of parked cars every label can be read', () => {
  const cars = Array.from({ length: 6 }, (_, i) => ({
    class: 'car',
    score: 0.9,
    box: [20 + 45 * i, 100 + i, 130, 70],
    viewpoint: { azimuth: 10 * i },
  }));
  const svg = drawDetections(cars, { width: 640, height: 300 }, 2);
  const tags = [...svg.matchAll(/<rect x="(.*?)" y="(.*?)" width="(.*?)" height="(.*?)"/g)].map((match) =>
    match.slice(1).map(Number),
  );
  expect(tags).toHaveLength(6);
  expect(tags.flatMap((a, i) => tags.slice(0, i).filter((b) => boxOverlap(a, b) > 0.001))).toEqual([]);
  for (const { viewpoint } of cars) expect(svg).toContain(`${viewpoint.azimuth}°<`);
  expect(svg).toContain('car 0.90 front 0°');
});
