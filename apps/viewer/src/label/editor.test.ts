import fc from 'fast-check';
import * as edits from './editor.ts';
import { createProject, readCocoFile } from './project.ts';

/** Three photos, of which the first has boxes with these azimuths. */
function start(...azimuths) {
  const annotations = azimuths.map((azimuth, id) => ({
    id,
    image_id: 1,
    category_id: 1,
    bbox: [20 * id, 0, 10, 10],
    attributes: { azimuth },
  }));
  const coco = { images: [{ id: 1, file_name: '1.jpg' }], categories: [{ id: 1, name: 'car' }], annotations };
  const project = createProject(['1.jpg', '2.jpg', '3.jpg'], readCocoFile('labels.json', JSON.stringify(coco)));
  return edits.goToPhoto(edits.createEditor(project, [undefined, undefined, undefined]), 0);
}

/** Runs each step, given as an edit and its arguments, with the photo on the screen. */
function run(first, ...steps) {
  let editor = first;
  for (const [step, ...rest] of steps) editor = step({ ...editor, size: { width: 64, height: 48 } }, ...rest);
  return editor;
}

const draw = (key, className = 'car') => [edits.addBox, key, className, [1, 2, 30, 40]];
const azimuthsOf = ({ sheets }) => sheets[0].boxes.map(({ azimuth }) => azimuth);

test('two new boxes and two directions finish a photo', () => {
  const editor = run(start(), draw('a'), draw('b'), [edits.settleBox, 2], [edits.settleBox, 4]);
  expect([azimuthsOf(editor), editor.sheets[0].status, editor.index]).toEqual([[180, 90], 'done', 1]);
});

test('Enter does not finish a photo while a box has no direction', () => {
  const editor = run(start(undefined, 90), [edits.selectNext], [edits.settleBox], [edits.settleBox]);
  expect([editor.index, edits.statusOf(editor, 0), edits.selectedBox(editor).azimuth]).toEqual([0, 'open', undefined]);
});

test('boxes that all have a direction are gone through in order, and keep their finer angles', () => {
  const first = run(start(50, 90), [edits.settleBox, 1]);
  expect([first.index, edits.selectedBox(first).azimuth]).toEqual([0, 90]);
  expect(azimuthsOf(run(first, [edits.settleBox, 0]))).toEqual([50, 0]);
});

test('marking a photo empty turns down proposals, but removes no box; marking it done never makes it background', () => {
  expect(run(start(90), [edits.markEmpty]).sheets[0]).toBeUndefined();
  expect(run(start(), [edits.markDone]).sheets[0]).toBeUndefined();
  const proposed = run(start(), [edits.propose, [{ key: 'p', className: 'car', box: [1, 2, 3, 4], azimuth: 30 }]]);
  expect(proposed.sheets[0]).toBeUndefined();
  expect(run(proposed, [edits.markEmpty]).sheets[0]).toMatchObject({ boxes: [], status: 'done' });
  expect(azimuthsOf(run(proposed, [edits.markDone]))).toEqual([30]);
});

test('a photo that is not on the screen cannot be finished, only skipped', () => {
  const editor = start(undefined);
  for (const step of [edits.markDone, edits.markEmpty, edits.removeBox]) expect(step(editor)).toBe(editor);
  const rest = run(edits.skipPhoto(editor), [edits.markEmpty], [edits.markEmpty]);
  expect([rest.index, ...rest.sheets.map(({ status }) => status)]).toEqual([2, 'skipped', 'done', 'done']);
});

test('any edits are undone and redone exactly', () => {
  const step = fc.oneof(
    fc.uuid().map((key) => draw(key)),
    fc.integer({ min: 0, max: 7 }).map((direction) => [edits.settleBox, direction]),
    fc.integer({ min: 0, max: 2 }).map((index) => [edits.goToPhoto, index]),
    fc
      .constantFrom(edits.removeBox, edits.selectNext, edits.markDone, edits.markEmpty, edits.discardAll)
      .map((one) => [one]),
  );
  fc.assert(
    fc.property(fc.array(step, { maxLength: 20 }), (steps) => {
      const edited = run(start(undefined, 90), ...steps);
      const undone = run(edited, ...edited.undo.map(() => [edits.retrace, 'undo']));
      expect(undone.sheets).toEqual([undefined, undefined, undefined]);
      expect(run(undone, ...edited.undo.map(() => [edits.retrace, 'redo'])).sheets).toEqual(edited.sheets);
    }),
  );
});
