import { type Box, type DetectedPart, DIRECTIONS, type Direction, type Image, ModelError } from '@viewsphere/core';
import { argMax, checkBox, sum } from '@viewsphere/core/internal';
import { PlaneSampler, WORD_DIMENSIONS } from '@viewsphere/kernels';
import type { Quantised } from '../learning/quantised.ts';
import { detectParts, type PartEvidence, USUAL_PART_CALIBRATION, withMirrorVotes } from '../windows/part-detections.ts';
import { DAISY_DIMENSIONS } from '../windows/patch.ts';
import { countEntries, createPyramidScorer, type PyramidLayout } from '../windows/spatial-pyramid.ts';
import { WindowDescriber } from '../windows/window-describer.ts';
import { choosePartGrid, objectLayout, partLayout, type WindowShape } from '../windows/window-shape.ts';

/** Intersection-kernel SVMs, as tables of whole numbers. */
export type SvmTables = Readonly<Record<keyof Quantised<Int16Array>, readonly number[]>>;

/** What `trainAppearance` learns. It is plain data, and survives JSON. */
export interface AppearanceModel {
  readonly mirror: boolean;
  readonly shape: WindowShape;
  /** DAISY's principal components, the coarse words, and the words that those split into. */
  readonly codebook: Readonly<Record<'projection' | 'projectionOffsets' | 'centres' | 'words', readonly number[]>>;
  readonly object: SvmTables;
  /** Absent if no example had an azimuth. */
  readonly parts?: SvmTables;
}

export interface Classification {
  /** The spatial-pyramid SVM's margin: above 0 for the class. */
  readonly margin: number;
  /** The share of the parts' vote for each of `DIRECTIONS`. Empty if the model has no parts. */
  readonly votes: readonly number[];
  /** The best-voted direction. */
  readonly direction?: Direction;
  /** That direction's part detections. */
  readonly parts: readonly DetectedPart[];
}

export interface AppearanceClassifier {
  /** One result for each box, in their order. Without boxes, the whole image is one. */
  classify(image: Image, boxes?: readonly Box[]): Classification[];
}

export const COARSE_WORDS = 16;
export const MAX_WORDS = 4096;

function checked(values: readonly number[], length: number): readonly number[] {
  if (Array.isArray(values) && values.length === length && values.every(Number.isFinite)) return values;
  throw new ModelError('the appearance model is damaged: its tables do not fit its settings');
}

function createScorer(tables: SvmTables, outputs: number, layout: PyramidLayout): (words: Uint16Array) => Float32Array {
  const weights = Int16Array.from(checked(tables?.weights, outputs * countEntries(layout)));
  const [scales, biases] = [tables.scales, tables.biases].map((values) => Float32Array.from(checked(values, outputs)));
  return createPyramidScorer({ weights, scales, biases }, layout);
}

/**
 * Judges boxes with a model from `trainAppearance`. Make it once, and use it for many images.
 *
 * @example
 * const [{ margin, direction }] = createAppearanceClassifier(model).classify(image, [[40, 30, 200, 90]]);
 */
export function createAppearanceClassifier(model: AppearanceModel): AppearanceClassifier {
  const { shape, codebook, mirror } = model;
  const wordCount = codebook?.words?.length / WORD_DIMENSIONS;
  const isSide = (side: number): boolean => side % 4 === 0 && side >= 16 && side <= 128;
  if (
    !(
      isSide(shape?.columns) &&
      isSide(shape?.rows) &&
      wordCount > 0 &&
      wordCount <= MAX_WORDS &&
      wordCount % (4 * COARSE_WORDS) === 0
    )
  )
    throw new ModelError('this is not a model from trainAppearance');
  const words = Int16Array.from(codebook.words);
  const describer = new WindowDescriber(shape, {
    projection: Int16Array.from(checked(codebook.projection, WORD_DIMENSIONS * DAISY_DIMENSIONS)),
    projectionOffsets: Int32Array.from(checked(codebook.projectionOffsets, WORD_DIMENSIONS)),
    centres: Int16Array.from(checked(codebook.centres, WORD_DIMENSIONS * COARSE_WORDS)),
    objectWords: words,
    partWords: words,
  });
  const { columns, rows } = choosePartGrid(shape);
  const scoreObject = createScorer(model.object, 1, objectLayout(shape, wordCount));
  const scoreParts =
    model.parts && createScorer(model.parts, DIRECTIONS.length * columns * rows, partLayout(shape, wordCount));
  const image = new PlaneSampler();

  function read(window: Box, mirrored: boolean): { margin: number; evidence?: PartEvidence } {
    describer.describe(image, window, mirrored);
    const found = describer.objectWords();
    return {
      margin: scoreObject(found)[0],
      evidence:
        scoreParts && detectParts(scoreParts(found), { shape, window, image, mirrored }, USUAL_PART_CALIBRATION),
    };
  }

  function classifyBox(box: Box): Classification {
    checkBox(box);
    const first = read(box, false);
    const second = mirror ? read(box, true) : undefined;
    const margin = (first.margin + (second ?? first).margin) / 2;
    if (!first.evidence) return { margin, votes: [], parts: [] };
    const { votes, byDirection } = second?.evidence ? withMirrorVotes(first.evidence, second.evidence) : first.evidence;
    const best = argMax(votes);
    return {
      margin,
      votes: votes.map((vote) => vote / (sum(votes) || 1)),
      direction: DIRECTIONS[best],
      parts: byDirection[best],
    };
  }

  return {
    classify(pixels, boxes = [[0, 0, pixels.width, pixels.height]]) {
      image.load(pixels);
      return boxes.map(classifyBox);
    },
  };
}
