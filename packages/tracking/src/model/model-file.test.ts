import { readFileSync } from 'node:fs';
import { decodeModelFile, encodeModelFile, ModelError, ViewsphereError } from '@viewsphere/core';
import { createTarget, renderTargetView } from '@viewsphere/scenes';
import fc from 'fast-check';
import { learnObject } from '../learning/learn-object.ts';
import { describeViews } from '../learning/view-reports.ts';
import { createTracker } from '../tracker.ts';
import { mergeModels } from './merge-models.ts';
import { loadModel, saveModel } from './model-file.ts';
import { describeModel } from './model-summary.ts';

const SIZE = { width: 240, height: 180 };
const view = (shape, azimuthDegrees) => renderTargetView(createTarget(shape, 1), { ...SIZE, azimuthDegrees });
/** A rendered poster and can, in each format. Every later version must open them, so they are never regenerated. */
const fixtures = [1, 2].map(
  (format) => new Uint8Array(readFileSync(new URL(`fixtures/format-${format}.vsm`, import.meta.url))),
);
const [fixture] = fixtures;

test.each(
  [1, 2].flatMap((format) => [
    [format, 'poster'],
    [format, 'can'],
  ]),
)('format %i still finds its %s, with a pose', (format, shape) => {
  const [found] = createTracker(loadModel(fixtures[format - 1])).track(view(shape, 10).image);
  expect(found.name).toBe(shape);
  expect(found.pose.rotation[0]).toBeCloseTo(Math.cos(Math.PI / 18), 1.5);
});

test('a saved model is small, the same for the same seed, and tracks as it did before', () => {
  const { image } = renderTargetView(createTarget('poster'));
  const model = learnObject('__proto__', [image]);
  const bytes = saveModel(model);
  const { keypoints, keypointBytes, objects } = describeModel(loadModel(bytes));
  expect(objects).toEqual(['__proto__']);
  expect(bytes.length).toBeLessThan(50_000);
  expect(keypointBytes / keypoints).toBeLessThan(80);
  expect(saveModel(learnObject('__proto__', [image]))).toEqual(bytes);
  expect(createTracker(loadModel(bytes)).track(image)).toEqual(createTracker(model).track(image));
});

test('merging a name twice adds only new views, with no pose if they share nothing', () => {
  const model = loadModel(fixture);
  expect(saveModel(mergeModels([model, model]))).toEqual(saveModel(model));
  const merged = mergeModels([model, learnObject('can', [view('can', 180)])]);
  expect(describeViews(merged).map(({ name, hasPose }) => `${name} ${hasPose}`)).toEqual([
    'poster true',
    'can true',
    'can true',
    'can false',
  ]);
});

test('a changed or shortened file is refused', () => {
  fc.assert(
    fc.property(fc.nat(fixture.length - 1), fc.integer({ min: 1, max: 255 }), (at, flips) => {
      expect(() => loadModel(fixture.with(at, fixture[at] ^ flips))).toThrow(ModelError);
      expect(() => loadModel(fixture.subarray(0, at))).toThrow(ModelError);
    }),
  );
  expect(() => loadModel(encodeModelFile({ ...decodeModelFile(fixture), formatVersion: 3 }))).toThrow(/upgrade/);
});

test.each([1, 2])(
  'a mutated model of format %i with a right checksum gives finite results or a typed error',
  (format) => {
    const file = decodeModelFile(fixtures[format - 1]);
    const pathsIn = (value) => [
      [],
      ...(typeof value === 'object'
        ? Object.entries(value).flatMap(([key, inner]) => pathsIn(inner).map((path) => [key, ...path]))
        : []),
    ];
    const replaced = (value, [key, ...rest], by) =>
      key === undefined
        ? by
        : Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: replaced(value[key], rest, by) });
    const images = [view('poster', 10).image, view('can', 10).image];
    const oddities = fc.constantFrom(null, 0, -1, 1e-300, 1e14, 1e300, 8, 'x', [], {}, true);
    fc.assert(
      fc.property(
        fc.constantFrom(...pathsIn(file.settings)),
        oddities,
        fc.constantFrom(...Object.keys(file.tensors)),
        fc.nat(255),
        (path, by, name, level) => {
          const tensors = {
            ...file.tensors,
            [name]: file.tensors[name].map((value, i) => (i % 7 === 0 ? level : value)),
          };
          const bytes = encodeModelFile({ ...file, tensors, settings: replaced(file.settings, path, by) });
          try {
            const tracker = createTracker(loadModel(bytes));
            const found = images.flatMap((image) =>
              [undefined, 0, 0.03].map((timeSeconds) => tracker.track(image, { timeSeconds })),
            );
            expect(JSON.stringify(found)).not.toContain('null');
          } catch (error) {
            if (!(error instanceof ViewsphereError)) throw error;
          }
        },
      ),
      { numRuns: 40 },
    );
  },
);
