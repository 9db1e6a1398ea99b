// How soon the command answers, and what reading a large file costs.

import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { median } from '@viewsphere/core/internal';
import type { Bench } from '../bench.ts';
import { BIN, type Cost, costOfNode } from '../command.ts';
import { SAMPLE_FILES } from '../sample-files.ts';
import { printTable } from '../table.ts';

const ROUNDS = 15;
/** The share of `usual` that makes a small file. */
const SMALL = 0.01;

async function startUp({ scratch }: Bench): Promise<void> {
  for (const { name, usual, write } of SAMPLE_FILES) await write(join(scratch, name), usual * SMALL);
  const lines = ['--help', 'train --help', 'inspect car', ...SAMPLE_FILES.map(({ name }) => `inspect ${name}`)];
  const commands = [['-e', '0'], ...lines.map((line) => [BIN, ...line.split(' ')])];
  // In turns, so that a busy moment costs every command alike.
  const rounds = Array.from({ length: ROUNDS }, () => commands.map((args) => costOfNode(args, scratch)));
  const overBare = (command: number, measure: keyof Cost): number =>
    Math.round(median(rounds.map((costs) => costs[command][measure] - costs[0][measure])));
  printTable(
    lines.map((line, i) => ({
      Command: `\`${line}\``,
      'Wall time over bare node, ms': overBare(i + 1, 'wallMilliseconds'),
      'CPU time over bare node, ms': overBare(i + 1, 'cpuMilliseconds'),
    })),
  );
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

export async function run(bench: Bench): Promise<void> {
  await startUp(bench);
  await largeFiles(bench);
}
