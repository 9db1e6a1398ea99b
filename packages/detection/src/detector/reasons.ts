// The fusion is linear, so each stage's part in a result can be told exactly.
import type { Size } from '@viewsphere/core';
import { AZIMUTH_CUES, azimuthCues } from '../cues/azimuth-cues.ts';
import { type Cues, type CueTable, STAGES, type Stage, type Weights } from '../cues/cue.ts';
import { RIVALRY_CUES, SCORE_CUES, SCREENING_CUES, scoreCues, screeningCues } from '../cues/score-cues.ts';
import type { Reasons } from '../detection.ts';
import type { Calibration, Variant } from '../model/class-model.ts';
import { weighAzimuths } from './azimuth.ts';
import { type Ranked, scoreWeights } from './ranking.ts';

function weightsOf(stage: Stage, table: CueTable, weights: Weights): Weights {
  return Object.fromEntries(Object.entries(weights).filter(([name]) => table[name]?.[0] === stage));
}

function partOf(stage: Stage, table: CueTable, weights: Weights, cues: Cues): number | undefined {
  const own = Object.entries(weightsOf(stage, table, weights)).filter(([name]) => name in cues);
  return own.length > 0 ? own.reduce((total, [name, weight]) => total + weight * cues[name], 0) : undefined;
}

export function listReasons(
  { candidate, rivalry }: Ranked,
  image: Size,
  calibration: Calibration,
  variant: Variant,
): Reasons {
  const fusion = calibration[variant];
  const [{ proposal, prediction }] = candidate.windows;
  const weights = scoreWeights(candidate, calibration);
  const [screened, examined, azimuths] = [
    screeningCues(proposal, prediction, image),
    scoreCues(candidate, image),
    azimuthCues(candidate),
  ];
  const gain = fusion.rivalry.own ?? 0;
  const reasons: Reasons = { score: {}, azimuth: {} };
  for (const stage of STAGES) {
    const parts = [
      [partOf(stage, SCREENING_CUES, calibration.screening, screened), gain * (weights.screening ?? 0)],
      [partOf(stage, SCORE_CUES, weights, examined), gain],
      [partOf(stage, RIVALRY_CUES, fusion.rivalry, rivalry), 1],
    ].flatMap(([part, factor = 1]) => (part === undefined ? [] : part * factor));
    if (parts.length > 0) reasons.score[stage] = parts.reduce((total, part) => total + part);
    const own = weightsOf(stage, AZIMUTH_CUES, fusion.azimuth);
    if (Object.keys(own).some((name) => name in azimuths)) reasons.azimuth[stage] = weighAzimuths(own, azimuths);
  }
  return reasons;
}
