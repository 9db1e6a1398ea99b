import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { realData } from '@viewsphere/config/prerequisites';
import { networkFinding, tinyNetwork } from '@viewsphere/config/tiny-network';
import { boxOverlap } from '@viewsphere/core';
import * as runtime from 'onnxruntime-web';
import { readAnnotations } from '../annotations/read-annotations.ts';
import { COCO_CLASSES, findClass } from '../class-names.ts';
import { readImage } from '../images/read-image.ts';
import { letterbox } from './letterbox.ts';
import { createNetworkDetector } from './network-detector.ts';

runtime.env.wasm.numThreads = 1;
const open = (bytes) => createNetworkDetector(runtime, bytes);
/** Twice as wide as the input of 64×64 is, and as high, so it fills half of that. */
const photo = {
  width: 128,
  height: 64,
  data: Uint8Array.from({ length: 128 * 64 * 3 }, (_, i) => [204, 0, 153][i % 3]),
};
const row = (index, length, values) =>
  new Map(Object.entries(values).map(([at, value]) => [index * length + +at, value]));
const pixel = (x, y) => 64 * y + x;

test('every layout gives the box in the photo, from the colours and the padding that its family is trained on', async () => {
  const names = `{0: 'person', 1: "driver's cab", 2: 'Car'}`;
  const [red, blue] = [0.8, 0.6];
  // Each has a box of 16×8 about (24, 20) in the unpadded picture, and a score that is the first plane's value.
  const centred = { from: pixel(0, 47), gain: 1 };
  const inCorner = { from: pixel(0, 0), gain: 1 / 255 };
  const cell = 64 + 1 * 4 + 1;
  const families = [
    [red, networkFinding([[2, 24, 36, 16, 8, 0]], { echo: { ...centred, to: 6 * 84 } })],
    [
      red,
      networkFinding([[2, 24, 36, 16, 8, 0]], {
        classes: 3,
        input: ['batch', 3, 'height', 'width'],
        metadata: { names, imgsz: '[64, 64]' },
        echo: { ...centred, to: 6 * 84 },
      }),
    ],
    [
      red,
      tinyNetwork({
        shape: [1, 252, 85],
        values: row(9, 85, { 0: 24, 1: 36, 2: 16, 3: 8, 7: 1 }),
        echo: { ...centred, to: 9 * 85 + 4 },
      }),
    ],
    [
      red,
      tinyNetwork({
        shape: [1, 300, 6],
        metadata: { names },
        values: row(0, 6, { 0: 16, 1: 32, 2: 32, 3: 40, 5: 2 }),
        echo: { ...centred, to: 4 },
      }),
    ],
    [
      blue,
      tinyNetwork({
        shape: [1, 84, 85],
        values: row(cell, 85, { 0: 0.5, 1: 0.25, 3: Math.log(0.5), 7: 1 }),
        echo: { ...inCorner, to: cell * 85 + 4 },
      }),
    ],
    [
      blue,
      tinyNetwork({
        shape: [1, 84, 85],
        values: new Map([...row(cell, 85, { 0: 24, 1: 20, 2: 16, 3: 8, 7: 1 }), [63 * 85, 60]]),
        echo: { ...inCorner, to: cell * 85 + 4 },
      }),
    ],
  ];
  for (const [score, bytes] of families) {
    expect(await (await open(bytes)).detect(photo, { classes: ['car'] })).toEqual([
      { class: 'car', score, box: [32, 32, 32, 16] },
    ]);
  }
});

test('repeats go, other classes stay, boxes are clipped, and the threshold only filters', async () => {
  const network = await open(
    networkFinding([
      [3, 21, 30, 20, 10, 0.7],
      [3, 20, 30, 20, 10, 0.9],
      [4, 20, 30, 20, 10, 0.3],
      [3, 60, 46, 20, 10, 0.6],
      [0, 30, 30, 9, 9, 1],
    ]),
  );
  const classes = ['motorbike', 'aeroplane'];
  const all = await network.detect(photo, { classes, threshold: 0 });
  expect(all).toEqual([
    { class: 'motorbike', score: 0.9, box: [20, 18, 40, 20] },
    { class: 'motorbike', score: 0.6, box: [100, 50, 28, 14] },
    { class: 'aeroplane', score: 0.3, box: [20, 18, 40, 20] },
  ]);
  expect(await network.detect(photo, { classes })).toEqual(all.slice(0, 2));
});

test.each([
  [tinyNetwork({ shape: [1, 1000] }), /shape 1×1000, which is not/],
  [tinyNetwork({ shape: [1, 100, 87] }), /shape 1×100×87/],
  [tinyNetwork({ shape: [1, 300, 6] }), /shape 1×300×6/],
  [networkFinding([], { classes: 35, metadata: { names: "['a', 'b', 'c']" } }), /shape 1×39×84/],
  [networkFinding([], { metadata: { task: 'pose' } }), /task is "pose"/],
  [networkFinding([], { input: [1, 64, 64, 3] }), /takes 1×64×64×3/],
  [networkFinding([], { classes: 2 }), /no class "car".*numbers 0 to 1/],
  [networkFinding([[2, 9, 9, 9, 9, 7.5]]), /7.5, which is no probability/],
  [new TextEncoder().encode('version https://git-lfs'), /not an ONNX file|cannot run it/],
])('a network that is not understood is refused: %#', async (bytes, message) => {
  await expect(open(bytes).then((network) => network.detect(photo, { classes: ['car'] }))).rejects.toThrow(message);
});

test("a video's planes give the colours of the same picture in RGB", () => {
  const chroma = { u: new Uint8Array(6).fill(170), v: new Uint8Array(6).fill(218) };
  const frame = { data: new Uint8Array(15).fill(78), width: 5, height: 3, chroma };
  const { planes } = letterbox(frame, { width: 1, height: 1 }, { order: 'rgb', white: 255, isCentred: true });
  expect([...planes]).toEqual([204, 0, 153].map((level) => expect.closeTo(level, -0.5)));
});

test('classes are found under their other spellings, and their own comes first', () => {
  expect(COCO_CLASSES).toHaveLength(80);
  const asked = ['Motorbike', 'aeroplane', 'buses', 'tv_monitor', 'diningtable', 'chair', 'tractor'];
  expect(asked.map((name) => findClass(COCO_CLASSES, name))).toEqual([3, 4, 5, 62, 60, 56, -1]);
  expect(findClass(['cyclist', 'bicycle'], 'bicycle')).toBe(1);
});

if (realData) {
  test('YOLOX-Nano finds the clear cars of real photos', async () => {
    const network = await open(new Uint8Array(readFileSync(join(realData, 'networks/yolox_nano.onnx'))));
    const { photos } = await readAnnotations(join(realData, 'class/epfl/test.json'));
    for (const { source, labels } of [photos[0], photos[100]]) {
      const found = await network.detect(await readImage(source), { classes: ['car'] });
      expect(Math.max(...found.map(({ box }) => boxOverlap(box, labels[0].box)))).toBeGreaterThan(0.75);
    }
  });
}
