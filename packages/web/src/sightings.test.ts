import fc from 'fast-check';
import { createAnnouncer, numberCopies } from './sightings.ts';

const seen = (name, id) => ({ name, id, score: 1, box: [0, 0, 1, 1] });
const frames = fc.array(fc.uniqueArray(fc.tuple(fc.constantFrom('a', 'b'), fc.nat(3)), { selector: String }), {
  minLength: 1,
});

test('a copy keeps its number, and a newcomer takes the lowest that is free', () => {
  const two = numberCopies([], [seen('a', 7), seen('b', 8), seen('a', 9)]);
  const next = numberCopies(two, [seen('a', 12), seen('a', 9)]);
  expect(two.map(({ copy }) => copy)).toEqual([0, 0, 1]);
  expect(next.map(({ id, copy }) => [id, copy])).toEqual([
    [9, 1],
    [12, 0],
  ]);
});

test('every found gets one lost, with updates only between, even if a listener stops the session', () => {
  fc.assert(
    fc.property(frames, fc.nat(30), (objects, stopAt) => {
      const open = new Set();
      let [events, sightings] = [0, []];
      const announce = createAnnouncer((event, { name, id }) => {
        expect(open.has(name + id)).toBe(event !== 'found');
        if (event === 'lost') open.delete(name + id);
        else open.add(name + id);
        if (events++ === stopAt) announce([]);
      });
      for (const frame of objects) {
        if (events > stopAt) break;
        sightings = numberCopies(
          sightings,
          frame.map(([name, id]) => seen(name, id)),
        );
        announce(sightings);
        expect([...open].sort()).toEqual(events > stopAt ? [] : frame.map(([name, id]) => name + id).sort());
      }
    }),
  );
});
