// The pieces of training that can run on any thread. Inputs and results are plain data.

import { type CodebookSizes, learnCodebooks, trainNetworkRound } from '@viewsphere/appearance/internal/training';
import type { Size } from '@viewsphere/core';
import { countChannels } from '@viewsphere/core/internal';
import { cutOutExamples } from './cut-outs.ts';
import { solveHeads } from './head-solver.ts';
import { estimateHeldOut, finishHeldOut, screenHeldOut } from './held-out.ts';
import { listProposals, sampleCrops, sampleRenderCrops } from './network/crop-tasks.ts';
import { listHardWindows } from './network/hard-windows.ts';
import { solveParts } from './part-solver.ts';
import type { ImageLoader } from './photo-batch.ts';
import { solvePreDetector } from './pyramid-solvers.ts';
import { mineTemplates, sampleTemplateRenders, sampleTemplates, solveTemplate } from './template-tasks.ts';
import { mineWindows, sampleDescriptors, sampleRenders, sampleWindows } from './window-tasks.ts';

async function measurePhotos(sources: readonly string[], loadImage: ImageLoader): Promise<Size[]> {
  const sizes: Size[] = [];
  for (const source of sources) {
    const image = await loadImage(source);
    countChannels(image);
    sizes.push({ width: image.width, height: image.height });
  }
  return sizes;
}

const TASKS = {
  measurePhotos,
  cutOutExamples,
  sampleDescriptors,
  learnCodebooks: ({ samples, sizes, seed }: { samples: Int16Array; sizes: CodebookSizes; seed: number }) =>
    learnCodebooks(samples, sizes, seed),
  sampleTemplateRenders,
  sampleTemplates,
  mineTemplates,
  solveTemplate,
  sampleWindows,
  sampleRenders,
  mineWindows,
  solveHeads,
  solvePreDetector,
  solveParts,
  listProposals,
  listHardWindows,
  sampleCrops,
  sampleRenderCrops,
  trainNetworkRound,
  screenHeldOut,
  estimateHeldOut,
  finishHeldOut,
};

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskResult<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

/** Survives structured cloning, as does its result. */
export interface TrainingTask {
  readonly name: TaskName;
  readonly input: unknown;
}

/** What a worker thread does with a task that `trainModel` has handed to `runTask`. */
export async function runTrainingTask({ name, input }: TrainingTask, loadImage: ImageLoader): Promise<unknown> {
  return TASKS[name](input as never, loadImage);
}
