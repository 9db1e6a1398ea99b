import {
  createPatchDaisy,
  DAISY_DIMENSIONS,
  proposeBoxes,
  type TemplateSet,
  WindowDescriber,
  type WindowModel,
  windowAround,
} from '@viewsphere/appearance/stages';
import { type Box, clipBox, type Mesh, type Size } from '@viewsphere/core';
import { BLOCK_VALUES, type SparseRow } from '@viewsphere/kernels';
import {
  type AppearanceModel,
  AppearanceStages,
  defaultMinSize,
  LEAST_TEMPLATE_SCORE,
} from '../detector/appearance-stages.ts';
import { type Judgement, judgeBox } from './examples.ts';
import { drawCount, type ImageLoader, joinShared, type PhotoBatch, visitPhotos } from './photo-batch.ts';
import { createRenderer } from './renders.ts';
import { jitterBox, type Scene, Studio } from './scenes.ts';
import { randomBox } from './template-tasks.ts';

export type Describing = Pick<WindowModel, 'shape' | 'codebooks'>;

export interface WindowLabel extends Judgement {
  readonly box: Box;
  readonly image: Size;
  /** Shots of one example share a weight of 1. */
  readonly weight: number;
  readonly blockCount: number;
}

/** Described windows of one fold, packed to cross threads. */
export interface WindowSamples {
  readonly fold: number;
  readonly labels: WindowLabel[];
  readonly blocks: Uint16Array;
  readonly values: Int8Array;
  readonly objectWords: Uint16Array;
  readonly partWords: Uint16Array;
}

export interface WindowSample extends WindowLabel, SparseRow {
  readonly fold: number;
  readonly objectWords: Uint16Array;
  readonly partWords: Uint16Array;
}

/** From this overlap on, a window can be corrected to its object. */
export const CORRECTABLE_OVERLAP = 0.4;
const TIGHT_JITTER = 0.04;
const LOOSE_JITTER = 0.13;
const RENDER_FOLD = -1;
const RENDER_JITTER = 0.06;
/** Some shots also give a box that misses its object, which teaches that a piece of one is not one. */
const WILD_JITTER = 0.45;
const WILD_SHARE = 0.4;
/** Against the 1 that all the shots of an example share. */
const RENDER_WEIGHT = 0.07;
const PROPOSAL_WEIGHT = 0.1;

export function unpackSamples(packs: readonly WindowSamples[]): WindowSample[] {
  return packs.flatMap(({ fold, labels, blocks, values, objectWords, partWords }) => {
    const words = objectWords.length / labels.length;
    let end = 0;
    return labels.map((label, i) => {
      const start = end;
      end += label.blockCount;
      return {
        ...label,
        fold,
        blocks: blocks.subarray(start, end),
        values: values.subarray(start * BLOCK_VALUES, end * BLOCK_VALUES),
        objectWords: objectWords.subarray(i * words, (i + 1) * words),
        partWords: partWords.subarray(i * words, (i + 1) * words),
      };
    });
  });
}

class Collector {
  readonly #describer: WindowDescriber;
  readonly #samples: (SparseRow<Int8Array> & {
    label: WindowLabel;
    objectWords: Uint16Array;
    partWords: Uint16Array;
  })[] = [];

  constructor({ shape, codebooks }: Describing) {
    this.#describer = new WindowDescriber(shape, codebooks);
  }

  /** Keeps a window unless it is neither background nor near enough to an object. Returns whether it is background. */
  add({ image, examples }: Scene, box: Box, weight: number): boolean {
    const judgement = judgeBox(box, examples, image);
    if (!judgement.isBackground && judgement.overlap < CORRECTABLE_OVERLAP) return false;
    const row = this.#describer.describe(image, box);
    const label = {
      ...judgement,
      box,
      image: { width: image.width, height: image.height },
      weight,
      blockCount: row.blocks.length,
    };
    this.#samples.push({
      ...row,
      label,
      objectWords: this.#describer.objectWords(),
      partWords: this.#describer.partWords(),
    });
    return judgement.isBackground;
  }

  finish(fold: number): WindowSamples {
    const join = (key: 'blocks' | 'objectWords' | 'partWords'): Uint16Array =>
      joinShared<Uint16Array>(
        Uint16Array,
        this.#samples.map((sample) => sample[key]),
      );
    return {
      fold,
      labels: this.#samples.map(({ label }) => label),
      values: joinShared<Int8Array>(
        Int8Array,
        this.#samples.map(({ values }) => values),
      ),
      blocks: join('blocks'),
      objectWords: join('objectWords'),
      partWords: join('partWords'),
    };
  }
}

