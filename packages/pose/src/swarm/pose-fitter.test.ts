import { boxAround, boxOverlap, clipBox, createRandom, projectPoints, turnDegrees } from '@viewsphere/core';
import { median } from '@viewsphere/core/internal';
import { createPoseFitter } from './pose-fitter.ts';

// A class whose eight parts are small blobs at the corners of a block.
const corners = [-0.4, 0.4].flatMap((x) => [-0.3, 0.3].flatMap((y) => [-0.85, 0.85].map((z) => [x, y, z])));
const covariance = [0.004, 0.001, 0, 0.001, 0.002, -0.001, 0, -0.001, 0.003];
const blob = (mean) => ({
  weights: Float32Array.of(1),
  means: Float32Array.from(mean),
  covariances: Float32Array.from(covariance),
});
const geometry = {
  grid: { columns: 4, rows: 2 },
  mixtures: Array(8).fill(corners.map(blob)),
  hull: Float32Array.from(corners.flat()),
  halfSize: [0.4, 0.3, 0.85],
  elevationRangeDegrees: [-10, 40],
};
const imageSize = { width: 800, height: 600 };
const view = { azimuthDegrees: 58, elevationDegrees: 22, distanceRadii: 4, centre: [400, 300], radiusPixels: 120 };

function observe(truth, { seed = 0, falseParts = 0 } = {}) {
  const random = createRandom(seed);
  const points = projectPoints(truth, geometry.hull);
  const box = boxAround(points);
  const seen = clipBox(box, imageSize);
  const found = points.flatMap(([x, y], part) => (x > 0 ? [[x, y, part]] : []));
  for (let i = 0; i < falseParts; i++) {
    found.push([seen[0] + random.next() * seen[2], seen[1] + random.next() * seen[3], random.below(8)]);
  }
  const [x, y, part] = [0, 1, 2].map((column) => found.map((row) => row[column]));
  const evidence = { direction: 1, parts: { x, y, part, probability: x.map(() => 0.9) }, imageSize, seed };
  return { box, evidence: { ...evidence, box: [seen[0], seen[1] + 10, seen[2] * 0.9, seen[3]] } };
}

const fitter = createPoseFitter(geometry);

test('a geometry of plain lists, as JSON gives, fits the same', () => {
  const text = JSON.stringify(geometry, (_, value) => (ArrayBuffer.isView(value) ? [...value] : value));
  const { evidence } = observe(view);
  expect(createPoseFitter(JSON.parse(text)).fit(evidence)).toEqual(fitter.fit(evidence));
});

test('recovers a known pose from a loose box, with as many false parts as true ones', () => {
  const fits = Array.from({ length: 15 }, (_, seed) => fitter.fit(observe(view, { seed, falseParts: 8 }).evidence));
  expect(median(fits.map((fit) => Math.abs(turnDegrees(58, fit.view.azimuthDegrees))))).toBeLessThan(3);
  expect(median(fits.map((fit) => Math.abs(22 - fit.view.elevationDegrees)))).toBeLessThan(3);
  expect(median(fits.map((fit) => boxOverlap(fit.box, observe(view).box)))).toBeGreaterThan(0.9);
});

test("reports the projected hull's extent, and the same bytes for the same seed", () => {
  const fit = fitter.fit(observe(view).evidence);
  expect(boxOverlap(fit.box, boxAround(projectPoints(fit.view, geometry.hull)))).toBeGreaterThan(0.999);
  expect(createPoseFitter(geometry).fit(observe(view).evidence)).toEqual(fit);
});

