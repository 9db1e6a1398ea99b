// The fixture was saved in format 1, from 90 rendered streets. Every later version must open it and pass these tests.

import { readFileSync } from 'node:fs';
import {
  boxOverlap,
  decodeModelFile,
  encodeModelFile,
  InputError,
  projectCuboid,
  turnDegrees,
  ViewsphereError,
} from '@viewsphere/core';
import { mean, median } from '@viewsphere/core/internal';
import { renderStreet } from '@viewsphere/scenes';
import fc from 'fast-check';
import { createDetector, evaluateDetections, loadModel, saveModel } from '../src/index.ts';
import { cropImage, streets } from './streets.ts';

const bytes = new Uint8Array(readFileSync(new URL('fixtures/format-1.vsm', import.meta.url)));
const model = loadModel(bytes);
const detector = createDetector(model);
const street = (seed, azimuth) => renderStreet(seed, { azimuthsDegrees: [azimuth] });

// Appearance alone is enough for whole cars. geometry.test.ts has the cases that fail without geometry.
test.each([true, false])('finds unseen cars and their azimuths (geometry: %s)', (geometry) => {
  const { photos, images } = streets(5000, 30);
  const every = createDetector(model, { threshold: 0, geometry });
  const results = photos.map(({ labels }, i) => ({ labels, detections: every.detect(images[i]) }));
  const { ap, avp, medianError } = evaluateDetections(results, { group: 'all' });
  expect(ap).toBeGreaterThan(90);
  expect(avp).toBeGreaterThan(75);
  expect(medianError).toBeLessThan(8);
  expect(
    results
      .flatMap(({ detections }) => detections)
      .every(({ cuboid }) => cuboid?.length === (geometry ? 8 : undefined)),
  ).toBe(true);
});

test('the 3D box lands on the true one, and a focal length gives the distance', () => {
  const errors = [40, 100, 140, 230, 300].map((azimuth, seed) => {
    const { image, cars } = street(6000 + seed, azimuth);
    const [{ view }] = cars;
    const [found] = detector.detect(image, { focalPixels: view.radiusPixels * view.distanceRadii });
    const corners = projectCuboid(view, model.geometry.halfSize);
    return {
      corners:
        mean(corners.map(([x, y], i) => Math.hypot(x - found.cuboid[i][0], y - found.cuboid[i][1]))) /
        view.radiusPixels,
      distance: Math.abs(Math.log(found.viewpoint.distance / view.distanceRadii)),
    };
  });
  expect(median(errors.map(({ corners }) => corners))).toBeLessThan(0.15);
  expect(median(errors.map(({ distance }) => distance))).toBeLessThan(0.12);
  expect(detector.detect(street(6000, 40).image)[0].viewpoint.distance).toBeUndefined();
});

test('a car that the edge cuts off gets a clipped box, and a 3D box that goes on beyond it', () => {
  const { image, cars } = street(6100, 90);
  const [x, y, width, height] = cars[0].box;
  const edge = Math.round(x + 0.7 * width);
  const [found] = createDetector(model, { threshold: 0 }).detect(cropImage(image, [0, 0, edge, image.height]));
  expect(boxOverlap(found.box, [x, y, edge - x, height])).toBeGreaterThan(0.7);
  expect(found.box[0] + found.box[2]).toBeLessThanOrEqual(edge + 1e-9);
  expect(Math.max(...found.cuboid.map(([u]) => u))).toBeGreaterThan(edge + 0.15 * width);
});

test('given boxes come back unchanged and in order, with a viewpoint', () => {
  const { image, cars } = street(6200, 315);
  const boxes = [[0, 0, 30.5, 20], cars[0].box];
  const [sky, car] = detector.estimate(image, boxes);
  expect([sky.box, car.box]).toEqual(boxes);
  expect(Math.abs(turnDegrees(car.viewpoint.azimuth, 315))).toBeLessThan(15);
  expect(car.viewpoint.name).toBe('front-right');
  expect(car.score).toBeGreaterThan(sky.score);
});

test('the threshold only filters, and explaining changes nothing', () => {
  const { image } = renderStreet(6300, { width: 420, cars: 2 });
  const all = createDetector(model, { threshold: 0 }).detect(image);
  const sure = detector.detect(image);
  expect(sure).toHaveLength(2);
  expect(sure).toEqual(all.filter(({ score }) => score >= 0.5));
  const { windows, detections } = detector.explain(image);
  expect(detections).toMatchObject(sure);
  expect(Math.min(windows.length, detections[0].parts.length, detections[0].ellipses.length)).toBeGreaterThan(0);
});

