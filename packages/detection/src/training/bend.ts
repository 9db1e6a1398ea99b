// A few hundred photos show a few hundred shapes, and a model would learn where each one has its lamps or its seat.
// Bending each picture a little makes new shapes, and stands in for other cameras.
import type { Box, Point, Random, Size } from '@viewsphere/core';
import { boxCentre, clamp } from '@viewsphere/core/internal';
import type { Planes } from '@viewsphere/kernels';
import { remap } from './retouching.ts';

/** All in units of the window, whose middle is the origin. */
export interface Bend {
  /** How much wider the bottom is than the top, and how much taller the right is than the left. */
  readonly taper: Point;
  /** How far the middle moves to the right and down, while the edges stay. */
  readonly shift: Point;
  /** How far level lines hang down in the middle. */
  readonly sag: number;
}

export const NO_BEND: Bend = { taper: [0, 0], shift: [0, 0], sag: 0 };

const SHARES = { closeUp: 0.25, slight: 0.55 };

/** A camera that is near and above shows more of an object's top, and enlarges its near end. */
export function drawBend(random: Random): Bend {
  const kind = random.next();
  if (kind > SHARES.closeUp + SHARES.slight) return NO_BEND;
  const nearness = kind < SHARES.closeUp ? random.between(0.3, 1) : 0;
  const draw = (spread: number, whenNear = 0): number =>
    random.between(-spread, spread) + whenNear * nearness * random.between(0.5, 1);
  return { taper: [draw(0.15, 0.5), draw(0.15)], shift: [draw(0.04), draw(0.06, 0.11)], sag: draw(0.03, 0.05) };
}

/** Farther from the window's middle the bend grows no more, so that it never folds. */
const REACH = 0.7;
const inReach = (place: number): number => clamp(place, -REACH, REACH);
/** One in the window's middle, and zero at its edges. */
function arch(place: number): number {
  const near = inReach(place);
  return 1 - 4 * near * near;
}

function sourceX({ taper, shift }: Bend, x: number, y: number): number {
  return (x - shift[0] * arch(x)) / (1 + taper[0] * inReach(y));
}

function sourceY({ taper, shift, sag }: Bend, x: number, y: number): number {
  return (y - shift[1] * arch(y) - sag * (arch(x) - 1 / 2)) / (1 + taper[1] * inReach(x));
}

/** Where a point of the bent picture came from. */
export function unbendPoint(bend: Bend, [x, y]: Point): Point {
  return [sourceX(bend, x, y), sourceY(bend, x, y)];
}

/** Where a point goes, by fixed-point iteration. */
export function bendPoint(bend: Bend, source: Point): Point {
  let [x, y] = source;
  for (let step = 0; step < 8; step++) {
    const from = unbendPoint(bend, [x, y]);
    [x, y] = [x + 0.8 * (source[0] - from[0]), y + 0.8 * (source[1] - from[1])];
  }
  return [x, y];
}

/** The bent picture, which has the window at `to` where the source has it at `from`. */
export function bendPlanes(source: Planes, from: Box, bend: Bend, { width, height }: Size, to: Box): Planes {
  const [middleX, middleY] = boxCentre(from).map((place) => place - 0.5);
  const places = new Float32Array(2 * width * height);
  for (let row = 0, at = 0; row < height; row++) {
    const y = (row + 0.5 - to[1]) / to[3] - 0.5;
    for (let column = 0; column < width; column++) {
      const x = (column + 0.5 - to[0]) / to[2] - 0.5;
      places[at++] = middleX + from[2] * sourceX(bend, x, y);
      places[at++] = middleY + from[3] * sourceY(bend, x, y);
    }
  }
  return { width, height, planes: remap(source, places) };
}
