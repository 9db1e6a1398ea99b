import type { CueTable, Stage, Weights } from '../cues/cue.ts';
import { CUE_TABLES, priorCalibration } from '../cues/priors.ts';
import type { ClassModel, Fusion } from '../model/class-model.ts';

/** For measuring what stages add: the model with their cues given no weight. The others are not refitted. */
export function withoutStages(model: ClassModel, ...stages: readonly Stage[]): ClassModel {
  const { calibration } = model;
  const keep = (table: CueTable, weights: Weights): Weights =>
    Object.fromEntries(Object.entries(weights).filter(([name]) => !stages.some((stage) => table[name]?.[0] === stage)));
  const fusion = ({ score, rivalry, azimuth, confidence }: Fusion): Fusion => ({
    score: keep(CUE_TABLES.score, score),
    rivalry: keep(CUE_TABLES.rivalry, rivalry),
    azimuth: keep(CUE_TABLES.azimuth, azimuth),
    confidence,
  });
  // The network screens, so without it DAISY must, with weights that were never fitted.
  const isUnscreened = model.network && stages.includes('network');
  const fitted = isUnscreened ? { ...priorCalibration(false), parts: calibration.parts } : calibration;
  return {
    ...model,
    network: isUnscreened ? undefined : model.network,
    calibration: {
      ...fitted,
      screening: keep(CUE_TABLES.screening, fitted.screening),
      appearance: fusion(fitted.appearance),
      geometry: fusion(fitted.geometry),
    },
  };
}
