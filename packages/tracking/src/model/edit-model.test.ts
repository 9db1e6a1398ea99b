import { readFileSync } from 'node:fs';
import { InputError, LimitError } from '@viewsphere/core';
import { createTarget, renderTargetView } from '@viewsphere/scenes';
import { createTracker } from '../tracker.ts';
import { removeObject, removeView, renameObject, resizeObject } from './edit-model.ts';
import { mergeModels } from './merge-models.ts';
import { loadModel, saveModel } from './model-file.ts';
import { describeModel } from './model-summary.ts';

const model = loadModel(new Uint8Array(readFileSync(new URL('fixtures/format-1.vsm', import.meta.url))));
const [poster, can] = ['poster', 'can'].map(
  (shape) => renderTargetView(createTarget(shape, 1), { width: 240, height: 180, azimuthDegrees: 10 }).image,
);
const photo = (shape) => ({ poster, can })[shape];
const find = (edited, shape) => createTracker(loadModel(saveModel(edited))).track(photo(shape))[0];

test('renames and removes objects and views', () => {
  expect(find(renameObject(model, 'can', 'tin'), 'can').name).toBe('tin');
  expect(find(removeObject(model, 'can'), 'can')).toBeUndefined();
  expect(describeModel(removeView(model, 'can', 0))).toMatchObject({ objects: ['poster', 'can'], views: 2 });
  expect(describeModel(removeView(model, 'poster', 0)).objects).toEqual(['can']);
  expect(find(removeObject(removeObject(model, 'can'), 'poster'), 'can')).toBeUndefined();
  expect(() => renameObject(model, 'can', 'poster')).toThrow(/already/);
  expect(() => removeObject(model, 'jar')).toThrow(/no object named "jar"/);
  expect(() => removeView(model, 'can', 2)).toThrow(InputError);
});

test.each(['poster', 'can'])('resizing a %s scales its distance, whatever its size was', (shape) => {
  const small = resizeObject(model, shape, 0.08);
  const distance = (edited) => find(edited, shape).pose.translation[2];
  expect(distance(resizeObject(small, shape, 0.24)) / distance(small)).toBeCloseTo(3, 2);
  expect(distance(small) / distance(resizeObject(model, shape, 1))).toBeCloseTo(0.08, 3);
});

test('merging cannot pass the limit of views', () => {
  const [object] = model.objects;
  const [view] = object.views;
  const variant = (i) => ({ ...view, thumbnail: { ...view.thumbnail, codes: view.thumbnail.codes.with(0, i) } });
  const part = (from, count) => ({
    objects: [{ ...object, views: Array.from({ length: count }, (_, i) => variant(from + i)) }],
  });
  expect(() => mergeModels([part(0, 150), part(150, 51)])).toThrow(LimitError);
});

test('editing a result changes no later one', () => {
  const run = (spoil) => {
    const tracker = createTracker(model);
    return ['poster', 'poster', 'can', 'can'].map((shape, frame) => {
      const found = tracker.track(photo(shape), { timeSeconds: frame / 30 });
      const text = JSON.stringify(found);
      for (const { pose, outline } of spoil ? found : [])
        for (const list of [pose.rotation, pose.translation, ...outline]) list.fill(7);
      return text;
    });
  };
  expect(run(true)).toEqual(run(false));
});

test('arguments of the wrong type get typed errors', () => {
  const tracker = createTracker(model);
  const calls = [
    () => tracker.track('a.jpg'),
    () => tracker.track(),
    () => tracker.track(photo('can'), 0.5),
    () => tracker.track(photo('can'), { centre: [1] }),
    () => createTracker(model, 700),
    () => createTracker('a.vsm'),
    () => mergeModels(model),
    () => loadModel('a.vsm'),
    () => loadModel(),
  ];
  for (const call of calls) expect(call).toThrow(InputError);
});
