// Rendered traffic, whose truth is known. Most tests give the follower true boxes with misleading looks, so that they test
// the following and not a model.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { boxOverlap, InputError, turnDegrees, wrapDegrees } from '@viewsphere/core';
import { median } from '@viewsphere/core/internal';
import { renderStreet } from '@viewsphere/scenes';
import { createVideoDetector, loadModel } from '../src/index.ts';
import { createFollower, createSearchSchedule, reduceFrame } from '../src/internal.ts';

const stored = loadModel(new Uint8Array(readFileSync(new URL('fixtures/format-1.vsm', import.meta.url))));
const model = { ...stored, sizeMetres: [1.8, 1.5, 4.4] };
const SMALL = { width: 240, height: 160, focalPixels: 360 };
const apart = (a, b) => Math.abs(turnDegrees(a, b));

/** A detection of a rendered car that is 90% sure of an azimuth `error` degrees from the truth. */
function detectionOf({ box, position: [east, north], heading }, error) {
  const azimuth = wrapDegrees(180 + heading - (Math.atan2(east, north) * 180) / Math.PI + error);
  const peak = (step, degrees) => Math.exp(-((turnDegrees(5 * step, degrees) / 8) ** 2) / 2) / 4;
  const azimuthProbabilities = Array.from(
    { length: 72 },
    (_, step) => 0.9 * peak(step, azimuth) + 0.1 * peak(step, azimuth + 180) + 1e-5,
  );
  return {
    class: 'car',
    score: 0.95,
    box,
    cuboid: [],
    viewpoint: { azimuth, elevation: 10, confidence: 0.9 },
    azimuthProbabilities,
  };
}

function film(options, count, framesPerSecond) {
  const { width, height, focalPixels, ...rest } = { ...SMALL, ...options };
  const settings = JSON.stringify({ width, height, focalPixels, ...rest, count, framesPerSecond });
  const printed = execFileSync(process.execPath, [fileURLToPath(new URL('film.js', import.meta.url)), settings], {
    maxBuffer: 1e8,
  });
  return JSON.parse(printed).map(({ cars, grey, ...frame }) => {
    const pixels = reduceFrame({ data: new Uint8Array(Buffer.from(grey, 'base64')), width, height });
    return { cars, frame: { ...frame, width, height, focalPixels, pixels } };
  });
}

/** Each reported object with the car that it lies on. */
function follow(frames, { error = 0, camera, className = 'car' } = {}) {
  const [follower, isDue] = [createFollower({ ...model, className }), createSearchSchedule()];
  return frames.flatMap(({ cars, frame }, index) => {
    const seen = cars
      .filter(({ visible }) => visible > 0.8)
      .map((car) => ({ ...detectionOf(car, error), class: className }));
    return follower
      .update({ ...frame, ...camera }, isDue(frame.timeSeconds) ? seen : undefined)
      .map((found) => ({ index, found, car: cars.find(({ box }) => boxOverlap(box, found.box) > 0.5) }));
  });
}

describe('before a fixed camera', () => {
  const cars = [
    { across: 5, along: 14, speed: 10 },
    { across: -2, along: 27, speed: -7 },
  ];
  const frames = film({ cars }, 16, 20);

  test('cars that look back to front get their heading and speed from their travel, from their fourth frame on', () => {
    const results = follow(frames, { error: 170 });
    expect(results.map(({ index }) => index)).toEqual(frames.flatMap((_, i) => (i < 3 ? [] : [i, i])));
    expect(new Set(results.map(({ found, car }) => `${found.id} ${car.id}`)).size).toBe(2);
    const headings = results.map(({ found, car }) => apart(found.ground.heading, car.heading));
    expect([Math.max(...headings) < 15, median(headings) < 3]).toEqual([true, true]);
    expect(median(results.map(({ found, car }) => Math.abs(found.ground.speed / car.speed - 1)))).toBeLessThan(0.05);
  });

  test('the travel settles the front without a known camera too, which then gives no lengths', () => {
    const results = follow(frames, { error: 180, camera: { focalPixels: undefined, ground: undefined } });
    expect(results).toHaveLength(26);
    for (const { found, car } of results) {
      expect(apart(found.viewpoint.azimuth, detectionOf(car, 0).viewpoint.azimuth)).toBeLessThan(20);
      expect([found.pose, found.ground, found.viewpoint.distance]).toEqual([undefined, undefined, undefined]);
    }
  });

  test('a chair may be pushed backwards', () => {
    const { found, car } = follow(frames, { error: 180, className: 'chair' }).at(-1);
    expect(apart(found.ground.heading, car.heading)).toBeGreaterThan(160);
  });
});

