import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { needing } from '@viewsphere/config/prerequisites';
import { folderWith } from '@viewsphere/config/scratch';
import { networkFinding } from '@viewsphere/config/tiny-network';
import { turnDegrees } from '@viewsphere/core';
import { startViewsphere, viewsphere, writeClip, writeStreets } from './run.ts';

const BOX = [60, 40, 120, 80];
const result = (image_id, more) => ({ image_id, category_id: 3, bbox: BOX, score: 0.25, ...more });
const folder = folderWith({
  'day1.csv': `image,class,x,y,width,height\nday1/0001.png,car,${BOX}`,
  'mot.txt': `1,7,${BOX},0.25,-1,-1,-1\r\n3,7,${BOX},0.75,-1,-1,-1\r\n3,2,900,9,9,9,1,-1,-1,-1\r\n`,
  'long.txt': `4,7,${BOX},0.25,-1,-1,-1\n`,
  'predict/labels/clip_1.txt': '2 0.5 0.5 0.5 0.5 0.25 7\n0 0.2 0.2 0.1 0.1 0.9 8\n',
  'predict/labels/clip_3.txt': '2 0.5 0.5 0.5 0.5 0.75 7\n',
  'predict/labels/street2.txt': '2 0.5 0.5 0.5 0.5 0.25\n',
  'frames.json': JSON.stringify([
    result(1, { track_id: 7 }),
    result(1, { category_id: 1 }),
    result(3, { track_id: 7, score: 0.75 }),
  ]),
  'by-id.json': JSON.stringify([result(2, { category_id: 1 })]),
  'by-stem.json': JSON.stringify([result('street2')]),
  // What a level camera 1.5 m up sees at a focal length of 200, on a map whose north is to the camera's right.
  'points.csv': 'x,y,east,north\n20,140,95,197.5\n220,140,95,202.5\n70,110,90,197.5\n170,110,90,202.5',
  'side-on.json': JSON.stringify([result('street2', { bbox: [63, 80, 114, 40] })]),
  'line.csv': '0,100,0,0\n10,100,1,0\n20,100,2,0\n30,100,3,0',
  'yolo.onnx': networkFinding([
    [2, 32, 31.5, 32, 21.5, 0.75],
    [1, 10, 30, 8, 8, 0.25],
  ]),
  'unnamed.onnx': networkFinding([[1, 32, 31.5, 32, 21.5, 0.75]], { classes: 2 }),
});
await writeStreets(folder, [40, 90]);
const detect = (line) => viewsphere(folder, 'detect', ...line.split(' '));
const summary = ({ lines }) =>
  lines().map(({ detections }) => detections.map(({ id, score, box }) => ({ id, score, box })));

test('a photo does not get the boxes of another of its name', () => {
  for (const day of [1, 2]) cpSync(join(folder, `photos/street${day}.png`), join(folder, `day${day}/0001.png`));
  const run = detect('car day2 --boxes day1.csv');
  expect([summary(run), run.stderr]).toEqual([[[]], expect.stringMatching(/no entry for 1 input/)]);
});

test.each(['labels.json --boxes by-id.json', 'photos --boxes by-stem.json', 'photos --boxes predict'])(
  "%s keeps another detector's boxes and scores",
  (line) => expect(summary(detect(`car ${line}`))).toEqual([[], [{ score: 0.25, box: BOX }]]),
);

test("--detector gives the network's boxes and scores, with the poses of those boxes", () => {
  const [{ detections }] = detect('car,bicycle photos/street2.png --detector yolo.onnx --threshold 0.2').lines();
  expect(detections.map((each) => [each.class, each.score])).toEqual([
    ['car', 0.75],
    ['bicycle', 0.25],
  ]);
  const [, { detections: given }] = detect('car photos --boxes by-stem.json').lines();
  expect(detections[0]).toEqual({ ...given[0], score: 0.75 });
  expect(detect('car photos --detector unnamed.onnx')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^viewsphere: unnamed\.onnx: .*numbers 0 to 1; choose with --class\n$/),
  });
  expect(summary(detect('car photos --detector unnamed.onnx --class 1 --threads 2'))).toEqual(
    Array(2).fill([{ score: 0.75, box: BOX }]),
  );
});

