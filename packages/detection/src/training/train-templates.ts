import type { TemplateSet } from '@viewsphere/appearance/internal';
import { quantiseModels } from '@viewsphere/appearance/internal/training';
import { usableExamples } from './examples.ts';
import { FOLDS, VERSIONS } from './folds.ts';
import { planTemplates } from './template-plan.ts';
import type { Training } from './training-set.ts';

/** Budgets, spread over however many photos there are, so that memory does not grow with them. */
const SHOTS = 6000;
const MOST_SHOTS = 12;
const RANDOM_BACKGROUNDS = 1500;
const MINED_PHOTOS = 1000;
const MINED_PER_PHOTO = 40;
const MINING_ROUNDS = 2;
/** Keeps the sum of a template's products within 32 bits. */
const LARGEST_WEIGHT = 4000;

/** One set for each of `VERSIONS`. */
export async function trainTemplates({ set, scheduler, settings: { seed } }: Training): Promise<TemplateSet[]> {
  const stage = 'training the templates';
  const plans = planTemplates(set.examples);
  const aspects = plans.map(({ aspect }) => aspect);
  const shots = Math.min(MOST_SHOTS, SHOTS / set.photos.flatMap(usableExamples).length);
  const backgrounds = Math.min(50, RANDOM_BACKGROUNDS / set.scenes.length);
  const sampling = set.batches(set.photos).map((batch) => ({ batch, plans, shots, backgrounds }));
  const found = await scheduler.run(stage, 0.07, 'sampleTemplates', sampling);
  for (let round = 0; ; round++) {
    const problems = aspects.map((aspect, i) => ({ samples: found.map((batch) => batch[i]), aspect, seed }));
    const models = await scheduler.run(stage, 0.01 / (MINING_ROUNDS + 1), 'solveTemplate', problems);
    const sets = VERSIONS.map((version) => {
      const templates = models.map((versions) => versions[version]);
      return { aspects, ...quantiseModels(templates, Int16Array, LARGEST_WEIGHT) };
    });
    if (round === MINING_ROUNDS) return sets;
    const mining = { plans, templates: sets[FOLDS], most: MINED_PER_PHOTO, mirrored: round % 2 === 1 };
    const inputs = set.batches(set.scenes, MINED_PHOTOS).map((batch) => ({ batch, ...mining }));
    found.push(...(await scheduler.run(stage, 0.08 / MINING_ROUNDS, 'mineTemplates', inputs)));
  }
}
