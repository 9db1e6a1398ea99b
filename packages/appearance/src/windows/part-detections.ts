// Section 6.1.2 of Liebelt and Schmid: part detections, and their vote for a base viewpoint.
import { type DetectedPart, DIRECTIONS, type Point } from '@viewsphere/core';

export interface PartEvidence {
  /** For each direction, the most probable of its parts at each place, where that is not negligible. */
  readonly byDirection: DetectedPart[][];
  /** Equation 2, over the number of places: Σ p(direction | part) p(part). */
  readonly votes: number[];
}

/** The log-weight of a part is slope · margin, and that of "no part" is `background`. */
export type PartCalibration = readonly [slope: number, background: number];

const LEAST_PROBABILITY = 0.01;
/** A part whose log-weight is this far below the background's counts for nothing. */
const NEGLIGIBLE = 6;
/** A window has thousands of margins, so their exponentials are looked up, in steps of a 32nd. */
const STEPS = 32;
let exponentials: Float32Array | undefined;

/** `margins` holds, for each place, the margin of each direction's parts. Places that are undefined are not seen. */
export function detectParts(
  margins: Float32Array,
  places: readonly (Point | undefined)[],
  [slope, background]: PartCalibration,
): PartEvidence {
  const partCount = margins.length / places.length / DIRECTIONS.length;
  const byDirection = DIRECTIONS.map((): DetectedPart[] => []);
  const votes = DIRECTIONS.map(() => 0);
  const masses = new Float64Array(DIRECTIONS.length);
  const bestWeights = new Float64Array(DIRECTIONS.length);
  const bestParts = new Int32Array(DIRECTIONS.length);
  exponentials ??= new Float32Array(4 * NEGLIGIBLE * STEPS).map((_, step) => Math.exp(step / STEPS - NEGLIGIBLE));
  const table = exponentials;
  const gain = slope * STEPS;
  const offset = (NEGLIGIBLE - background) * STEPS + 0.5;
  const seen = places.filter(Boolean).length;
  for (let place = 0; place < places.length; place++) {
    const position = places[place];
    if (!position) continue;
    let total = 1;
    for (let direction = 0, at = place * DIRECTIONS.length * partCount; direction < DIRECTIONS.length; direction++) {
      masses[direction] = bestWeights[direction] = 0;
      for (let part = 0; part < partCount; part++, at++) {
        const step = (gain * margins[at] + offset) | 0;
        if (step < 0) continue;
        const weight = table[step < table.length ? step : table.length - 1];
        masses[direction] += weight;
        if (weight > bestWeights[direction]) {
          bestWeights[direction] = weight;
          bestParts[direction] = part;
        }
      }
      total += masses[direction];
    }
    for (let direction = 0; direction < DIRECTIONS.length; direction++) {
      votes[direction] += masses[direction] / total / seen;
      const probability = bestWeights[direction] / total;
      if (probability >= LEAST_PROBABILITY)
        byDirection[direction].push({ position, part: bestParts[direction], probability });
    }
  }
  return { byDirection, votes };
}
