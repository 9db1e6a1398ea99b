import { choosePartGrid } from '@viewsphere/appearance/internal/training';
import { DIRECTIONS, InputError, type JobOptions, type LabelledPhoto, type Mesh, type Vector3 } from '@viewsphere/core';
import { azimuthSector, checkInteger, withDefaults } from '@viewsphere/core/internal';
import { type ClassModel, type ClassSettings, codebooksFit, listModels } from '../model/class-model.ts';
import { chooseSize } from './choose-size.ts';
import { usableExamples } from './examples.ts';
import { FOLDS, VERSIONS } from './folds.ts';
import { type HeldOutPhoto, reportHeldOut } from './held-out.ts';
import { trainNetwork } from './network/train-network.ts';
import type { ImageLoader } from './photo-batch.ts';
import { type ClassPhotos, prepareSets } from './prepare-sets.ts';
import { prepareSubject } from './renders.ts';
import { inTurn, Scheduler, type TaskRunner } from './scheduler.ts';
import { runTrainingTask } from './tasks.ts';
import { ENOUGH_EXAMPLES } from './template-plan.ts';
import { calibrate } from './train-calibration.ts';
import { type CadModel, chooseShapes, elevationRange, trainGeometry } from './train-geometry.ts';
import { trainTemplates } from './train-templates.ts';
import { trainWindows } from './train-windows.ts';
import type { Training, TrainingSet } from './training-set.ts';
import { checkBackgrounds } from './unlabelled-objects.ts';

/** What belongs to one class. */
export interface ClassOptions {
  /** Boxes of other classes are background. */
  readonly className: string;
  /** Without any, a simple solid is fitted to the boxes' proportions. */
  readonly meshes?: readonly CadModel[];
  /** The usual width, height and length. By default that of the labels' 3D boxes, or else of the meshes with a unit. */
  readonly sizeMetres?: Vector3;
}

export interface SharedTrainingOptions extends Partial<ClassSettings>, JobOptions {
  readonly loadImage: ImageLoader;
  /** Gives a task to a worker that calls `runTrainingTask`. It is called for many at once. By default all run here. */
  readonly runTask?: TaskRunner;
  /** How many crops the network learns from. By default 2,000 for each box, up to 120,000. With 0 there is no network. */
  readonly networkCrops?: number;
  /** A model whose network this one's starts from, instead of from random weights. */
  readonly from?: ClassModel;
  /** Train on even if many photos without boxes seem to show the class. */
  readonly trustBackgrounds?: boolean;
  readonly onWarning?: (message: string) => void;
}

export interface TrainingOptions extends ClassOptions, SharedTrainingOptions {}

const CROPS_PER_BOX = 2000;
const MOST_DEFAULT_CROPS = 120_000;
/** Of the time that training takes. */
const NETWORK_SHARE = 0.65;

export const TRAINING_DEFAULTS: ClassSettings = {
  mirror: true,
  seed: 0,
  coarseWords: 64,
  objectWords: 256,
  partWords: 256,
};

export interface TrainingResult {
  readonly model: ClassModel;
  /** Photos with their detections by a model that was trained without them: pass them to `evaluateDetections`. */
  readonly heldOut: readonly HeldOutPhoto[];
  /** The shapes that the geometry was learnt from, with +Y up and +Z front. */
  readonly shapes: readonly Mesh[];
}

function checkSettings(settings: ClassSettings): void {
  checkInteger('the seed', settings.seed, 0);
  if (codebooksFit(settings)) return;
  throw new InputError(
    'coarseWords must be a multiple of 16 up to 256, and objectWords and partWords multiples of 4 × coarseWords up to 4,096',
  );
}

function describeThinDirections({ examples }: TrainingSet): string[] {
  return DIRECTIONS.flatMap((name, direction) => {
    const { length } = examples.filter(
      ({ kind, azimuthDegrees }) =>
        kind === 'whole' && azimuthDegrees !== undefined && azimuthSector(azimuthDegrees) === direction,
    );
    return length < ENOUGH_EXAMPLES
      ? [
          `too few whole examples from the ${name} (${length}, and ${ENOUGH_EXAMPLES} are needed): that direction will be weak`,
        ]
      : [];
  });
}

function checkNetworkOptions({ networkCrops = 1, from }: SharedTrainingOptions): void {
  checkInteger("the number of the network's crops", networkCrops, 0);
  if (from === undefined) return;
  if (!listModels(from)[0].network) throw new InputError(`the ${from.className} model has no network to start from`);
  if (networkCrops === 0) throw new InputError('with 0 crops there is no network to start from another model');
}

