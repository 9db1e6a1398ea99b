import { createRandom, InputError, ModelError } from '@viewsphere/core';
import { createAppearanceClassifier } from './classifier.ts';
import { trainAppearance } from './train-appearance.ts';

const random = createRandom(0);
const [WIDTH, HEIGHT] = [96, 72];
const box = [16, 14, 64, 44];

/** Random waves; with an azimuth, a dark bar over them whose end with the bright disc is its nose. */
function picture(azimuthDegrees) {
  const [a, b, c, d] = [0, 0, 0, 0].map(() => random.between(-0.5, 0.5));
  const noseX = azimuthDegrees === 90 ? 28 : 68;
  const data = Uint8Array.from({ length: WIDTH * HEIGHT }, (_, i) => {
    const [x, y] = [i % WIDTH, Math.floor(i / WIDTH)];
    const isInside = azimuthDegrees !== undefined && x >= 16 && x < 80 && y >= 14 && y < 58;
    const level = isInside
      ? Math.hypot(x - noseX, y - 36) < 10
        ? 220
        : 40
      : 130 + 40 * Math.sin(a * x + b * y) * Math.cos(c * x + d * y);
    return level + random.between(-12, 12);
  });
  return { data, width: WIDTH, height: HEIGHT };
}

const backgrounds = Array.from({ length: 4 }, () => picture());
// Only one side is shown: the other is learnt from its mirror image.
const examples = Array.from({ length: 5 }, () => ({ image: picture(90), box, azimuthDegrees: 90 }));
const model = trainAppearance(examples, backgrounds, { words: 64 });

test('tells the class from background and its left from its right, also after JSON', () => {
  const classifier = createAppearanceClassifier(JSON.parse(JSON.stringify(model)));
  const images = [90, 270, undefined].map(picture);
  const [left, right, nothing] = images.map((image) => classifier.classify(image, [box])[0]);
  expect([left.direction, right.direction]).toEqual(['left', 'right']);
  expect(left.votes[2]).toBeGreaterThan(0.9);
  expect([left, right, nothing].map(({ margin }) => margin > 0)).toEqual([true, true, false]);
  // The grid's first column is found on the left, and its last on the right.
  const sure = left.parts.filter(({ probability }) => probability > 0.5);
  expect(sure.length).toBeGreaterThan(10);
  expect(sure.filter(({ part, position: [x] }) => Math.abs((x - 16) / 16 - (part % 4) - 0.5) > 1)).toEqual([]);
  expect(createAppearanceClassifier(model).classify(images[0], [box])).toEqual([left]);
});

test('without azimuths it only classifies', () => {
  const plain = trainAppearance([{ image: picture(90) }], backgrounds.slice(0, 1), { words: 64 });
  const [{ margin, ...rest }] = createAppearanceClassifier(plain).classify(picture(90));
  expect([margin > 0, rest]).toEqual([true, { votes: [], parts: [] }]);
});

test('bad input gets typed errors', () => {
  expect(() => trainAppearance([], backgrounds)).toThrow(InputError);
  expect(() => trainAppearance(examples, [])).toThrow('backgrounds');
  expect(() => trainAppearance(examples, backgrounds, { words: 100 })).toThrow('multiple of 64');
  expect(() => createAppearanceClassifier({})).toThrow(ModelError);
  expect(() => createAppearanceClassifier({ ...model, parts: model.object })).toThrow(ModelError);
});
