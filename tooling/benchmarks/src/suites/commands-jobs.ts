// Every command from start to end, on a small and a large rendered job. `class` and `tracking` run peers beside them.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '@viewsphere/config/prerequisites';
import { plural } from '@viewsphere/core/internal';
import { CocoBuilder, createVideoWriter, writeImage } from '@viewsphere/io';
import { createTarget, renderClipFrame, renderStreet, renderTargetView } from '@viewsphere/scenes';
import type { Bench } from '../bench.ts';
import { BIN, costOfNode } from '../command.ts';
import { printTable } from '../table.ts';

const SMALL = { streets: 24, views: 1, frames: 10 };
const LARGE = { streets: 400, views: 12, frames: 240 };
const GOLDEN_ANGLE_DEGREES = 137.5;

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

async function writeTarget(folder: string, { views, frames }: typeof SMALL): Promise<void> {
  const can = createTarget('can', 12);
  const coco = new CocoBuilder();
  for (let i = 0; i < views; i++) {
    const { image, box } = renderTargetView(can, { azimuthDegrees: 30 * i });
    await writeImage(join(folder, `view-${i}.jpg`), image);
    coco.addBox(coco.image(`view-${i}.jpg`, image), { className: 'can', box });
  }
  writeFileSync(join(folder, 'views.json'), JSON.stringify(coco.document));
  if (!findProgram('ffmpeg')) return console.log('Skipped video: ffmpeg is not installed.\n');
  const writer = createVideoWriter(join(folder, 'clip.mp4'));
  for (let i = 0; i < frames; i++) await writer.write(renderClipFrame(can, i / 30).image);
  await writer.close();
}

/** Each command line, with what it is given. */
function jobsOf({ streets, views, frames }: typeof SMALL, isLarge: boolean): [line: string, input: string][] {
  const photos = `${streets} photos`;
  const video = `${frames} frames`;
  return [
    ['train streets.json --class car -o car.vsm', photos],
    ['evaluate car.vsm streets.json', photos],
    isLarge ? ['detect car streets.json', photos] : ['detect car 1.jpg', '1 photo'],
    ['detect car streets.json --boxes streets.json', photos],
    ['detect car streets.json --draw drawn', photos],
    ['learn views.json -o can.vsm', plural(views, 'view')],
    ['track can.vsm views.json', plural(views, 'photo')],
    isLarge ? ['view car.vsm can.vsm --export site', '2 models'] : ['view --export site', 'no model'],
    ...(findProgram('ffmpeg') ? ['track can.vsm clip.mp4', 'detect car clip.mp4'] : []).map(
      (line): [string, string] => [line, video],
    ),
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
