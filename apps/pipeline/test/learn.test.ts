import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { needing } from '@viewsphere/config/prerequisites';
import { folderWith } from '@viewsphere/config/scratch';
import { boxOverlap } from '@viewsphere/core';
import { CocoBuilder, createVideoWriter, cropImage, writeImage } from '@viewsphere/io';
import { createTarget, renderTargetView } from '@viewsphere/scenes';
import { startViewsphere, viewsphere } from './run.ts';

const SIZE = { width: 320, height: 240 };
const folder = folderWith();
const run = (...args) => viewsphere(folder, ...args);
const objectsOf = (model) => JSON.parse(run('inspect', model, '--json').stdout).objects;
const poster = (seed, azimuthDegrees = 0) =>
  renderTargetView(createTarget('poster', seed), { ...SIZE, azimuthDegrees, seed });
const scene = poster(1, 25);

beforeAll(async () => {
  for (let seed = 0; seed < 10; seed++) {
    const { image, box } = poster(seed);
    const print = await cropImage(image, box, { width: 108, height: 144 });
    await writeImage(join(folder, `posters/p${seed}.png`), print);
    if (seed < 2) await writeImage(join(folder, `shelf/${['tea', 'café'][seed]}/1.png`), print);
  }
  await writeImage(join(folder, 'scene.png'), scene.image);
  const coco = new CocoBuilder();
  coco.addBox(coco.image('scene.png', SIZE), { className: '../label', box: scene.box });
  writeFileSync(join(folder, 'views.json'), JSON.stringify(coco.document));
});

test('objects are named by file, folder and category, and models merge in place', () => {
  expect(run('learn', 'posters/p3.png', 'posters/p4.png', '-o', 'all.vsm').stderr).toContain('p3 view 0');
  expect(run('learn', 'all.vsm', 'shelf', 'views.json', '-o', 'all.vsm', '--draw', 'drawn').status).toBe(0);
  expect(objectsOf('all.vsm')).toEqual(['p3', 'café', 'tea', '../label']);
  expect(readdirSync(join(folder, 'drawn')).sort()).toEqual(['___label-0.jpg', 'café-0.jpg', 'tea-0.jpg']);
});

test('unrelated photos need --name or --each, which gives the same bytes on any threads', () => {
  const { status, stderr } = run('learn', 'posters', '-o', 'posters.vsm');
  expect([status, existsSync(join(folder, 'posters.vsm'))]).toEqual([2, false]);
  expect(stderr).toMatch(/10 groups.*--each.*--name/);
  const [one, two] = ['1', '2'].map((threads) => {
    run('learn', 'posters', '--each', '--size', '1.5', '--threads', threads, '-o', 'posters.vsm');
    return readFileSync(join(folder, 'posters.vsm'));
  });
  expect(one.equals(two)).toBe(true);

  const tracked = run('track', 'posters.vsm', 'scene.png', 'gone.png', '--focal', String(scene.focalPixels));
  const [{ objects }, missing] = tracked.lines();
  expect(objects.map(({ name }) => name)).toEqual(['p1']);
  expect(boxOverlap(objects[0].box, scene.box)).toBeGreaterThan(0.95);
  expect(objects[0].pose.translation[2]).toBeCloseTo(scene.pose.translation[2], 0.5);
  expect([tracked.status, missing.objects]).toEqual([1, []]);
});

test('--size gives a learnt model another unit, and changes nothing else', () => {
  run('learn', 'posters/p1.png', '-o', 'unit.vsm');
  expect(run('learn', 'unit.vsm', '--size', '30', '-o', 'centimetres.vsm').status).toBe(0);
  const [before, after] = ['unit.vsm', 'centimetres.vsm'].map(
    (model) => run('track', model, 'scene.png', '--focal', String(scene.focalPixels)).lines()[0].objects[0],
  );
  expect(after.pose.translation).toEqual(before.pose.translation.map((value) => expect.closeTo(30 * value, 2)));
  expect(after.pose.rotation).toEqual(before.pose.rotation.map((value) => expect.closeTo(value, 4)));
  expect(boxOverlap(after.box, before.box)).toBeGreaterThan(0.999);
});

