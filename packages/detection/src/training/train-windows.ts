import {
  choosePartGrid,
  chooseWindowShape,
  HEADS,
  type PartCalibration,
  packTables,
  type WindowModel,
} from '@viewsphere/appearance/stages';
import { type LinearModel, quantiseModels } from '@viewsphere/appearance/training';
import { median } from '@viewsphere/core';
import { PRIOR_CALIBRATION } from '../detector/cues.ts';
import type { ClassSettings } from '../model/class-model.ts';
import { calibrateParts } from './calibration.ts';
import { FOLDS } from './examples.ts';
import { learnFromMeshes } from './mesh-lessons.ts';
import { joinShared } from './photo-batch.ts';
import type { Scheduler } from './scheduler.ts';
import { aspectOf } from './template-plan.ts';
import type { CadModel } from './train-geometry.ts';
import { type FoldTemplates, pickFold } from './train-templates.ts';
import { chunk, type TrainingSet, usableExamples } from './training-set.ts';
import type { Describing, WindowSamples } from './window-samples.ts';
import { drawPartSamples, type SolveInput } from './window-solvers.ts';

const K = (globalThis as any).K ?? {};
/** Budgets, spread over however many photos there are, so that memory does not grow with them. */
const CODEBOOK_PHOTOS = 600;
const CODEBOOK_SAMPLES = 60_000;
const SHOTS = K.shots ?? 5600;
const MOST_SHOTS = K.mostShots ?? 16;
/** An object in its own surroundings is worth this many crops. */
const SCENE_WORTH = 2.5;
const PROPOSALS = K.props ?? 7000;
const MINED = K.mined ?? 5000;
const MINED_PHOTOS = 1500;
const PART_CALIBRATION_SAMPLES = 700;
/** Heads trained in one pass over the samples: more share the reading, fewer stay in the cache. */
const HEADS_PER_TASK = 6;
/** Enough to correct boxes, and to tell front from rear. */
const DRAFT_HEADS = HEADS.harmonics + 2;

export interface TrainedWindows {
  /** For a fold, the model trained without it; for none, the mean of all. */
  windowsOf(fold?: number): WindowModel;
  readonly partCalibration: PartCalibration;
}

async function learnDescribing(set: TrainingSet, scheduler: Scheduler, settings: ClassSettings): Promise<Describing> {
  const stage = 'learning the codebooks';
  const shape = chooseWindowShape(median(set.examples.filter(({ kind }) => kind === 'whole').map(aspectOf)));
  const perWindow = Math.ceil(CODEBOOK_SAMPLES / Math.min(CODEBOOK_PHOTOS, set.photos.length));
  const drawn = await scheduler.run(
    stage,
    0.01,
    'sampleDescriptors',
    set.batches(set.photos, CODEBOOK_PHOTOS).map((batch) => ({ batch, shape, perWindow })),
  );
  const samples = joinShared<Int16Array>(Int16Array, drawn.flat());
  const [codebooks] = await scheduler.run(stage, 0.02, 'learnCodebooks', [
    { samples, sizes: settings, seed: settings.seed },
  ]);
  return { shape, codebooks };
}

/** Each list holds one model's versions, fold by fold. */
function byModel(byFold: readonly LinearModel[][]): LinearModel[][] {
  return byFold[0].map((_, model) => byFold.map((models) => models[model]));
}

