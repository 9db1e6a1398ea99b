import { readFileSync } from 'node:fs';
import { evaluateDetections, loadModel, saveModel } from '@viewsphere/detection';
import { STAGES, withoutStages } from '@viewsphere/detection/internal';
import type { Bench } from '../bench.ts';
import { BICYCLES, findModel, KITTI, PASCAL, runTrial, type Trial } from '../class/trials.ts';
import { printTable } from '../table.ts';

type Variant = (trial: Trial) => Parameters<typeof runTrial>[2];

export async function run(bench: Bench): Promise<void> {
  const trials = [PASCAL, KITTI, BICYCLES].filter(({ set }) => bench.data(set));
  if (trials.length === 0) return;
  const shipped = ({ model }: Trial) => loadModel(readFileSync(findModel(bench, model) as string));
  const variants: [string, Variant][] = [
    ['nothing', () => ({})],
    ['geometry', () => ({ flags: ['--no-geometry'] })],
    ...STAGES.filter((stage) => stage !== 'geometry').map((stage): [string, Variant] => [
      stage,
      (trial) => ({ model: bench.share('ablated.vsm', saveModel(withoutStages(shipped(trial), stage))) }),
    ]),
  ];
  const rows = [];
  for (const [name, variant] of variants) {
    const row: Record<string, string> = { 'Clear AP / AVP, without': name };
    for (const trial of trials) {
      const { ap, avp } = evaluateDetections((await runTrial(bench, trial, variant(trial))) ?? []);
      row[trial.title] = `${ap.toFixed(1)} / ${avp.toFixed(1)}`;
    }
    rows.push(row);
  }
  printTable(rows);
}
