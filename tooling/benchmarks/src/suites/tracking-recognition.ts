// Which of a hundred objects a photo shows, over several seeds.

import { join } from 'node:path';
import type { Bench } from '../bench.ts';
import type { Judged } from '../instance/figures.ts';
import { learnSet, openSet, trackPhotos } from '../instance/sets.ts';
import { summarise } from '../instance/summary.ts';
import { printTable } from '../table.ts';

export async function run(bench: Bench): Promise<void> {
  const folder = bench.data('instance');
  if (!folder) return;
  const rows = [];
  for (const name of ['ukbench', 'ukbench-more']) {
    const set = openSet(join(folder, name));
    const runs: Judged[][] = [];
    for (let seed = 0; seed < bench.sources.seeds; seed++)
      runs.push(await trackPhotos(set, await learnSet(set, seed, bench.sources.cache)));
    rows.push(summarise(runs, name));
  }
  printTable(rows);
}
