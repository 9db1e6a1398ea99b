import type { Stage } from '../cues/cue.ts';
import { mapCalibration } from '../cues/prior-calibration.ts';
import type { ClassModel } from '../model/class-model.ts';

/** For measuring what a stage adds: the model with that stage's cues given no weight. The others are not refitted. */
export function withoutStage(model: ClassModel, stage: Stage): ClassModel {
  const calibration = mapCalibration(
    (cues, weights = []) => weights.map((weight, i) => (cues[i][1] === stage ? 0 : weight)),
    model.calibration,
  );
  return { ...model, calibration };
}
