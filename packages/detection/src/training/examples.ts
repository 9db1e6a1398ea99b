import {
  type Box,
  boxOverlap,
  clipBox,
  type Image,
  type LabelledPhoto,
  type Size,
  wrapDegrees,
} from '@viewsphere/core';
import { boxArea, intersectionArea } from '@viewsphere/core/internal';
import { meetsEdges } from '../detector/edges.ts';

export interface Example {
  readonly box: Box;
  /** A partial object is cut off or partly hidden. An ignored one is neither an example nor background. */
  readonly kind: 'whole' | 'partial' | 'ignored';
  /** Whether `box` is the whole object's, as it is when training itself has hidden or cut off a whole one. */
  readonly fullExtent: boolean;
  readonly azimuthDegrees?: number;
  /** For one of a set of coarse labels, how far round it the directions count as its own. */
  readonly azimuthSpreadDegrees?: number;
  readonly elevationDegrees?: number;
  /** Above 1 for a view that the photos seldom show. */
  readonly rarity?: number;
  /** The object's mask over its box, and the share of its copies that get another background. */
  readonly cutOut?: { readonly mask: Image; readonly share: number };
}

export interface TrainingPhoto extends Size {
  readonly source: string;
  /** Its place in the list of photos, which picks its random numbers. */
  readonly index: number;
  readonly fold: number;
  /** The photo is one object's box and has no context. */
  readonly isCrop: boolean;
  /** The number of a generated background, which has no file. */
  readonly pattern?: number;
  readonly examples: readonly Example[];
}

/** Anything lower shows too little to learn from. */
const LEAST_HEIGHT_PIXELS = 24;
const LEAST_WIDTH_PIXELS = 8;

export function examplesOf(
  photo: LabelledPhoto,
  size: Size,
  className: string,
): Pick<TrainingPhoto, 'isCrop' | 'examples'> {
  const labels = photo.labels.filter((label) => label.className.toLowerCase() === className.toLowerCase());
  const isCrop = labels.length === 1 && !labels[0].ignored && meetsEdges(labels[0].box, size).every(Boolean);
  const examples = labels.map(({ box: stated, ignored, clear, azimuthDegrees, elevationDegrees }): Example => {
    const box = clipBox(stated, size);
    const whole = clear !== false && (isCrop || !meetsEdges(box, size).some(Boolean));
    const usable = !ignored && box[3] >= LEAST_HEIGHT_PIXELS && box[2] >= LEAST_WIDTH_PIXELS;
    return {
      box,
      kind: !usable ? 'ignored' : whole ? 'whole' : 'partial',
      fullExtent: whole,
      azimuthDegrees,
      elevationDegrees,
    };
  });
  return { isCrop, examples: examples.filter(({ box }) => boxArea(box) > 0) };
}

export function mirrorExample(example: Example, { width }: Size): Example {
  const { box, azimuthDegrees } = example;
  return {
    ...example,
    box: [width - box[0] - box[2], box[1], box[2], box[3]],
    azimuthDegrees: azimuthDegrees === undefined ? undefined : wrapDegrees(-azimuthDegrees),
  };
}

/** Below this overlap with every object, a box is wrong beyond doubt. */
const WRONG_OVERLAP = 0.35;

export interface Judgement<Judged = Example> {
  /** The example that the box overlaps most, inside the image. */
  readonly example?: Judged;
  readonly overlap: number;
  readonly isBackground: boolean;
}

export function judgeBox<Judged extends Example>(
  box: Box,
  examples: readonly Judged[],
  image: Size,
): Judgement<Judged> {
  const visible = clipBox(box, image);
  let best: Judged | undefined;
  let overlap = 0;
  let doubtful = false;
  for (const example of examples) {
    const shown = clipBox(example.box, image);
    const shared = boxOverlap(visible, shown);
    if (example.kind !== 'whole') doubtful ||= shared > 0.25 || intersectionArea(visible, shown) > boxArea(visible) / 2;
    if (example.kind !== 'ignored' && shared > overlap) [best, overlap] = [example, shared];
  }
  return { example: best, overlap, isBackground: overlap < WRONG_OVERLAP && !doubtful };
}

export function aspectOf({ box }: Example): number {
  return box[2] / box[3];
}

export function usableExamples({ examples }: TrainingPhoto): Example[] {
  return examples.filter(({ kind }) => kind !== 'ignored');
}