/** Random descriptors for the codebooks, mostly from objects, since those are what the words must tell apart. */
export async function sampleDescriptors(
  input: { batch: PhotoBatch; shape: WindowModel['shape']; perWindow: number },
  loadImage: ImageLoader,
): Promise<Int16Array> {
  const { batch, shape, perWindow } = input;
  const describe = createPatchDaisy(shape);
  const picked: Int16Array[] = [];
  await visitPhotos(batch, loadImage, ({ photo, random, shoot }) => {
    const example = random.shuffle(photo.examples.filter(({ kind }) => kind !== 'ignored')).at(0);
    const scene = example ? shoot(example, random.below(2), false) : photo;
    const box = example ? scene.examples[0].box : randomBox(photo, shape.columns / shape.rows, random);
    const descriptors = describe(scene.image, windowAround(box));
    for (let i = 0; i < perWindow; i++) {
      const at = random.below(shape.columns * shape.rows) * DAISY_DIMENSIONS;
      picked.push(descriptors.slice(at, at + DAISY_DIMENSIONS));
    }
  });
  return joinShared<Int16Array>(Int16Array, picked);
}

/** Windows on and near each example, and the templates' proposals. */
export async function sampleWindows(
  input: {
    batch: PhotoBatch;
    describing: Describing;
    templates: TemplateSet;
    shots: number;
    cropShots: number;
    proposals: number;
  },
  loadImage: ImageLoader,
): Promise<WindowSamples> {
  const { batch, describing, templates, proposals } = input;
  const collector = new Collector(describing);
  await visitPhotos(batch, loadImage, ({ photo, random, shoot }) => {
    const shots = photo.isCrop ? input.cropShots : input.shots;
    const weight = 1 / Math.max(1, 2 * shots);
    for (const example of photo.examples.filter(({ kind }) => kind !== 'ignored')) {
      const first = random.below(2);
      for (let shot = drawCount(shots, random); shot > 0; shot--) {
        const scene = shoot(example, first + shot, true);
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
    const options = { minHeightPixels: defaultMinSize(photo), leastScore: LEAST_TEMPLATE_SCORE, most: proposals };
    for (const { box } of proposeBoxes(photo.image, templates, options)) {
      collector.add(photo, box, judgeBox(box, photo.examples, photo).isBackground ? 1 : PROPOSAL_WEIGHT);
    }
  });
  return collector.finish(batch.fold);
}

/** A mesh over the batch's photos. No fold holds these out. */
export async function sampleRenders(
  input: {
    batch: PhotoBatch;
    describing: Describing;
    mesh: Mesh;
    elevationsDegrees: readonly [number, number];
    count: number;
  },
  loadImage: ImageLoader,
): Promise<WindowSamples> {
  const { batch, describing, mesh, elevationsDegrees, count } = input;
  const collector = new Collector(describing);
  const renderer = createRenderer(mesh, elevationsDegrees);
  await visitPhotos(batch, loadImage, ({ photo, random }) => {
    const studio = new Studio(photo);
    for (let left = drawCount(count, random); left > 0; left--) {
      const render = renderer(random);
      if (render)
        collector.add(
          studio.stage(render, random),
          jitterBox(render.example.box, RENDER_JITTER, random),
          RENDER_WEIGHT,
        );
    }
  });
  return collector.finish(RENDER_FOLD);
}

/** Bootstrapping: the false and the missed boxes of a model that has not seen these photos, after its corrections. */
export async function mineWindows(
  input: { batch: PhotoBatch; model: AppearanceModel; proposals: number; most: number },
  loadImage: ImageLoader,
): Promise<WindowSamples> {
  const { batch, model, proposals, most } = input;
  const collector = new Collector(model.windows);
  const stages = new AppearanceStages(model);
  await visitPhotos(batch, loadImage, ({ view }) => {
    const scene = view(true);
    let backgrounds = 0;
    for (const { box, proposal } of stages
      .glance(scene.image, defaultMinSize(scene.image), proposals)
      .sort((a, b) => b.weight - a.weight)) {
      if (!judgeBox(box, scene.examples, scene.image).isBackground) collector.add(scene, proposal.box, PROPOSAL_WEIGHT);
      else if (backgrounds < most) backgrounds += Number(collector.add(scene, box, 1));
    }
  });
  return collector.finish(batch.fold);
}
