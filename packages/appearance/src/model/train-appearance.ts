// Section 4 of Liebelt and Schmid, for images that are in memory and without the rest of the detector.

import {
  type Box,
  createRandom,
  type Image,
  InputError,
  type JobOptions,
  type Random,
  wrapDegrees,
} from '@viewsphere/core';
import { checkBox, checkFinite, checkInteger, joinArrays, median, withDefaults } from '@viewsphere/core/internal';
import { countWords, PlaneSampler } from '@viewsphere/kernels';
import type { LinearModel } from '../learning/linear-solver.ts';
import { learnCodebooks } from '../windows/codebooks.ts';
import { type PartWindow, trainParts } from '../windows/part-solver.ts';
import { createPatchDaisy, DAISY_DIMENSIONS } from '../windows/patch.ts';
import { solvePyramids } from '../windows/pyramid-solver.ts';
import { jitterBox, randomBox } from '../windows/random-boxes.ts';
import { packTables } from '../windows/spatial-pyramid.ts';
import { WindowDescriber } from '../windows/window-describer.ts';
import { chooseWindowShape, objectLayout, type WindowShape, windowAround } from '../windows/window-shape.ts';
import { type AppearanceModel, COARSE_WORDS, MAX_WORDS, type SvmTables } from './classifier.ts';

export interface AppearanceExample {
  readonly image: Image;
  /** By default the whole image. */
  readonly box?: Box;
  /** 0 sees the front, and 90 has the nose pointing to the image's left. Only examples with one teach the parts. */
  readonly azimuthDegrees?: number;
}

export interface AppearanceOptions extends JobOptions {
  /** The size of the codebook: a multiple of 64. */
  readonly words?: number;
  /** Learn from mirror images too. Turn it off for a class whose left and right differ. */
  readonly mirror?: boolean;
  readonly seed?: number;
}

export const APPEARANCE_DEFAULTS = { words: 256, mirror: true, seed: 0 };

type Example = AppearanceExample & { readonly box: Box };

/** Budgets, spread over however many images there are. */
const DESCRIPTORS = 20_000;
const WINDOWS = 2000;
const MOST_WINDOWS_EACH = { object: 8, background: 40 };
/** The standard deviation of a window's sides about its object's, as a share of them. */
const JITTER = 0.05;
const COST = 1;

function sampleDescriptors(examples: readonly Example[], shape: WindowShape, random: Random): Int16Array {
  const [describe, sampler] = [createPatchDaisy(shape), new PlaneSampler()];
  const places = shape.columns * shape.rows;
  const picked = examples.flatMap(({ image, box }) => {
    const descriptors = describe(sampler.load(image), windowAround(box));
    return Array.from({ length: Math.min(places, Math.ceil(DESCRIPTORS / examples.length)) }, () => {
      const at = random.below(places) * DAISY_DIMENSIONS;
      return descriptors.slice(at, at + DAISY_DIMENSIONS);
    });
  });
  return joinArrays(Int16Array, random.shuffle(picked));
}

function plainTables(models: readonly LinearModel[]): SvmTables {
  const { weights, scales, biases } = packTables(models);
  return { weights: [...weights], scales: [...scales], biases: [...biases] };
}

/**
 * Learns what a class looks like: a spatial-pyramid SVM that tells it from the backgrounds and, from examples with an
 * azimuth, an SVM for each of its parts in each direction. The backgrounds must not show the class.
 *
 * @example
 * const model = trainAppearance([{ image, box: [40, 30, 200, 90], azimuthDegrees: 45 }, ...others], backgrounds);
 * const [{ margin, direction }] = createAppearanceClassifier(model).classify(photo, [box]);
 */
