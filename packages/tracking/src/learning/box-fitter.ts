import type { Box } from '@viewsphere/core';
import { argMax, sigmoid } from '@viewsphere/core/internal';
import type { Picture } from '@viewsphere/features/internal';
import { type ColourGrid, colourOdds, colourShares, sampleColours } from '@viewsphere/features/internal';

/** Samples along each side of the box, and beyond it. A side can move as far as the margin. */
const SIDE = 48;
const MARGIN = SIDE / 3;
const SPAN = SIDE + 2 * MARGIN;
/** Samples this near the outside of the box may be object, so they do not count as background. */
const DOUBTFUL = MARGIN / 2;
/** A row or column belongs to the object from this share of object in it. Unknown colours are given just this share. */
const COVER = 0.4;
/** What moving a side by one sample costs, as such a share. */
const STIFFNESS = 0.03;

/** How far a sample lies outside the box, or if negative, inside. */
function distanceOut(index: number): number {
  return (
    Math.max(Math.abs((index % SPAN) + 0.5 - SPAN / 2), Math.abs(Math.floor(index / SPAN) + 0.5 - SPAN / 2)) - SIDE / 2
  );
}

/** How many samples to move a side outwards, given each line's gain from the innermost to the outermost. */
function bestMove(gains: readonly number[]): number {
  let total = 0;
  const totals = [0, ...gains].map((gain, taken) => {
    total += gain;
    return total - STIFFNESS * Math.abs(taken - MARGIN);
  });
  return argMax(totals) - MARGIN;
}

/** Draws a box afresh around an object's colours. Following alone slides off with the surface as the object turns. */
export class BoxFitter {
  /** The mean over the boxes learnt so far. */
  #colours: Float64Array | undefined;
  #boxes = 0;

  /** Takes the middle of a box to be object. */
  learn(picture: Picture, box: Box): void {
    const grid = sampleColours(picture, box, { width: SIDE, height: SIDE }, MARGIN);
    const seen = colourShares(grid, (i) => Number(distanceOut(i) < -DOUBTFUL));
    this.#boxes++;
    this.#colours = this.#colours?.map((share, bin) => share + (seen[bin] - share) / this.#boxes) ?? seen;
  }

  fit(picture: Picture, rough: Box): Box {
    let box = rough;
    for (let round = 0; round < 2; round++)
      box = this.#moveSides(sampleColours(picture, box, { width: SIDE, height: SIDE }, MARGIN), box);
    return box;
  }

  #moveSides(grid: ColourGrid, box: Box): Box {
    if (!this.#colours) return box;
    const odds = colourOdds(
      grid,
      this.#colours,
      colourShares(grid, (i) => Number(distanceOut(i) > DOUBTFUL)),
    );
    const [columns, rows] = [0, 1].map(() => new Array<number>(SPAN).fill(0));
    for (const [i, value] of odds.entries()) {
      const [x, y] = [i % SPAN, Math.floor(i / SPAN)];
      const gain = (sigmoid(value + Math.log(COVER / (1 - COVER))) - COVER) / SIDE;
      if (y >= MARGIN && y < MARGIN + SIDE) columns[x] += gain;
      if (x >= MARGIN && x < MARGIN + SIDE) rows[y] += gain;
    }
    const [[left, right], [top, bottom]] = [columns, rows].map((gains, axis) =>
      [gains.slice(0, 2 * MARGIN).reverse(), gains.slice(-2 * MARGIN)].map(
        (side) => (bestMove(side) * box[2 + axis]) / SIDE,
      ),
    );
    return [box[0] - left, box[1] - top, box[2] + left + right, box[3] + top + bottom];
  }
}
