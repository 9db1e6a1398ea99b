import { type LinearModel, type Objective, solveLinear } from '../learning/linear-solver.ts';
import { type PyramidLayout, pyramidCode } from './spatial-pyramid.ts';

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
