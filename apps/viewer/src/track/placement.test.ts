import { Box3, BoxGeometry, Mesh } from 'three';
import { placeOn } from './placement.ts';

const BOUNDS = { min: [10, 0, -1], max: [14, 6, 1] };
/** 1 wide, 4 tall and 2 deep, far from its own origin. */
const tower = new Mesh(new BoxGeometry(1, 4, 2).translate(50, 60, 70));

test.each([
  ['Back to the face', 0, [11.75, 2, 1, 12.25, 4, 2]],
  ['Base on the face', 0, [11.75, 2.5, 1, 12.25, 3.5, 3]],
  ['Base on the face', 90, [11.5, 2.75, 1, 12.5, 3.25, 3]],
  ['Base on top', 0, [11.75, 6, -0.5, 12.25, 8, 0.5]],
])('%s, turned by %d°, at half the width', (stance, turnDegrees, corners) => {
  const { min, max } = new Box3().setFromObject(placeOn(BOUNDS, tower, { stance, turnDegrees, size: 0.5 }));
  expect([...min, ...max]).toEqual(corners.map((value) => expect.closeTo(value, 5)));
});
