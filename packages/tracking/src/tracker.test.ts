import { degreesBetween, InputError } from '@viewsphere/core';
import { boxCentre, centredBox, mean, multiply3, similarity, viewRotation } from '@viewsphere/core/internal';
import { createTarget, renderClipFrame, renderTargetAt, renderTargetView } from '@viewsphere/scenes';
import { learnObject } from './learning/learn-object.ts';
import { describeViews } from './learning/view-reports.ts';
import { mergeModels } from './model/merge-models.ts';
import { createTracker } from './tracker.ts';

const SIZE = { width: 400, height: 300 };
const poster = createTarget('poster', 1);
const learn = (name, target) => learnObject(name, [renderTargetView(target, SIZE)], { size: 1.5 });
const model = learn('poster', poster);

function render({ target = poster, azimuth = 0, elevation = 0, roll = 0, x = 0, z = 5, moment = 0, ...options }) {
  const rotation = multiply3(similarity(1, 0, 0, roll), viewRotation(azimuth, elevation));
  return renderTargetAt(target, { rotation, translation: [x, 0, z] }, { ...SIZE, ...options }, moment);
}

const cornerError = (found, truth) =>
  mean(found.outline.map(([x, y], i) => Math.hypot(x - truth.outline[i][0], y - truth.outline[i][1])));

function play(pictures, tracker = createTracker(model)) {
  return pictures.map((truth, frame) => ({ truth, found: tracker.track(truth.image, { timeSeconds: frame / 30 })[0] }));
}

describe('in a photo', () => {
  test.each([
    ['60° off axis', { azimuth: 60, z: 4.2 }],
    ['60° from above and upside down', { elevation: 60, roll: 3, z: 4.2 }],
    ['steeply along a diagonal', { azimuth: 45, elevation: 45, roll: 1, z: 4.2 }],
    ['at a quarter of the size', { azimuth: 20, roll: 2, z: 16.8 }],
    ['at four times the size', { azimuth: 10, z: 1.05, width: 533, height: 400 }],
    ['in a portrait frame', { azimuth: -25, width: 240, height: 420 }],
  ])('finds the outline and the pose %s', (_, view) => {
    const truth = render(view);
    const [found] = createTracker(model, { focalPixels: truth.focalPixels }).track(truth.image);
    expect(cornerError(found, truth)).toBeLessThan(view.z < 2 ? 12 : 1);
    expect(degreesBetween(found.pose.rotation, truth.pose.rotation)).toBeLessThan(3);
    expect(found.pose.translation[2] / truth.pose.translation[2]).toBeCloseTo(1, 1.4);
  });

  test('is surer of a clear view than of a small, steep and noisy one', () => {
    const [clear, poor] = [{}, { azimuth: 55, z: 7, noise: 10, blur: 3 }].map(
      (view) => createTracker(model).track(render(view).image)[0].score,
    );
    expect(clear).toBeGreaterThan(0.99);
    expect(clear).toBeLessThan(1);
    expect(poor).toBeLessThan(clear);
  });

  test('estimates the focal length from a tilted target', () => {
    const truth = render({ azimuth: 40, elevation: 20, z: 3.5 });
    expect(createTracker(model).track(truth.image)[0].focalPixels / truth.focalPixels).toBeCloseTo(1, 1.2);
  });

  test('finds several objects at once, and no others', () => {
    const targets = [2, 3, 4].map((seed) => createTarget('poster', seed));
    const shelf = mergeModels([model, ...targets.map((target, i) => learn(`other ${i}`, target))]);
    const [left, right] = [render({ x: -1.2 }), render({ target: targets[1], x: 1.2, roll: 0.3 })];
    const data = left.image.data.map((value, at) =>
      (at >> 2) % SIZE.width < SIZE.width / 2 ? value : right.image.data[at],
    );
    const tracker = createTracker(shelf);
    for (const timeSeconds of [undefined, 0, 0.04]) {
      expect(
        tracker
          .track({ ...SIZE, data }, { timeSeconds })
          .map(({ name }) => name)
          .sort(),
      ).toEqual(['other 1', 'poster']);
    }
  });

  test('tells near twins apart, also in video, and warns of them', () => {
    const other = createTarget('poster', 9);
    const twin = {
      ...poster,
      colourAt: (x, y, ...rest) =>
        (Math.abs(x) < 0.2 && Math.abs(y + 0.3) < 0.07 ? other : poster).colourAt(x, y, ...rest),
    };
    const both = mergeModels([model, learn('twin', twin)]);
    expect(describeViews(both)[0].problems).toEqual([expect.stringContaining('near twin of "twin"')]);
    for (const [name, target] of Object.entries({ poster, twin })) {
      const { image } = render({ target, azimuth: 30, roll: 1, noise: 4 });
      const tracker = createTracker(both);
      for (const timeSeconds of [undefined, 0, 0.03, 0.07, 0.1, 0.13])
        expect(tracker.track(image, { timeSeconds }).map((found) => found.name)).toEqual([name]);
    }
  });

  test('does not take the background of a loose box for the object', () => {
    const { image, box } = render({ z: 7 });
    const tracker = createTracker(
      learnObject('loose', [{ image, box: centredBox(...boxCentre(box), 1.6 * box[2], 1.4 * box[3]) }]),
    );
    expect(tracker.track(render({ x: 50 }).image)).toEqual([]);
    expect(tracker.track(render({ z: 7, roll: 0.4, seed: 9 }).image)).toHaveLength(1);
  });
});

