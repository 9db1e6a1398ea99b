// Match propagation (Kannala and Brandt 2007). A match brings its own affine warp, under which its neighbours are
// sought; each that is found refits the warp and passes it on. So matches spread over a curved surface from a few
// seeds, while a false seed does not spread.

import type { Point } from '@viewsphere/core';
import type { Pyramid } from '@viewsphere/features';
import { findWarpedPatches } from '@viewsphere/features/internal';
import { WARP_LENGTH } from '@viewsphere/kernels';
import { MIN_CORRELATION, WIDE_PATCH_PIXELS } from '../settings.ts';

/** A point's neighbours are the nearest few within this distance. */
export const NEIGHBOURS = 10;
export const REACH_PIXELS = 2 * WIDE_PATCH_PIXELS;
/** A neighbour this far from where a warp puts it lies on another surface. */
const SMOOTH_PIXELS = WIDE_PATCH_PIXELS / 4;
const MAX_TRIES = 2;
/** A match is kept if this many of its neighbours agree with it. */
const MIN_SUPPORT = 2;

/** A picture, with the points on it whose patches have texture in both directions. */
export interface PointField {
  readonly pyramid: Pyramid;
  readonly pixels: readonly Point[];
  /** `NEIGHBOURS` positions for each point, filled up with −1. */
  readonly neighbours: Int32Array;
}

/** A guess that a point of the first picture is at a place in the second, with the derivative of that place by rows. */
export interface Seed {
  readonly point: number;
  readonly warp: ArrayLike<number>;
}

export function findNeighbours(pixels: readonly Point[]): Int32Array {
  const neighbours = new Int32Array(NEIGHBOURS * pixels.length).fill(-1);
  const flat = Float32Array.from(pixels.flat());
  const keys = new Int32Array(pixels.length);
  for (let i = 0; i < pixels.length; i++) {
    let count = 0;
    for (let j = 0; j < pixels.length; j++) {
      const squared = (flat[2 * i] - flat[2 * j]) ** 2 + (flat[2 * i + 1] - flat[2 * j + 1]) ** 2;
      if (squared < REACH_PIXELS ** 2 && i !== j) keys[count++] = (squared | 0) * pixels.length + j;
    }
    const nearest = keys.subarray(0, count).sort();
    for (let k = 0; k < Math.min(count, NEIGHBOURS); k++) neighbours[NEIGHBOURS * i + k] = nearest[k] % pixels.length;
  }
  return neighbours;
}

/** The warp of a place near the one that `warp` is for. */
export function movedWarp(warp: ArrayLike<number>, at: number, dx: number, dy: number): number[] {
  const [a, b, c, d] = [warp[at + 2], warp[at + 3], warp[at + 4], warp[at + 5]];
  return [warp[at] + a * dx + b * dy, warp[at + 1] + c * dx + d * dy, a, b, c, d];
}

/** The matches of one picture's points in another, as they spread. */
export class Propagation {
  readonly warps: Float32Array;
  readonly correlations: Float32Array;
  /** How many points have a match. */
  count = 0;
  readonly #tries: Uint8Array;
  readonly #first: PointField;
  readonly #second: Pyramid;

  readonly #minCorrelation: number;

  constructor(first: PointField, second: Pyramid, minCorrelation = MIN_CORRELATION) {
    this.#minCorrelation = minCorrelation;
    this.#first = first;
    this.#second = second;
    this.warps = new Float32Array(WARP_LENGTH * first.pixels.length);
    this.correlations = new Float32Array(first.pixels.length);
    this.#tries = new Uint8Array(first.pixels.length);
  }

