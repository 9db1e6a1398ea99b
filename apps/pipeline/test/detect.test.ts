import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { needing } from '@viewsphere/config/prerequisites';
import { folderWith } from '@viewsphere/config/scratch';
import { boxOverlap, turnDegrees } from '@viewsphere/core';
import { createVideoWriter, readAnnotations, readImage, readImageSize, writeImage } from '@viewsphere/io';
import { parseLines, startViewsphere, viewsphere, writeStreets } from './run.ts';

const folder = folderWith();
const { annotations } = await writeStreets(folder, [40, 90, 310, undefined]);
const detect = (...args) => viewsphere(folder, 'detect', 'car', ...args);
const read = (name) => readFileSync(join(folder, name), 'utf8');
const plain = detect('photos', '--threads', '1');

test('each photo gets a line, in order, with its car and the way it faces', () => {
  expect(plain.status).toBe(0);
  const lines = plain.lines();
  expect(lines.map(({ image }) => image)).toEqual([1, 2, 3, 4].map((n) => join('photos', `street${n}.png`)));
  for (const [i, { bbox, attributes }] of annotations.entries()) {
    const [{ box, viewpoint, cuboid }] = lines[i].detections;
    expect(boxOverlap(box, bbox)).toBeGreaterThan(0.5);
    // A model of real cars may take a rendered one back to front.
    expect(Math.abs(turnDegrees(2 * viewpoint.azimuth, 2 * attributes.azimuth)) / 2).toBeLessThan(25);
    expect([cuboid.length, viewpoint.distance]).toEqual([8, undefined]);
  }
  expect(lines[3].detections).toEqual([]);
});

test('threads change nothing, and the threshold only filters', () => {
  expect(detect('photos', '--threads', '3').stdout).toBe(plain.stdout);
  const all = detect('labels.json', '--threshold', '0').lines();
  const least = Math.min(...plain.lines().flatMap(({ detections }) => detections.map(({ score }) => score)));
  expect(all.flatMap(({ detections }) => detections).length).toBeGreaterThan(annotations.length);
  expect(
    all.map(({ image, detections }) => ({ image, detections: detections.filter(({ score }) => score >= least) })),
  ).toEqual(plain.lines());
});

test('--focal gives a distance, --no-geometry no 3D box, and --min-size passes over small cars', () => {
  const first = (...args) => detect('photos/street1.png', ...args).lines()[0].detections[0];
  expect(first('--focal', '350').viewpoint.distance).toBeGreaterThan(1.5);
  expect(Object.keys(first('--no-geometry'))).toEqual(['class', 'score', 'box', 'viewpoint']);
  expect(first('--min-size', '400')).toBeUndefined();
});

test('--boxes reports each box unchanged, also for photos that have moved', () => {
  cpSync(join(folder, 'photos'), join(folder, 'moved'), { recursive: true });
  const lines = detect('moved', '--boxes', 'labels.json').lines();
  expect(lines.map(({ detections }) => detections.map(({ box }) => box))).toEqual([
    ...annotations.map(({ bbox }) => [bbox]),
    [],
  ]);
});

test('an unreadable photo gets its own line, and odd ones no detections', async () => {
  writeFileSync(join(folder, 'broken.jpg'), 'oops');
  for (const [width, height] of [
    [1, 1],
    [3000, 2],
    [200, 200],
  ]) {
    await writeImage(join(folder, 'odd', `${width}.png`), { data: new Uint8Array(width * height), width, height });
  }
  const { status, stderr, lines } = detect('broken.jpg', 'odd', 'photos/street1.png');
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^viewsphere: broken\.jpg: .*\n$/)]);
  expect(lines().map(({ error, detections }) => [!!error, detections.length > 0])).toEqual([
    [true, false],
    [false, false],
    [false, false],
    [false, false],
    [false, true],
  ]);
});

test.each([
  ['coco', 'out/cars.json'],
  ['csv', 'out/cars.csv'],
  ['kitti', 'out/kitti'],
])('--format %s reads back as the same boxes and azimuths', async (format, output) => {
  expect(detect('photos', '--format', format, '-o', output).status).toBe(0);
  const { photos } = await readAnnotations(
    join(folder, output),
    format === 'kitti' ? { imagesFolder: join(folder, 'photos') } : {},
  );
  expect(photos.every(({ source }) => existsSync(source))).toBe(true);
  const numbers = photos.flatMap(({ labels }) => labels.flatMap(({ box, azimuthDegrees }) => [...box, azimuthDegrees]));
  const expected = plain
    .lines()
    .flatMap(({ detections }) => detections.flatMap(({ box, viewpoint }) => [...box, viewpoint.azimuth]));
  expect(numbers).toEqual(expected.map((value) => expect.closeTo(value, 1)));
});

