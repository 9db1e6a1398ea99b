// The 2D stages. The cheaper extractor screens every proposal; both then examine the few that are worth it.
import { meanShift } from '@viewsphere/appearance';
import { type Proposal, type Sampler, withMirrorVotes } from '@viewsphere/appearance/internal';
import { type Box, boxOverlap, type Size } from '@viewsphere/core';
import { boxCentre, centredBox, clamp, sigmoid } from '@viewsphere/core/internal';
import { weigh } from '../cues/cue.ts';
import { scoreCues, screeningCues } from '../cues/score-cues.ts';
import { createDaisyExtractor } from '../extractors/daisy-extractor.ts';
import { type Extractor, type Place, type Prediction, type ReadOptions, readPlace } from '../extractors/extractor.ts';
import { readRedSpots } from '../extractors/red-spots.ts';
import type { ClassModel } from '../model/class-model.ts';
import { azimuthProbabilities } from './azimuth.ts';
import { type Candidate, readBox, readElevation, readRoll, type ScreenedWindow } from './candidate.ts';
import type { AppearancePrior } from './geometry-stage.ts';

/**
 * The probabilities from which a mode is examined, and from which it then gets a second opinion, parts and a pose. With
 * a network they rest on two extractors, and can be stricter.
 */
const EFFORT = {
  alone: { examined: 0.04, likely: 0.15, mostCorrections: 2 },
  withNetwork: { examined: 0.08, likely: 0.2, mostCorrections: 3 },
};
/** From this probability on, DAISY's first prediction includes the parts, which will probably be needed. */
const PROMISING = 0.3;
/** A box that one correction moves by more than this gets another. */
const SETTLED_OVERLAP = 0.8;
/** A smaller roll does not trouble the heads, and is within the error of reading it. */
const ROLL_RANGE_DEGREES = [7, 35];
/** A given box is also read shifted and zoomed by these, which averages out chance. */
const NUDGES = [
  { shift: 0, zoom: 0.95, mirrored: false },
  { shift: 0.015, zoom: 1.04, mirrored: true },
];

export type AppearanceModel = Pick<ClassModel, 'settings' | 'windows' | 'calibration'>;

function placeOf(box: Box, predictions: readonly Prediction[]): Place {
  const [least, most] = ROLL_RANGE_DEGREES;
  const degrees = readRoll(predictions);
  return { box, rollDegrees: Math.abs(degrees) < least ? 0 : clamp(degrees, -most, most) };
}

export class AppearanceStages {
  readonly #model: AppearanceModel;
  readonly #daisy: Extractor;
  readonly #effort: typeof EFFORT.alone;
  /** The one that screens comes first, and DAISY last. */
  readonly #extractors: readonly Extractor[];

  constructor(model: AppearanceModel, network?: Extractor) {
    this.#model = model;
    this.#effort = network ? EFFORT.withNetwork : EFFORT.alone;
    this.#daisy = createDaisyExtractor(model.windows, model.calibration.parts);
    this.#extractors = network ? [network, this.#daisy] : [this.#daisy];
  }

  /** Reads each proposal once. */
  screen(image: Sampler, proposals: readonly Proposal[]): ScreenedWindow[] {
    const [first] = this.#extractors;
    return proposals.map((proposal) => {
      const prediction = readPlace(first, image, { box: proposal.box, rollDegrees: 0 }, { isRough: true });
      return this.weighWindow(image, proposal, prediction);
    });
  }

