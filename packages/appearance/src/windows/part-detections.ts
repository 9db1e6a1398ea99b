// Section 6.1.2 of Liebelt and Schmid: part detections, and their vote for a base viewpoint.
import { type Box, type DetectedPart, DIRECTIONS, type Point, type Size } from '@viewsphere/core';
import { partAt, softmax, sum } from '@viewsphere/core/internal';
import { choosePartGrid, partCentres, type WindowShape } from './window-shape.ts';

export interface PartEvidence {
  /** For each direction, the most probable of its parts at each place, where that is not negligible. */
  readonly byDirection: DetectedPart[][];
  /** The probability that a place shows any part, on average, shared out among the directions by the parts' vote. */
  readonly votes: number[];
}

/** The log-weight of a part is slope · margin, and that of "no part" is `background`. */
export type PartCalibration = readonly [slope: number, background: number];

export const USUAL_PART_CALIBRATION: PartCalibration = [3, 0];

export interface PartWindow {
  readonly shape: WindowShape;
  /** The box that was read. */
  readonly window: Box;
  /** Places outside it are not seen. Left out, all are. */
  readonly image?: Size;
  /** The window was read from right to left. Positions are turned back; directions and parts are the mirror image's. */
  readonly mirrored?: boolean;
}

const LEAST_PROBABILITY = 0.01;
/** A part whose log-weight is this far below the background's counts for nothing. */
const NEGLIGIBLE = 6;
/** Overlapping places repeat each other, so in the vote a whole window counts as this many independent ones. */
const INDEPENDENT_PLACES = 4;
/** A window has thousands of margins, so their exponentials are looked up, in steps of a 32nd. */
const STEPS = 32;
let exponentials: Float32Array | undefined;

function isInside([x, y]: Point, image?: Size): boolean {
  return !image || (x >= 0 && x <= image.width && y >= 0 && y <= image.height);
}

/**
 * `margins` holds, for each place, the margin of each direction's parts.
 *
 * Equation 2 adds up the probabilities of all parts at all places, so a wheel found on the roof votes as well. Here a
 * place votes with the part that the grid puts there, and the places' probabilities are multiplied.
 */
export function detectParts(
  margins: Float32Array,
  { shape, window, image, mirrored }: PartWindow,
  [slope, background]: PartCalibration,
): PartEvidence {
  const grid = choosePartGrid(shape);
  const partCount = grid.columns * grid.rows;
  const places = partCentres(shape, window);
  const byDirection = DIRECTIONS.map((): DetectedPart[] => []);
  const ownMargins = DIRECTIONS.map(() => 0);
  const bestWeights = new Float64Array(DIRECTIONS.length);
  const bestParts = new Int32Array(DIRECTIONS.length);
  exponentials ??= new Float32Array(4 * NEGLIGIBLE * STEPS).map((_, step) => Math.exp(step / STEPS - NEGLIGIBLE));
  const table = exponentials;
  const gain = slope * STEPS;
  const offset = (NEGLIGIBLE - background) * STEPS + 0.5;
  let seen = 0;
  let presence = 0;
  for (let place = 0; place < places.length; place++) {
    const [x, y] = places[place];
    const position: Point = [mirrored ? 2 * window[0] + window[2] - x : x, y];
    if (!isInside(position, image)) continue;
    const ownPart = partAt(grid, window, x, y);
    let total = 1;
    for (let direction = 0, at = place * DIRECTIONS.length * partCount; direction < DIRECTIONS.length; direction++) {
      if (ownPart >= 0) ownMargins[direction] += margins[at + ownPart];
      bestWeights[direction] = 0;
      for (let part = 0; part < partCount; part++, at++) {
        const step = (gain * margins[at] + offset) | 0;
        if (step < 0) continue;
        const weight = table[step < table.length ? step : table.length - 1];
        total += weight;
        if (weight > bestWeights[direction]) {
          bestWeights[direction] = weight;
          bestParts[direction] = part;
        }
      }
    }
    seen++;
    presence += 1 - 1 / total;
    for (let direction = 0; direction < DIRECTIONS.length; direction++) {
      const probability = bestWeights[direction] / total;
      if (probability >= LEAST_PROBABILITY)
        byDirection[direction].push({ position, part: bestParts[direction], probability });
    }
  }
  const shares = softmax(ownMargins.map((total) => (slope * INDEPENDENT_PLACES * total) / places.length));
  return { byDirection, votes: shares.map((share) => (share * presence) / Math.max(1, seen)) };
}

/** Adds the vote of the window's mirror image, which cancels whatever the classifiers prefer of left and right. */
export function withMirrorVotes({ byDirection, votes }: PartEvidence, mirror: PartEvidence): PartEvidence {
  const joint = votes.map((vote, direction) =>
    Math.sqrt(vote * mirror.votes[(votes.length - direction) % votes.length]),
  );
  const presence = (sum(votes) + sum(mirror.votes)) / 2;
  return { byDirection, votes: joint.map((vote) => (vote * presence) / (sum(joint) || 1)) };
}
