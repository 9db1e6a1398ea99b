import { chooseSize } from './choose-size.ts';

/** Two triangles that span a box from the origin to a corner. */
const block = (name, [x, y, z], rest) => ({
  name,
  mesh: { positions: Float32Array.of(0, 0, 0, x, 0, 0, 0, y, 0, 0, 0, z), triangles: Uint32Array.of(0, 1, 2, 0, 2, 3) },
  ...rest,
});
const label = (className, sizeMetres, ignored) => ({ className, box: [0, 0, 9, 9], sizeMetres, ignored });
const labels = [label('Car', [1, 2, 9]), label('car', [2, 1, 4]), label('car', [3, 3, 5]), label('car', [-1, -1, -1])];
const photos = [{ source: 'a', labels: [...labels, label('bus', [9, 9, 9]), label('car', [9, 9, 9], true)] }];
const meshes = [block('a.obj', [200, 400, 150], { axes: { up: 'z', front: '-y' }, metresPerUnit: 0.01 })];

test("a stated size comes first, then the labels' median, then a mesh with a unit", () => {
  expect(chooseSize(photos, { className: 'car', meshes, sizeMetres: [1, 1, 1] })).toEqual([1, 1, 1]);
  expect(chooseSize(photos, { className: 'car', meshes })).toEqual([2, 2, 5]);
  expect(chooseSize([], { className: 'car', meshes })).toEqual([2, 1.5, 4]);
  expect(chooseSize([], { className: 'car', meshes: [block('b.stl', [2, 1, 4])] })).toBeUndefined();
});

test.each([
  [[[460, 980, 1640]], 'a.glb would be 1640 m long'],
  [
    [
      [2, 1, 4],
      [0.5, 0.3, 1],
    ],
    'a.glb would be 4 m long, a.glb would be 1 m long',
  ],
])('meshes that cannot be in metres give a warning and no size', (sizes, message) => {
  const warnings = [];
  const given = sizes.map((size) => block('a.glb', size, { metresPerUnit: 1 }));
  expect(chooseSize([], { className: 'car', meshes: given, onWarning: (text) => warnings.push(text) })).toBeUndefined();
  expect(warnings).toEqual([expect.stringContaining(message)]);
});

test.each([[[1, 2]], [[1, 0, 2]], [[1800, 1500, 4200]], [[1, Number.NaN, 1]]])(
  'the size %j is refused',
  (sizeMetres) => {
    expect(() => chooseSize([], { className: 'car', sizeMetres })).toThrow('a width, a height and a length');
  },
);
