import { objectLayout } from '@viewsphere/appearance/internal';
import {
  type LinearModel,
  type Objective,
  type PyramidLayout,
  pyramidCode,
  solveLinear,
} from '@viewsphere/appearance/internal/training';
import { countWords, WORD_DIMENSIONS } from '@viewsphere/kernels';
import { COSTS, objective, objectLesson, type SolveInput } from './lessons.ts';
import { unpackSamples } from './window-samples.ts';

/** Intersection-kernel SVMs on spatial pyramids, as tables. `scale` multiplies the codes, against the bias's 1. */
export function solvePyramids(
  layout: PyramidLayout,
  histograms: readonly Uint32Array[],
  objectives: Objective[],
  { seed, scale = 1, epochs = 4 }: { seed: number; scale?: number; epochs?: number },
): LinearModel[] {
  const code = pyramidCode(layout);
  const rows = {
    count: histograms.length,
    blockCount: code.blockCount,
    scale,
    row: (i: number) => code.encode(histograms[i]),
  };
  return solveLinear(rows, objectives, { seed, epochs, tolerance: 0.05 }).map((model) => code.tabulate(model));
}

export function solvePreDetector({ packs, describing, seed }: SolveInput): LinearModel[] {
  const layout = objectLayout(describing.shape, describing.codebooks.objectWords.length / WORD_DIMENSIONS);
  const lesson = objectLesson(COSTS.preDetector, false);
  const samples = unpackSamples(packs).filter(lesson);
  const histograms = samples.map(({ objectWords }) => countWords(objectWords, layout)[0]);
  return solvePyramids(layout, histograms, [objective('hinge', samples, lesson)], { seed });
}
