// How often each mesh is reported in the videos of the others, where it is not.

import { join } from 'node:path';
import { createTracker, learnMesh } from '@viewsphere/tracking';
import type { Bench } from '../bench.ts';
import { framesOf, readSetMesh, readTruth, SCANS } from '../meshes/pose-sets.ts';
import { printTable } from '../table.ts';

export async function run(bench: Bench): Promise<void> {
  const sets = bench.data('pose');
  if (!sets) return;
  const names = [...SCANS, 'dragon'];
  const models = await Promise.all(names.map(async (name) => learnMesh(name, await readSetMesh(sets, name))));
  const rows = [];
  for (const shown of names) {
    const folder = join(sets, SCANS.includes(shown) ? `tumbling-${shown}` : shown);
    const truth = readTruth(folder);
    const trackers = models.map((model, i) => (names[i] === shown ? undefined : createTracker(model, truth.camera)));
    const counts = names.map(() => 0);
    for await (const [frame] of framesOf(folder, truth)) {
      for (const [i, tracker] of trackers.entries()) {
        if (tracker?.track(frame, { timeSeconds: frame.timeSeconds }).length) counts[i]++;
      }
    }
    const shares = names.map((name, i) => [`${name}, %`, trackers[i] && (100 * counts[i]) / truth.frames.length]);
    rows.push({ 'Video of': shown, ...Object.fromEntries(shares) });
  }
  printTable(rows);
}
