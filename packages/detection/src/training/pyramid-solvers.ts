import { objectLayout } from '@viewsphere/appearance/internal';
import { type LinearModel, solvePyramids } from '@viewsphere/appearance/internal/training';
import { countWords, WORD_DIMENSIONS } from '@viewsphere/kernels';
import { COSTS, objective, objectTarget, type SolveInput } from './objectives.ts';
import { unpackSamples } from './window-samples.ts';

export function solvePreDetector({ packs, describing, seed }: SolveInput): LinearModel[] {
  const layout = objectLayout(describing.shape, describing.codebooks.objectWords.length / WORD_DIMENSIONS);
  const targetOf = objectTarget(COSTS.preDetector, false);
  const samples = unpackSamples(packs).filter(targetOf);
  const histograms = samples.map(({ objectWords }) => countWords(objectWords, layout)[0]);
  return solvePyramids(layout, histograms, [objective('hinge', samples, targetOf)], { seed });
}
