// The truth here is built from plain trigonometry on the ground, and shares no code with the fit but `projectPoint`.

import { boxAround, clipBox, composePoses, degreesBetween, projectPoint, turnDegrees } from '@viewsphere/core';
import fc from 'fast-check';
import { createGroundTest } from './ground-contact.ts';
import { describeFit } from './object-fit.ts';
import { createObjectFitter } from './object-fitter.ts';
import { calibrateCamera } from './scene-camera.ts';

const RADIANS = Math.PI / 180;
const SIZE = [1.8, 1.5, 4.2];
const RADIUS = Math.hypot(...SIZE) / 2;
/** A block with a cabin, in metres. */
const POINTS = [-1, 1].flatMap((x) =>
  [-1, 1].flatMap((z) => [
    [0.9 * x, -0.75, 2.1 * z],
    [0.9 * x, 0.1, 2.1 * z],
    [0.7 * x, 0.75, z - 0.3],
  ]),
);
const geometry = {
  hull: Float32Array.from(POINTS.flat(), (value) => value / RADIUS),
  halfSize: SIZE.map((side) => side / 2 / RADIUS),
  elevationRangeDegrees: [0, 30],
};
const fitter = createObjectFitter({ geometry, sizeMetres: SIZE });
const image = { width: 1280, height: 720 };
const camera = { focalPixels: 800, centre: [610, 330] };

/** A car on the ground, seen by a camera above the origin that looks north and down. */
function observe({ east, north, heading, height = 1.6, pitch = 0, scale = 1 }) {
  const [sin, cos, sinP, cosP] = [heading, pitch].flatMap((angle) => [
    Math.sin(angle * RADIANS),
    Math.cos(angle * RADIANS),
  ]);
  const fromCamera = [east, north, 0.75 * scale - height];
  const pose = composePoses(
    { rotation: [1, 0, 0, 0, -sinP, -cosP, 0, cosP, -sinP], translation: [0, 0, 0] },
    { rotation: [-cos, 0, sin, sin, 0, cos, 0, 1, 0], translation: fromCamera },
  );
  const project = (point) =>
    projectPoint(
      camera,
      pose,
      point.map((value) => value * scale),
    );
  const bearing = Math.atan2(east, north) / RADIANS;
  return {
    pose,
    project,
    box: boxAround(POINTS.map(project)),
    azimuth: { degrees: heading - bearing + 180, spreadDegrees: 2 },
    elevation: { degrees: Math.atan2(-fromCamera[2], Math.hypot(east, north)) / RADIANS, spreadDegrees: 4 },
    ground: { cameraHeightMetres: height, pitchDegrees: pitch },
  };
}

const between = (min, max) => fc.double({ min, max, noNaN: true });
const rangeError = (found, truth) => Math.abs(Math.hypot(...found.translation) / Math.hypot(...truth.translation) - 1);

test('an exact box and viewpoint give the pose in metres, far off the axis too', () => {
  const scene = calibrateCamera(image, camera);
  fc.assert(
    fc.property(between(-0.5, 0.5), between(14, 60), between(0, 360), (slope, north, heading) => {
      const truth = observe({ east: slope * north, north, heading });
      const found = describeFit(fitter.fit(truth, scene), scene);
      expect(rangeError(found.pose, truth.pose)).toBeLessThan(0.005);
      expect(degreesBetween(found.pose.rotation, truth.pose.rotation)).toBeLessThan(0.5);
      for (const [axis, side] of SIZE.entries()) expect(found.size[axis] / side).toBeCloseTo(1, 2);
      // The first corner is the front's bottom left, by the object's own sides.
      const corner = truth.project([0.9, -0.75, 2.1]);
      expect(Math.hypot(found.cuboid[0][0] - corner[0], found.cuboid[0][1] - corner[1])).toBeLessThan(1);
    }),
    { numRuns: 30 },
  );
});

test('an object that the edge cuts in half keeps its distance', () => {
  const scene = calibrateCamera(image, camera);
  const truth = observe({ east: -7.6, north: 10, heading: 80 });
  // Dense points along the edges between all pairs give the extent of what is visible.
  const dense = POINTS.flatMap((a) =>
    POINTS.flatMap((b) =>
      Array.from({ length: 60 }, (_, i) => truth.project(a.map((v, k) => v + ((b[k] - v) * i) / 60))),
    ),
  );
  const [, y, width, height] = boxAround(dense.filter(([x]) => x >= 0));
  expect(width).toBeLessThan(0.55 * truth.box[2]);
  const found = describeFit(fitter.fit({ ...truth, box: [0, y, width, height] }, scene), scene);
  expect(rangeError(found.pose, truth.pose)).toBeLessThan(0.03);
  expect(Math.abs(found.pose.translation[0] - truth.pose.translation[0])).toBeLessThan(0.4);
  expect(found.box[0]).toBeCloseTo(0, 6);
});

