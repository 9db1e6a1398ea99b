// How soon the command answers, what a second thread gains, and what reading a large file costs.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { median } from '@viewsphere/core';
import { writeImage } from '@viewsphere/io';
import { renderStreet } from '@viewsphere/scenes';
import type { Bench } from '../bench.ts';
import { BIN, costOfNode } from '../command.ts';
import { SAMPLE_FILES, writeJpeg } from '../sample-files.ts';
import { printTable } from '../table.ts';

const ROUNDS = 9;
/** The share of `usual` that makes a small file. */
const SMALL = 0.01;

/** Wall time from starting node to the first thing that it prints. */
async function timeToOutput(args: readonly string[], cwd: string): Promise<number> {
  const start = performance.now();
  const child = spawn(process.execPath, args, { cwd, stdio: ['ignore', 'pipe', 'ignore'] });
  const closed = once(child, 'close');
  await Promise.race([
    once(child.stdout, 'data'),
    closed.then(() => Promise.reject(new Error(`${args.join(' ')} printed nothing`))),
  ]);
  const milliseconds = performance.now() - start;
  child.kill();
  await closed;
  return milliseconds;
}

async function startUp({ scratch }: Bench): Promise<void> {
  for (const { name, usual, write } of SAMPLE_FILES) await write(join(scratch, name), usual * SMALL);
  for (let seed = 0; seed < 8; seed++) {
    await writeImage(join(scratch, 'photos', `${seed}.jpg`), renderStreet(seed, { width: 500, height: 375 }).image);
  }
  await writeJpeg(join(scratch, '12-megapixels.jpg'), 12);
  const lines = [
    '--help',
    'train --help',
    ...['car', ...SAMPLE_FILES.map(({ name }) => name)].map((name) => `inspect ${name}`),
    'detect car photos --threads 1',
    'detect car photos',
    'detect car 12-megapixels.jpg',
  ];
  const commands = [['-p', '0'], ...lines.map((line) => [BIN, ...line.split(' ')])];
  // In turns, so that a busy moment costs every command alike.
  const times = commands.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, args] of commands.entries()) times[i].push(await timeToOutput(args, scratch));
  }
  const [bare, ...ours] = times.map(median);
  printTable([
    { Command: 'bare node', 'First output, ms': bare, 'Over bare node, ms': undefined },
    ...lines.map((line, i) => ({
      Command: `\`${line}\``,
      'First output, ms': ours[i],
      'Over bare node, ms': ours[i] - bare,
    })),
  ]);
}

async function largeFiles({ scratch }: Bench): Promise<void> {
  const folder = join(scratch, 'large');
  const rows = [];
  for (const { format, name, unit, usual, write } of SAMPLE_FILES) {
    for (const size of [usual, 10 * usual]) {
      mkdirSync(folder);
      await write(join(folder, name), size);
      const { cpuMilliseconds, peakMegabytes } = costOfNode([BIN, 'inspect', name], folder);
      rows.push({
        '`inspect` on': `${format}, ${size.toLocaleString('en')} ${unit}`,
        'CPU, s': cpuMilliseconds / 1000,
        'Peak memory, MB': peakMegabytes,
      });
      rmSync(folder, { recursive: true });
    }
  }
  printTable(rows);
}

function threads(bench: Bench): void {
  const photos = bench.data('class/pascal/car-test.json');
  if (!photos) return;
  const [one, two] = ['1', '2'].map(
    (count) => costOfNode([BIN, 'detect', 'car', photos, '--threads', count], bench.scratch).wallMilliseconds / 1000,
  );
  printTable([
    { '`detect car` on': 'PASCAL car-test', 'One thread, s': one, 'Two threads, s': two, 'Times as fast': one / two },
  ]);
}

export async function run(bench: Bench): Promise<void> {
  await startUp(bench);
  threads(bench);
  await largeFiles(bench);
}