test('a model never loses an object, unless by --force', () => {
  run('learn', 'shelf', '-o', 'kept.vsm');
  expect(run('learn', 'posters/p5.png', '-o', 'kept.vsm')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/would lose 2 objects \("café", "tea"\).*--force/),
  });
  expect(run('learn', 'shelf', 'posters/p5.png', '-o', 'kept.vsm').status).toBe(0);
  expect(objectsOf('kept.vsm')).toEqual(['p5', 'café', 'tea']);
  run('learn', 'posters/p5.png', '-o', 'kept.vsm', '--force');
  expect(objectsOf('kept.vsm')).toEqual(['p5']);
  writeFileSync(join(folder, 'notes'), 'mine');
  expect(run('learn', 'posters/p5.png', '-o', 'notes').stderr).toMatch(/not a model made by learn/);
});

test('runs that add to one model at once all end up in it', async () => {
  run('learn', 'posters/p0.png', '-o', 'busy.vsm');
  const runs = [1, 2, 3].map((n) =>
    startViewsphere(folder, 'learn', 'busy.vsm', `posters/p${n}.png`, '-o', 'busy.vsm'),
  );
  expect(await Promise.all(runs.map((child) => once(child, 'exit')))).toEqual(Array(3).fill([0, null]));
  expect(objectsOf('busy.vsm').sort()).toEqual(['p0', 'p1', 'p2', 'p3']);
});

test('photos that share only a file name stay apart, and one that is learnt again stays one', () => {
  for (const [i, month] of ['jan', 'feb', 'mar'].entries()) {
    cpSync(join(folder, `posters/p${i}.png`), join(folder, month, 'IMG_0001.png'));
  }
  run('learn', 'jan', '--each', '-o', 'year.vsm');
  for (let again = 0; again < 2; again++) run('learn', 'year.vsm', 'feb', '--each', '-o', 'year.vsm');
  run('learn', 'mar/IMG_0001.png', '-o', 'mar.vsm');
  run('learn', 'year.vsm', 'mar.vsm', 'mar/IMG_0001.png', '-o', 'year.vsm');
  expect(objectsOf('year.vsm')).toEqual(['IMG_0001', 'IMG_0001-2', 'IMG_0001-3']);
  expect(run('track', 'year.vsm', 'scene.png').lines()[0].objects[0].name).toBe('IMG_0001-2');
});

test.each([
  [['scene.png', '-o', 'scene.png'], 2, 'not a name for a model'],
  [['scene.png', '--box', '1,2,3', '-o', 'x.vsm'], 2, 'x,y,width,height'],
  [['scene.png', '--box', '900,0,50,50', '-o', 'x.vsm'], 1, 'scene.png: the box'],
  [['shelf', '--name', 'one', '-o', 'x.vsm'], 2, 'own names'],
  [['scene.png', 'gone.jpg', '-o', 'x.vsm'], 1, 'gone.jpg'],
])('learn %j is refused in one line', (args, status, words) => {
  const result = run('learn', ...args);
  expect([result.status, result.stderr.trimEnd().split('\n')]).toEqual([status, [expect.stringContaining(words)]]);
  expect(existsSync(join(folder, 'x.vsm'))).toBe(false);
});

needing('ffmpeg', test)('learns from a walk-around video, and tracks through it', async () => {
  const can = createTarget('can', 2);
  const frames = Array.from({ length: 30 }, (_, i) => renderTargetView(can, { ...SIZE, azimuthDegrees: 4 * i }));
  const writer = createVideoWriter(join(folder, 'walk.mp4'), { framesPerSecond: 30 });
  for (const { image } of frames) await writer.write(image);
  await writer.close();
  expect(run('learn', 'walk.mp4', '--box', frames[0].box.join(), '-o', 'walk.vsm', '--draw', 'walk').status).toBe(0);
  expect(readdirSync(join(folder, 'walk')).length).toBeGreaterThan(3);
  const lines = run('track', 'walk.vsm', 'walk.mp4').lines();
  expect(
    lines.map(({ frame, objects }) => [frame, objects[0].name, boxOverlap(objects[0].box, frames[frame].box) > 0.5]),
  ).toEqual(frames.map((_, i) => [i, 'walk', true]));
});
