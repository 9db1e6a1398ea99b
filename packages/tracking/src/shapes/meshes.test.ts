import { readFileSync } from 'node:fs';
import { applyPose, boxOverlap, decodeModelFile, degreesBetween, encodeModelFile, ModelError } from '@viewsphere/core';
import { dot3, transformVector } from '@viewsphere/core/internal';
import { createPartScene, partMesh, renderShelves } from '@viewsphere/scenes';
import { createTracker, describeObjects, learnMesh, loadModel, mergeModels, saveModel } from '../index.ts';

const FRAME = { width: 320, height: 240 };
const CAMERA = { focalPixels: 340, centre: [150, 126] };
const backdrop = renderShelves(FRAME, 3);

/** As in a CAD assembly, the origin is far outside the part. */
const shifted = ({ positions, triangles }) => ({
  triangles,
  positions: positions.map((value, i) => value + [500, -200, 90][i % 3]),
});
const bracket = shifted(partMesh('bracket'));
const model = loadModel(saveModel(learnMesh('bracket', bracket)));

function render(mesh, timeSeconds, options) {
  const scene = createPartScene(mesh, { seed: 2, colour: [230, 120, 30], ...options });
  const pose = scene.poseAt(timeSeconds, CAMERA.focalPixels, 44);
  return { pose, ...scene.render(backdrop, { ...CAMERA, pose }) };
}

/** The mean distance in the image between the vertices at two poses. */
function pixelsOff({ positions }, found, truth) {
  let total = 0;
  for (let at = 0; at < positions.length; at += 3) {
    const [a, b] = [found, truth].map((pose) => applyPose(pose, positions.subarray(at, at + 3)));
    total += CAMERA.focalPixels * Math.hypot(a[0] / a[2] - b[0] / b[2], a[1] / a[2] - b[1] / b[2]);
  }
  return total / (positions.length / 3);
}

test.each([
  [0.3, [230, 120, 30]],
  [2, [40, 190, 90]],
])('a plain part is found in a photo at %f s, in its own axes and units, whatever its colour', (seconds, colour) => {
  const { image, pose, box } = render(bracket, seconds, { colour });
  const [found, ...others] = createTracker(model, CAMERA).track(image);
  expect(others).toEqual([]);
  expect(pixelsOff(bracket, found.pose, pose)).toBeLessThan(1.5);
  expect(boxOverlap(found.box, box)).toBeGreaterThan(0.9);
  expect(found.score).toBeGreaterThan(0.8);
});

test('without a focal length it is found, with the assumed one', () => {
  const { image, box } = render(bracket, 0.3);
  const [found] = createTracker(model).track(image);
  expect(found.focalPixels).toBe(0.85 * FRAME.width);
  expect(boxOverlap(found.box, box)).toBeGreaterThan(0.85);
});

test('it is not reported where it is not, nor for another part', () => {
  const tracker = createTracker(model, CAMERA);
  const blank = { width: 7, height: 5, data: new Uint8Array(35) };
  for (const image of [backdrop, render(partMesh('toy', 1), 1).image, blank]) expect(tracker.track(image)).toEqual([]);
});

test('it is followed, given up within a quarter of a second of leaving, and found again elsewhere', () => {
  const tracker = createTracker(model, CAMERA);
  const errors = Array.from({ length: 36 }, (_, frame) => {
    const timeSeconds = frame / 20;
    const picture = frame >= 14 && frame < 22 ? undefined : render(bracket, timeSeconds + (frame < 14 ? 0.3 : 2));
    const [found] = tracker.track(picture?.image ?? backdrop, { timeSeconds });
    return found && picture ? pixelsOff(bracket, found.pose, picture.pose) : found && Infinity;
  });
  expect(Math.max(...errors.slice(0, 14))).toBeLessThan(2);
  expect(errors.slice(18, 22)).toEqual([undefined, undefined, undefined, undefined]);
  expect(Math.max(...errors.slice(28))).toBeLessThan(2);
});

test('a round part keeps its axis true, and does not spin', () => {
  const flange = partMesh('flange');
  const round = learnMesh('flange', flange);
  expect(describeObjects(round)[0].symmetry).toEqual([{ direction: [0, 1, 0], order: 0 }]);
  const tracker = createTracker(round, CAMERA);
  const axisOf = ({ rotation }) => transformVector(rotation, [0, 1, 0]);
  const degreesApart = (a, b) => (180 / Math.PI) * Math.acos(Math.min(1, dot3(axisOf(a), axisOf(b))));
  let last = null;
  for (let frame = 0; frame < 14; frame++) {
    const { image, pose } = render(flange, 0.3 + frame / 20);
    const [found] = tracker.track(image, { timeSeconds: frame / 20 });
    expect(degreesApart(found.pose, pose)).toBeLessThan(5);
    // All of its turn is that of its axis.
    if (last)
      expect(degreesBetween(found.pose.rotation, last.rotation) - degreesApart(found.pose, last)).toBeLessThan(0.2);
    last = found.pose;
  }
});

test('the model is small, gives its mesh back, and merges', () => {
  expect(saveModel(model).length).toBeLessThan(1e6);
  const [{ mesh, bounds, symmetry }] = describeObjects(model);
  expect(mesh.triangles).toHaveLength(bracket.triangles.length);
  expect(bounds.min.map(Math.round)).toEqual([500, -200, 90]);
  expect(symmetry).toEqual([]);
  expect(mergeModels([model, model]).objects).toHaveLength(1);
  expect(() => mergeModels([model, { objects: [{ name: 'bracket', views: [] }] }])).toThrow(
    'both from a mesh and from photos',
  );
});

test.each([
  ['edgeCounts', (counts) => counts.fill(255)],
  ['triangles', (triangles) => triangles.fill(60_000)],
  ['visibility', (bits) => bits.subarray(1)],
  ['rotations', (rotations) => rotations.subarray(9)],
])('a shape with wrong %s is refused', (name, damage) => {
  const file = decodeModelFile(saveModel(model));
  const tensors = { ...file.tensors, [`shape 0 ${name}`]: damage(file.tensors[`shape 0 ${name}`]) };
  expect(() => loadModel(encodeModelFile({ ...file, tensors }))).toThrow(ModelError);
});

// It holds the bracket, with a tenth of its views.
test('a shape that was saved in format 2 opens whole, and is found', () => {
  const bytes = readFileSync(new URL('../model/fixtures/format-2-mesh.vsm', import.meta.url));
  const old = loadModel(bytes);
  expect(describeObjects(old)[0].bounds.max.map(Math.round)).toEqual([90, 79, 48]);
  const part = partMesh('bracket');
  const { image, pose } = render(part, 0.3);
  expect(pixelsOff(part, createTracker(old, CAMERA).track(image)[0].pose, pose)).toBeLessThan(3);
});