test("the camera's height and points on the ground put a car at the same place, and bad points stop the run", () => {
  const groundBy = (line) => detect(`car photos --boxes side-on.json ${line}`).lines()[1].detections[0].ground;
  const { position, heading } = groundBy('--focal 200 --camera-height 1.5 --draw above');
  const onMap = groundBy('--ground points.csv --focal 200');
  // The box is that of a car side on, whose near side is 7.5 m ahead.
  expect(position).toEqual([expect.closeTo(0, -0.3), expect.closeTo(8.4, -0.4)]);
  expect(onMap.position).toEqual([expect.closeTo(100 - position[1], -0.3), expect.closeTo(200 + position[0], -0.3)]);
  expect(Math.abs(turnDegrees(onMap.heading, heading - 90))).toBeLessThan(5);
  expect(detect('car photos --ground line.csv')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^viewsphere: line\.csv: .*do not fix a plane.*\n$/),
  });
});

needing('ffmpeg', describe)('on video', () => {
  beforeAll(() => writeClip(join(folder, 'clip.mkv'), 3));
  const expected = [[{ id: 7, score: 0.25, box: BOX }], [], [{ id: 7, score: 0.75, box: BOX }]];

  test.each(['mot.txt', 'predict/labels', 'frames.json'])('the ids and scores of %s are kept', (boxes) => {
    expect(summary(detect(`car clip.mkv --boxes ${boxes}`))).toEqual(expected);
  });

  test('our own MOT and COCO output read back the same', () => {
    const { stdout } = detect('car clip.mkv --boxes mot.txt --format mot');
    expect(stdout).toBe(`1,7,${BOX},0.250000000,-1,-1,-1\n3,7,${BOX},0.750000000,-1,-1,-1\n`);
    detect('car clip.mkv --boxes mot.txt --format coco -o ours.json');
    expect(summary(detect('car clip.mkv --boxes ours.json'))).toEqual(expected);
  });

  test('boxes of another video, or of photos, are a fault', () => {
    expect(detect('car clip.mkv --boxes long.txt')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/past the end/),
    });
    expect(detect('car clip.mkv --boxes labels.json').stderr).toMatch(/names images, and no frames/);
  });

  test('raw H.264 is a video, and takes its times from --fps', () => {
    execFileSync('ffmpeg', ['-v', 'error', '-i', 'clip.mkv', '-c', 'copy', 'clip.h264'], { cwd: folder });
    expect(
      detect('car clip.h264 --boxes mot.txt --fps 4')
        .lines()
        .map(({ time }) => time),
    ).toEqual([0, 0.25, 0.5]);
  });

  test("a stream's lines come while it is still open, and Ctrl-C leaves a whole drawing", async () => {
    const child = startViewsphere(folder, 'detect', 'car', '-', '--boxes', 'mot.txt', '--draw', 'live.mp4');
    const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
    child.stdin.write('YUV4MPEG2 W240 H160 F10:1 Ip A1:1 C420jpeg\n');
    const send = () => child.stdin.write(Buffer.concat([Buffer.from('FRAME\n'), Buffer.alloc(240 * 160 * 1.5, 128)]));
    // ffmpeg reads a little ahead.
    send();
    for (let frame = 0; frame < 3; frame++) {
      send();
      expect(JSON.parse((await lines.next()).value)).toMatchObject({
        frame,
        time: frame / 10,
        detections: expected[frame],
      });
    }
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
    expect(viewsphere(folder, 'inspect', 'live.mp4', '--json').lines()[0].frames).toBeGreaterThanOrEqual(3);
  });
});