test.each([
  ['a size', SIZE, 0.04],
  ['no size', undefined, 0.01],
])('the ground gives the place, the heading and the size of an unusual object of a class with %s', (_, size, most) => {
  const truth = observe({ east: 6, north: 20, heading: 250, height: 8, pitch: 22, scale: 1.25 });
  const scene = calibrateCamera(image, { ...camera, ground: truth.ground });
  const wrongElevation = { degrees: 5, spreadDegrees: 4 };
  const fit = createObjectFitter({ geometry, sizeMetres: size }).fit({ ...truth, elevation: wrongElevation }, scene);
  const { ground, pose, viewpoint } = describeFit(fit, scene);
  expect(Math.hypot(ground.position[0] - 6, ground.position[1] - 20)).toBeLessThan(21 * most);
  expect(Math.abs(turnDegrees(ground.heading, 250))).toBeLessThan(2);
  expect(degreesBetween(pose.rotation, truth.pose.rotation)).toBeLessThan(2);
  expect(Math.abs(viewpoint.elevation - truth.elevation.degrees)).toBeLessThan(1);
  expect(Math.hypot(...fit.size) / Math.hypot(...SIZE)).toBeGreaterThan(1.18);
});

test('a box that leans clockwise gives that roll, and without a focal length no metres', () => {
  const scene = calibrateCamera(image);
  const prior = { box: [500, 300, 280, 100], azimuth: { degrees: 90, spreadDegrees: 2 }, distanceRadii: 40 };
  const found = describeFit(
    fitter.fit({ ...prior, boxRollDegrees: 20, elevation: { degrees: 0, spreadDegrees: 1 } }, scene),
    scene,
  );
  expect(found.viewpoint.roll).toBeCloseTo(20, 1);
  expect(Object.keys(found)).toEqual(['box', 'viewpoint', 'cuboid']);
  // The nose is on the left, so a clockwise lean lifts it.
  const [nose, tail] = [found.cuboid[0], found.cuboid[4]];
  expect(Math.atan2(tail[1] - nose[1], tail[0] - nose[0]) / RADIANS).toBeCloseTo(20, 0);
  expect(tail[0] - nose[0]).toBeGreaterThan(250);
});

test('any box under any camera gives finite numbers', () => {
  const length = fc.oneof(between(0.01, 3), between(3, 3000));
  const ground = fc.option(fc.record({ cameraHeightMetres: between(0.1, 99), pitchDegrees: between(-90, 90) }), {
    nil: undefined,
  });
  const box = fc.tuple(between(-50, 1200), between(-50, 700), length, length);
  fc.assert(
    fc.property(box, between(1, 1e5), ground, fc.boolean(), (box, focalPixels, ground, hasSize) => {
      const scene = calibrateCamera(image, { focalPixels, ground });
      const any = hasSize ? fitter : createObjectFitter({ geometry });
      const found = describeFit(any.fit({ box, azimuth: { degrees: 30, spreadDegrees: 2 } }, scene), scene);
      expect(JSON.stringify(found)).not.toContain('null');
    }),
    { numRuns: 100 },
  );
});

test('the search keeps what stands on the ground, and drops boxes in the sky or of the wrong size', () => {
  fc.assert(
    fc.property(between(1, 20), between(3, 8), between(0, 360), between(0.7, 1.5), (height, ratio, heading, scale) => {
      const { box, ground } = observe({ east: 2, north: 8 + ratio * height, heading, height, pitch: 12, scale });
      expect(createGroundTest(calibrateCamera(image, { ...camera, ground }), SIZE)(clipBox(box, image))).toBe(true);
    }),
    { numRuns: 50 },
  );
  const scene = calibrateCamera(image, { ...camera, ground: { cameraHeightMetres: 1.6 } });
  const [sky, toy] = [
    [600, 50, 120, 50],
    [600, 650, 60, 25],
  ];
  expect([sky, toy].map(createGroundTest(scene, SIZE))).toEqual([false, false]);
  expect([sky, toy].map(createGroundTest(scene))).toEqual([false, true]);
});
