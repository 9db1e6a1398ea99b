// The network's crops are never the same twice. Objects and background get the same treatment, so that no trace of it
// can stand for either.
import { CROP_GROWTH, OVERSAMPLING, sampleWarped } from '@viewsphere/appearance/internal/training';
import {
  type Box,
  boxAround,
  type Image,
  type Matrix3,
  type Point,
  type Random,
  transformPoint,
} from '@viewsphere/core';
import {
  boxCentre,
  intersectBoxes,
  invert3,
  multiply3,
  RADIANS_PER_DEGREE,
  similarity,
} from '@viewsphere/core/internal';
import type { PlaneSampler, Planes } from '@viewsphere/kernels';
import { maskAt } from '../cut-outs.ts';
import { blend, expose, hide, recolour, surround } from '../retouching.ts';

export interface Framing {
  readonly window: Box;
  /** How far the camera is turned, clockwise. */
  readonly turnDegrees: number;
  /** The photo has nothing round its object. */
  readonly isCrop: boolean;
  /** An object to put on another background. */
  readonly cutOut?: { readonly box: Box; readonly mask: Image };
}

export interface TakenCrop {
  readonly planes: Planes;
  readonly known: Box;
  /** Where a box of the photo lies once its roll is undone, if the window is `UNIT_WINDOW`. */
  readonly place: (box: Box) => Box;
}

export const UNIT_WINDOW: Box = [-0.5, -0.5, 1, 1];

const SHARES = {
  keystone: 0.3,
  closeUp: 0.2,
  blurred: 0.12,
  seam: 0.1,
  hidden: 0.2,
  cut: 0.13,
  tight: 0.06,
  tightCrop: 0.2,
};
const KEPT_BACKGROUNDS = 64;

export class CropStudio {
  readonly #size: number;
  readonly #random: Random;
  readonly #backgrounds: Planes[] = [];

  constructor(size: number, random: Random) {
    this.#size = size;
    this.#random = random;
  }

  /** Keeps a piece of background, to put behind and in front of later crops. */
  keepBackground(image: PlaneSampler, region: Box): void {
    const size = { width: this.#size, height: this.#size };
    const planes = [0, 1, 2].map(
      (plane) => image.sample(plane, region, { ...size, data: new Uint8Array(this.#size ** 2) }).data as Uint8Array,
    );
    const { length } = this.#backgrounds;
    this.#backgrounds[length < KEPT_BACKGROUNDS ? length : this.#random.below(length)] = { ...size, planes };
  }

  take(image: PlaneSampler, framing: Framing): TakenCrop {
    const random = this.#random;
    const happens = (share: number): boolean => random.next() < share;
    const background = (): Planes => this.#backgrounds[random.below(this.#backgrounds.length)];
    const keystone = [1, 0, 0, 0, 1, 0, ...this.#lean(), 1];
    const photoFromWindow = aim(framing);
    const windowFromCrop = similarity(CROP_GROWTH / this.#size, -CROP_GROWTH / 2, -CROP_GROWTH / 2);
    const photoFromCrop = multiply3(photoFromWindow, multiply3(keystone, windowFromCrop));
    const size = { width: this.#size, height: this.#size };
    const sharpness = happens(SHARES.blurred) ? random.between(0.4, 1) : OVERSAMPLING;
    const sampled = sampleWarped(image, [0, 1, 2], photoFromCrop, size, sharpness);
    const planes = { ...size, planes: sampled.map(({ data }) => data as Uint8Array) };
    const window = this.#grown(1 / CROP_GROWTH);
    const photo = this.#photoInCrop(image, framing);
    let known = photo;

    if (framing.cutOut) {
      const { box, mask } = framing.cutOut;
      blend(planes, background(), (x, y) => 1 - maskAt(mask, box, ...transformPoint(photoFromCrop, [x, y])));
      known = this.#grown(1);
    } else if (framing.isCrop && !happens(SHARES.tightCrop)) {
      surround(planes, background(), photo, random);
      known = this.#grown(1);
    } else if (happens(SHARES.seam)) surround(planes, background(), this.#grown(random.between(0.8, 1)), random);
    if (happens(SHARES.hidden)) hide(planes, background(), window, random);
    if (happens(SHARES.cut)) known = intersectBoxes(known, this.#cut());
    if (happens(SHARES.tight)) known = intersectBoxes(known, this.#grown(random.between(0.8, 1)));
    expose(planes, random);
    recolour(planes, random);
    const place = (box: Box): Box => {
      const [x, y] = transformPoint(invert3(photoFromWindow), boxCentre(box));
      const undone = invert3(keystone);
      const [across, down] = [box[2] / framing.window[2] / 2, box[3] / framing.window[3] / 2];
      const sides: Point[] = [
        [x - across, y],
        [x + across, y],
        [x, y - down],
        [x, y + down],
      ];
      return boxAround(sides.map((side) => transformPoint(undone, side)));
    };
    return { planes, known, place };
  }

  /** A keystone stands in for a close, wide-angle camera, which enlarges the near end of an object: mostly its bottom. */
  #lean(): Point {
    const random = this.#random;
    const kind = random.next();
    if (kind < SHARES.closeUp) return [0.08 * random.normal(), random.between(0.15, 0.55)];
    return kind < SHARES.closeUp + SHARES.keystone ? [0.12 * random.normal(), 0.12 * random.normal()] : [0, 0];
  }

  /** Roughly, since a turned photo is no box. */
  #photoInCrop({ width, height }: PlaneSampler, { window }: Framing): Box {
    const [x, y] = boxCentre(window);
    const [across, down] = [window[2], window[3]].map((side) => this.#size / side / CROP_GROWTH);
    return [this.#size / 2 - x * across, this.#size / 2 - y * down, width * across, height * down];
  }

  /** The middle of the crop, with sides of this share of its own. */
  #grown(share: number): Box {
    const margin = (this.#size * (1 - share)) / 2;
    return [margin, margin, this.#size * share, this.#size * share];
  }

  #cut(): Box {
    const [size, side, lost] = [this.#size, this.#random.next(), this.#size * this.#random.between(0, 0.45)];
    return side < 0.8 ? [side < 0.4 ? lost : 0, 0, size - lost, size] : [0, 0, size, size - 0.7 * lost];
  }
}

function aim({ window, turnDegrees }: Framing): Matrix3 {
  const stretch = [window[2], 0, 0, 0, window[3], 0, 0, 0, 1];
  return multiply3(similarity(1, ...boxCentre(window), turnDegrees * RADIANS_PER_DEGREE), stretch);
}
