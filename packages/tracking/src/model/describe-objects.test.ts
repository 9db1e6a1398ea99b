import { createTarget, renderTargetView } from '@viewsphere/scenes';
import { describeObjects, learnObject, mergeModels, selectObject, viewImage } from '../index.ts';

const view = (shape, azimuthDegrees) => renderTargetView(createTarget(shape, 2), { azimuthDegrees });
const poster = learnObject('poster', [view('poster', 0)], { size: 0.3 });
const shelf = mergeModels([poster, learnObject('box', [view('box', 0), view('box', 30), view('box', -30)])]);

test('the bounds are those of the rendered objects, in the unit of their poses', () => {
  const [flat, solid] = describeObjects(shelf);
  expect([flat.name, flat.viewCount, solid.name, solid.viewCount]).toEqual(['poster', 1, 'box', 3]);
  expect([...flat.bounds.min, ...flat.bounds.max]).toEqual(
    [-0.15, -0.2, 0, 0.15, 0.2, 0].map((v) => expect.closeTo(v, 2)),
  );
  const [width, height] = solid.bounds.max.map((end, axis) => end - solid.bounds.min[axis]);
  expect(Math.abs(width - 1)).toBeLessThan(0.2);
  expect(Math.abs(height / width - 1 / 0.72)).toBeLessThan(0.15);
});

test('one object can be taken out, and a view shown', () => {
  expect(selectObject(shelf, 'poster')).toEqual(poster);
  expect(() => selectObject(shelf, 'can')).toThrow('no object named "can"');
  const halves = new Uint8Array(200 * 200).map((_, i) => (i % 200 < 100 ? 20 : 200) + ((i * i) % 31));
  const { data, width, height } = viewImage(
    learnObject('halves', [{ data: halves, width: 200, height: 200 }]),
    'halves',
    0,
  );
  const middle = (height / 2) * width;
  expect(data[middle + width / 4]).toBeLessThan(60);
  expect(data[middle + (3 * width) / 4]).toBeGreaterThan(190);
});
