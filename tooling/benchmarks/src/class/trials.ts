// Runs the command on a labelled set, and pairs its output with the truth.
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Detection, EvaluatedPhoto } from '@viewsphere/detection';
import { readAnnotations, selectClass } from '@viewsphere/io';
import type { Bench } from '../bench.ts';
import { BIN, costOfNode } from '../command.ts';
import { printTable } from '../table.ts';
import { isShipped, type ModelName, RECIPES, train } from './recipes.ts';

export interface Trial {
  readonly title: string;
  readonly model: ModelName;
  readonly set: string;
}

export const PASCAL: Trial = { title: 'PASCAL cars', model: 'car', set: 'class/pascal/car-test.json' };
export const KITTI: Trial = { title: 'KITTI', model: 'car', set: 'class/kitti/test.json' };
export const BICYCLES: Trial = { title: 'PASCAL bicycles', model: 'bicycle', set: 'class/pascal/bicycle-test.json' };
export const NO_MESH: Trial = {
  ...BICYCLES,
  title: 'PASCAL bicycles, trained alone without a mesh',
  model: 'own-bicycle',
};
export const TOYS: Trial = { title: 'Toy horses', model: 'toys', set: 'class/toys/test.json' };
export const EPFL: Trial = { title: 'EPFL', model: 'epfl', set: 'class/epfl/test.json' };

export type Results = EvaluatedPhoto<Detection>[];

/** A shipped model, or else one from the cache, which is trained if it is not there. */
export function findModel(bench: Bench, name: ModelName): string | undefined {
  if (isShipped(name)) return fileURLToPath(import.meta.resolve(`@viewsphere/models/${name}.vsm`));
  const { cache = bench.scratch, data } = bench.sources;
  const path = join(cache, `${name}.vsm`);
  if (existsSync(path)) return path;
  if (!data || !RECIPES[name].sets.every((set) => bench.data(set))) return undefined;
  mkdirSync(cache, { recursive: true });
  const cost = train(RECIPES[name], data, path, join(cache, `${name}.html`));
  printTable([
    {
      Trained: name,
      Seconds: cost.wallMilliseconds / 1000,
      'CPU seconds': cost.cpuMilliseconds / 1000,
      MB: cost.peakMegabytes,
    },
  ]);
  return path;
}

/** Each image's detections. */
export function detectAll(bench: Bench, model: string, input: string, ...flags: string[]): Map<string, Detection[]> {
  const output = join(bench.scratch, 'results.jsonl');
  costOfNode([BIN, 'detect', model, input, '-o', output, ...flags], bench.scratch);
  const lines = readFileSync(output, 'utf8').trim().split('\n');
  return new Map(lines.map((line) => JSON.parse(line)).map(({ image, detections }) => [image, detections]));
}

/** Every candidate, whatever its score. Undefined if the data is missing. */
export async function runTrial(
  bench: Bench,
  trial: Trial,
  { flags = [], model }: { flags?: string[]; model?: string } = {},
): Promise<Results | undefined> {
  const set = bench.data(trial.set);
  const modelPath = set && (model ?? findModel(bench, trial.model));
  if (!set || !modelPath) return undefined;
  const found = detectAll(bench, modelPath, set, '--threshold', '0', ...flags);
  return selectClass(
    await readAnnotations(set),
    isShipped(trial.model) ? trial.model : RECIPES[trial.model].className,
  ).map(({ source, labels }) => {
    const detections = found.get(source);
    if (!detections) throw new Error(`detect wrote no line for ${source}`);
    return { labels, detections };
  });
}
