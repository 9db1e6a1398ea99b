import { type TemplateSet, templateShape } from '@viewsphere/appearance/internal';
import { type LinearModel, solveLinear, templateCells } from '@viewsphere/appearance/internal/training';
import type { Box } from '@viewsphere/core';
import { joinArrays } from '@viewsphere/core/internal';
import { BLOCK_VALUES } from '@viewsphere/kernels';
import { propose } from '../detector/proposals.ts';
import { judgeBox, usableExamples } from './examples.ts';
import { RENDER_FOLD, VERSIONS } from './folds.ts';
import { type ImageLoader, type PhotoBatch, type RenderPlan, visitPhotos, visitRenders } from './photo-batch.ts';
import { drawCount, jitterBox, randomBox } from './random-draws.ts';
import type { Scene } from './scenes.ts';
import { resembles, type TemplatePlan, teaches } from './template-plan.ts';

/** Samples for one template, all of one fold. */
export interface TemplateSamples {
  readonly fold: number;
  readonly cells: Int8Array;
  /** Positive for objects, −1 for background. Copies of one example share a weight of 1. */
  readonly weights: number[];
}

const JITTER = 0.04;
const OBJECT_COST = 0.08;
const CELL_SCALE = 1 / 100;

class Collector {
  readonly #plans: readonly TemplatePlan[];
  readonly #found: { cells: Int8Array[]; weights: number[] }[];

  constructor(plans: readonly TemplatePlan[]) {
    this.#plans = plans;
    this.#found = plans.map(() => ({ cells: [], weights: [] }));
  }

  add(template: number, { image }: Scene, box: Box, weight: number): void {
    this.#found[template].cells.push(templateCells(image, box, this.#plans[template].aspect));
    this.#found[template].weights.push(weight);
  }

  finish(fold: number): TemplateSamples[] {
    return this.#found.map(({ cells, weights }) => ({ fold, cells: joinArrays(Int8Array, cells, true), weights }));
  }
}

export async function sampleTemplates(
  input: { batch: PhotoBatch; plans: readonly TemplatePlan[]; copies: number; backgrounds: number },
  loadImage: ImageLoader,
): Promise<TemplateSamples[]> {
  const { batch, plans, copies, backgrounds } = input;
  const collector = new Collector(plans);
  await visitPhotos(batch, loadImage, ({ photo, random, augment }) => {
    for (const example of usableExamples(photo)) {
      const first = random.below(2);
      for (let copy = drawCount(copies, random); copy > 0; copy--) {
        const scene = augment(example, first + copy, false);
        const box = jitterBox(scene.examples[0].box, JITTER, random);
        for (const [i, plan] of plans.entries())
          if (teaches(scene.examples[0], plan)) collector.add(i, scene, box, 1 / Math.max(1, copies));
      }
    }
    if (photo.isCrop) return;
    for (const [i, { aspect }] of plans.entries()) {
      for (let left = drawCount(backgrounds, random); left > 0; left--) {
        const box = randomBox(photo, aspect, random);
        if (judgeBox(box, photo.examples, photo).isBackground) collector.add(i, photo, box, -1);
      }
    }
  });
  return collector.finish(batch.fold);
}

/** A mesh over the batch's photos. No fold holds these out. */
export async function sampleTemplateRenders(
  input: RenderPlan & { plans: readonly TemplatePlan[]; weight: number },
  loadImage: ImageLoader,
): Promise<TemplateSamples[]> {
  const { plans, weight } = input;
  const collector = new Collector(plans);
  await visitRenders(input, loadImage, (scene, { random }) => {
    const [example] = scene.examples;
    const box = jitterBox(example.box, JITTER, random);
    for (const [i, plan] of plans.entries()) if (resembles(example, plan)) collector.add(i, scene, box, weight);
  });
  return collector.finish(RENDER_FOLD);
}

/** Collects the background that the templates take for objects. */
export async function mineTemplates(
  input: { batch: PhotoBatch; plans: readonly TemplatePlan[]; templates: TemplateSet; most: number; mirrored: boolean },
  loadImage: ImageLoader,
): Promise<TemplateSamples[]> {
  const { batch, plans, templates, most, mirrored } = input;
  const collector = new Collector(plans);
  await visitPhotos(batch, loadImage, ({ view }) => {
    const scene = view(mirrored);
    for (const { box, template } of propose(scene.image, [templates], { most })[0]) {
      if (judgeBox(box, scene.examples, scene.image).isBackground) collector.add(template, scene, box, -1);
    }
  });
  return collector.finish(batch.fold);
}

/** One model for each of `VERSIONS`. */
export function solveTemplate(input: {
  samples: readonly TemplateSamples[];
  aspect: number;
  backgroundCost: number;
  seed: number;
}): LinearModel[] {
  const { columns, rows } = templateShape(input.aspect);
  const blocks = Uint16Array.from({ length: columns * rows }, (_, i) => i);
  const length = blocks.length * BLOCK_VALUES;
  const samples = input.samples.flatMap(({ fold, cells, weights }) =>
    weights.map((weight, i) => ({ fold, weight, blocks, values: cells.subarray(i * length, (i + 1) * length) })),
  );
  const objectives = VERSIONS.map((held) => ({
    loss: 'hinge' as const,
    targets: Float32Array.from(samples, ({ weight }) => Math.sign(weight)),
    costs: Float32Array.from(samples, ({ fold, weight }) =>
      fold === held ? 0 : weight > 0 ? weight * OBJECT_COST : input.backgroundCost,
    ),
  }));
  const source = {
    count: samples.length,
    blockCount: blocks.length,
    scale: CELL_SCALE,
    row: (i: number) => samples[i],
  };
  return solveLinear(source, objectives, { seed: input.seed, epochs: 20 });
}
