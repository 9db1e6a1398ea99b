// The network's crops are never the same twice. Objects and background get the same treatment, so that no trace of it
// can stand for either.
import { CROP_GROWTH, sampleWarped } from '@viewsphere/appearance/internal/training';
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
  centredBox,
  intersectBoxes,
  invert3,
  joinArrays,
  multiply3,
  RADIANS_PER_DEGREE,
  similarity,
} from '@viewsphere/core/internal';
import type { PlaneSampler, Planes } from '@viewsphere/kernels';
import { bendPlanes, bendPoint, drawBend, NO_BEND, unbendPoint } from '../bend.ts';
import { maskAt } from '../cut-outs.ts';
import { addNeighbour, blend, expose, harden, hide, recolour, shade, surround } from '../retouching.ts';
import { samplePlanes } from '../scenes.ts';
import type { Row } from './rows.ts';

export interface Loss {
  readonly side: 'left' | 'right' | 'bottom';
  /** The rest is behind something. Otherwise it is outside the photo. */
  readonly isHidden: boolean;
}

export interface Framing {
  readonly window: Box;
  /** How far the camera is turned, clockwise. */
  readonly turnDegrees: number;
  /** The photo has nothing round its object. */
  readonly isCrop: boolean;
  /** The window holds only a part of its object, which ends at this side of it. */
  readonly loss?: Loss;
  /** The window holds an object, a piece of which may later be put in front of another. */
  readonly hasObject?: boolean;
  /** The object is hard enough to see already: nothing more is put in front of it, or cut off it. */
  readonly isSpared?: boolean;
  readonly row?: Row;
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
  shaded: 0.15,
  hardened: 0.15,
  blurred: 0.22,
  seam: 0.1,
  hidden: 0.18,
  hiddenFurther: 0.6,
  behindObject: 0.4,
  cut: 0.09,
  tight: 0.06,
  tightCrop: 0.2,
};
const KEPT_PIECES = 64;
/** What is sampled for a crop spans this many windows, and is finer by this much, since bending it blurs it. */
const SOURCE = { span: 1.35, fineness: 1.4 };

export class CropAugmenter {
  readonly #size: number;
  readonly #random: Random;
  readonly #backgrounds: Planes[] = [];
  readonly #objects: Planes[] = [];

  constructor(size: number, random: Random) {
    this.#size = size;
    this.#random = random;
  }

