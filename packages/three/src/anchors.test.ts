import { projectPoint } from '@viewsphere/core';
import { viewRotation } from '@viewsphere/core/internal';
import fc from 'fast-check';
import { Group, PerspectiveCamera, Scene, Vector3 } from 'three';
import { createAnchors } from './index.ts';

/** A session and a renderer that do nothing by themselves, with a camera that the app has moved and turned. */
function setUp(view, options?, objects = []) {
  const listeners = new Set();
  const session = { objects, on: (_, listener) => listeners.add(listener) && (() => listeners.delete(listener)) };
  const [scene, camera] = [new Scene(), new PerspectiveCamera()];
  scene.add(new Group().translateY(1.6).rotateX(0.3).add(camera.translateZ(5).rotateY(1)));
  const renderer = { getSize: (size) => size.set(view.width, view.height) };
  function show(frame) {
    session.frame = frame && { image: {}, width: 640, height: 480, ...frame };
    for (const listener of listeners) listener(session.frame);
    scene.updateMatrixWorld();
  }
  function onScreen(object, point) {
    const { x, y, z } = new Vector3(...point).applyMatrix4(object.matrixWorld).project(camera);
    expect(Math.abs(z)).toBeLessThan(1);
    return [((1 + x) * view.width) / 2, ((1 - y) * view.height) / 2];
  }
  return { ...createAnchors(session, { renderer, scene, camera, ...options }), scene, show, onScreen, listeners };
}

const sighting = (name, copy, x, focalPixels = 600, unit = 1) => ({
  name,
  copy,
  focalPixels,
  pose: { rotation: viewRotation(25, 10), translation: [x * unit, 0.2 * unit, 4 * unit] },
});
const size = fc.record({ width: fc.integer({ min: 100, max: 2000 }), height: fc.integer({ min: 100, max: 2000 }) });

test('content and the video land where CSS would put their pixels, for any fit, size, lens and unit', () => {
  const fit = fc.constantFrom('cover', 'contain');
  fc.assert(
    fc.property(
      size,
      size,
      fit,
      fc.boolean(),
      fc.constantFrom(0.001, 1, 1000),
      (frame, view, fit, isMirrored, unit) => {
        const { anchor, scene, show, onScreen } = setUp(view, { fit });
        const sightings = [sighting('a', 0, -0.5, 600, unit), sighting('b', 0, 0.7, 900, unit)];
        const groups = [anchor('a'), anchor('b')];
        show({ ...frame, isMirrored, sightings });
        const zoom = Math[fit === 'cover' ? 'max' : 'min'](view.width / frame.width, view.height / frame.height);
        const centre = [frame.width / 2, frame.height / 2];
        const shown = ([x, y]) => [
          expect.closeTo(view.width / 2 + (isMirrored ? -zoom : zoom) * (x - centre[0]), 3),
          expect.closeTo(view.height / 2 + zoom * (y - centre[1]), 3),
        ];
        const point = [0.5 * unit, 0.3 * unit, 0.2 * unit];
        for (const [i, { pose, focalPixels }] of sightings.entries())
          expect(onScreen(groups[i], point)).toEqual(shown(projectPoint({ focalPixels, centre }, pose, point)));
        // This corner of the plane holds the texture's first pixel.
        expect(onScreen(scene.getObjectByName('video'), [-0.5, -0.5, 0])).toEqual(shown([0, 0]));
      },
    ),
  );
});

test('each copy gets an anchor, and a plain anchor stays with the longest held', () => {
  const { anchor, eachCopy, show } = setUp({ width: 640, height: 480 });
  const copies = [];
  eachCopy('a', (group) => copies.push(group));
  const places = () => [anchor('a'), ...copies].map(({ visible, position }) => visible && position.x);
  show({ sightings: [sighting('a', 0, 1), sighting('a', 1, 2)] });
  expect(places()).toEqual([1, 1, 2]);
  show({ sightings: [sighting('a', 1, 2)] });
  expect(places()).toEqual([2, false, 2]);
  show({ sightings: [sighting('a', 1, 2), sighting('a', 0, 3)] });
  expect(places()).toEqual([2, 3, 2]);
  show({ sightings: [{ name: 'a', copy: 0 }] });
  expect(places()).toEqual([false, false, false]);
});

test('a closed frame is never drawn, and nothing is left after dispose', () => {
  const { scene, show, dispose, listeners } = setUp({ width: 640, height: 480 });
  show({ sightings: [] });
  expect(scene.getObjectByName('video').visible).toBe(true);
  show(undefined);
  expect(scene.getObjectByName('video').visible).toBe(false);
  dispose();
  expect([scene.getObjectByName('viewsphere'), listeners.size]).toEqual([undefined, 0]);
});
