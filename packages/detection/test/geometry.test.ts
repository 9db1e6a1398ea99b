// What geometry must add to appearance. Each test compares it with the same detector that lacks it.

import { readFileSync } from 'node:fs';
import { turnDegrees } from '@viewsphere/core';
import { mean, median } from '@viewsphere/core/internal';
import { renderStreet } from '@viewsphere/scenes';
import { GeometryStage } from '../src/detector/geometry-stage.ts';
import { createDetector, loadModel } from '../src/index.ts';
import { createPaperDetector } from '../src/internal.ts';
import { cropImage } from './streets.ts';

const model = loadModel(new Uint8Array(readFileSync(new URL('fixtures/format-1.vsm', import.meta.url))));
const streets = Array.from({ length: 24 }, (_, i) => renderStreet(7000 + i, { width: 200, height: 140 }));
const errorOf = (azimuth, { labels }) => Math.abs(turnDegrees(azimuth, labels[0].azimuthDegrees));

test("the swarm finds the azimuth between the base viewpoints, with the paper's stages alone", () => {
  const detect = createPaperDetector(model);
  const found = streets.map(({ image, labels }) => detect(image, [labels[0].box])[0]);
  const voted = median(found.map(({ votedAzimuth }, i) => errorOf(votedAzimuth, streets[i])));
  const fitted = median(found.map(({ viewpoint }, i) => errorOf(viewpoint.azimuth, streets[i])));
  expect(voted).toBeLessThan(22.5);
  expect(fitted).toBeLessThan(0.7 * voted);
});

test('the parts pull a box that is off back towards its object, which the shape without them cannot', () => {
  const detector = createDetector(model);
  const stage = new GeometryStage(model, 0);
  const shifts = streets.slice(0, 12).map(({ image, labels: [{ box }] }, i) => {
    const [{ parts, azimuthProbabilities }] = detector.explain(image, { boxes: [box] }).detections;
    const prior = { box: box.with(0, box[0] + (i % 2 ? 0.12 : -0.12) * box[2]), azimuthProbabilities };
    return [parts, []].map((found) => {
      const [pose] = stage.fitPoses({ byDirection: Array(8).fill(found) }, prior, { image });
      return Math.abs(pose.box[0] + pose.box[2] / 2 - box[0] - box[2] / 2) / box[2];
    });
  });
  const [withParts, without] = [0, 1].map((i) => mean(shifts.map((pair) => pair[i])));
  expect(without).toBeGreaterThan(0.1);
  expect(withParts).toBeLessThan(0.6 * without);
});

test('geometry mends the azimuth of cars that the edge cuts off', () => {
  const [withGeometry, without] = [true, false].map((geometry) => {
    const detector = createDetector(model, { geometry });
    return median(
      streets.map((street) => {
        const [x, y, width, height] = street.labels[0].box;
        const edge = Math.round(x + 0.6 * width);
        const [found] = detector.estimate(cropImage(street.image, [0, 0, edge, 140]), [[x, y, edge - x, height]]);
        return errorOf(found.viewpoint.azimuth, street);
      }),
    );
  });
  expect(withGeometry).toBeLessThan(0.8 * without);
});
