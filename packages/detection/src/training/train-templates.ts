import type { TemplateSet } from '@viewsphere/appearance/internal';
import { quantiseModels } from '@viewsphere/appearance/internal/training';
import { usableExamples } from './examples.ts';
import { FOLDS, VERSIONS } from './folds.ts';
import { countRenders, planRenders } from './mesh-samples.ts';
import type { RenderSubject } from './renders.ts';
import { planTemplates } from './template-plan.ts';
import type { Training } from './training-set.ts';

/** Budgets, spread over however many photos there are, so that memory does not grow with them. */
const COPIES = 6000;
const MOST_COPIES = 12;
const RANDOM_BACKGROUNDS = 1500;
const MINED_PHOTOS = 1000;
const MINED_PER_PHOTO = 40;
const MINING_ROUNDS = 2;
/** All the renders together count as this many photographed objects. */
const RENDERS_WORTH = 300;
/** At one object a photo. With more, background needs more weight to hold its own; and so it does in a small set. */
const BACKGROUND_COST = 0.01;
const FEW_OBJECTS = 500;
/** Keeps the sum of a template's products within 32 bits. */
const LARGEST_WEIGHT = 4000;

/** One set for each of `VERSIONS`. */
export async function trainTemplates(
  { set, scheduler, settings: { seed } }: Training,
  meshes: readonly RenderSubject[],
): Promise<TemplateSet[]> {
  const stage = 'training the templates';
  const plans = planTemplates(set.examples);
  const aspects = plans.map(({ aspect }) => aspect);
  const objects = set.photos.flatMap(usableExamples).length;
  const copies = Math.min(MOST_COPIES, COPIES / objects);
  const worth = Math.min(COPIES, objects) + (meshes.length > 0 ? RENDERS_WORTH : 0);
  const backgroundCost =
    BACKGROUND_COST * Math.sqrt(Math.max(FEW_OBJECTS, worth) / Math.min(MINED_PHOTOS, set.scenes.length));
  const backgrounds = Math.min(50, RANDOM_BACKGROUNDS / set.scenes.length);
  const sampling = set.batches(set.photos).map((batch) => ({ batch, plans, copies, backgrounds }));
  const found = await scheduler.run(stage, 0.07, 'sampleTemplates', sampling);
  const weight = RENDERS_WORTH / countRenders(set);
  const rendering = meshes.flatMap((subject) =>
    planRenders(set, meshes.length).map((plan) => ({ ...plan, plans, subject, weight })),
  );
  found.push(...(await scheduler.run(stage, 0, 'sampleTemplateRenders', rendering)));
  for (let round = 0; ; round++) {
    const problems = aspects.map((aspect, i) => ({
      samples: found.map((batch) => batch[i]),
      aspect,
      backgroundCost,
      seed,
    }));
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
