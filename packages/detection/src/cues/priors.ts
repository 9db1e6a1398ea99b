import { USUAL_PART_CALIBRATION } from '@viewsphere/appearance/internal';
import type { Calibration, Fusion } from '../model/class-model.ts';
import { AZIMUTH_CUES, CONFIDENCE_CUES } from './azimuth-cues.ts';
import type { CueTable, Stage, Weights } from './cue.ts';
import { RIVALRY_CUES, SCORE_CUES, SCREENING_CUES } from './score-cues.ts';

export const CUE_TABLES = {
  screening: SCREENING_CUES,
  score: SCORE_CUES,
  rivalry: RIVALRY_CUES,
  azimuth: AZIMUTH_CUES,
  confidence: CONFIDENCE_CUES,
};

export function priorCalibration(hasNetwork: boolean): Calibration {
  const weights = (table: CueTable, absent: readonly (Stage | undefined)[]): Weights =>
    Object.fromEntries(
      Object.entries(table)
        .filter(([, [stage]]) => !absent.includes(stage) && (hasNetwork || stage !== 'network'))
        .map(([name, [, alone, withNetwork]]) => [name, hasNetwork ? withNetwork : alone]),
    );
  const fusion = (...absent: Stage[]): Fusion => ({
    score: weights(SCORE_CUES, absent),
    rivalry: weights(RIVALRY_CUES, absent),
    azimuth: weights(AZIMUTH_CUES, absent),
    confidence: weights(CONFIDENCE_CUES, absent),
  });
  return {
    parts: USUAL_PART_CALIBRATION,
    screening: weights(SCREENING_CUES, hasNetwork ? ['preDetector', 'residuals'] : []),
    networkShare: 0.5,
    appearance: fusion('geometry'),
    geometry: fusion(),
  };
}