  /** Keeps a piece of background, to put behind and in front of later crops. */
  keepBackground(image: PlaneSampler, region: Box): void {
    const size = { width: this.#size, height: this.#size };
    this.#keep(this.#backgrounds, samplePlanes(image, region, size, false));
  }

  take(image: PlaneSampler, framing: Framing): TakenCrop {
    const random = this.#random;
    const happens = (share: number): boolean => random.next() < share;
    const background = (): Planes => this.#backgrounds[random.below(this.#backgrounds.length)];
    const { loss, isSpared } = framing;
    const bend = loss ? NO_BEND : drawBend(random);
    const photoFromWindow = aim(framing);
    const fineness = happens(SHARES.blurred) ? random.between(0.4, 1) : SOURCE.fineness;
    const side = Math.ceil((fineness * this.#size * SOURCE.span) / CROP_GROWTH);
    const window = this.#grown(1 / CROP_GROWTH);
    const source = sampleSource(image, photoFromWindow, side);
    const size = { width: this.#size, height: this.#size };
    const planes = bendPlanes(source, middleOf(side, 1 / SOURCE.span), bend, size, window);
    const place = (box: Box): Box => {
      const [x, y] = transformPoint(invert3(photoFromWindow), boxCentre(box));
      const [across, down] = [box[2] / framing.window[2] / 2, box[3] / framing.window[3] / 2];
      const sides: Point[] = [
        [x - across, y],
        [x + across, y],
        [x, y - down],
        [x, y + down],
      ];
      return boxAround(sides.map((side) => bendPoint(bend, side)));
    };
    const photo = this.#photoInCrop(image, framing);
    let known = photo;

    if (framing.cutOut) {
      const { box, mask } = framing.cutOut;
      const inWindow = (pixels: number): number => CROP_GROWTH * (pixels / this.#size - 0.5);
      const inPhoto = (x: number, y: number): Point =>
        transformPoint(photoFromWindow, unbendPoint(bend, [inWindow(x), inWindow(y)]));
      blend(planes, background(), (x, y) => 1 - maskAt(mask, box, ...inPhoto(x, y)));
      known = this.#grown(1);
    } else if (framing.isCrop && !happens(SHARES.tightCrop)) {
      surround(planes, background(), photo, random);
      known = this.#grown(1);
    } else if (happens(SHARES.seam)) surround(planes, background(), this.#grown(random.between(0.8, 1)), random);
    const unhidden = framing.hasObject ? { ...planes, planes: planes.planes.map((plane) => plane.slice()) } : undefined;
    if (framing.row) {
      const [box, beside] = [framing.row.box, framing.row.beside].map((each) => this.#inPixels(place(each)));
      addNeighbour(planes, box, beside, random);
    }
    if (loss) {
      const shown = this.#without(loss.side, window[0] * random.between(0.6, 1.4));
      if (loss.isHidden) surround(planes, this.#occluder(), shown, random);
      else known = intersectBoxes(known, shown);
    } else if (!isSpared && happens(SHARES.cut)) known = intersectBoxes(known, this.#cut());
    if (!isSpared && happens(loss?.isHidden ? SHARES.hiddenFurther : SHARES.hidden))
      hide(planes, this.#occluder(), window, random);
    if (unhidden) this.#keep(this.#objects, unhidden);
    if (happens(SHARES.tight)) known = intersectBoxes(known, this.#grown(random.between(0.8, 1)));
    const light = random.next();
    if (light < SHARES.shaded) shade(planes, window, random);
    else if (light < SHARES.shaded + SHARES.hardened) harden(planes, random);
    else expose(planes, random);
    recolour(planes, random);
    return { planes, known, place };
  }

  #keep(pieces: Planes[], piece: Planes): void {
    pieces[pieces.length < KEPT_PIECES ? pieces.length : this.#random.below(KEPT_PIECES)] = piece;
  }

  /** What hides an object is often another of its kind, of which only a corner is in the window. */
  #occluder(): Planes {
    const random = this.#random;
    if (this.#objects.length === 0 || random.next() > SHARES.behindObject)
      return this.#backgrounds[random.below(this.#backgrounds.length)];
    const other = this.#objects[random.below(this.#objects.length)];
    // Shifting the pixels down, and round by half a row, brings the other's middle to the lower corners.
    const shift = Math.round(this.#size * random.between(0.2, 0.45)) * this.#size + this.#size / 2;
    const shifted = (plane: Uint8Array): Uint8Array =>
      joinArrays(Uint8Array, [plane.subarray(-shift), plane.subarray(0, -shift)]);
    return { ...other, planes: other.planes.map(shifted) };
  }

  /** Roughly, since a turned photo is no box. */
  #photoInCrop({ width, height }: PlaneSampler, { window }: Framing): Box {
    const [x, y] = boxCentre(window);
    const [across, down] = [window[2], window[3]].map((side) => this.#size / side / CROP_GROWTH);
    return [this.#size / 2 - x * across, this.#size / 2 - y * down, width * across, height * down];
  }

  #inPixels([x, y, width, height]: Box): Box {
    const zoom = this.#size / CROP_GROWTH;
    return [this.#size / 2 + zoom * x, this.#size / 2 + zoom * y, zoom * width, zoom * height];
  }

  #grown(share: number): Box {
    return middleOf(this.#size, share);
  }

  #cut(): Box {
    const side = drawSide(this.#random);
    return this.#without(side, this.#size * this.#random.between(0, side === 'bottom' ? 0.3 : 0.45));
  }

  /** The crop, less some pixels at one side. */
  #without(side: Loss['side'], lost: number): Box {
    const size = this.#size;
    return side === 'bottom' ? [0, 0, size, size - lost] : [side === 'left' ? lost : 0, 0, size - lost, size];
  }
}

/** The middle of a square, with sides of this share of its own. */
function middleOf(side: number, share: number): Box {
  return centredBox(side / 2, side / 2, side * share, side * share);
}

export function drawSide(random: Random): Loss['side'] {
  return (['left', 'right', 'left', 'right', 'bottom'] as const)[random.below(5)];
}

function sampleSource(image: PlaneSampler, photoFromWindow: Matrix3, side: number): Planes {
  const size = { width: side, height: side };
  const windowFromSource = similarity(SOURCE.span / side, -SOURCE.span / 2, -SOURCE.span / 2);
  const sampled = sampleWarped(image, [0, 1, 2], multiply3(photoFromWindow, windowFromSource), size, 1);
  return { ...size, planes: sampled.map(({ data }) => data as Uint8Array) };
}

function aim({ window, turnDegrees }: Framing): Matrix3 {
  const stretch = [window[2], 0, 0, 0, window[3], 0, 0, 0, 1];
  return multiply3(similarity(1, ...boxCentre(window), turnDegrees * RADIANS_PER_DEGREE), stretch);
}
