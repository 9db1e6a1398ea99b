// Format 1 knew only DAISY, and listed each calibration's weights in a fixed order.
import { ModelError } from '@viewsphere/core';

const WINDOW = ['preDetector', 'whole', 'any', 'overlap', 'viewStrength'];
const APPEARANCE = {
  score: ['bias', 'screening', 'support', 'outside', ...WINDOW, 'correction', 'votes'],
  rivalry: ['bias', 'own', 'onRival', 'inRival', 'roundRival'],
  azimuth: ['harmonic1', 'harmonic2', 'harmonic3', 'harmonic4', 'harmonic5', 'harmonic6', 'ends', 'votes'],
  confidence: ['bias', 'mass'],
};
const CUE_NAMES: Names = {
  screening: ['bias', 'template', 'outside', ...WINDOW],
  appearance: APPEARANCE,
  geometry: {
    ...APPEARANCE,
    score: [...APPEARANCE.score, 'likelihood', 'coverage', 'misfit'],
    azimuth: [...APPEARANCE.azimuth, 'poseNearness', 'poseSupport'],
  },
};

type Names = string[] | { readonly [key: string]: Names };
type Json = Readonly<Record<string, unknown>>;

function nameWeights(names: Names, weights: unknown): Json {
  if (!Array.isArray(names))
    return Object.fromEntries(
      Object.entries(names).map(([key, inner]) => [key, nameWeights(inner, (weights as Json)?.[key])]),
    );
  if (!Array.isArray(weights) || weights.length !== names.length)
    throw new ModelError('the model is damaged: its settings are malformed');
  return Object.fromEntries(names.map((name, i) => [name, weights[i]]));
}

/** The header of format 2, still unchecked. The tensors need no change. */
export function migrateHeader(json: unknown): unknown {
  const { window, calibration, ...rest } = (json ?? {}) as Json;
  return {
    ...rest,
    extractors: { daisy: window },
    calibration: { parts: (calibration as Json)?.parts, networkShare: 0, ...nameWeights(CUE_NAMES, calibration) },
  };
}
