// How linking depends on the choice of views, and on their number.

import { join } from 'node:path';
import { createRandom, type Matrix3 } from '@viewsphere/core';
import { argMax } from '@viewsphere/core/internal';
import { readImage } from '@viewsphere/io';
import { createTarget, renderTargetView } from '@viewsphere/scenes';
import { createTracker, describeViews, learnObject, type ViewSource } from '@viewsphere/tracking';
import type { Bench, Sources } from '../bench.ts';
import { figuresOf } from '../instance/figures.ts';
import { learnSet, openSet, readLesson } from '../instance/sets.ts';
import { printTable } from '../table.ts';

const CHOSEN_VIEWS = 35;

/** Picks each next view far from those so far, give or take chance. */
function chooseSpread(rotations: readonly (Matrix3 | undefined)[], seed: number): number[] {
  const random = createRandom(seed);
  const gap = (a?: Matrix3, b?: Matrix3): number => (a && b ? Math.hypot(a[6] - b[6], a[7] - b[7], a[8] - b[8]) : 0);
  const chosen = [random.below(rotations.length)];
  while (chosen.length < CHOSEN_VIEWS) {
    const gaps = rotations.map(
      (rotation) => Math.min(...chosen.map((i) => gap(rotation, rotations[i]))) * random.between(0.6, 1),
    );
    chosen.push(argMax(gaps));
  }
  return random.shuffle(chosen);
}

async function measureChoices(folder: string, { seeds, cache }: Sources): Promise<void> {
  const set = openSet(folder);
  const { focalPixels, truths } = set;
  const [[name, given]] = await readLesson(set);
  const queries = await Promise.all(
    truths.map(async ({ image, box }) => ({ image: await readImage(join(set.search, image ?? '')), box })),
  );
  const photos: ViewSource[] = [...queries, ...given];
  // Only the queries have true rotations, so the directions that spread the choice come from a model of the given photos.
  const usual = createTracker(await learnSet(set, 0, cache), { focalPixels });
  const rotations = photos.map(({ image }) => usual.track(image)[0]?.pose?.rotation);
  printTable(
    Array.from({ length: seeds }, (_, seed) => {
      const chosen = chooseSpread(rotations, seed);
      const model = learnObject(
        name,
        chosen.map((i) => photos[i]),
        { focalPixels, seed },
      );
      const tracker = createTracker(model, { focalPixels });
      const rows = truths.flatMap((truth, i) =>
        chosen.includes(i) ? [] : { truth, objects: tracker.track(queries[i].image) },
      );
      const { medianError, posed } = figuresOf(rows);
      const linked = describeViews(model).filter(({ hasPose }) => hasPose).length;
      return {
        'Choice of dino': seed,
        'Views linked': linked,
        'Other photos': rows.length,
        'Posed, %': posed,
        'Median error, °': medianError,
      };
    }),
  );
}

function measureGrowth(): void {
  const target = createTarget('box', 2);
  const views = Array.from({ length: 200 }, (_, i) =>
    renderTargetView(target, { azimuthDegrees: 137.5 * i, elevationDegrees: 5 + ((i * 7) % 40), seed: i }),
  );
  printTable(
    [50, 100, 200].map((count) => {
      const before = process.cpuUsage();
      const model = learnObject(
        'box',
        views.slice(0, count).map(({ image, box }) => ({ image, box })),
      );
      const { user, system } = process.cpuUsage(before);
      const linked = describeViews(model).filter(({ hasPose }) => hasPose).length;
      return { 'Views of a rendered box': count, Linked: linked, 'Learning, CPU s': (user + system) / 1e6 };
    }),
  );
}

export async function run(bench: Bench): Promise<void> {
  const dino = bench.data('pose/dino');
  if (dino) await measureChoices(dino, bench.sources);
  measureGrowth();
}
