import { USUAL_PART_CALIBRATION } from '@viewsphere/appearance/internal';
import type { Calibration, Fusion, Variant } from '../model/class-model.ts';
import { AZIMUTH_CUES, CONFIDENCE_CUES, POSE_AZIMUTH_CUES } from './azimuth-cues.ts';
import type { Cue } from './cue.ts';
import { POSE_SCORE_CUES, RIVALRY_CUES, SCORE_CUES, SCREENING_CUES } from './score-cues.ts';

const CUES = {
  screening: SCREENING_CUES,
  appearance: { azimuth: AZIMUTH_CUES, confidence: CONFIDENCE_CUES, score: SCORE_CUES, rivalry: RIVALRY_CUES },
  geometry: {
    azimuth: [...AZIMUTH_CUES, ...POSE_AZIMUTH_CUES],
    confidence: CONFIDENCE_CUES,
    score: [...SCORE_CUES, ...POSE_SCORE_CUES],
    rivalry: RIVALRY_CUES,
  },
};

/** Builds a calibration from a function of each list of cues and the weights that `from` has for it. */
export function mapCalibration(
  change: (cues: readonly Cue[], weights?: readonly number[]) => number[],
  from?: Calibration,
): Calibration {
  const fusion = (variant: Variant): Fusion => {
    const list = (key: keyof Fusion): number[] => change(CUES[variant][key], from?.[variant][key]);
    return { azimuth: list('azimuth'), confidence: list('confidence'), score: list('score'), rivalry: list('rivalry') };
  };
  return {
    parts: from?.parts ?? USUAL_PART_CALIBRATION,
    screening: change(CUES.screening, from?.screening),
    appearance: fusion('appearance'),
    geometry: fusion('geometry'),
  };
}

export const PRIOR_CALIBRATION = mapCalibration((cues) => cues.map(([weight]) => weight));