describe('in video', () => {
  test('a still target stays still under noise', () => {
    const outlines = play(Array.from({ length: 20 }, (_, moment) => render({ azimuth: 15, noise: 5, moment }))).map(
      ({ found }) => found,
    );
    expect(mean(outlines.slice(1).map((found, i) => cornerError(found, outlines[i])))).toBeLessThan(0.03);
  });

  test('a target that starts, moves 10 pixels a frame and turns back is not trailed', () => {
    const frames = play(
      [0, 0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3].map((step, moment) => render({ x: (step - 3) / 7.5, noise: 5, moment })),
    );
    expect(Math.max(...frames.map(({ found, truth }) => cornerError(found, truth)))).toBeLessThan(0.5);
  });

  test('holds on through blur at 10 frames a second, and the pose does not flip', () => {
    const tracker = createTracker(model);
    for (let frame = 0; frame < 25; frame++) {
      const truth = renderClipFrame(poster, frame / 10, { ...SIZE, blur: frame > 0 ? 6 : 0 });
      const [found] = tracker.track(truth.image, { timeSeconds: frame / 10, focalPixels: truth.focalPixels });
      expect(cornerError(found, truth)).toBeLessThan(3);
      expect(degreesBetween(found.pose.rotation, truth.pose.rotation)).toBeLessThan(8);
    }
  });

  test.each([12, 13, 14])('lets go within a quarter of a second, and is back within three frames after %i', (gap) => {
    const [before, empty, after] = [render({ x: -1 }), render({ x: 50 }), render({ x: 1, z: 7, roll: 2 })];
    const frames = play([before, before, ...new Array(gap).fill(empty), after, after, after]);
    expect(frames.slice(9, 2 + gap).filter(({ found }) => found)).toEqual([]);
    expect(cornerError(frames.at(-1).found, after)).toBeLessThan(1);
  });

  test('at one frame a second, a target that has jumped is found in the same frame', () => {
    const tracker = createTracker(model);
    for (let frame = 0; frame < 4; frame++) {
      const truth = render({ x: frame % 2 ? 1 : -1, roll: 2 * frame });
      expect(cornerError(tracker.track(truth.image, { timeSeconds: frame })[0], truth)).toBeLessThan(1);
    }
  });

  test('video planes give what RGBA does', () => {
    const { image } = render({ azimuth: 20 });
    const data = new Uint8Array(SIZE.width * SIZE.height).map(
      (_, i) => 0.299 * image.data[4 * i] + 0.587 * image.data[4 * i + 1] + 0.114 * image.data[4 * i + 2],
    );
    const plane = new Uint8Array(data.length / 4).fill(128);
    const [a, b] = [image, { ...SIZE, data, chroma: { u: plane, v: plane } }].map(
      (frame) => createTracker(model).track(frame, { timeSeconds: 0 })[0],
    );
    expect(cornerError(a, b)).toBeLessThan(0.1);
  });
});

test('tiny, thin and blank frames hold nothing, bad ones are refused, and neither spoils the next', () => {
  const tracker = createTracker(model);
  const { image } = render({});
  const expected = tracker.track(image);
  for (const [width, height] of [
    [1, 1],
    [5000, 1],
    [2, 3000],
    [40_000, 40],
    [400, 300],
  ]) {
    const blank = { data: new Uint8Array(3 * width * height).fill(200), width, height };
    expect([undefined, 0, 0.1].flatMap((timeSeconds) => tracker.track(blank, { timeSeconds }))).toEqual([]);
  }
  expect(() => tracker.track({ ...image, width: 7 })).toThrow(InputError);
  expect(() => tracker.track(image, { timeSeconds: Number.NaN })).toThrow(InputError);
  expect(() => tracker.track({ ...image, chroma: { u: new Uint8Array(3), v: new Uint8Array(3) } })).toThrow(InputError);
  expect(() => createTracker(new Uint8Array(9))).toThrow(InputError);
  expect(() => createTracker(JSON.parse(JSON.stringify(model)))).toThrow('saveModel');
  expect(tracker.track(image)).toEqual(expected);
});
