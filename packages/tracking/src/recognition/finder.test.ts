import { boxAround, boxOverlap, createRandom, transformPoint } from '@viewsphere/core';
import { boxCorners, invert3, similarity } from '@viewsphere/core/internal';
import { createPyramid } from '@viewsphere/features';
import { learnObject } from '../learning/learn-object.ts';
import { describeModel } from '../model/model-summary.ts';
import { createTracker } from '../tracker.ts';

/** Smooth blotches at several sizes, which never repeat. */
function blotches(width, height, seed, sizes = [5, 13, 37]) {
  const random = createRandom(seed);
  const layers = sizes.map((size) => {
    const small = { width: Math.ceil(width / size), height: Math.ceil(height / size) };
    const data = new Uint8Array(small.width * small.height).map(() => random.below(256));
    return createPyramid({ ...small, data }).warp(similarity(1 / size), { width, height }).data;
  });
  const data = layers[0];
  for (let k = 1; k < layers.length; k++)
    for (let i = 0; i < data.length; i++) data[i] += (layers[k][i] - data[i]) / (k + 1);
  return { data, width, height };
}

/** Pastes a picture into a frame, and gives its box there. */
function paste(frame, picture, frameFromPicture) {
  const box = boxAround(
    boxCorners([0, 0, picture.width, picture.height]).map((corner) => transformPoint(frameFromPicture, corner)),
  );
  const back = invert3(frameFromPicture);
  const warped = createPyramid(picture).warp(back, frame).data;
  const [right, bottom] = [Math.min(frame.width, box[0] + box[2]), Math.min(frame.height, box[1] + box[3])];
  for (let y = Math.max(0, Math.floor(box[1])); y < bottom; y++) {
    for (let x = Math.max(0, Math.floor(box[0])); x < right; x++) {
      const u = back[0] * x + back[1] * y + back[2];
      const v = back[3] * x + back[4] * y + back[5];
      if (u > 0 && v > 0 && u < picture.width && v < picture.height)
        frame.data[y * frame.width + x] = warped[y * frame.width + x];
    }
  }
  return box;
}

/** A code of 25×25 modules. Those left of `sharedColumns` are the same for every seed. */
function code(seed, sharedColumns = 25) {
  const modules = Array.from(
    { length: 625 },
    (_, i) => createRandom(i % 25 < sharedColumns ? 0 : seed, i).next() < 0.5,
  );
  const data = new Uint8Array(250 * 250).map((_, i) =>
    modules[25 * Math.floor(i / 2500) + Math.floor((i % 250) / 10)] ? 20 : 235,
  );
  return { data, width: 250, height: 250 };
}

const poster = blotches(300, 240, 1);
const model = learnObject('poster', [poster]);
const wall = blotches(480, 320, 2);
const room = () => ({ ...wall, data: wall.data.slice() });

test('reports every copy, and in video each keeps its id while the other comes and goes', () => {
  const tracker = createTracker(model);
  const idsByPlace = [];
  for (let frame = 0; frame < 24; frame++) {
    const image = room();
    const boxes = [paste(image, poster, similarity(0.6, 20 + frame, 60))];
    if (frame < 6 || frame > 17) boxes.push(paste(image, poster, similarity(0.55, 300, 40 + frame, 0.2)));
    const found = tracker.track(image, { timeSeconds: frame / 30 });
    idsByPlace.push(boxes.map((box) => found.find((each) => boxOverlap(each.box, box) > 0.9)?.id));
    if (frame === 0)
      expect(
        createTracker(model)
          .track(image)
          .map(({ id }) => id),
      ).toEqual([undefined, undefined]);
    if (frame === 16) expect(found).toHaveLength(1);
  }
  expect(idsByPlace[0].toSorted()).toEqual([1, 2]);
  expect(idsByPlace[16]).toEqual([idsByPlace[0][0]]);
  expect(idsByPlace[23]).toEqual(idsByPlace[0]);
});

test('explains what it searched for, and what became of each track', () => {
  const [tracker, image] = [createTracker(model), room()];
  paste(image, poster, similarity(0.8, 100, 60));
  const [first, second, third] = [image, image, wall].map((frame, i) =>
    tracker.explain(frame, { timeSeconds: i / 30 }),
  );
  expect({ ...first.searches[0], candidates: first.searches[0].candidates.slice(0, 1) }).toMatchObject({
    kind: 'keypoints',
    candidates: [{ name: 'poster', verdict: 'found' }],
  });
  expect(second).toMatchObject({ searches: [], tracks: [{ id: 1, from: 'posed', to: 'posed', cue: 'patches' }] });
  expect(second.tracks[0].patches.fitted).toBeGreaterThan(80);
  expect(third.tracks).toMatchObject([{ from: 'posed', to: 'coasting' }]);
  expect(third.objects[0].score).toBeLessThan(second.objects[0].score);
});

