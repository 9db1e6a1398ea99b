import type { PartCalibration } from '@viewsphere/appearance/internal';
import { priorCalibration } from '../cues/priors.ts';
import type { Calibration, ClassModel } from '../model/class-model.ts';
import { calibrateFusion, calibrateNetworkShare, calibrateScreening } from './calibration.ts';
import { usableExamples } from './examples.ts';
import { type FinishedTrial, subjectToMove } from './held-out.ts';
import type { PhotoBatch } from './photo-batch.ts';
import type { Training, TrainingSet } from './training-set.ts';

const TRIED_PHOTOS = 1500;
/** With fewer objects in whole photos than this, crops and further copies of cut-outs make up the number. */
const TRIED_OBJECTS = 100;
/** With enough, this many crops are tried for the azimuth alone. */
const AZIMUTH_CROPS = 600;

const countMissing = ({ scenes }: TrainingSet): number =>
  Math.max(0, TRIED_OBJECTS - scenes.flatMap(usableExamples).length);

function chooseTrials(set: TrainingSet): { batch: PhotoBatch; isRepeat: boolean }[] {
  const movable = set.photos.filter((photo) => subjectToMove(photo) && usableExamples(photo).length > 0);
  const crops = movable.filter(({ isCrop }) => isCrop);
  let missing = countMissing(set);
  const trials = [...set.batches(set.scenes, TRIED_PHOTOS), ...set.batches(crops, missing)].map((batch) => ({
    batch,
    isRepeat: false,
  }));
  for (missing -= crops.length; missing > 0 && movable.length > 0; missing -= movable.length)
    trials.push(...set.batches(movable, missing).map((batch) => ({ batch, isRepeat: true })));
  return trials;
}

/** Runs each version on its held-out fold, and fits the weights stage by stage, since each stage's cues use the last's. */
export async function calibrate(
  { set, scheduler }: Training,
  versions: readonly Omit<ClassModel, 'calibration'>[],
  parts: PartCalibration,
): Promise<{ calibration: Calibration; trials: FinishedTrial[] }> {
  const stage = 'testing on held-out photos';
  const chosen = chooseTrials(set);
  let calibration: Calibration = { ...priorCalibration(!!versions[0].network), parts };
  const inputs = () => chosen.map((trial) => ({ ...trial, model: { ...versions[trial.batch.fold], calibration } }));

  const screened = await scheduler.run(stage, 0.06, 'screenHeldOut', inputs());
  calibration = { ...calibration, screening: calibrateScreening(screened.flat(), calibration.screening) };
  const finish = async (): Promise<FinishedTrial[]> => {
    const finishing = inputs().map((input, i) => ({ ...input, windows: screened[i].map(({ windows }) => windows) }));
    return (await scheduler.run(stage, 0.02, 'finishHeldOut', finishing)).flat();
  };
  let trials = await finish();
  const networkShare = calibrateNetworkShare(trials, calibration);
  if (networkShare !== calibration.networkShare) {
    calibration = { ...calibration, networkShare };
    trials = await finish();
  }
  const further = countMissing(set) > 0 ? [] : set.photos.filter(({ isCrop }) => isCrop);
  const cropInputs = set
    .batches(further, AZIMUTH_CROPS)
    .map((batch) => ({ batch, isRepeat: true, rough: true, model: { ...versions[batch.fold], calibration } }));
  const crops = (await scheduler.run(stage, 0, 'estimateHeldOut', cropInputs)).flat();
  for (const variant of ['appearance', 'geometry'] as const) {
    calibration = { ...calibration, [variant]: calibrateFusion(trials, crops, variant, calibration) };
  }
  return { calibration, trials };
}