export function trainAppearance(
  objects: readonly AppearanceExample[],
  backgrounds: readonly Image[],
  options?: AppearanceOptions,
): AppearanceModel {
  const { words, mirror, seed, onProgress, signal } = withDefaults(APPEARANCE_DEFAULTS, options);
  checkInteger('the number of examples', objects.length, 1);
  checkInteger('the number of backgrounds', backgrounds?.length, 1);
  checkInteger('words', words, 1, MAX_WORDS);
  if (words % (4 * COARSE_WORDS) !== 0)
    throw new InputError(`words must be a multiple of ${4 * COARSE_WORDS}, not ${words}`);
  const random = createRandom(seed);
  const all = objects.map(
    (object): Example => ({ ...object, box: object.box ?? [0, 0, object.image.width, object.image.height] }),
  );
  for (const { box, azimuthDegrees = 0 } of all) {
    checkBox(box);
    checkFinite('an azimuth', [azimuthDegrees]);
  }
  const examples = random.shuffle(all).slice(0, WINDOWS);
  const begin = (stage: string, fraction: number): void => {
    signal?.throwIfAborted();
    onProgress?.({ stage, fraction });
  };

  begin('learning the codebook', 0);
  const aspects = examples.map(({ box }) => box[2] / box[3]);
  const shape = chooseWindowShape(median(aspects));
  const sizes = { coarseWords: COARSE_WORDS, objectWords: words, partWords: words };
  const codebooks = learnCodebooks(sampleDescriptors(examples, shape, random), sizes, seed);

  begin('describing the examples', 0.1);
  const [describer, sampler] = [new WindowDescriber(shape, codebooks), new PlaneSampler()];
  const windowsOf = (image: Image, count: number, choose: (index: number) => { box: Box; mirrored?: boolean }) => {
    signal?.throwIfAborted();
    sampler.load(image);
    return Array.from({ length: count }, (_, index) => {
      const { box, mirrored = false } = choose(index);
      describer.describe(sampler, box, mirrored);
      return { box, mirrored, image, partWords: describer.partWords() };
    });
  };
  const perObject = Math.min(MOST_WINDOWS_EACH.object, Math.ceil(WINDOWS / examples.length));
  const shown = examples.flatMap(({ image, box, azimuthDegrees }, example) =>
    windowsOf(image, perObject, (i) => ({
      box: jitterBox(box, JITTER, random),
      mirrored: mirror && (example + i) % 2 === 1,
    })).map((window): PartWindow => {
      if (azimuthDegrees === undefined) return window;
      if (!window.mirrored) return { ...window, object: { box, azimuthDegrees } };
      const flip = ([x, y, width, height]: Box): Box => [image.width - x - width, y, width, height];
      return {
        ...window,
        box: flip(window.box),
        object: { box: flip(box), azimuthDegrees: wrapDegrees(-azimuthDegrees) },
      };
    }),
  );
  const perBackground = Math.min(MOST_WINDOWS_EACH.background, Math.ceil(WINDOWS / backgrounds.length));
  // The first window fills its image as an example without a box does, so that the blank rim round it tells nothing.
  const empty = random
    .shuffle([...backgrounds])
    .slice(0, WINDOWS)
    .flatMap((image) =>
      windowsOf(image, perBackground, (i) => ({
        box:
          i === 0 ? [0, 0, image.width, image.height] : randomBox(image, aspects[random.below(aspects.length)], random),
      })),
    );

  begin('training the classifiers', 0.4);
  const layout = objectLayout(shape, words);
  const histograms = [...shown, ...empty].map(({ partWords }) => countWords(partWords, layout)[0]);
  const targets = Float32Array.from(histograms, (_, i) => (i < shown.length ? 1 : -1));
  const costs = targets.map((target) => (COST * histograms.length) / 2 / (target > 0 ? shown : empty).length);
  const object = solvePyramids(layout, histograms, [{ loss: 'hinge', targets, costs }], { seed, epochs: 20 });
  const oriented = shown.filter((window) => window.object);
  const parts = oriented.length > 0 && trainParts({ windows: [...oriented, ...empty], shape, wordCount: words, seed });
  begin('done', 1);
  const { projection, projectionOffsets, centres, objectWords } = codebooks;
  return {
    mirror,
    shape,
    codebook: {
      projection: [...projection],
      projectionOffsets: [...projectionOffsets],
      centres: [...centres],
      words: [...objectWords],
    },
    object: plainTables(object),
    ...(parts && { parts: plainTables(parts) }),
  };
}
