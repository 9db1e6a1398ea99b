import type { TemplateSet } from '@viewsphere/appearance/stages';
import { averageModels, type LinearModel, quantiseModels } from '@viewsphere/appearance/training';
import type { Scheduler } from './scheduler.ts';
import { planTemplates } from './template-plan.ts';
import { type TrainingSet, usableExamples } from './training-set.ts';

const K = (globalThis as any).K ?? {};
/** Budgets, spread over however many photos there are, so that memory does not grow with them. */
const SHOTS = 6000;
const MOST_SHOTS = 12;
const RANDOM_BACKGROUNDS = 1500;
const MINED_PHOTOS = 1000;
const MINED_PER_PHOTO = 40;
const MINING_ROUNDS = K.trounds ?? 2;
/** Keeps the sum of a template's products within 32 bits. */
const LARGEST_WEIGHT = 4000;

/** For a fold, the templates trained without it; for none, the mean of all. */
export type FoldTemplates = (fold?: number) => TemplateSet;

export function pickFold(folds: readonly LinearModel[], fold?: number): LinearModel {
  return fold === undefined ? averageModels(folds) : folds[fold];
}

export async function trainTemplates(set: TrainingSet, scheduler: Scheduler, seed: number): Promise<FoldTemplates> {
  const stage = 'training the templates';
  const plans = planTemplates(set.examples);
  const aspects = plans.map(({ aspect }) => aspect);
  const shots = Math.min(MOST_SHOTS, SHOTS / set.photos.flatMap(usableExamples).length);
  const backgrounds = Math.min(50, RANDOM_BACKGROUNDS / set.scenes.length);
  const found = await scheduler.run(
    stage,
    0.05,
    'sampleTemplates',
    set.batches(set.photos).map((batch) => ({ batch, plans, shots, backgrounds })),
  );
  for (let round = 0; ; round++) {
    const problems = aspects.map((aspect, i) => ({ samples: found.map((batch) => batch[i]), aspect, seed }));
    const models = await scheduler.run(stage, 0.02 / (MINING_ROUNDS + 1), 'solveTemplate', problems);
    const templatesOf: FoldTemplates = (fold) => ({
      aspects,
      ...quantiseModels(
        models.map((folds) => pickFold(folds, fold)),
        Int16Array,
        LARGEST_WEIGHT,
      ),
    });
    if (round === MINING_ROUNDS) return templatesOf;
    const mining = { plans, templates: templatesOf(), most: MINED_PER_PHOTO, mirrored: round % 2 === 1 };
    found.push(
      ...(await scheduler.run(
        stage,
        0.1 / MINING_ROUNDS,
        'mineTemplates',
        set.batches(set.scenes, MINED_PHOTOS).map((batch) => ({ batch, ...mining })),
      )),
    );
  }
}
