import { HEADS, type PartCalibration, type TemplateSet, type WindowModel } from '@viewsphere/appearance/internal';
import { type LinearModel, packTables, quantiseModels } from '@viewsphere/appearance/internal/training';
import { chunk } from '@viewsphere/core/internal';
import { priorCalibration } from '../cues/priors.ts';
import { usableExamples } from './examples.ts';
import { FOLDS, VERSIONS } from './folds.ts';
import { learnFromMeshes, type NamedSubject } from './mesh-samples.ts';
import type { SolveInput } from './objectives.ts';
import { calibrateParts, drawPartSamples } from './part-solver.ts';
import { trainCodebooks } from './train-codebooks.ts';
import type { Training } from './training-set.ts';
import type { Describing, WindowSamples } from './window-samples.ts';

/** Budgets, spread over however many photos there are, so that memory does not grow with them. */
const COPIES = 7600;
const PROPOSALS = 7000;
const MINED = 5000;
const SAMPLED_PHOTOS = 20_000;
const MINED_PHOTOS = 1500;
const MOST_COPIES = 16;
const MOST_PER_PHOTO = 30;
/** An object in its own surroundings gets this many times a crop's copies. */
const SCENE_WORTH = 2;
const MINED_PROPOSALS = 40;
const PART_CALIBRATION_SAMPLES = 500;
/** Heads trained in one pass over the samples. The azimuth's heads see the rows differently, so they start a new task. */
const HEADS_PER_TASK = HEADS.harmonics;
/** Enough to correct boxes, and to tell front from rear. */
const DRAFT_HEADS = HEADS.harmonics + 2;

export interface TrainedWindows {
  /** One for each of `VERSIONS`. */
  readonly windows: readonly WindowModel[];
  readonly partCalibration: PartCalibration;
  /** The meshes that face the way the photos do. */
  readonly trustedMeshes: readonly NamedSubject[];
}

interface Solved {
  readonly heads: LinearModel[];
  readonly preDetector: LinearModel[];
}

function sampleWindows(
  { set, scheduler }: Training,
  describing: Describing,
  templates: readonly TemplateSet[],
): Promise<WindowSamples[]> {
  const crops = set.photos.length - set.scenes.length;
  const cropCopies = COPIES / (SCENE_WORTH * set.scenes.flatMap(usableExamples).length + crops);
  const amounts = {
    copies: Math.min(MOST_COPIES, SCENE_WORTH * cropCopies),
    cropCopies: Math.min(MOST_COPIES, cropCopies),
    proposals: Math.min(MOST_PER_PHOTO, Math.ceil(PROPOSALS / set.scenes.length)),
  };
  const inputs = set
    .batches(set.photos, SAMPLED_PHOTOS)
    .map((batch) => ({ batch, describing, templates: templates[batch.fold], ...amounts }));
  return scheduler.run('describing the examples', 0.17, 'sampleWindows', inputs);
}

/** The first `count` heads and the pre-detector, for each problem. */
async function solveWindows(
  { scheduler }: Training,
  stage: string,
  share: number,
  problems: readonly SolveInput[],
  count: number,
): Promise<Solved[]> {
  const groups = chunk([...Array(count).keys()], HEADS_PER_TASK);
  const grouped = problems.flatMap((problem) => groups.map((heads) => ({ ...problem, heads })));
  const [heads, preDetectors] = await Promise.all([
    scheduler.run(stage, share, 'solveHeads', grouped),
    scheduler.run(stage, 0.02, 'solvePreDetector', problems),
  ]);
  return chunk(heads.flat(), count).map((ofProblem, i) => ({ heads: ofProblem, preDetector: preDetectors[i] }));
}

/** Heads that are not trained yet read 0. */
function assemble(describing: Describing, { heads, preDetector }: Solved, parts: readonly LinearModel[]): WindowModel {
  const untrained = Array(HEADS.count - heads.length).fill({ weights: heads[0].weights.map(() => 0), bias: 0 });
  const quantised = quantiseModels([...heads, ...untrained], Int8Array, 127);
  return { ...describing, heads: quantised, preDetector: packTables(preDetector), parts: packTables(parts, 127) };
}

function mineWindows(
  { set, scheduler, settings }: Training,
  templates: readonly TemplateSet[],
  drafts: readonly WindowModel[],
): Promise<WindowSamples[]> {
  const most = Math.min(MOST_PER_PHOTO, Math.ceil(MINED / Math.min(MINED_PHOTOS, set.scenes.length)));
  const inputs = set.batches(set.scenes, MINED_PHOTOS).map((batch) => {
    const model = {
      settings,
      templates: templates[batch.fold],
      windows: drafts[batch.fold],
      calibration: priorCalibration(false),
    };
    return { batch, model, proposals: MINED_PROPOSALS, most };
  });
  return scheduler.run('looking for hard examples', 0.1, 'mineWindows', inputs);
}

export async function trainWindows(
  training: Training,
  templates: readonly TemplateSet[],
  meshes: readonly NamedSubject[],
): Promise<TrainedWindows> {
  const describing = await trainCodebooks(training);
  const packs = await sampleWindows(training, describing, templates);
  const problemOf = (folds: (fold: number) => boolean): SolveInput => ({
    packs: packs.filter(({ fold }) => folds(fold)),
    describing,
    seed: training.settings.seed,
  });
  const problems = (): SolveInput[] => VERSIONS.map((held) => problemOf((fold) => fold !== held));

  const drafts = await solveWindows(
    training,
    'training the classifiers',
    0.06,
    problems().slice(0, FOLDS),
    DRAFT_HEADS,
  );
  const rendered = await learnFromMeshes(training, describing, meshes, drafts[0].heads.slice(HEADS.harmonics));
  packs.push(...rendered.packs);
  // Mining runs no part detectors, so any table can stand in for them.
  packs.push(
    ...(await mineWindows(
      training,
      templates,
      drafts.map((draft) => assemble(describing, draft, draft.preDetector)),
    )),
  );

  const solved = await solveWindows(training, 'training on the hard examples', 0.2, problems(), HEADS.count);
  const parts = await training.scheduler.run('training the part detectors', 0.07, 'solveParts', problems());
  const heldOut = parts.slice(0, FOLDS).map((tables, held) => ({
    tables,
    samples: drawPartSamples(
      problemOf((fold) => fold === held),
      PART_CALIBRATION_SAMPLES,
    ),
  }));
  return {
    windows: solved.map((version, i) => assemble(describing, version, parts[i])),
    trustedMeshes: rendered.trusted,
    partCalibration: calibrateParts(heldOut),
  };
}
