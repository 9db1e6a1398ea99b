import { type Proposal, type ProposalOptions, proposeBoxes, type TemplateSet } from '@viewsphere/appearance/internal';
import type { Box, Size } from '@viewsphere/core';
import { clamp } from '@viewsphere/core/internal';
import type { PlaneSampler } from '@viewsphere/kernels';
import type { ClassModel } from '../model/class-model.ts';

const LEAST_TEMPLATE_SCORE = -1;
/** Proposals for a photo, per square of the smallest object's height, and their bounds. */
const PROPOSALS_PER_SQUARE = 0.24;
const PROPOSAL_RANGE = [28, 160] as const;

function defaultMinSize({ width, height }: Size): number {
  return Math.max(40, Math.min(width, height) / 20);
}

/** For each class, the windows that its templates find worth reading. */
export function propose(
  image: PlaneSampler,
  sets: readonly TemplateSet[],
  options: Partial<ProposalOptions> = {},
): Proposal[][] {
  const { minHeightPixels = defaultMinSize(image), leastScore = LEAST_TEMPLATE_SCORE, accept } = options;
  const budget = clamp((PROPOSALS_PER_SQUARE * image.width * image.height) / minHeightPixels ** 2, ...PROPOSAL_RANGE);
  return proposeBoxes(image, sets, { minHeightPixels, leastScore, accept, most: options.most ?? Math.round(budget) });
}

/** In shares of the image's sides. */
const FRAMINGS: readonly Box[] = [
  [0.05, 0.05, 0.9, 0.9],
  [0.18, 0.18, 0.64, 0.64],
  [0.03, 0.25, 0.94, 0.5],
];
/** In place of a template's number. */
export const FRAMING = -2;
const FRAMING_SCORE = -0.8;

/**
 * `propose` for whole models. One with a network also gets the boxes where a photographer puts the subject: from so
 * near it often fits no template, but the network can still box it.
 */
export function proposeFor(
  image: PlaneSampler,
  models: readonly Pick<ClassModel, 'templates' | 'network'>[],
  options: Partial<ProposalOptions> = {},
): Proposal[][] {
  const { minHeightPixels = 0, accept = () => true } = options;
  const { width, height } = image;
  const framings = FRAMINGS.map(
    ([x, y, across, down]): Proposal => ({
      box: [x * width, y * height, across * width, down * height],
      template: FRAMING,
      score: FRAMING_SCORE,
    }),
  ).filter(({ box }) => box[3] >= minHeightPixels);
  const sets = models.map(({ templates }) => templates);
  return propose(image, sets, options).map((found, i) =>
    models[i].network ? [...found, ...framings.filter(({ box }) => accept(box, i))] : found,
  );
}
