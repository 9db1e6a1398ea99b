import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from '@viewsphere/config/scratch';
import { boxOverlap, degreesBetween } from '@viewsphere/core';
import { cropImage, readImage, writeImage } from '@viewsphere/io';
import { createPartScene, createTarget, partMesh, renderShelves, renderTargetView } from '@viewsphere/scenes';
import { viewsphere } from './run.ts';

const folder = folderWith({ 'a.png': '', 'a.obj': 'v 0 0 0\nv 1 0 0\nv 2 0 0\nf 1 2 3', 'b.obj': 'v 0 0 0' });
const run = (line) => viewsphere(folder, ...line.split(' '));
const rows = (values, prefix, offset) =>
  Array.from({ length: values.length / 3 }, (_, i) =>
    [prefix, ...values.subarray(3 * i, 3 * i + 3).map((value) => value + offset)].join(' '),
  );

test('a mesh is learnt with its symmetry, found, and drawn by its silhouette', async () => {
  const mesh = partMesh('gear');
  writeFileSync(
    join(folder, 'gear.obj'),
    [...rows(mesh.positions, 'v', 0), ...rows(mesh.triangles, 'f', 1)].join('\n'),
  );
  expect(run('learn gear.obj -o gear.vsm')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(
      /^gear: [\d.]+ × 30 × [\d.]+, found by its contours; .* 1\/9 of a turn about Y\nWrote gear.vsm: 1 object,/,
    ),
  });
  const scene = createPartScene(mesh, { seed: 1 });
  const pose = scene.poseAt(0.2, 400, 60);
  const { image, box } = scene.render(renderShelves({ width: 320, height: 240 }), {
    pose,
    focalPixels: 400,
    centre: [140, 110],
  });
  await writeImage(join(folder, 'photo.png'), image);
  const [{ objects }] = run('track gear.vsm photo.png --focal 400 --centre 140,110 --draw drawn.png').lines();
  expect(objects.map(({ name }) => name)).toEqual(['gear']);
  expect(boxOverlap(objects[0].box, box)).toBeGreaterThan(0.9);
  expect(objects[0].pose.translation[2] / pose.translation[2]).toBeCloseTo(1, 1);

  // The silhouette touches the box's bottom edge in places, and never runs along all of it.
  const drawn = await readImage(join(folder, 'drawn.png'));
  const [left, top, width, height] = box.map(Math.round);
  const changed = Array.from({ length: width }, (_, x) => 3 * ((top + height - 1) * 320 + left + x)).filter((at) =>
    [0, 1, 2].some((k) => Math.abs(drawn.data[at + k] - image.data[at + k]) > 20),
  );
  expect(changed.length).toBeGreaterThan(0);
  expect(changed.length).toBeLessThan(0.6 * width);
});

test("a box is learnt from its front's artwork, and posed in the unit of --size", async () => {
  const poster = createTarget('poster', 1);
  const flat = renderTargetView(poster);
  await writeImage(join(folder, 'front, flat.png'), await cropImage(flat.image, flat.box, { width: 270, height: 360 }));
  const [width, height] = poster.halfSize.map((half) => 200 * half);
  const learnt = viewsphere(
    folder,
    'learn',
    '--faces',
    'Front=front, flat.png',
    '--size',
    `${width},${height},2`,
    '--name',
    'box',
    '-o',
    'box.vsm',
  );
  expect(learnt).toMatchObject({ status: 0, stderr: expect.stringContaining('found by its texture and its contours') });
  const { image, pose, focalPixels } = renderTargetView(poster, { azimuthDegrees: 25, elevationDegrees: 15, seed: 4 });
  await writeImage(join(folder, 'box.png'), image);
  const [{ objects }] = run(`track box.vsm box.png --focal ${focalPixels}`).lines();
  expect(degreesBetween(objects[0].pose.rotation, pose.rotation)).toBeLessThan(1.5);
  expect(objects[0].pose.translation[2] / (100 * pose.translation[2])).toBeCloseTo(1, 1);
});

test.each([
  [2, '', /name the photos, video, mesh or artwork/],
  [2, 'a.obj --size 3', /in its own unit/],
  [2, 'a.obj b.obj --name both', /--name names one object/],
  [2, 'a.obj --wrap 200', /--wrap goes with the image of a label/],
  [2, '--faces front=a.png', /needs the box's --size/],
  [2, '--faces side=a.png --size 1,2,3', /front=a.png,top=b.png/],
  [2, '--faces top=a.png,top=a.png --size 1,2,3', /The top is given twice/],
  [1, '--faces front=missing.png --size 1,2,3', /missing.png/],
  [1, 'a.obj', /a.obj: the mesh is too thin/],
])('exit %i for learn %s', (status, line, message) => {
  expect(run(`learn ${line} -o refused.vsm`.replace('  ', ' '))).toMatchObject({
    status,
    stderr: expect.stringMatching(message),
  });
  expect(existsSync(join(folder, 'refused.vsm'))).toBe(false);
});
