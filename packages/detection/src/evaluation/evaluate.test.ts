import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { realData } from '@viewsphere/config/prerequisites';
import { createRandom, InputError } from '@viewsphere/core';
import { evaluateDetections } from './evaluate.ts';

const at = (x) => [x, 0, 50, 50];
const label = (x, more = {}) => ({ className: 'car', box: at(x), ...more });
const found = (x, score, azimuth = 0) => ({ box: at(x), score, viewpoint: { azimuth, elevation: 10 } });

test('a ranking worked by hand', () => {
  const labels = [0, 100, 200, 300].map((x) => label(x, { azimuthDegrees: 350, elevationDegrees: 4 }));
  // Right; a duplicate; right but back to front; right. The last object is missed.
  const detections = [found(200, 0.6, 12), found(0, 0.9), found(2, 0.8), found(100, 0.7, 170)];
  const result = evaluateDetections([{ labels, detections }]);
  expect(result.ap).toBeCloseTo((100 * (1 + 0.75 + 0.75)) / 4);
  expect(result.avp).toBeCloseTo((100 * (1 + 0.5)) / 4);
  expect(result).toMatchObject({ objects: 4, recall: 75, medianError: 22, medianElevationError: 6 });
  expect(result.mppe8).toBeCloseTo(200 / 3);
  expect(result.confusion[0]).toEqual([2, 0, 0, 0, 1, 0, 0, 0]);
  expect(result.misses).toEqual([{ photo: 0, label: labels[3] }]);
});

test('objects outside the group, and ignored regions, are neither right nor wrong', () => {
  const labels = [label(0), label(100, { clear: false }), { className: 'car', box: [200, 0, 300, 300], ignored: true }];
  const photos = [{ labels, detections: [found(100, 0.9), found(250, 0.8), found(0, 0.1)] }];
  expect(evaluateDetections(photos)).toMatchObject({ objects: 1, ap: 100, matches: [{ label: labels[0] }] });
  expect(evaluateDetections(photos, { group: 'all' })).toMatchObject({ objects: 2, ap: 100 });
});

test('a difficult object excuses only a detection that overlaps it', () => {
  const labels = [label(0), { className: 'car', box: [200, 0, 300, 300], ignored: true, difficult: true }];
  const apWith = (box) => evaluateDetections([{ labels, detections: [{ box, score: 0.9 }, found(0, 0.1)] }]).ap;
  expect([apWith(at(250)), apWith([200, 0, 300, 200])]).toEqual([50, 100]);
});

test('the range error is over the objects that have a centre and a pose', () => {
  const labels = [label(0, { centreMetres: [6, 0, 8] }), label(100, { centreMetres: [0, 0, 9] }), label(200)];
  const pose = { translation: [0, 0, 11] };
  const detections = [{ ...found(0, 0.9), pose }, found(100, 0.8), { ...found(200, 0.7), pose }];
  expect(evaluateDetections([{ labels, detections }]).medianRangeError).toBeCloseTo(10);
});

test('no objects give NaN, and a NaN score is refused', () => {
  expect(evaluateDetections([]).ap).toBeNaN();
  expect(() => evaluateDetections([{ labels: [], detections: [found(0, Number.NaN)] }])).toThrow(InputError);
});

if (realData) {
  test('agrees with the independent scorer on noisy copies of real labels', () => {
    const truthFile = join(realData, 'class/kitti/test.json');
    const coco = JSON.parse(readFileSync(truthFile, 'utf8'));
    const random = createRandom(1);
    const photos = coco.images.map(({ id, file_name }) => {
      const labels = coco.annotations
        .filter(({ image_id }) => image_id === id)
        .map(({ bbox, iscrowd, attributes }) => ({
          box: bbox,
          ignored: !!iscrowd,
          clear: attributes?.clear,
          centreMetres: attributes?.centre,
          azimuthDegrees: attributes?.azimuth,
        }));
      const detections = [...labels, ...labels].map(({ box: [x, y, width, height], azimuthDegrees = 0 }) => ({
        pose: { translation: [0, 1, random.between(5, 40)] },
        score: random.below(50) / 50,
        box: [x + (random.normal() * width) / 4, y, width, height],
        viewpoint: { azimuth: (azimuthDegrees + 360 + 20 * random.normal()) % 360 },
      }));
      return { image: file_name, labels, detections };
    });
    const folder = mkdtempSync(join(tmpdir(), 'viewsphere-'));
    writeFileSync(join(folder, 'out.jsonl'), photos.map((photo) => JSON.stringify(photo)).join('\n'));
    const scorer = [join(realData, '../tools/score.mjs'), 'class', truthFile, join(folder, 'out.jsonl')];
    const expected = JSON.parse(execFileSync(process.execPath, scorer, { encoding: 'utf8' }));
    rmSync(folder, { recursive: true });
    expect(Object.keys(expected)).toEqual(['clear', 'tall', 'all']);
    for (const [group, figures] of Object.entries(expected)) {
      const ours = evaluateDetections(photos, { group });
      for (const [name, value] of Object.entries(figures))
        expect([name, +ours[name].toFixed(2)]).toEqual([name, value]);
    }
  });
}