test('a file name is no formula in CSV, and no option', () => {
  for (const name of ['=1+1,2.png', '-a.png']) cpSync(join(folder, 'photos/street1.png'), join(folder, name));
  expect(detect('--format', 'csv', '--', '=1+1,2.png', '-a.png').stdout).toMatch(
    /\n"\.\/=1\+1,2\.png",car,.*\n\.\/-a\.png,car,/s,
  );
});

test('shards cover every input once, counted from 0 or from 1', () => {
  const shards = [0, 1, 2, 3].map((n) => detect('photos', '--shard', `${n}/3`).stdout);
  expect(shards[0]).toBe(shards[3]);
  expect(shards.slice(1).join('').split('\n').sort()).toEqual(plain.stdout.split('\n').sort());
});

test('--resume keeps whole lines, drops a torn one, and refuses the output of another job', () => {
  const [first, second] = plain.stdout.split('\n');
  const marked = first.replace('{', '{"kept":true,');
  writeFileSync(join(folder, 'torn.jsonl'), `${marked}\n${second.slice(0, 40)}`);
  expect(detect('photos', '-o', 'torn.jsonl', '--resume').status).toBe(0);
  expect(read('torn.jsonl')).toBe(plain.stdout.replace(first, marked));
  expect(detect('photos/street2.png', '-o', 'torn.jsonl', '--resume').stderr).toMatch(/not among these inputs/);
  expect(parseLines(read('torn.jsonl'))).toHaveLength(4);
});

test('--draw keeps photos of one name apart, and --explain adds four panels', async () => {
  cpSync(join(folder, 'photos/street4.png'), join(folder, 'other/street1.png'));
  expect(detect('photos/street1.png', 'other', '--draw', 'drawn').status).toBe(0);
  expect(readdirSync(join(folder, 'drawn')).sort()).toEqual(['street1-2.png', 'street1.png']);
  const isUntouched = async (drawn, photo) =>
    Buffer.from((await readImage(join(folder, drawn))).data).equals((await readImage(join(folder, photo))).data);
  expect(await isUntouched('drawn/street1.png', 'photos/street1.png')).toBe(false);
  expect(await isUntouched('drawn/street1-2.png', 'other/street1.png')).toBe(true);
  expect(detect('photos/street1.png', '--draw', 'why.jpg', '--explain').lines()).toEqual(plain.lines().slice(0, 1));
  expect(await readImageSize(join(folder, 'why.jpg'))).toMatchObject({ width: 1000, height: 1332 });
});

test.each([
  ['a closed pipe', (child) => child.stdout.destroy(), [0, null]],
  ['Ctrl-C', (child) => child.kill('SIGINT'), [null, 'SIGINT']],
])('%s ends a long batch quietly', async (_, interrupt, ending) => {
  const child = startViewsphere(folder, 'detect', 'car', ...Array(1000).fill('photos'));
  let said = '';
  child.stderr.on('data', (text) => (said += text));
  await once(child.stdout, 'data');
  interrupt(child);
  expect(await once(child, 'exit')).toEqual(ending);
  expect(said).not.toMatch(/EPIPE|viewsphere:|\n\s+at /);
});

test('--sequence gives a car one id, from its fourth frame', () => {
  const ids = detect(...Array(5).fill('photos/street2.png'), '--sequence')
    .lines()
    .map(({ detections }) => detections[0]?.id);
  expect(ids).toEqual([undefined, undefined, undefined, 1, 1]);
  const given = detect('photos', '--boxes', 'labels.json', '--sequence').lines();
  expect(given.flatMap(({ detections }) => detections.map(({ box }) => box))).toEqual(
    annotations.map(({ bbox }) => bbox),
  );
});

needing('ffmpeg', test)('a video gives frames and times, the same with --draw and after --resume', async () => {
  const writer = createVideoWriter(join(folder, 'clip.mp4'), { framesPerSecond: 10 });
  for (let i = 0; i < 7; i++) await writer.write(await readImage(join(folder, 'photos/street2.png')));
  await writer.close();
  const { stdout, lines } = detect('clip.mp4', '--threads', '1');
  expect(lines().map(({ frame, time, detections }) => [frame, time, detections[0]?.id])).toEqual(
    [0, 1, 2, 3, 4, 5, 6].map((n) => [n, n / 10, n < 3 ? undefined : 1]),
  );
  expect(detect('clip.mp4', '--threads', '2', '--draw', 'drawn.mp4').stdout).toBe(stdout);
  expect(viewsphere(folder, 'inspect', 'drawn.mp4', '--json').lines()).toMatchObject([
    { frames: 7, framesPerSecond: 10 },
  ]);
  writeFileSync(join(folder, 'clip.jsonl'), stdout.slice(0, stdout.length / 2));
  detect('clip.mp4', '-o', 'clip.jsonl', '--resume');
  expect(read('clip.jsonl')).toBe(stdout);
});
