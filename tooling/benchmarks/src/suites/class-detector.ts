// Our viewpoints on the boxes of a user's own detector.
import { evaluateDetections } from '@viewsphere/detection';
import type { Bench } from '../bench.ts';
import { KITTI, PASCAL, runTrial } from '../class/trials.ts';
import { printTable } from '../table.ts';

export async function run(bench: Bench): Promise<void> {
  const network = bench.data('networks/yolox_nano.onnx');
  if (!network) return;
  const rows = [];
  for (const trial of [PASCAL, KITTI]) {
    const results = await runTrial(bench, trial, { flags: ['--detector', network] });
    if (!results) continue;
    const [clear, tall] = (['clear', 'tall'] as const).map((group) => evaluateDetections(results, { group }));
    rows.push({
      "With YOLOX-Nano's boxes": trial.title,
      AP: clear.ap,
      AVP: clear.avp,
      'Tall AP': tall.ap,
      'Tall AVP': tall.avp,
    });
  }
  printTable(rows);
}