  /** Keeps the best guess for each point that is good enough, and lists those points. */
  #test(seeds: readonly Seed[], octaves: number): number[] {
    const [places, warps] = [new Float32Array(2 * seeds.length), new Float32Array(WARP_LENGTH * seeds.length)];
    for (let i = 0; i < seeds.length; i++) {
      places.set(this.#first.pixels[seeds[i].point], 2 * i);
      warps.set(seeds[i].warp, WARP_LENGTH * i);
    }
    const flow = findWarpedPatches(this.#first.pyramid, this.#second, places, warps, {
      octaves,
      patchPixels: WIDE_PATCH_PIXELS,
    });
    const found = new Set<number>();
    for (let i = 0; i < seeds.length; i++) {
      const { point, warp } = seeds[i];
      if (flow.correlations[i] <= Math.max(this.#minCorrelation, this.correlations[point])) continue;
      if (this.correlations[point] === 0) this.count++;
      this.correlations[point] = flow.correlations[i];
      this.warps.set(warp, WARP_LENGTH * point);
      this.warps[WARP_LENGTH * point] = flow.pixels[2 * i];
      this.warps[WARP_LENGTH * point + 1] = flow.pixels[2 * i + 1];
      found.add(point);
    }
    return [...found];
  }

  /** Refits a match's warp to the neighbours that agree with it, and counts them. */
  #refit(point: number): number {
    const { pixels, neighbours } = this.#first;
    const { warps } = this;
    const at = WARP_LENGTH * point;
    // The warp that the match inherited counts as much as a neighbour one patch away each way.
    let [xx, xy, yy, ux, uy, vx, vy, support] = [WIDE_PATCH_PIXELS ** 2, 0, WIDE_PATCH_PIXELS ** 2, 0, 0, 0, 0, 0];
    for (let k = NEIGHBOURS * point; k < NEIGHBOURS * (point + 1) && neighbours[k] >= 0; k++) {
      const other = neighbours[k];
      if (this.correlations[other] === 0) continue;
      const x = pixels[other][0] - pixels[point][0];
      const y = pixels[other][1] - pixels[point][1];
      const u = warps[WARP_LENGTH * other] - warps[at] - warps[at + 2] * x - warps[at + 3] * y;
      const v = warps[WARP_LENGTH * other + 1] - warps[at + 1] - warps[at + 4] * x - warps[at + 5] * y;
      if (u * u + v * v > SMOOTH_PIXELS ** 2) continue;
      xx += x * x;
      xy += x * y;
      yy += y * y;
      ux += u * x;
      uy += u * y;
      vx += v * x;
      vy += v * y;
      support++;
    }
    const inverse = 1 / (xx * yy - xy * xy);
    warps[at + 2] += (ux * yy - uy * xy) * inverse;
    warps[at + 3] += (uy * xx - ux * xy) * inverse;
    warps[at + 4] += (vx * yy - vy * xy) * inverse;
    warps[at + 5] += (vy * xx - vx * xy) * inverse;
    return support;
  }

  /** A guess for each unmatched neighbour of some matches, from the best of them. */
  #guessAround(matched: readonly number[]): Seed[] {
    const { pixels, neighbours } = this.#first;
    const guesses = new Map<number, Seed>();
    for (const from of matched.toSorted((a, b) => this.correlations[b] - this.correlations[a])) {
      this.#refit(from);
      for (let k = NEIGHBOURS * from; k < NEIGHBOURS * (from + 1) && neighbours[k] >= 0; k++) {
        const point = neighbours[k];
        if (this.correlations[point] > 0 || this.#tries[point] >= MAX_TRIES || guesses.has(point)) continue;
        this.#tries[point]++;
        const [dx, dy] = [pixels[point][0] - pixels[from][0], pixels[point][1] - pixels[from][1]];
        guesses.set(point, { point, warp: movedWarp(this.warps, WARP_LENGTH * from, dx, dy) });
      }
    }
    return [...guesses.values()];
  }

  /** Spreads from some seeds as far as it goes. `octaves` says how far off a seed may be. */
  spread(seeds: readonly Seed[], octaves: number): void {
    this.#tries.fill(0);
    for (let found = this.#test(seeds, octaves); found.length > 0; ) found = this.#test(this.#guessAround(found), 1);
  }

  matches(): Seed[] {
    const { warps, correlations } = this;
    return [...correlations.keys()]
      .filter((point) => correlations[point] > 0 && this.#refit(point) >= MIN_SUPPORT)
      .map((point) => ({ point, warp: warps.subarray(WARP_LENGTH * point, WARP_LENGTH * (point + 1)) }));
  }
}
