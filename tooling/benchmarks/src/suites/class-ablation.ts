import { readFileSync } from 'node:fs';
import type { Image } from '@viewsphere/core';
import { type ClassModel, evaluateDetections, loadModel, type ScoredBox } from '@viewsphere/detection';
import { createPaperDetector, createStagedDetector, STAGES, withoutStages } from '@viewsphere/detection/internal';
import { readAnnotations, readImage, selectClass } from '@viewsphere/io';
import type { Bench } from '../bench.ts';
import { BICYCLES, findModel, KITTI, PASCAL } from '../class/trials.ts';
import { printTable } from '../table.ts';

type Variant = (model: ClassModel) => (image: Image) => readonly ScoredBox[];

const staged = (model: ClassModel, options?: { geometry?: boolean; readsAgain?: boolean }) =>
  createStagedDetector(model, { threshold: 0, ...options }).detect;

const VARIANTS: [string, Variant][] = [
  ['nothing', (model) => staged(model)],
  ['the reads that geometry triggers', (model) => staged(model, { readsAgain: false })],
  ['geometry, and those reads', (model) => staged(model, { geometry: false })],
  ...STAGES.filter((stage) => stage !== 'geometry').map((stage): [string, Variant] => [
    stage,
    (model) => staged(withoutStages(model, stage)),
  ]),
  ["all but the paper's stages", createPaperDetector],
];

export async function run(bench: Bench): Promise<void> {
  const rows = VARIANTS.map(([name]): Record<string, string> => ({ 'Clear AP / AVP, without': name }));
  for (const trial of [PASCAL, KITTI, BICYCLES]) {
    const set = bench.data(trial.set);
    if (!set) continue;
    const model = loadModel(readFileSync(findModel(bench, trial.model) as string));
    const photos = [];
    for (const { source, labels } of selectClass(await readAnnotations(set), model.className))
      photos.push({ labels, image: await readImage(source) });
    for (const [i, [, variant]] of VARIANTS.entries()) {
      const detect = variant(model);
      const { ap, avp } = evaluateDetections(
        photos.map(({ labels, image }) => ({ labels, detections: detect(image) })),
      );
      rows[i][trial.title] = `${ap.toFixed(1)} / ${avp.toFixed(1)}`;
    }
  }
  if (Object.keys(rows[0]).length > 1) printTable(rows);
}