test('ellipses agree with a numerical Jacobian, and the likelihood with its formula', () => {
  const { evidence } = observe(view, { falseParts: 5 });
  const fit = fitter.fit(evidence);
  const ellipses = fitter.ellipses(fit.view, 1);
  for (const { part, centre, covariance: projected } of ellipses) {
    const [at] = projectPoints(fit.view, corners[part]);
    const nudge = (axis) => corners[part].map((value, i) => value + (i === axis ? 1e-5 : 0));
    const slopes = [0, 1, 2].map((axis) => projectPoints(fit.view, nudge(axis))[0].map((v, i) => (v - at[i]) / 1e-5));
    const entry = (a, b) => covariance.reduce((s, v, i) => s + v * slopes[Math.floor(i / 3)][a] * slopes[i % 3][b], 0);
    const blur = (0.05 * fit.view.radiusPixels) ** 2;
    expect(Math.hypot(centre[0] - at[0], centre[1] - at[1])).toBeLessThan(0.01);
    for (const [i, value] of [entry(0, 0) + blur, entry(0, 1), entry(1, 1) + blur].entries()) {
      expect(projected[i]).toBeCloseTo(value, 1);
    }
  }
  const logs = evidence.parts.part.map((part, n) => {
    const [xx, xy, yy] = ellipses[part].covariance;
    const [dx, dy] = [evidence.parts.x[n] - ellipses[part].centre[0], evidence.parts.y[n] - ellipses[part].centre[1]];
    const determinant = xx * yy - xy * xy;
    const density =
      Math.exp(-(yy * dx * dx - 2 * xy * dx * dy + xx * dy * dy) / determinant / 2) /
      (2 * Math.PI * determinant ** 0.5);
    return Math.log(0.3 + 0.7 * density * evidence.box[2] * evidence.box[3]);
  });
  expect(fit.likelihood).toBeCloseTo(logs.reduce((a, b) => a + b) / logs.length, 3);
});

test('the likelihood does not depend on scale, and falls when the parts are shuffled', () => {
  const { evidence } = observe(view);
  const { likelihood } = fitter.fit(evidence);
  expect(Math.abs(fitter.fit(observe({ ...view, radiusPixels: 240 }).evidence).likelihood - likelihood)).toBeLessThan(
    0.3,
  );
  const shuffled = fitter.fit({ ...evidence, parts: { ...evidence.parts, part: [...evidence.parts.part].reverse() } });
  expect(shuffled.likelihood).toBeLessThan(likelihood - 2);
  expect(shuffled.coverage).toBeLessThan(0.5);
});

test('parts beyond the edge of the image do not count against a pose', () => {
  const { box, evidence } = observe({ ...view, centre: [40, 300] });
  expect(evidence.parts.x.length).toBeLessThan(8);
  const fit = fitter.fit(evidence);
  expect(fit.coverage).toBe(1);
  expect(boxOverlap(fit.box, box)).toBeGreaterThan(0.8);
});

test('a focal length ties the distance to the size', () => {
  const fit = fitter.fit({ ...observe(view).evidence, focalPixels: 480 });
  expect(Math.abs(fit.view.distanceRadii - 4)).toBeLessThan(0.3);
  expect((fit.view.distanceRadii * fit.view.radiusPixels) / 480).toBeCloseTo(1, 2);
});

test('with no parts it follows the priors, across 0°', () => {
  const front = { ...view, azimuthDegrees: 350 };
  const fit = fitter.fit({
    ...observe(front).evidence,
    direction: 0,
    parts: { x: [], y: [], part: [], probability: [] },
    azimuthPrior: { degrees: 350, spreadDegrees: 2 },
  });
  expect(Math.abs(fit.view.azimuthDegrees - 350)).toBeLessThan(1.5);
  expect(fit).toMatchObject({ likelihood: 0, coverage: 0 });
});

test('refuses bad evidence, and works afterwards', () => {
  const { evidence } = observe(view);
  const before = fitter.fit(evidence);
  const one = { x: [1], y: [1], part: [0], probability: [1] };
  expect(() => fitter.fit({ ...evidence, direction: 8 })).toThrow('direction');
  expect(() => fitter.fit({ ...evidence, parts: { ...one, part: [8] } })).toThrow('a part');
  expect(() => fitter.fit({ ...evidence, parts: { ...one, x: [NaN] } })).toThrow('finite');
  expect(() => fitter.fit({ ...evidence, parts: { ...one, y: [] } })).toThrow('differ in length');
  expect(fitter.fit(evidence)).toEqual(before);
});
