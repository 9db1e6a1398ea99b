import type { PartCalibration } from '@viewsphere/appearance/internal';
import { PRIOR_CALIBRATION } from '../cues/prior-calibration.ts';
import type { Calibration, ClassModel } from '../model/class-model.ts';
import { calibrateFusion, calibrateScreening } from './calibration.ts';
import { usableExamples } from './examples.ts';
import type { FinishedTrial } from './held-out.ts';
import type { Training } from './training-set.ts';

const TRIED_PHOTOS = 1500;
/** With fewer objects in whole photos than this, crops make up the number. */
const TRIED_OBJECTS = 100;

/** Runs each version on its held-out fold, and fits the weights stage by stage, since each stage's cues use the last's. */
export async function calibrate(
  { set, scheduler }: Training,
  versions: readonly Omit<ClassModel, 'calibration'>[],
  parts: PartCalibration,
): Promise<{ calibration: Calibration; trials: FinishedTrial[] }> {
  const stage = 'testing on held-out photos';
  const missing = Math.max(0, TRIED_OBJECTS - set.scenes.flatMap(usableExamples).length);
  const crops = set.photos.filter((photo) => photo.isCrop && usableExamples(photo).length > 0);
  const batches = [...set.batches(set.scenes, TRIED_PHOTOS), ...set.batches(crops, missing)];
  let calibration: Calibration = { ...PRIOR_CALIBRATION, parts };
  const inputs = () => batches.map((batch) => ({ batch, model: { ...versions[batch.fold], calibration } }));

  const glanced = await scheduler.run(stage, 0.06, 'glanceHeldOut', inputs());
  calibration = { ...calibration, screening: calibrateScreening(glanced.flat()) };
  const finishing = inputs().map((input, i) => ({ ...input, glances: glanced[i].map(({ glances }) => glances) }));
  const trials = (await scheduler.run(stage, 0.04, 'finishHeldOut', finishing)).flat();
  for (const variant of ['appearance', 'geometry'] as const) {
    calibration = { ...calibration, [variant]: calibrateFusion(trials, variant, calibration) };
  }
  return { calibration, trials };
}
