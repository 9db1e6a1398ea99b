// Memory on large video. At five frames a second every frame is searched, which is the worst case.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { findProgram } from '@viewsphere/config/prerequisites';
import { writeImage } from '@viewsphere/io';
import { renderStreet } from '@viewsphere/scenes';
import type { Bench } from '../bench.ts';
import { BIN, costOfNode } from '../command.ts';
import { printTable } from '../table.ts';

const FRAMES = 16;

export async function run({ scratch }: Bench): Promise<void> {
  if (!findProgram('ffmpeg')) return console.log('Skipped: ffmpeg is not installed.\n');
  await writeImage(join(scratch, 'street.png'), renderStreet(1, { width: 640, height: 360, cars: 2 }).image);
  const encoding = `-vf scale=3840:2160,format=yuv420p,loop=-1:1 -frames ${FRAMES} -preset ultrafast`;
  execFileSync('ffmpeg', `-v error -framerate 5 -i street.png ${encoding} 4k.mp4`.split(' '), { cwd: scratch });
  const line = 'detect car 4k.mp4 --threads 16';
  const { peakMegabytes } = costOfNode([BIN, ...line.split(' ')], scratch);
  printTable([{ Command: `\`${line}\``, Input: `${FRAMES} frames of 3840×2160`, 'Peak memory, MB': peakMegabytes }]);
}