/** Everything but the network and the calibration, in a version for each of `VERSIONS`. */
async function trainStages(training: Training, meshes: readonly CadModel[], shapes: readonly Mesh[]) {
  const { set, settings } = training;
  const subjects = meshes.map(({ name, mesh }, i) => ({
    name,
    ...prepareSubject(mesh, shapes[i], elevationRange(set.examples)),
  }));
  const templates = await trainTemplates(training, subjects);
  const { windows, ...rest } = await trainWindows(training, templates, subjects);
  const geometry = trainGeometry(shapes, set.examples, choosePartGrid(windows[0].shape), settings.seed);
  return { ...rest, versions: VERSIONS.map((i) => ({ templates: templates[i], windows: windows[i], geometry })) };
}

/**
 * Trains several classes together. Their networks share one trunk, which learns from them all and, in a detector for
 * several of them, runs once. Each model still stands alone.
 */
export async function trainModels(
  classes: readonly (ClassOptions & ClassPhotos)[],
  options: SharedTrainingOptions,
): Promise<TrainingResult[]> {
  const { loadImage, onWarning, mirror, seed, coarseWords, objectWords, partWords } = withDefaults(
    TRAINING_DEFAULTS,
    options,
  );
  const settings = { mirror, seed, coarseWords, objectWords, partWords };
  checkSettings(settings);
  checkNetworkOptions(options);
  if (classes.length === 0 || classes.some(({ className }) => !className))
    throw new InputError('training needs the name of a class');
  const sizes = classes.map((own) => chooseSize(own.photos, { ...own, onWarning }));
  const scheduler = new Scheduler(
    options.runTask ?? inTurn((task) => runTrainingTask(task, loadImage), options.signal),
    options,
  );
  const sets = await prepareSets(classes, scheduler, settings);
  for (const message of sets.flatMap(describeThinDirections)) onWarning?.(message);
  const shapes = classes.map(({ meshes = [] }, i) => chooseShapes(meshes, sets[i].examples));

  const boxes = sets.flatMap(({ photos }) => photos.flatMap(usableExamples)).length;
  const crops = options.networkCrops ?? Math.min(CROPS_PER_BOX * boxes, MOST_DEFAULT_CROPS);
  const networkShare = crops > 0 ? NETWORK_SHARE : 0;
  const trainings = sets.map((set) => ({
    set,
    settings,
    onWarning,
    scheduler: scheduler.part((1 - networkShare) / sets.length),
  }));
  const stages: Awaited<ReturnType<typeof trainStages>>[] = [];
  for (const [i, { meshes = [] }] of classes.entries()) stages.push(await trainStages(trainings[i], meshes, shapes[i]));
  const plan = {
    sets,
    settings,
    crops,
    from: options.from?.network,
    templates: stages.map(({ versions }) => versions[FOLDS].templates),
    meshes: stages.flatMap(({ trustedMeshes }, head) => trustedMeshes.map((subject) => ({ head, subject }))),
  };
  const networks = crops > 0 ? await trainNetwork(plan, scheduler.part(networkShare)) : undefined;

  async function calibrateAll() {
    const calibrated = [];
    for (const [i, { className }] of classes.entries()) {
      const versions = stages[i].versions.map((own) => ({ className, settings, ...own }));
      const heldOut = versions.slice(0, FOLDS).map((own, fold) => ({ ...own, network: networks?.heldOut[fold][i] }));
      const { calibration, trials } = await calibrate(trainings[i], heldOut, stages[i].partCalibration);
      const model = { ...versions[FOLDS], ...(sizes[i] && { sizeMetres: sizes[i] }), calibration };
      calibrated.push({ model, heldOut: reportHeldOut(trials, model), shapes: shapes[i] });
    }
    return calibrated;
  }
  const [finished, results] = await Promise.all([networks?.finish(), calibrateAll()]);
  if (!options.trustBackgrounds) for (const { heldOut, model } of results) checkBackgrounds(heldOut, model.className);
  options.onProgress?.({ stage: 'done', fraction: 1 });
  return results.map((result, i) =>
    finished ? { ...result, model: { ...result.model, network: finished[i] } } : result,
  );
}

/**
 * Trains a detector for one class, and tests it on photos that it has not seen.
 *
 * @example
 * const { model } = await trainModel(photos, { className: 'chair', loadImage: readImage });
 * await writeFile('chair.vsm', saveModel(model));
 */
export async function trainModel(photos: readonly LabelledPhoto[], options: TrainingOptions): Promise<TrainingResult> {
  const { className, meshes, sizeMetres } = options ?? {};
  const [result] = await trainModels([{ photos, className, meshes, sizeMetres }], options);
  return result;
}
