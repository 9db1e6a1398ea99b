import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CocoBuilder, createVideoWriter, writeImage } from '@viewsphere/io';
import { renderStreet } from '@viewsphere/scenes';

export const BIN = fileURLToPath(new URL('../bin/viewsphere.js', import.meta.url));

/** Whether these lines appear depends on how busy the machine is. */
const PROGRESS = /^(.*: \d+%, about .* left|frame \d+)\n/gm;

/** Runs the built command in a folder. `lines` parses its output as JSON Lines. */
export function viewsphere(cwd: string, ...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], { cwd, encoding: 'utf8' });
  return { status, stdout, stderr: stderr.replace(PROGRESS, ''), lines: () => parseLines(stdout) };
}

export const startViewsphere = (cwd: string, ...args: string[]): ChildProcessWithoutNullStreams =>
  spawn(process.execPath, [BIN, ...args], { cwd });

export const parseLines = (text: string) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Renders a street with one car for each azimuth, or none for `undefined`, into photos/, with labels.json beside. */
export async function writeStreets(folder: string, azimuths: readonly (number | undefined)[], className = 'car') {
  const coco = new CocoBuilder();
  for (const [i, azimuth] of azimuths.entries()) {
    const cars = azimuth === undefined ? 0 : 1;
    const { image, labels } = renderStreet(i, { width: 240, height: 160, cars, azimuthsDegrees: [azimuth] });
    await writeImage(join(folder, 'photos', `street${i + 1}.png`), image);
    const entry = coco.image(`photos/street${i + 1}.png`, image);
    for (const { box } of labels) coco.addBox(entry, { className, box, attributes: { azimuth } });
  }
  writeFileSync(join(folder, 'labels.json'), JSON.stringify(coco.document));
  return coco.document;
}

/** Writes a video of one rendered car that stands still, at ten frames a second, and gives the car's box. */
export async function writeClip(path: string, frames: number, azimuth = 90) {
  const { image, labels } = renderStreet(1, { width: 240, height: 160, cars: 1, azimuthsDegrees: [azimuth] });
  const writer = createVideoWriter(path, { framesPerSecond: 10 });
  for (let i = 0; i < frames; i++) await writer.write(image);
  await writer.close();
  return labels[0].box.map(Math.round);
}