export async function trainWindows(
  set: TrainingSet,
  templatesOf: FoldTemplates,
  meshes: readonly CadModel[],
  scheduler: Scheduler,
  settings: ClassSettings,
  onWarning?: (message: string) => void,
): Promise<TrainedWindows> {
  const describing = await learnDescribing(set, scheduler, settings);
  const grid = choosePartGrid(describing.shape);
  const inScenes = set.scenes.flatMap(usableExamples).length;
  const shots = (SHOTS * SCENE_WORTH) / (SCENE_WORTH * inScenes + set.photos.length - set.scenes.length);
  const sampling = {
    describing,
    shots: Math.min(MOST_SHOTS, shots),
    cropShots: Math.min(MOST_SHOTS, shots / SCENE_WORTH),
    proposals: Math.min(60, Math.ceil(PROPOSALS / set.scenes.length)),
  };
  const packs: WindowSamples[] = await scheduler.run(
    'describing the examples',
    0.2,
    'sampleWindows',
    set.batches(set.photos).map((batch) => ({ batch, templates: templatesOf(batch.fold), ...sampling })),
  );

  const folds = Array.from({ length: FOLDS }, (_, fold) => fold);
  const without = (held: number): SolveInput => ({
    packs: packs.filter(({ fold }) => fold !== held),
    describing,
    seed: settings.seed,
  });
  const solve = async (
    stage: string,
    share: number,
    wanted: number,
  ): Promise<{ heads: LinearModel[][]; preDetector: LinearModel[][] }> => {
    const groups = chunk(
      Array.from({ length: wanted }, (_, head) => head),
      HEADS_PER_TASK,
    );
    const [heads, preDetector] = await Promise.all([
      scheduler.run(
        stage,
        share,
        'solveHeads',
        groups.flatMap((heads) => folds.map((fold) => ({ ...without(fold), heads }))),
      ),
      scheduler.run(stage, 0.02, 'solvePreDetector', folds.map(without)),
    ]);
    return { heads: chunk(heads, FOLDS).flatMap(byModel), preDetector: byModel(preDetector) };
  };
  const assemble = (
    solved: { heads: LinearModel[][]; preDetector: LinearModel[][] },
    parts: LinearModel[][],
    fold?: number,
  ): WindowModel => {
    const pick = (models: LinearModel[][]): LinearModel[] => models.map((versions) => pickFold(versions, fold));
    return {
      ...describing,
      heads: quantiseModels(pick(solved.heads), Int8Array, 127),
      preDetector: packTables(pick(solved.preDetector)),
      parts: packTables(pick(parts)),
    };
  };

  const first = await solve('training the classifiers', 0.08, DRAFT_HEADS);
  const blank = (like: LinearModel[][], count: number): LinearModel[][] =>
    Array(count).fill(folds.map(() => ({ weights: new Float32Array(like[0][0].weights.length), bias: 0 })));
  const drafts = folds.map((fold) => ({
    className: '',
    settings,
    templates: templatesOf(fold),
    windows: assemble(
      { ...first, heads: [...first.heads, ...blank(first.heads, HEADS.count - DRAFT_HEADS)] },
      first.preDetector,
      fold,
    ),
    calibration: PRIOR_CALIBRATION,
  }));
  const frontHeads = first.heads.slice(HEADS.harmonics).map((versions) => pickFold(versions));
  packs.push(...(await learnFromMeshes(meshes, { set, scheduler, describing, frontHeads, onWarning })));
  const most = Math.min(30, Math.ceil(MINED / Math.min(MINED_PHOTOS, set.scenes.length)));
  packs.push(
    ...(await scheduler.run(
      'looking for hard examples',
      0.15,
      'mineWindows',
      set
        .batches(set.scenes, MINED_PHOTOS)
        .map((batch) => ({ batch, model: drafts[batch.fold], proposals: K.mineProps ?? 40, most })),
    )),
  );

  const [final, parts] = await Promise.all([
    solve('training on the hard examples', 0.15, HEADS.count),
    scheduler.run(
      'training the part detectors',
      0.08,
      'solveParts',
      folds.map((fold) => ({ ...without(fold), grid })),
    ),
  ]);
  const heldOutParts = folds.map((held) => ({
    samples: drawPartSamples(
      { ...without(held), packs: packs.filter(({ fold }) => fold === held) },
      grid,
      PART_CALIBRATION_SAMPLES,
    ),
    tables: parts[held],
  }));
  return { windowsOf: (fold) => assemble(final, byModel(parts), fold), partCalibration: calibrateParts(heldOutParts) };
}
