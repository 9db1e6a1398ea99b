import { objectLayout } from '@viewsphere/appearance/internal';
import { type LinearModel, solvePyramids } from '@viewsphere/appearance/internal/training';
import { countWords, WORD_DIMENSIONS } from '@viewsphere/kernels';
import { COSTS, objective, objectLesson, type SolveInput } from './lessons.ts';
import { unpackSamples } from './window-samples.ts';

export function solvePreDetector({ packs, describing, seed }: SolveInput): LinearModel[] {
  const layout = objectLayout(describing.shape, describing.codebooks.objectWords.length / WORD_DIMENSIONS);
  const lesson = objectLesson(COSTS.preDetector, false);
  const samples = unpackSamples(packs).filter(lesson);
  const histograms = samples.map(({ objectWords }) => countWords(objectWords, layout)[0]);
  return solvePyramids(layout, histograms, [objective('hinge', samples, lesson)], { seed });
}
