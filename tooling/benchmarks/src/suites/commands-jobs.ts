// Every command from start to end, on a small and a large rendered job. `class` and `tracking` run peers beside them.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '@viewsphere/config/prerequisites';
import type { Image } from '@viewsphere/core';
import { chunk, plural } from '@viewsphere/core/internal';
import { CocoBuilder, createVideoWriter, cropImage, writeImage } from '@viewsphere/io';
import {
  createPartScene,
  createTarget,
  partMesh,
  renderClipFrame,
  renderShelves,
  renderStreet,
  renderTargetView,
} from '@viewsphere/scenes';
import type { Bench } from '../bench.ts';
import { BIN, costOfNode } from '../command.ts';
import { printTable } from '../table.ts';

const SMALL = { streets: 24, views: 1, frames: 10, artworkPixels: 480 };
const LARGE = { streets: 400, views: 12, frames: 240, artworkPixels: 3000 };
const GOLDEN_ANGLE_DEGREES = 137.5;
/** The network's time follows this number and not the photos', so it is held small. */
const NETWORK_CROPS = 6000;
const ALL_CLASSES = 'car,bicycle,motorbike,bus,aeroplane,chair';

async function writeStreets(folder: string, count: number): Promise<void> {
  const coco = new CocoBuilder();
  for (let i = 0; i < count; i++) {
    const { image, labels } = renderStreet(5000 + i, {
      cars: Number(i % 4 > 0),
      azimuthsDegrees: [(i * GOLDEN_ANGLE_DEGREES) % 360],
    });
    await writeImage(join(folder, `${i}.jpg`), image);
    const entry = coco.image(`${i}.jpg`, image);
    for (const label of labels) coco.addBox(entry, { ...label, attributes: { azimuth: label.azimuthDegrees } });
  }
  writeFileSync(join(folder, 'streets.json'), JSON.stringify(coco.document));
}

async function writeClip(path: string, frames: number, render: (seconds: number) => Image): Promise<void> {
  if (!findProgram('ffmpeg')) return console.log('Skipped video: ffmpeg is not installed.\n');
  const writer = createVideoWriter(path);
  for (let i = 0; i < frames; i++) await writer.write(render(i / 30));
  await writer.close();
}

async function writeTarget(folder: string, { views, frames }: typeof SMALL): Promise<void> {
  const can = createTarget('can', 12);
  const coco = new CocoBuilder();
  for (let i = 0; i < views; i++) {
    const { image, box } = renderTargetView(can, { azimuthDegrees: 30 * i });
    await writeImage(join(folder, `view-${i}.jpg`), image);
    coco.addBox(coco.image(`view-${i}.jpg`, image), { className: 'can', box });
  }
  writeFileSync(join(folder, 'views.json'), JSON.stringify(coco.document));
  await writeClip(join(folder, 'clip.mp4'), frames, (seconds) => renderClipFrame(can, seconds).image);
}

async function writeDesigns(folder: string, { frames, artworkPixels }: typeof SMALL): Promise<void> {
  const { image, box } = renderTargetView(createTarget('poster', 12));
  const size = { width: 0.75 * artworkPixels, height: artworkPixels };
  await writeImage(join(folder, 'label.png'), await cropImage(image, box, size));
  const mesh = partMesh('bracket');
  const vertices = chunk([...mesh.positions], 3).map((vertex) => `v ${vertex.join(' ')}`);
  const faces = chunk([...mesh.triangles], 3).map((face) => `f ${face.map((corner) => corner + 1).join(' ')}`);
  writeFileSync(join(folder, 'part.obj'), [...vertices, ...faces].join('\n'));
  const [scene, shelves] = [createPartScene(mesh, { seed: 12 }), renderShelves({ width: 640, height: 480 })];
  const camera = { focalPixels: 600, centre: [320, 240] } as const;
  const render = (seconds: number) => scene.render(shelves, { ...camera, pose: scene.poseAt(seconds, 600, 90) }).image;
  await writeClip(join(folder, 'part.mp4'), frames, render);
}

/** Each command line, with what it is given. */
function jobsOf(
  { streets, views, frames, artworkPixels }: typeof SMALL,
  isLarge: boolean,
): [line: string, input: string][] {
  const photos = `${streets} photos`;
  const video = `${frames} frames`;
  const artwork = `${0.75 * artworkPixels}×${artworkPixels}`;
  const onVideo = ['track can.vsm clip.mp4', 'track part.vsm part.mp4', 'detect car clip.mp4'];
  return [
    [`train streets.json --class car --network-crops ${NETWORK_CROPS} -o car.vsm`, photos],
    ['evaluate car.vsm streets.json', photos],
    isLarge ? ['detect car streets.json', photos] : ['detect car 1.jpg', '1 photo'],
    isLarge ? [`detect ${ALL_CLASSES} streets.json`, photos] : [`detect ${ALL_CLASSES} 1.jpg`, '1 photo'],
    ['detect car streets.json --boxes streets.json', photos],
    ['detect car streets.json --draw drawn', photos],
    ['learn views.json -o can.vsm', plural(views, 'view')],
    ['learn label.png -o label.vsm', artwork],
    ['learn label.png --wrap 180 -o tin.vsm', artwork],
    ['learn part.obj -o part.vsm', 'a bracket'],
    ['track can.vsm views.json', plural(views, 'photo')],
    isLarge ? ['view car.vsm can.vsm --export site', '2 models'] : ['view --export site', 'no model'],
    ...(findProgram('ffmpeg') ? onVideo : []).map((line): [string, string] => [line, video]),
    ...(isLarge ? [] : [['demo', 'its own scenes'] satisfies [string, string]]),
  ];
}

export async function run({ scratch }: Bench): Promise<void> {
  const rows = [];
  for (const size of [SMALL, LARGE]) {
    const folder = join(scratch, String(size.streets));
    mkdirSync(folder);
    await writeStreets(folder, size.streets);
    await writeTarget(folder, size);
    await writeDesigns(folder, size);
    for (const [line, input] of jobsOf(size, size === LARGE)) {
      const { wallMilliseconds, cpuMilliseconds, peakMegabytes } = costOfNode([BIN, ...line.split(' ')], folder);
      rows.push({
        Command: `\`${line}\``,
        Input: input,
        'Wall, s': wallMilliseconds / 1000,
        'CPU, s': cpuMilliseconds / 1000,
        'Peak memory, MB': peakMegabytes,
      });
    }
  }
  printTable(rows.sort((a, b) => a.Command.localeCompare(b.Command, 'en')));
}