test('cars that a travelling camera overtakes or passes do not turn round, and get no speed against the camera', () => {
  const camera = {
    cameraAcross: 1.75,
    panDegrees: 0,
    cameraHeightMetres: 1.5,
    pitchDegrees: 2,
    focalPixels: 240,
    cameraSpeed: 12,
  };
  const cars = [
    { across: 5, along: 14, speed: 7 },
    { across: -2, along: 20, speed: 0 },
  ];
  const results = follow(film({ ...camera, cars }, 14, 20));
  expect(results.length).toBeGreaterThan(15);
  for (const { found } of results)
    expect([apart(found.ground.heading, 0) < 20, found.ground.speed]).toEqual([true, undefined]);
});

test('a car keeps its id through a second behind a wall, and is not reported there', () => {
  const camera = { cameraAcross: 24, panDegrees: -90, cameraHeightMetres: 2.5, pitchDegrees: 4, focalPixels: 200 };
  const frames = film({ ...camera, wall: [9, -4, 4, 2.4], cars: [{ across: 5, along: -8.9, speed: 5 }] }, 36, 10);
  const hidden = frames.flatMap(({ cars }, i) => (cars[0].visible < 0.05 ? i : []));
  expect(hidden.length).toBeGreaterThan(10);
  const results = follow(frames);
  expect(results.filter(({ index }) => hidden.includes(index))).toEqual([]);
  expect([results[0].index, results.at(-1).index]).toEqual([3, 35]);
  expect(new Set(results.map(({ found }) => found.id)).size).toBe(1);
});

describe('createVideoDetector', () => {
  const { image, cars } = renderStreet(5003, { azimuthsDegrees: [50] });
  const empty = renderStreet(5002, { cars: 0 }).image;
  const play = (images, options, more) => {
    const video = createVideoDetector(stored, options);
    return images.map((frame, i) => video.detect(frame, { timeSeconds: i / 25, ...more }));
  };

  test('finds a car, and keeps it between searches', () => {
    const results = play(Array(8).fill(image));
    expect(results.map((found) => found.length)).toEqual([0, 0, 0, 1, 1, 1, 1, 1]);
    for (const { id, box, viewpoint } of results.flat()) {
      expect([id, boxOverlap(box, cars[0].box) > 0.7, apart(viewpoint.azimuth, 50) < 20]).toEqual([
        results[3][0].id,
        true,
        true,
      ]);
    }
  });

  test.each([5, Infinity])('never shows what lasts three frames, at %s searches a second', (searchesPerSecond) => {
    expect(play([image, image, image, empty, empty, empty], { searchesPerSecond }).flat()).toEqual([]);
  });

  test('given boxes are reported at once and unchanged, and proposals wait', () => {
    const boxes = [{ box: cars[0].box, id: 41, score: 0.3 }];
    expect(play([image, image], {}, { boxes })).toMatchObject([boxes, boxes]);
    const proposed = play(Array(4).fill(image), {}, { proposals: [{ box: cars[0].box, score: 0.9 }] });
    expect(proposed.map((found) => found.length)).toEqual([0, 0, 0, 1]);
  });

  test('searches five times a second, starts afresh when time goes back, and names what is wrong', () => {
    const video = createVideoDetector(stored);
    video.detect(empty, { timeSeconds: 3 });
    expect([3.1, 3.199, 1].map(video.needsSearch)).toEqual([false, true, true]);
    expect(video.detect(empty, { timeSeconds: 0 })).toEqual([]);
    expect(() => video.detect(empty)).toThrow(/timeSeconds/);
    expect(() => video.detect(empty, { timeSeconds: 1, boxes: [{ box: [1, 1, 50, 50], class: 'bus' }] })).toThrow(
      InputError,
    );
  });
});
