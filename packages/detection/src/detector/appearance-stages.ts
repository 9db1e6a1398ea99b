import {
  createWindowReader,
  detectParts,
  dot,
  meanShift,
  type Proposal,
  partCentres,
  proposeBoxes,
  type Reading,
  type WindowReader,
} from '@viewsphere/appearance/stages';
import { type Box, boxArea, boxOverlap, clamp, clipBox, type Size, sigmoid } from '@viewsphere/core';
import type { PlaneSampler } from '@viewsphere/kernels';
import type { ClassModel } from '../model/class-model.ts';
import type { Candidate, Glance, Look } from './candidate.ts';
import { screeningCues } from './cues.ts';

const K = (globalThis as any).K ?? {};
export const LEAST_TEMPLATE_SCORE = K.least ?? -1.1;
/** Proposals for a photo, per square of the smallest object's height, and their bounds. */
const PROPOSALS_PER_SQUARE = K.perSquare ?? 0.35;
const PROPOSAL_RANGE = [24, 200] as const;
/** A mode less likely than this is reported as it is, without a closer look. */
const WORTH_A_LOOK = K.worth ?? 0.02;
/** A box that one correction moves by more than this gets another. */
const SETTLED_OVERLAP = K.settled ?? 0.85;
const MOST_CORRECTIONS = K.corrections ?? 2;
/** A corrected box must keep this share of itself inside the image. */
const LEAST_VISIBLE = 0.2;

export function defaultMinSize({ width, height }: Size): number {
  return Math.max(40, Math.min(width, height) / 20);
}

export function proposalBudget({ width, height }: Size, minSizePixels: number): number {
  return Math.round(clamp((PROPOSALS_PER_SQUARE * width * height) / minSizePixels ** 2, ...PROPOSAL_RANGE));
}

/** The 2D stages: templates, the pre-detector, mean shift and the part detectors. */
export class AppearanceStages {
  readonly #model: Omit<ClassModel, 'geometry'>;
  readonly #reader: WindowReader;

  constructor(model: Omit<ClassModel, 'geometry'>) {
    this.#model = model;
    this.#reader = createWindowReader(model.windows);
  }

  glance(image: PlaneSampler, minHeightPixels: number, most = proposalBudget(image, minHeightPixels)): Glance[] {
    const { templates } = this.#model;
    return proposeBoxes(image, templates, { minHeightPixels, leastScore: LEAST_TEMPLATE_SCORE, most }).map((proposal) =>
      this.screen(image, proposal, this.#read(image, proposal.box)),
    );
  }

  /** Merges glances into candidates, and looks closely at the likely ones. */
  gather(image: PlaneSampler, glances: readonly Glance[]): Candidate[] {
    return meanShift(glances).map(({ box, members }) => {
      if (members[0].weight < WORTH_A_LOOK) return { box, glances: members, looks: [], poses: [] };
      let look = this.look(image, box);
      for (let i = 1; i < MOST_CORRECTIONS && boxOverlap(look.window, look.reading.box) < SETTLED_OVERLAP; i++) {
        look = this.look(image, look.reading.box);
      }
      return { box: look.reading.box, glances: members, looks: [look], poses: [] };
    });
  }

  /** A candidate for a box that the caller gives, which stands in for a template's proposal. */
  examine(image: PlaneSampler, box: Box): Candidate {
    const first = this.look(image, box);
    const looks = [first, this.look(image, first.reading.box)];
    return { box, glances: [this.screen(image, { box, template: -1, score: 0 }, first.reading)], looks, poses: [] };
  }

  look(image: PlaneSampler, window: Box): Look {
    const reading = this.#read(image, window);
    const places = partCentres(this.#model.windows.shape, window).map((place) =>
      place[0] >= 0 && place[0] <= image.width && place[1] >= 0 && place[1] <= image.height ? place : undefined,
    );
    return { window, reading, parts: detectParts(this.#reader.scoreParts(), places, this.#model.calibration.parts) };
  }

  screen(image: Size, proposal: Proposal, reading: Reading): Glance {
    const weight = sigmoid(dot(this.#model.calibration.screening, screeningCues(proposal, reading, image)));
    return { proposal, reading, box: reading.box, weight };
  }

  #read(image: PlaneSampler, window: Box): Reading {
    const reading = this.#reader.read(image, window);
    const staysInside = boxArea(clipBox(reading.box, image)) >= LEAST_VISIBLE * boxArea(reading.box);
    return staysInside ? reading : { ...reading, box: window };
  }
}