test('blank and thin images give nothing, and no earlier image changes a later result', () => {
  const { image } = street(6400, 200);
  const first = createDetector(model).detect(image);
  const side = fc.oneof(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 500 }));
  fc.assert(
    fc.property(side, side, fc.constantFrom(1, 3, 4), fc.nat(255), (width, height, channels, level) => {
      expect(detector.detect({ data: new Uint8Array(width * height * channels).fill(level), width, height })).toEqual(
        [],
      );
    }),
    { numRuns: 40 },
  );
  for (const box of [
    [3, 3, 0.01, 0.01],
    [-1e6, -1e6, 3e6, 3e6],
    [0, 5, 300, 0.5],
  ]) {
    expect(Number.isFinite(detector.estimate(image, [box])[0].viewpoint.azimuth)).toBe(true);
  }
  expect(detector.detect(image)).toEqual(first);
});

test('wrong arguments get typed errors', () => {
  const { image } = street(6400, 200);
  expect(() => detector.detect({ ...image, width: 7 })).toThrow(InputError);
  expect(() => detector.detect(image, { focalPixels: Number.NaN })).toThrow(InputError);
  expect(() => detector.estimate(image, [[0, 0, Number.NaN, 5]])).toThrow(InputError);
  expect(() => detector.estimate(image, [[900, 0, 5, 5]])).toThrow('outside');
  expect(() => createDetector(model, { threshold: 50 })).toThrow(InputError);
});

test('a model of format 1 loses nothing when it is saved again', () => {
  const again = saveModel(model);
  expect(loadModel(again)).toEqual(model);
  expect(decodeModelFile(again).tensors).toEqual(decodeModelFile(bytes).tensors);
});

test.each([1, 2])('a model of format %i, altered under a fresh checksum, works or gets a typed error', (format) => {
  const file = decodeModelFile(readFileSync(new URL(`fixtures/format-${format}.vsm`, import.meta.url)));
  const { image } = renderStreet(6500, { width: 160, height: 120 });
  const paths = (value) =>
    value && typeof value === 'object'
      ? Object.entries(value).flatMap(([key, inner]) => [[key], ...paths(inner).map((path) => [key, ...path])])
      : [];
  const replace = (value, [key, ...rest], by) =>
    Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
      [key]: rest.length ? replace(value[key], rest, by) : by,
    });
  const odd = fc.constantFrom(null, -1, 0, 0.5, 1e9, 1e300, 'text', [], {});
  const settings = fc
    .tuple(fc.constantFrom(...paths(file.settings)), odd)
    .map(([path, by]) => ({ settings: replace(file.settings, path, by) }));
  const tensors = fc
    .tuple(fc.constantFrom(...Object.keys(file.tensors)), fc.constantFrom('cut', 0, -1, 127, 3e38))
    .map(([name, by]) => ({
      tensors: {
        ...file.tensors,
        [name]: by === 'cut' ? file.tensors[name].subarray(1) : file.tensors[name].map(() => by),
      },
    }));
  fc.assert(
    fc.property(fc.oneof(settings, tensors), (change) => {
      try {
        const found = createDetector(loadModel(encodeModelFile({ ...file, ...change })), { threshold: 0 }).detect(
          image,
        );
        return found.every(({ score, box, viewpoint }) => [score, ...box, viewpoint.azimuth].every(Number.isFinite));
      } catch (error) {
        if (error instanceof ViewsphereError) return true;
        throw error;
      }
    }),
    { numRuns: 150 },
  );
});

test('what is no image, no model or no list of boxes gets a typed error', () => {
  const { image } = street(6400, 200);
  expect(() => detector.detect('a.jpg')).toThrow(InputError);
  expect(() => detector.estimate(image, undefined)).toThrow(InputError);
  expect(() => detector.estimate(image, [0, 0, 50, 50])).toThrow(InputError);
  expect(() => detector.estimate(image, [[0, 0, 50, 50]], { classes: ['bus'] })).toThrow('must be "car"');
  for (const wrong of [bytes, 'car', [], undefined]) expect(() => createDetector(wrong)).toThrow('loadModel');
});

test('editing a result changes no later one', () => {
  const { image } = street(6400, 200);
  const explain = () => detector.explain(image, { focalPixels: 400 });
  const before = JSON.stringify(explain());
  const spoil = (value) => {
    for (const key of Object.keys(value)) {
      if (typeof value[key] === 'object' && value[key]) spoil(value[key]);
      else value[key] = 7;
    }
  };
  spoil(explain());
  expect(JSON.stringify(explain())).toBe(before);
});

test('of two classes that claim one object, only one keeps it', () => {
  const { image, cars } = street(6200, 315);
  const { calibration } = model;
  const rivalry = { ...calibration.geometry.rivalry, bias: calibration.geometry.rivalry.bias - 0.5 };
  const van = {
    ...model,
    className: 'van',
    calibration: { ...calibration, geometry: { ...calibration.geometry, rivalry } },
  };
  expect(createDetector(van).detect(image)).toMatchObject([{ class: 'van' }]);
  const both = createDetector([van, model]);
  expect(both.detect(image)).toEqual(detector.detect(image));
  const given = both.estimate(image, [cars[0].box, cars[0].box], { classes: ['van', undefined] });
  expect(given.map((found) => found.class)).toEqual(['van', 'car']);
});
