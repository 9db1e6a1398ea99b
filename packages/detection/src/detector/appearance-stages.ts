import { meanShift } from '@viewsphere/appearance';
import {
  createWindowReader,
  detectParts,
  type PartEvidence,
  type Proposal,
  type ProposalOptions,
  proposeBoxes,
  type Reading,
  type WindowReader,
  withMirrorVotes,
} from '@viewsphere/appearance/internal';
import { type Box, boxOverlap, clipBox, type Size } from '@viewsphere/core';
import { boxArea, boxCentre, centredBox, clamp, dot, sigmoid } from '@viewsphere/core/internal';
import type { PlaneSampler } from '@viewsphere/kernels';
import { screeningCues } from '../cues/score-cues.ts';
import type { ClassModel } from '../model/class-model.ts';
import { azimuthProbabilities } from './azimuth.ts';
import { type Candidate, type Glance, meanBox, readElevation } from './candidate.ts';
import type { AppearancePrior } from './geometry-stage.ts';

export const LEAST_TEMPLATE_SCORE = -1;
/** Proposals for a photo, per square of the smallest object's height, and their bounds. */
const PROPOSALS_PER_SQUARE = 0.24;
const PROPOSAL_RANGE = [28, 160] as const;
/** A mode less likely than this is reported as it is, without a closer look. */
const WORTH_A_LOOK = 0.04;
/** From this probability on, a candidate is worth a second opinion, and a pose. */
const LIKELY = 0.15;
/** A box that one correction moves by more than this gets another. */
const SETTLED_OVERLAP = 0.8;
/** A corrected box must keep this share of itself inside the image. */
const LEAST_VISIBLE = 0.2;
/** A given box is also read shifted and zoomed by these, which averages out chance. */
const NUDGES = [
  { shift: 0, zoom: 1, mirrored: true },
  { shift: 0, zoom: 0.95, mirrored: false },
  { shift: 0, zoom: 0.95, mirrored: true },
  { shift: 0.015, zoom: 1.04, mirrored: false },
  { shift: -0.015, zoom: 1.04, mirrored: true },
];

export type AppearanceModel = Omit<ClassModel, 'className' | 'geometry'>;

export function defaultMinSize({ width, height }: Size): number {
  return Math.max(40, Math.min(width, height) / 20);
}

function proposalBudget({ width, height }: Size, minSizePixels: number): number {
  return Math.round(clamp((PROPOSALS_PER_SQUARE * width * height) / minSizePixels ** 2, ...PROPOSAL_RANGE));
}

/** The 2D stages: templates, the pre-detector, mean shift and the part detectors. */
export class AppearanceStages {
  readonly #model: AppearanceModel;
  readonly #reader: WindowReader;

  constructor(model: AppearanceModel) {
    this.#model = model;
    this.#reader = createWindowReader(model.windows);
  }

  glance(
    image: PlaneSampler,
    minHeightPixels: number,
    { most = proposalBudget(image, minHeightPixels), accept }: Partial<ProposalOptions> = {},
  ): Glance[] {
    const options = { minHeightPixels, leastScore: LEAST_TEMPLATE_SCORE, most, accept };
    return proposeBoxes(image, this.#model.templates, options).map((proposal) =>
      this.screen(image, proposal, this.read(image, proposal.box)),
    );
  }

  screen(image: Size, proposal: Proposal, reading: Reading): Glance {
    const weight = sigmoid(dot(this.#model.calibration.screening, screeningCues(proposal, reading, image)));
    return { proposal, reading, box: reading.box, weight };
  }

  /** Merges glances into candidates, and looks closely at those that are worth it. */
  gather(image: PlaneSampler, glances: readonly Glance[]): Candidate[] {
    return meanShift(glances).map(({ box, members }): Candidate => {
      if (members[0].weight < WORTH_A_LOOK) return { box, glances: members, readings: [members[0].reading], poses: [] };
      let reading = this.read(image, box);
      if (boxOverlap(box, reading.box) < SETTLED_OVERLAP) reading = this.read(image, reading.box);
      const candidate = {
        box: reading.box,
        glances: members,
        readings: [reading],
        parts: this.#parts(image, reading),
        poses: [],
      };
      if (!this.isLikely(image, candidate)) return candidate;
      const readings = [reading, this.read(image, reading.box, true)];
      return { ...candidate, readings, box: meanBox(readings.map((each) => each.box)) };
    });
  }

  isLikely(image: Size, { glances, readings, parts }: Candidate): boolean {
    return parts !== undefined && this.screen(image, glances[0].proposal, readings[0]).weight >= LIKELY;
  }

  /** A candidate for a box that the caller gives, which stands in for a template's proposal. */
  examine(image: PlaneSampler, box: Box): Candidate {
    const first = this.read(image, box);
    let parts = this.#parts(image, first);
    // The box is not corrected: its exact proportions are the best cue there is to how far the object is turned.
    const [x, y] = boxCentre(box);
    // Without the mirror, an unshifted window would only be read twice.
    const nudges = NUDGES.filter(({ shift, mirrored }) => this.#model.settings.mirror || shift !== 0 || !mirrored);
    const others = nudges.map(({ shift, zoom, mirrored }) => {
      const window = centredBox(x + shift * box[2], y + shift * box[3], zoom * box[2], zoom * box[3]);
      const reading = this.read(image, window, mirrored);
      if (zoom === 1) parts = withMirrorVotes(parts, this.#parts(image, reading, true));
      return reading;
    });
    const readings = [first, ...others];
    return { box, glances: [this.screen(image, { box, template: -1, score: 0 }, first)], readings, parts, poses: [] };
  }

  /** `mirrored` counts only for a class that looks the same in a mirror. */
  read(image: PlaneSampler, window: Box, mirrored = false): Reading {
    const reading = this.#reader.read(image, window, mirrored && this.#model.settings.mirror);
    const staysInside = boxArea(clipBox(reading.box, image)) >= LEAST_VISIBLE * boxArea(reading.box);
    return staysInside ? reading : { ...reading, box: window };
  }

  /** One reading, or two where the mirror gives a second opinion. */
  readBothWays(image: PlaneSampler, window: Box): Reading[] {
    return (this.#model.settings.mirror ? [false, true] : [false]).map((mirrored) =>
      this.read(image, window, mirrored),
    );
  }

  /** What the geometry stage starts from. */
  prior(candidate: Candidate): AppearancePrior {
    return {
      box: candidate.box,
      azimuthProbabilities: azimuthProbabilities(candidate, this.#model.calibration.appearance.azimuth, false),
      elevationDegrees: readElevation(candidate),
    };
  }

  /** For the last reading. */
  #parts(image: Size, { window }: Reading, mirrored = false): PartEvidence {
    const { windows, calibration } = this.#model;
    return detectParts(this.#reader.scoreParts(), { shape: windows.shape, window, image, mirrored }, calibration.parts);
  }
}
