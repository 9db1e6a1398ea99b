import { choosePartGrid } from '@viewsphere/appearance/internal/training';
import { DIRECTIONS, InputError, type JobOptions, type LabelledPhoto, type Mesh, type Vector3 } from '@viewsphere/core';
import { azimuthSector, checkInteger, chunk, withDefaults } from '@viewsphere/core/internal';
import { type ClassModel, type ClassSettings, codebooksFit } from '../model/class-model.ts';
import { chooseSize } from './choose-size.ts';
import { FOLDS, VERSIONS } from './folds.ts';
import { type HeldOutPhoto, reportHeldOut } from './held-out.ts';
import type { ImageLoader } from './photo-batch.ts';
import { inTurn, Scheduler, type TaskRunner } from './scheduler.ts';
import { runTrainingTask } from './tasks.ts';
import { ENOUGH_EXAMPLES } from './template-plan.ts';
import { calibrate } from './train-calibration.ts';
import { type CadModel, chooseShapes, trainGeometry } from './train-geometry.ts';
import { trainTemplates } from './train-templates.ts';
import { trainWindows } from './train-windows.ts';
import { PHOTOS_PER_BATCH, TrainingSet } from './training-set.ts';
import { checkBackgrounds } from './unlabelled-objects.ts';

export interface TrainingOptions extends Partial<ClassSettings>, JobOptions {
  /** Boxes of other classes are background. */
  readonly className: string;
  readonly loadImage: ImageLoader;
  /** Without any, a simple solid is fitted to the boxes' proportions. */
  readonly meshes?: readonly CadModel[];
  /** The usual width, height and length. By default that of the labels' 3D boxes, or else of the meshes with a unit. */
  readonly sizeMetres?: Vector3;
  /** Gives a task to a worker that calls `runTrainingTask`. It is called for many at once. By default all run here. */
  readonly runTask?: TaskRunner;
  /** Train on even if many photos without boxes seem to show the class. */
  readonly trustBackgrounds?: boolean;
  readonly onWarning?: (message: string) => void;
}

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

export async function trainModel(photos: readonly LabelledPhoto[], options: TrainingOptions): Promise<TrainingResult> {
  const {
    className,
    loadImage,
    meshes = [],
    mirror,
    seed,
    coarseWords,
    objectWords,
    partWords,
  } = withDefaults(TRAINING_DEFAULTS, options);
  const settings = { mirror, seed, coarseWords, objectWords, partWords };
  checkSettings(settings);
  if (!className) throw new InputError('training needs the name of a class');
  const sizeMetres = chooseSize(photos, options);
  const scheduler = new Scheduler(
    options.runTask ?? inTurn((task) => runTrainingTask(task, loadImage), options.signal),
    options,
  );
  const sizes = await scheduler.run(
    'reading the photos',
    0.02,
    'measurePhotos',
    chunk(
      photos.map(({ source }) => source),
      PHOTOS_PER_BATCH,
    ),
  );
  const set = new TrainingSet(photos, sizes.flat(), className, settings);
  for (const message of describeThinDirections(set)) options.onWarning?.(message);
  const shapes = chooseShapes(meshes, set.examples);

  const training = { set, scheduler, settings, onWarning: options.onWarning };
  const templates = await trainTemplates(training);
  const oriented = meshes.map(({ name }, i) => ({ name, mesh: shapes[i] }));
  const { windows, partCalibration } = await trainWindows(training, templates, oriented);
  const geometry = trainGeometry(shapes, set.examples, choosePartGrid(windows[0].shape), seed);
  const versions = VERSIONS.map((i) => ({
    className,
    settings,
    geometry,
    templates: templates[i],
    windows: windows[i],
  }));
  const { calibration, trials } = await calibrate(training, versions, partCalibration);

  const model = { ...versions[FOLDS], ...(sizeMetres && { sizeMetres }), calibration };
  const heldOut = reportHeldOut(trials, model);
  if (!options.trustBackgrounds) checkBackgrounds(heldOut, className);
  options.onProgress?.({ stage: 'done', fraction: 1 });
  return { model, heldOut, shapes };
}
