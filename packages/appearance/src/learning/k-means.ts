// Lloyd's algorithm. The search runs on 16-bit copies of the vectors; the means are of the vectors themselves.

import { createRandom, type JobOptions, type Vectors } from '@viewsphere/core';
import {
  checkInteger,
  flattenVectors,
  floatVectors,
  isFloat32Array,
  takeDimensions,
  withDefaults,
  withJsonLists,
} from '@viewsphere/core/internal';
import { createQuantiser, nearestCentres } from '@viewsphere/kernels';
import { seedCentres } from './k-means-seeds.ts';

export interface KMeansOptions extends JobOptions {
  readonly maxIterations?: number;
  readonly seed?: number;
}

export const K_MEANS_DEFAULTS = { maxIterations: 30, seed: 0 };

export interface Clustering {
  /** One after another. */
  readonly centres: Float32Array;
  /** The nearest centre of each vector. */
  readonly assignments: Uint16Array;
}

const MAX_CENTRES = 65_536;

/** Other numbers than floats are measured from the first vector, so that a far origin, as on a map, costs no precision. */
function toSinglePrecision(
  values: ArrayLike<number>,
  dimensions: number,
): { vectors: Float32Array; origin?: number[] } {
  if (isFloat32Array(values)) return { vectors: values };
  const origin = Array.from({ length: dimensions }, (_, d) => values[d]);
  const offsets = new Float64Array(values);
  for (let at = 0; at < offsets.length; at += dimensions)
    for (let d = 0; d < dimensions; d++) offsets[at + d] -= origin[d];
  return { vectors: floatVectors('the vectors', offsets, dimensions), origin };
}

/** Adds vector `index` to a centre's sum, or with a sign of −1 takes it out. */
function addToSum(
  sums: Float64Array,
  centre: number,
  vectors: Float32Array,
  index: number,
  dimensions: number,
  sign: number,
): void {
  for (let to = centre * dimensions, from = index * dimensions, end = to + dimensions; to < end; to++, from++) {
    sums[to] += sign * vectors[from];
  }
}

/** Calls `onChange` with each index at which the two differ. Few do, so they are compared two at a time. */
function forEachChange(before: Uint16Array, after: Uint16Array, onChange: (index: number) => void): void {
  const [a, b] = [before, after].map(({ buffer, length }) => new Int32Array(buffer, 0, length >> 1));
  for (let pair = 0; 2 * pair < after.length; pair++) {
    while (pair < a.length && a[pair] === b[pair]) pair++;
    for (let i = 2 * pair; i < Math.min(2 * pair + 2, after.length); i++) if (before[i] !== after[i]) onChange(i);
  }
}

/**
 * Groups vectors round `count` centres.
 *
 * @example
 * kMeans([[0, 0], [0, 1], [9, 9], [9, 10]], 2).assignments; // Two of one centre, then two of the other.
 */
export function kMeans(vectors: readonly ArrayLike<number>[], count: number, options?: KMeansOptions): Clustering;
/** As above, for vectors whose values may also lie one after another. */
export function kMeans(vectors: Vectors, dimensions: number, count: number, options?: KMeansOptions): Clustering;
export function kMeans(given: Vectors, ...rest: unknown[]): Clustering {
  type Rest = [number, KMeansOptions?];
  const [dimensions, count, options] = takeDimensions<Rest>(given, rest, typeof rest[1] === 'number');
  const { maxIterations, seed, onProgress, signal } = withDefaults(K_MEANS_DEFAULTS, options);
  const { vectors, origin } = toSinglePrecision(flattenVectors('the vectors', given, dimensions), dimensions);
  const vectorCount = vectors.length / dimensions;
  checkInteger('the number of vectors', vectorCount, 1);
  checkInteger('the number of centres', count, 1, Math.min(vectorCount, MAX_CENTRES));
  checkInteger('maxIterations', maxIterations, 0);
  const padded = dimensions + (dimensions % 2);
  const quantise = createQuantiser([vectors], dimensions, padded);
  const quantised = quantise(vectors);
  const centres = new Float32Array(count * dimensions);
  for (const [centre, index] of seedCentres(quantised, padded, count, createRandom(seed)).entries()) {
    for (let d = 0; d < dimensions; d++) centres[centre * dimensions + d] = vectors[index * dimensions + d];
  }

  const sums = new Float64Array(centres.length);
  const sizes = new Uint32Array(count);
  const move = (index: number, centre: number, sign: number): void => {
    sizes[centre] += sign;
    addToSum(sums, centre, vectors, index, dimensions, sign);
  };
  let [assignments, before] = [new Uint16Array(vectorCount), new Uint16Array(vectorCount)];
  const finish = (): Clustering =>
    withJsonLists({
      centres: origin ? centres.map((value, at) => value + origin[at % dimensions]) : centres,
      assignments,
    });
  for (let iteration = 0; ; iteration++) {
    signal?.throwIfAborted();
    nearestCentres(quantised, quantise(centres), padded, assignments);
    if (iteration === maxIterations) return finish();
    // Only the vectors that changed sides touch the sums, and soon that is very few.
    let moved = 0;
    if (iteration > 0) {
      forEachChange(before, assignments, (i) => {
        move(i, before[i], -1);
        move(i, assignments[i], 1);
        moved++;
      });
    } else for (; moved < vectorCount; moved++) move(moved, assignments[moved], 1);
    if (moved === 0) return finish();
    for (let centre = 0; centre < count; centre++) {
      if (sizes[centre] === 0) continue;
      for (let at = centre * dimensions; at < (centre + 1) * dimensions; at++) centres[at] = sums[at] / sizes[centre];
    }
    [assignments, before] = [before, assignments];
    onProgress?.({ stage: 'clustering', fraction: (iteration + 1) / maxIterations });
  }
}
