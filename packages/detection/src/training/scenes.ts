// Augmentation. An example is copied at another size, tilt and exposure; a crop or a cut-out is given a
// background; and some whole objects are cut off or partly hidden, which yields partial examples whose true extent is known.

import { blankPatch } from '@viewsphere/appearance/internal';
import { type Box, clipBox, type Random, type Size } from '@viewsphere/core';
import { boxCentre, centredBox } from '@viewsphere/core/internal';
import { PlaneSampler, type Planes } from '@viewsphere/kernels';
import { bendPlanes, drawBend } from './bend.ts';
import { maskAt } from './cut-outs.ts';
import { type Example, judgeBox, mirrorExample, type TrainingPhoto } from './examples.ts';
import type { Render } from './renders.ts';
import { blend, expose, hide, surround, tilt } from './retouching.ts';

export interface Scene {
  readonly image: PlaneSampler;
  readonly examples: readonly Example[];
}

export interface LoadedPhoto extends TrainingPhoto, Scene {}

export interface CopyOptions {
  readonly mirrored: boolean;
  /** Allow cutting off, hiding and bending. */
  readonly rough: boolean;
}

/** The context on each side of a copy's object, in its own size. */
const MARGIN = 0.4;
const HEIGHT_RANGE_PIXELS = [36, 110] as const;
const TILT_RADIANS = 0.07;
const TILTED_SHARE = 0.5;
const CUT_SHARE = 0.2;
const HIDDEN_SHARE = 0.2;

export function samplePlanes(
  image: PlaneSampler,
  [x, y, across, down]: Box,
  { width, height }: Size,
  mirrored: boolean,
): Planes {
  const region: Box = mirrored ? [x + across, y, -across, down] : [x, y, across, down];
  return {
    width,
    height,
    planes: [0, 1, 2].map((plane) => image.sample(plane, region, blankPatch(width, height)).data as Uint8Array),
  };
}

/** Removes up to 45% of the box from one side, or up to 30% from the bottom. */
function cutRegion([left, top, width, height]: Box, box: Box, random: Random): Box {
  const side = random.next();
  const share = random.between(0.03, side < 0.8 ? 0.45 : 0.3);
  if (side < 0.4) return [box[0] + share * box[2], top, left + width - box[0] - share * box[2], height];
  if (side < 0.8) return [left, top, box[0] + (1 - share) * box[2] - left, height];
  return [left, top, width, box[1] + (1 - share) * box[3] - top];
}

export class Augmenter {
  readonly #image = new PlaneSampler();
  readonly #backdrops: readonly LoadedPhoto[];

  /** `backdrops` lend their backgrounds to crops and cut-outs, and pieces of themselves to hide objects behind. */
  constructor(backdrops: readonly LoadedPhoto[]) {
    this.#backdrops = backdrops;
  }

  mirror({ image, examples }: Scene): Scene {
    const planes = samplePlanes(image, [0, 0, image.width, image.height], image, true);
    return { image: this.#image.load(planes), examples: examples.map((example) => mirrorExample(example, image)) };
  }

  /** A scene round one example, which comes first in it. It lasts until the next call. */
  augment(photo: LoadedPhoto, subject: Example, { mirrored, rough }: CopyOptions, random: Random): Scene {
    const { box } = subject;
    const draw = rough && subject.kind === 'whole' ? random.next() : 1;
    const [cut, hidden] = [draw < CUT_SHARE, draw >= CUT_SHARE && draw < CUT_SHARE + HIDDEN_SHARE];
    const around = centredBox(...boxCentre(box), box[2] * (1 + 2 * MARGIN), box[3] * (1 + 2 * MARGIN));
    const mask = subject.cutOut && random.next() < subject.cutOut.share ? subject.cutOut.mask : undefined;
    const shown = photo.isCrop || mask ? around : clipBox(around, photo);
    const region = cut ? cutRegion(shown, box, random) : shown;
    const [low, high] = HEIGHT_RANGE_PIXELS;
    const zoom = Math.min(1, (low * (high / low) ** random.next()) / box[3]);
    const size = { width: Math.ceil(region[2] * zoom) + 1, height: Math.ceil(region[3] * zoom) + 1 };
    const [across, down] = [size.width / region[2], size.height / region[3]];
    const first: Example = cut || hidden ? { ...subject, kind: 'partial' } : subject;
    const others = mask ? [] : photo.examples.filter((other) => other.box !== subject.box);
    const examples = [first, ...others].map(({ cutOut: _, ...example }): Example => {
      const [x, y, width, height] = example.box;
      const moved: Example = {
        ...example,
        box: [(x - region[0]) * across, (y - region[1]) * down, width * across, height * down],
      };
      return mirrored ? mirrorExample(moved, size) : moved;
    });

    const planes = samplePlanes(photo.image, region, size, mirrored);
    const placed = examples[0].box;
    if (mask) {
      const flipped = (x: number): number => (mirrored ? 2 * placed[0] + placed[2] - x : x);
      blend(planes, this.#background(planes, random), (x, y) => 1 - maskAt(mask, placed, flipped(x), y));
    } else if (photo.isCrop) surround(planes, this.#background(planes, random), placed, random);
    if (hidden) hide(planes, this.#background(planes, random), placed, random);
    expose(planes, random);
    if (random.next() < TILTED_SHARE) tilt(planes, TILT_RADIANS * random.normal());
    else if (rough)
      return { image: this.#image.load(bendPlanes(planes, placed, drawBend(random), size, placed)), examples };
    return { image: this.#image.load(planes), examples };
  }

  /** A render over a faded background. It lasts until the next call. */
  stage({ planes: painted, coverage, example }: Render, rough: boolean, random: Random): Scene {
    const planes = this.#background(painted, random);
    const [luma] = planes.planes;
    const [contrast, level] = [random.between(0.2, 1), random.between(70, 220)];
    for (let i = 0; i < luma.length; i++) luma[i] = level + contrast * (luma[i] - level);
    blend(planes, painted, (x, y) => coverage[(y | 0) * planes.width + (x | 0)]);
    if (rough && random.next() < HIDDEN_SHARE) hide(planes, this.#background(planes, random), example.box, random);
    if (rough && random.next() < TILTED_SHARE) tilt(planes, TILT_RADIANS * random.normal());
    return { image: this.#image.load(planes), examples: [example] };
  }

  #background(size: Size, random: Random): Planes {
    const { image, examples } = this.#backdrops[random.below(this.#backdrops.length)];
    const largest = Math.min(image.width / size.width, image.height / size.height);
    for (let attempt = 0; ; attempt++) {
      const zoom = largest * random.between(0.3, 1);
      const [width, height] = [size.width * zoom, size.height * zoom];
      const region: Box = [
        random.between(0, image.width - width),
        random.between(0, image.height - height),
        width,
        height,
      ];
      if (attempt > 8 || judgeBox(region, examples, image).overlap < 0.05)
        return samplePlanes(image, region, size, random.next() < 0.5);
    }
  }
}
