// The fixture was saved in format 2, from 150 rendered streets. Every later version must open it and pass these tests.

import { readFileSync } from 'node:fs';
import { azimuthLogits, createNetworkReader, turnAbout } from '@viewsphere/appearance/internal';
import { boxAround, boxOverlap, transformPoint, turnDegrees } from '@viewsphere/core';
import { argMax, boxCentre, logOdds, median, softmax, sum } from '@viewsphere/core/internal';
import { PlaneSampler, toChroma, toGrey, warpImage } from '@viewsphere/kernels';
import { renderStreet } from '@viewsphere/scenes';
import { createDetector, evaluateDetections, loadModel, saveModel } from '../src/index.ts';
import { listHardWindows } from '../src/training/network/hard-windows.ts';
import { patternImage } from '../src/training/patterns.ts';
import { streets } from './streets.ts';

const bytes = new Uint8Array(readFileSync(new URL('fixtures/format-2.vsm', import.meta.url)));
const model = loadModel(bytes);
const detector = createDetector(model);

/** The picture turned clockwise about a point. */
function roll({ data, width, height }, centre, degrees) {
  const planes = [0, 1, 2].map((channel) => {
    const plane = { data: data.filter((_, i) => i % 4 === channel), width, height };
    return warpImage(plane, turnAbout(centre, -degrees), plane).data;
  });
  return { data: new Uint8Array(3 * width * height).map((_, i) => planes[i % 3][Math.floor(i / 3)]), width, height };
}

test('a model saves to the bytes that it was loaded from', () => {
  expect(Buffer.compare(saveModel(model), bytes)).toBe(0);
});

test('finds unseen cars and their azimuths', () => {
  const { photos, images } = streets(5000, 30);
  const every = createDetector(model, { threshold: 0 });
  const results = photos.map(({ labels }, i) => ({ labels, detections: every.detect(images[i]) }));
  const { ap, avp } = evaluateDetections(results, { group: 'all' });
  expect(ap).toBeGreaterThan(90);
  expect(avp).toBeGreaterThan(80);
});

test('the network alone tells a car from the sky, mends its box and reads its azimuth', () => {
  const read = createNetworkReader([model.network]);
  const results = [20, 75, 130, 190, 250, 320].map((azimuth, seed) => {
    const { image, cars } = renderStreet(6900 + seed, { azimuthsDegrees: [azimuth] });
    const sampler = new PlaneSampler().load(image);
    const [x, y, width, height] = cars[0].box;
    const car = read(sampler, [x + 0.15 * width, y - 0.1 * height, width, 1.2 * height])(0);
    expect(car.near).toBeGreaterThan(read(sampler, [2, 2, 70, 40])(0).near);
    return {
      gain: boxOverlap(car.box, cars[0].box) - boxOverlap(car.window, cars[0].box),
      error: Math.abs(turnDegrees(5 * argMax(azimuthLogits(car.harmonics)), azimuth)),
    };
  });
  expect(median(results.map(({ gain }) => gain))).toBeGreaterThan(0.1);
  expect(median(results.map(({ error }) => error))).toBeLessThan(15);
});

test('a rolled car is found or taken as given, and its roll turns the 3D box', () => {
  const errors = [
    [50, 20],
    [130, -18],
    [215, 15],
    [300, -22],
    [90, 17],
  ].flatMap(([azimuth, degrees], seed) => {
    const { image, cars } = renderStreet(7000 + seed, { azimuthsDegrees: [azimuth] });
    const centre = boxCentre(cars[0].box);
    const [upright] = detector.detect(image);
    const turned = upright.cuboid.map((corner) => transformPoint(turnAbout(centre, degrees), corner));
    const rolled = roll(image, centre, degrees);
    const [found] = createDetector(model, { threshold: 0.2 }).detect(rolled);
    return [found, ...detector.estimate(rolled, [found.box])].map(({ viewpoint, cuboid }) => ({
      roll: Math.abs(viewpoint.roll - degrees),
      azimuth: Math.abs(turnDegrees(viewpoint.azimuth, azimuth)),
      misfit: 1 - boxOverlap(boxAround(cuboid), boxAround(turned)),
    }));
  });
  expect(median(errors.map((error) => error.roll))).toBeLessThan(4);
  expect(median(errors.map((error) => error.azimuth))).toBeLessThan(8);
  expect(median(errors.map((error) => error.misfit))).toBeLessThan(0.2);
});

test('mining follows the network to what it takes for a car, and keeps that only if nobody boxed it', async () => {
  const { image, cars } = renderStreet(6950, { azimuthsDegrees: [80] });
  const [{ box }] = cars;
  const proposals = [Float32Array.of(box[0] + 0.35 * box[2], box[1], box[2], box[3])];
  const overlapsWith = async (examples, isLabelled) => {
    const { width, height } = image;
    const photo = { index: 0, width, height, examples, isLabelled, proposals, hardWindows: [] };
    const batch = { photos: [photo], backdrops: [], seed: [0, 0] };
    const [windows] = await listHardWindows({ batch, networks: [model.network] }, () => image);
    return windows.map((window) => boxOverlap(window.box, box));
  };
  expect(Math.max(...(await overlapsWith([], [true])))).toBeGreaterThan(0.7);
  expect(Math.max(...(await overlapsWith([{ box, kind: 'whole', head: 0 }], [true])))).toBeLessThan(0.35);
  expect(await overlapsWith([], [false])).toEqual([]);
});

test('text and grids that training never met hold no cars', () => {
  expect([40, 41, 42, 43, 44, 45].flatMap((number) => detector.detect(patternImage(number)))).toEqual([]);
});

test("a frame's chroma counts as colour", () => {
  const { image } = renderStreet(7100);
  const scoreOf = (frame) => logOdds(detector.estimate(frame, [[60, 60, 200, 120]])[0].score);
  const [colour, video, grey] = [image, { ...toGrey(image), chroma: toChroma(image) }, toGrey(image)].map(scoreOf);
  expect(Math.abs(video - colour)).toBeLessThan(Math.abs(grey - colour) / 2);
});

test("the stages' reasons add up to the azimuth's probabilities, and favour a car over the sky", () => {
  const { image, cars } = renderStreet(7200);
  const [car, sky] = detector.explain(image, { boxes: [cars[0].box, [2, 2, 70, 40]] }).detections;
  const stages = Object.values(car.reasons.azimuth);
  const probabilities = softmax(stages[0].map((_, step) => sum(stages.map((logs) => logs[step]))));
  for (const [step, probability] of probabilities.entries())
    expect(probability).toBeCloseTo(car.azimuthProbabilities[step], 9);
  const [forCar, forSky] = [car, sky].map(({ reasons }) => sum(Object.values(reasons.score)));
  expect(forCar).toBeGreaterThan(forSky);
});

test('classes on one trunk each read their own head', () => {
  const { head } = model.network;
  const blind = { ...head, scales: head.scales.map(() => 0), biases: head.biases.map((_, i) => (i < 2 ? -30 : 0)) };
  const other = { ...model, className: 'ghost', network: { ...model.network, head: blind } };
  const { image } = renderStreet(7300, { width: 420, cars: 2 });
  const alone = detector.detect(image);
  expect(alone.length).toBeGreaterThan(1);
  expect(createDetector([model, other]).detect(image)).toEqual(alone);
  const found = createDetector([other, model]).detect(image);
  expect(new Set(found.map((each) => each.class))).toEqual(new Set(['car']));
});