test('another code with the same two thirds is not the learnt one, but the learnt one partly hidden is', () => {
  const learnt = learnObject('code', [code(1)]);
  const show = (picture, cover) => {
    const image = room();
    paste(image, picture, similarity(0.9, 140, 20, 0.15));
    if (cover) paste(image, cover, similarity(1, 270, 30));
    return [undefined, 0].map((timeSeconds) => createTracker(learnt).track(image, { timeSeconds }).length);
  };
  expect(show(code(2, 17))).toEqual([0, 0]);
  const white = { data: new Uint8Array(100 * 280).fill(235), width: 100, height: 280 };
  for (const cover of [undefined, white, blotches(100, 280, 5)]) expect(show(code(1), cover)).toEqual([1, 1]);
});

test('a sign with another number is not the learnt one, even if it is small or differs in one digit', () => {
  // Three columns and five rows for each digit.
  const digits = {
    0: '111101101101111',
    1: '010110010010111',
    2: '111001111100111',
    4: '101101111001001',
    7: '111001001001001',
  };
  const sign = (number) => {
    const [width, height, text] = [420, 130, `40721${number}`];
    const data = new Uint8Array(width * height).map((_, i) => {
      const [column, row] = [Math.floor((i % width) / 12) - 2, Math.floor(i / width / 16) - 1];
      return column % 4 < 3 && digits[text[column >> 2]]?.[3 * row + (column % 4)] === '1' ? 235 : 30;
    });
    return { data, width, height };
  };
  const tracker = createTracker(learnObject('sign', [sign(101)]));
  const count = (number, zoom) => {
    const image = room();
    paste(image, sign(number), similarity(zoom, 50, 60, 0.15));
    return tracker.track(image).length;
  };
  for (const zoom of [0.9, 0.45]) expect([101, 274, 102].map((number) => count(number, zoom))).toEqual([1, 0, 0]);
});

test('transparent artwork is found on light paper and on dark, with its margins', () => {
  const ink = blotches(320, 200, 3, [11]).data.map((value, i) => Number(value > 150 && i % 320 < 240));
  const logo = {
    width: 320,
    height: 200,
    data: new Uint8Array(4 * ink.length).map((_, at) => [200, 60, 60, 255][at % 4] * ink[at >> 2]),
  };
  const tracker = createTracker(learnObject('logo', [logo]));
  for (const paper of [230, 170, 30]) {
    const image = room();
    const box = paste(
      image,
      { ...logo, data: ink.map((isInk) => (isInk ? 102 : paper)) },
      similarity(0.9, 110, 20, 0.2),
    );
    expect(boxOverlap(tracker.track(image)[0].box, box)).toBeGreaterThan(0.97);
  }
});

test('a large picture is followed from so close that a twentieth of it shows', () => {
  const mural = blotches(1700, 1400, 4, [7, 29]);
  const learnt = learnObject('mural', [mural]);
  expect(describeModel(learnt).views).toBe(5);
  const tracker = createTracker(learnt);
  for (let frame = 0; frame < 4; frame++) {
    const image = room();
    const box = paste(image, mural, similarity(1.1, -600 - 4 * frame, -700, 0.1));
    const [found] = tracker.track(image, { timeSeconds: frame / 30 });
    expect(boxOverlap(found.box, box)).toBeGreaterThan(0.98);
    expect(found.view).toBe(0);
  }
});

test('a picture 130 pixels wide is found in six megapixels', () => {
  const image = blotches(3000, 2000, 6, [19, 53]);
  const box = paste(image, poster, similarity(130 / 300, 1470, 1200, 0.7));
  expect(boxOverlap(createTracker(model).track(image)[0].box, box)).toBeGreaterThan(0.9);
});

test('a picture too blurred for keypoints is found by its look, before it has ever been seen', () => {
  const plain = blotches(120, 100, 7, [24]);
  const image = room();
  const box = paste(image, plain, similarity(0.3, 300, 100));
  const blurred = createPyramid(createPyramid(image).octave(2)).warp(similarity(1 / 4), image);
  const { objects, tracks } = createTracker(learnObject('plain', [plain])).explain(blurred);
  expect(tracks).toMatchObject([{ cue: 'look' }]);
  expect(boxOverlap(objects[0].box, box)).toBeGreaterThan(0.7);
});

test('a small, soft picture with two fifths of it hidden is found by its look, and another picture is not', () => {
  const [plain, other] = [7, 8].map((seed) => blotches(120, 100, seed, [16]));
  const tracker = createTracker(learnObject('plain', [plain]));
  const show = (picture) => {
    const image = room();
    const box = paste(image, picture, similarity(0.35, 300, 100));
    paste(image, { data: new Uint8Array(40 * 80), width: 40, height: 80 }, similarity(1, 325, 85));
    return { box, ...tracker.explain(createPyramid(createPyramid(image).octave(1)).warp(similarity(1 / 2), image)) };
  };
  const { box, objects, tracks } = show(plain);
  expect(tracks).toMatchObject([{ cue: 'look' }]);
  expect(boxOverlap(objects[0].box, box)).toBeGreaterThan(0.7);
  expect(show(other).objects).toEqual([]);
});
