// The passes over the photos that choose which windows to learn from.

import { DAISY_DIMENSIONS, type TemplateSet, type WindowModel } from '@viewsphere/appearance/internal';
import { createPatchDaisy, windowAround } from '@viewsphere/appearance/internal/training';
import { clipBox } from '@viewsphere/core';
import { joinArrays } from '@viewsphere/core/internal';
import { type AppearanceModel, AppearanceStages } from '../detector/appearance-stages.ts';
import { propose } from '../detector/proposals.ts';
import { judgeBox, usableExamples } from './examples.ts';
import { RENDER_FOLD } from './folds.ts';
import { type ImageLoader, type PhotoBatch, type RenderPlan, visitPhotos, visitRenders } from './photo-batch.ts';
import { drawCount, jitterBox, randomBox } from './random-draws.ts';
import { type Describing, WindowCollector, type WindowSamples } from './window-samples.ts';

const TIGHT_JITTER = 0.04;
const LOOSE_JITTER = 0.13;
const RENDER_JITTER = 0.06;
/** Some copies also give a box that misses its object, which teaches that a piece of one is not one. */
const WILD_JITTER = 0.45;
const WILD_SHARE = 0.4;
/** Against the 1 that all the copies of an example share. */
const RENDER_WEIGHT = 0.07;
const PROPOSAL_WEIGHT = 0.1;

/** Random descriptors for the codebooks, mostly from objects, since those are what the words must tell apart. */
export async function sampleDescriptors(
  input: { batch: PhotoBatch; shape: WindowModel['shape']; perWindow: number },
  loadImage: ImageLoader,
): Promise<Int16Array> {
  const { batch, shape, perWindow } = input;
  const describe = createPatchDaisy(shape);
  const picked: Int16Array[] = [];
  await visitPhotos(batch, loadImage, ({ photo, random, augment }) => {
    const example = random.shuffle(usableExamples(photo)).at(0);
    const scene = example ? augment(example, random.below(2), false) : photo;
    const box = example ? scene.examples[0].box : randomBox(photo, shape.columns / shape.rows, random);
    const descriptors = describe(scene.image, windowAround(box));
    for (let i = 0; i < perWindow; i++) {
      const at = random.below(shape.columns * shape.rows) * DAISY_DIMENSIONS;
      picked.push(descriptors.slice(at, at + DAISY_DIMENSIONS));
    }
  });
  return joinArrays(Int16Array, picked, true);
}

/** Windows on and near each example, and the templates' proposals. */
export async function sampleWindows(
  input: {
    batch: PhotoBatch;
    describing: Describing;
    templates: TemplateSet;
    copies: number;
    cropCopies: number;
    proposals: number;
  },
  loadImage: ImageLoader,
): Promise<WindowSamples> {
  const { batch, describing, templates, proposals } = input;
  const collector = new WindowCollector(describing);
  await visitPhotos(batch, loadImage, ({ photo, random, augment }) => {
    const copies = photo.isCrop ? input.cropCopies : input.copies;
    const weight = 1 / Math.max(1, 2 * copies);
    for (const example of usableExamples(photo)) {
      const first = random.below(2);
      for (let copy = drawCount(copies, random); copy > 0; copy--) {
        const scene = augment(example, first + copy, true);
        const { box } = scene.examples[0];
        // A cut-off object is met both ways: whole from a template, and as its visible part from a caller.
        collector.add(
          scene,
          jitterBox(random.next() < 0.3 ? clipBox(box, scene.image) : box, TIGHT_JITTER, random),
          weight,
        );
        collector.add(scene, jitterBox(box, LOOSE_JITTER, random), weight);
        const wild = jitterBox(box, WILD_JITTER, random);
        if (random.next() < WILD_SHARE && judgeBox(wild, scene.examples, scene.image).isBackground)
          collector.add(scene, wild, weight * 4);
      }
    }
    if (photo.isCrop) return;
    for (const { box } of propose(photo.image, [templates], { most: proposals })[0]) {
      collector.add(photo, box, judgeBox(box, photo.examples, photo).isBackground ? 1 : PROPOSAL_WEIGHT);
    }
  });
  return collector.finish(batch.fold);
}

/** A mesh over the batch's photos. No fold holds these out. */
export async function sampleRenders(
  input: RenderPlan & { describing: Describing },
  loadImage: ImageLoader,
): Promise<WindowSamples> {
  const collector = new WindowCollector(input.describing);
  await visitRenders(input, loadImage, (scene, { random }) => {
    collector.add(scene, jitterBox(scene.examples[0].box, RENDER_JITTER, random), RENDER_WEIGHT);
  });
  return collector.finish(RENDER_FOLD);
}

/** Bootstrapping: the false and the missed boxes of a model that has not seen these photos, after its corrections. */
export async function mineWindows(
  input: { batch: PhotoBatch; model: AppearanceModel & { templates: TemplateSet }; proposals: number; most: number },
  loadImage: ImageLoader,
): Promise<WindowSamples> {
  const { batch, model, proposals, most } = input;
  const collector = new WindowCollector(model.windows);
  const stages = new AppearanceStages(model);
  await visitPhotos(batch, loadImage, ({ view }) => {
    const scene = view(true);
    let backgrounds = 0;
    const screened = stages.screen(scene.image, propose(scene.image, [model.templates], { most: proposals })[0]);
    for (const { box, proposal } of screened.sort((a, b) => b.weight - a.weight)) {
      if (!judgeBox(box, scene.examples, scene.image).isBackground) collector.add(scene, proposal.box, PROPOSAL_WEIGHT);
      else if (backgrounds < most) backgrounds += Number(collector.add(scene, box, 1));
    }
  });
  return collector.finish(batch.fold);
}
