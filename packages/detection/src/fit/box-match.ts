// How well a projected outline fills an object's box, which may lean and may be cut off by the image.

import { type Box, clipBox, type Point, type Size } from '@viewsphere/core';
import { boxCentre, RADIANS_PER_DEGREE } from '@viewsphere/core/internal';
import { cutSides } from '../detector/edges.ts';
import type { ObjectPrior } from './object-fit.ts';
import { cauchy, huber } from './robust-losses.ts';
import { clipPolygon, type Sides, sidesOfBox, sidesOfPolygon, turnPolygon } from './silhouette.ts';

/** The standard deviation of a box's side, as a share of the box. Beyond the image's edge it is only a guess. */
const EDGE_SPREAD = 0.04;
const CUT_EDGE_SPREAD = 0.2;

export class BoxMatch {
  readonly middle: Point;
  readonly sides: Sides;
  readonly cutOff: readonly boolean[];
  readonly #box: Box;
  readonly #rollRadians: number;
  /** Where the image cuts the box, and infinite on the other sides. */
  readonly #limits: Sides;

  constructor({ box, boxRollDegrees = 0, cutOff }: ObjectPrior, image: Size) {
    this.middle = boxCentre(box);
    this.sides = sidesOfBox(box);
    this.cutOff = cutOff ?? cutSides(box, image);
    this.#box = box;
    this.#rollRadians = boxRollDegrees * RADIANS_PER_DEGREE;
    this.#limits = sidesOfBox(clipBox(box, image)).map((at, side) =>
      this.cutOff[side] ? at : side < 2 ? -Infinity : Infinity,
    );
  }

  /** In the box's own frame: at a cut side where the whole outline ends, and elsewhere where its visible part does. */
  reach(outline: readonly number[]): Sides {
    const upright = this.#rollRadians ? turnPolygon(outline, -this.#rollRadians, this.middle) : outline;
    const whole = sidesOfPolygon(upright);
    if (!this.cutOff.includes(true)) return whole;
    const visible = sidesOfPolygon(clipPolygon(upright, this.#limits));
    return whole.map((at, side) => (this.cutOff[side] || !Number.isFinite(visible[side]) ? at : visible[side]));
  }

  /** Appends the misses in standard deviations. At a cut side the outline must at least reach the image's edge. */
  addResiduals(outline: readonly number[], residuals: number[]): void {
    const reached = this.reach(outline);
    for (let side = 0; side < 4; side++) {
      const length = this.#box[2 + (side & 1)];
      const miss = (reached[side] - this.sides[side]) / length;
      if (this.cutOff[side]) {
        const shortfall = Math.max(0, ((side < 2 ? 1 : -1) * (reached[side] - this.#limits[side])) / length);
        residuals.push(cauchy(miss / CUT_EDGE_SPREAD), huber(shortfall / EDGE_SPREAD));
      } else residuals.push(huber(miss / EDGE_SPREAD));
    }
  }
}
