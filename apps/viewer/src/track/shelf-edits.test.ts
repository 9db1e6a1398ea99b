import fc from 'fast-check';
import * as edits from './shelf-edits.ts';

const object = (id, name, ...viewIds) => ({ id, name, loadedViews: [], views: viewIds.map((view) => ({ id: view })) });
const namesOf = (shelf) => shelf.map(({ name }) => name);

test('no two objects ever share a name, and undo and redo retrace every step', () => {
  const name = fc.constantFrom('a', 'a 2', 'b');
  const steps = fc.array(fc.tuple(fc.constantFrom('add', 'view', 'rename', 'remove'), name, fc.nat(12)));
  fc.assert(
    fc.property(steps, (list) => {
      let history = edits.EMPTY_HISTORY;
      const shelves = [history.present];
      for (const [i, [kind, text, id]] of list.entries()) {
        const shelf = history.present;
        if (kind === 'rename' && shelf.some((one) => one.name === text && one.id !== id)) {
          expect(() => edits.withName(shelf, id, text)).toThrow('Another object is named');
          continue;
        }
        const next = {
          add: () => edits.withObject(shelf, object(2 * i, text, 2 * i + 1)),
          view: () => edits.withView(shelf, id, { id: 2 * i + 1 }),
          rename: () => edits.withName(shelf, id, text),
          remove: () => edits.without(shelf, id),
        }[kind]();
        expect(new Set(namesOf(next)).size).toBe(next.length);
        expect(next.filter(({ views }) => views.length === 0)).toEqual([]);
        history = edits.record(history, next);
        shelves.push(next);
      }
      for (const shelf of shelves.toReversed()) {
        expect(history.present).toBe(shelf);
        history = edits.undo(history);
      }
      for (const shelf of shelves) {
        expect(history.present).toBe(shelf);
        history = edits.redo(history);
      }
    }),
  );
});

test('a view that cannot be learnt leaves no step behind, and a name typed meanwhile stays', () => {
  let history = edits.record(edits.EMPTY_HISTORY, [object(1, 'object', 2)]);
  history = edits.record(history, edits.withView(history.present, 1, { id: 3 }));
  history = edits.forget(edits.record(history, edits.withName(history.present, 1, 'jar')), 3);
  expect(history).toEqual({ past: [[], [object(1, 'object', 2)]], present: [object(1, 'jar', 2)], future: [] });
});
