// The tracker on real photos and video, over several seeds.

import { join } from 'node:path';
import type { InstanceModel } from '@viewsphere/tracking';
import type { Bench } from '../bench.ts';
import { figuresOf, isRight, type Judged } from '../instance/figures.ts';
import { type InstanceSet, learnSet, openSet, readFrames, trackFrames, trackPhotos } from '../instance/sets.ts';
import { summarise } from '../instance/summary.ts';
import { type Outcome, printReliability } from '../reliability.ts';
import { type Cell, printTable } from '../table.ts';

const VIDEOS = ['liquor', 'lemming', 'coke'];
const SCENES = ['bikes', 'boat', 'graf', 'leuven'].map((scene) => `oxford/${scene}`);
const TARGETS = ['two-copies', 'transparent-logo', 'close-up', 'far-away', 'plain-lettering', 'qr-codes'];

function listSets(bench: Bench): [title: string, set: InstanceSet][] {
  const open = (group: string, names: string[]): [string, InstanceSet][] => {
    const folder = bench.data(group);
    return folder ? names.map((name) => [name, openSet(join(folder, name))]) : [];
  };
  const biscuits = open('pose', ['biscuits']).flatMap(([, set]): [string, InstanceSet][] => [
    ['biscuits, two photos, no focal length', { ...set, focalPixels: undefined }],
    ['biscuits, the lid', { ...set, lesson: join(set.folder, 'lid.jpg') }],
  ]);
  const photos = ['temple', ...SCENES];
  return [
    ...open('instance', VIDEOS),
    ...biscuits,
    ...open('pose', ['dino']),
    ...open('instance', photos),
    ...open('targets', TARGETS),
  ];
}

/** A model of one small object has the least to go on, so those of the videos are tried on photos of other things. */
async function countStrangers(bench: Bench, sets: readonly [string, InstanceSet][]): Promise<void> {
  const folder = bench.data('instance/ukbench');
  if (!folder) return;
  const strangers = openSet(folder);
  const rows = [];
  for (const [title, set] of sets.filter(([name]) => VIDEOS.includes(name))) {
    const judged = await trackPhotos(strangers, await learnSet(set, 0, bench.sources.cache));
    const alarms = judged.filter(({ objects }) => objects.length > 0).length;
    rows.push({ Model: title, 'Photos of other things': judged.length, 'False alarms': alarms });
  }
  printTable(rows);
}

export async function run(bench: Bench): Promise<void> {
  const sets = listSets(bench);
  const table: Record<string, Cell>[] = [];
  const outcomes: Outcome[] = [];
  for (const [title, set] of sets) {
    const models: InstanceModel[] = [];
    for (let seed = 0; seed < bench.sources.seeds; seed++) models.push(await learnSet(set, seed, bench.sources.cache));
    const runs: Judged[][] = [];
    if (set.search.endsWith('.mp4')) {
      const frames = await readFrames(set.search);
      const [forwards, backwards] = [false, true].map((isBackwards) =>
        models.map((model) => {
          const results = trackFrames(model, frames, set.focalPixels, isBackwards);
          return set.truths.map((truth): Judged => ({ truth, objects: results[truth.frame ?? 0] }));
        }),
      );
      for (const [name, other] of VIDEOS.includes(title) ? sets : []) {
        if (name === title || !VIDEOS.includes(name)) continue;
        const absent = trackFrames(models[0], await readFrames(other.search));
        forwards[0].push(...absent.map((objects) => ({ truth: { name: null }, objects })));
      }
      runs.push(...forwards);
      const alarms = figuresOf(forwards[0]).falseAlarms;
      table.push({ ...summarise(forwards, title), 'False alarms, %': Number.isNaN(alarms) ? undefined : alarms });
      table.push(summarise(backwards, '… backwards'));
    } else {
      for (const model of models) runs.push(await trackPhotos(set, model));
      table.push(summarise(runs, title));
    }
    for (const { truth, objects } of runs[0])
      outcomes.push(...objects.map((found) => ({ score: found.score, right: isRight(truth, found) })));
  }
  printTable(table);
  await countStrangers(bench, sets);
  if (outcomes.length > 0) printReliability(outcomes);
}