  weighWindow(image: Size, proposal: Proposal, prediction: Prediction): ScreenedWindow {
    const weight = sigmoid(weigh(this.#model.calibration.screening, screeningCues(proposal, prediction, image)));
    return { proposal, prediction, box: prediction.box, weight };
  }

  /** Merges windows into candidates, and examines those that are worth it. */
  gather(image: Sampler, screened: readonly ScreenedWindow[]): Candidate[] {
    return meanShift(screened).map(({ box, members: windows }): Candidate => {
      const predictions = [windows[0].prediction];
      const merged = { ...placeOf(box, predictions), windows, predictions, isExamined: false, poses: [] };
      return windows[0].weight < this.#effort.examined ? merged : this.#examine(image, merged);
    });
  }

  /** A candidate for a box that the caller gives, which stands in for a template's proposal. */
  examineGiven(image: Sampler, box: Box): Candidate {
    const [first] = this.#extractors;
    const given = { box, rollDegrees: 0 };
    const tried = first === this.#daisy ? [] : this.#readBothWays(image, given, [first]);
    const rolled = tried.length > 0 ? placeOf(readBox(tried, 1), tried) : given;
    // An upright object's box is not corrected: its exact proportions are the best cue to how far it is turned.
    const place = rolled.rollDegrees === 0 ? given : rolled;
    const straight = [
      ...(place === given ? tried : this.#readBothWays(image, place, [first])),
      ...this.#readBothWays(image, place, [this.#daisy], true),
    ];
    const [x, y] = boxCentre(place.box);
    const [, , width, height] = place.box;
    const nudged = NUDGES.flatMap(({ shift, zoom, mirrored }) => {
      const window = centredBox(x + shift * width, y + shift * height, zoom * width, zoom * height);
      const options = { mirrored: mirrored && this.#model.settings.mirror };
      return this.#extractors.map((extractor) => readPlace(extractor, image, { ...place, box: window }, options));
    });
    const windows = [this.weighWindow(image, { box, template: -1, score: 0 }, straight[0])];
    const predictions = [...straight, ...nudged];
    const rollDegrees = place === given ? 0 : placeOf(box, predictions).rollDegrees;
    const parts = straight.flatMap((prediction) => prediction.parts ?? []).reduce(withMirrorVotes);
    const redSpots = readRedSpots(image, place);
    return { box: place.box, rollDegrees, windows, isExamined: true, predictions, parts, redSpots, poses: [] };
  }

  /** Adds the cheaper extractor's predictions at another box, as a pose suggests. */
  readAgain(image: Sampler, candidate: Candidate, box: Box): Candidate {
    const again = this.#readBothWays(image, { box, rollDegrees: candidate.rollDegrees }, this.#extractors.slice(0, 1));
    return { ...candidate, predictions: [...candidate.predictions, ...again] };
  }

  /** The box that the predictions agree on. */
  boxOf(predictions: readonly Prediction[]): Box {
    return readBox(predictions, this.#model.calibration.networkShare);
  }

  /** What the geometry stage starts from. */
  prior(candidate: Candidate): AppearancePrior {
    const { appearance, networkShare } = this.#model.calibration;
    return {
      box: candidate.box,
      rollDegrees: candidate.rollDegrees,
      azimuthProbabilities: azimuthProbabilities(candidate, appearance.azimuth),
      elevationDegrees: readElevation(candidate.predictions, networkShare),
    };
  }

  /** Reads again where the last prediction puts the object, until the box and the roll have settled. */
  #readSettled(
    image: Sampler,
    place: Place,
    options: ReadOptions,
    readsLeft = this.#effort.mostCorrections,
  ): Prediction {
    const prediction = readPlace(this.#extractors[0], image, place, options);
    const moved = placeOf(prediction.box, [prediction]);
    const isSettled =
      boxOverlap(place.box, moved.box) >= SETTLED_OVERLAP && (moved.rollDegrees === 0) === (place.rollDegrees === 0);
    return isSettled || readsLeft === 1 ? prediction : this.#readSettled(image, moved, options, readsLeft - 1);
  }

  #examine(image: Sampler, merged: Candidate): Candidate {
    const hasNetwork = this.#extractors[0] !== this.#daisy;
    const prediction = this.#readSettled(image, merged, { withParts: !hasNetwork });
    const settle = (...predictions: Prediction[]): Candidate => ({
      ...merged,
      ...placeOf(this.boxOf(predictions), predictions),
      isExamined: true,
      predictions,
    });
    const closer = this.weighWindow(image, merged.windows[0].proposal, prediction);
    if (hasNetwork && closer.weight < this.#effort.examined)
      return { ...settle(prediction), isExamined: false, windows: [closer, ...merged.windows.slice(1)] };
    const described = hasNetwork
      ? readPlace(this.#daisy, image, settle(prediction), { withParts: closer.weight > PROMISING })
      : prediction;
    const once = settle(...new Set([prediction, described]));
    if (sigmoid(weigh(this.#model.calibration.appearance.score, scoreCues(once, image))) < this.#effort.likely)
      return once;

    // DAISY's first prediction was at the network's box. Parts and viewpoints need one that both agree on.
    const agrees = described.parts && (!hasNetwork || boxOverlap(described.window, once.box) > SETTLED_OVERLAP);
    const withParts = agrees ? described : readPlace(this.#daisy, image, once, { withParts: true });
    const options = { mirrored: this.#model.settings.mirror };
    const mirrored = this.#extractors.map((extractor) => readPlace(extractor, image, once, options));
    const settled = settle(...new Set([prediction, withParts]), ...mirrored);
    return { ...settled, parts: withParts.parts, redSpots: readRedSpots(image, settled) };
  }

  /** With each extractor one prediction, or two where the mirror gives a second opinion. */
  #readBothWays(image: Sampler, place: Place, extractors: readonly Extractor[], withParts = false): Prediction[] {
    const ways = this.#model.settings.mirror ? [false, true] : [false];
    return extractors.flatMap((extractor) =>
      ways.map((mirrored) => readPlace(extractor, image, place, { mirrored, withParts })),
    );
  }
}
