// Lloyd's algorithm. The search runs on 16-bit copies of the vectors; the means keep full precision.

import { createRandom, type JobOptions, type Random, type Vectors } from '@viewsphere/core';
import { checkInteger, flattenVectors, withDefaults } from '@viewsphere/core/internal';
import { nearestCentres } from '@viewsphere/kernels';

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
/** The longest a vector may be, so that its products fit 32 bits. */
const LONGEST = 32_000;
/** Seeding looks at this many vectors for each centre, and picks the centres in this many batches. */
const SEEDING_SHARE = 16;
const SEEDING_BATCHES = 24;

/** Centres and scales vectors like the given ones to 16 bits, with their dimensions padded to an even number. */
function createQuantiser(vectors: ArrayLike<number>, dimensions: number): (values: ArrayLike<number>) => Int16Array {
  const middle = new Float64Array(dimensions);
  for (let at = 0; at < vectors.length; at += dimensions)
    for (let d = 0; d < dimensions; d++) middle[d] += vectors[at + d];
  for (let d = 0; d < dimensions; d++) middle[d] *= dimensions / vectors.length;
  let longest = Number.MIN_VALUE;
  for (let at = 0; at < vectors.length; at += dimensions) {
    let squares = 0;
    for (let d = 0; d < dimensions; d++) squares += (vectors[at + d] - middle[d]) * (vectors[at + d] - middle[d]);
    if (squares > longest) longest = squares;
  }
  const scale = LONGEST / Math.sqrt(longest);
  const padded = dimensions + (dimensions % 2);
  return (values) => {
    const quantised = new Int16Array((values.length / dimensions) * padded);
    for (let from = 0, to = 0; from < values.length; from += dimensions, to += padded) {
      for (let d = 0; d < dimensions; d++) quantised[to + d] = Math.floor((values[from + d] - middle[d]) * scale + 0.5);
    }
    return quantised;
  };
}

function pickVectors(vectors: Int16Array, dimensions: number, indices: ArrayLike<number>): Int16Array {
  const picked = new Int16Array(indices.length * dimensions);
  for (let i = 0; i < indices.length; i++) {
    for (let d = 0; d < dimensions; d++) picked[i * dimensions + d] = vectors[indices[i] * dimensions + d];
  }
  return picked;
}

/** k-means++ (Arthur and Vassilvitskii, 2007) on a sample, in batches so that the kernel does the searching. */
function seedCentres(vectors: Int16Array, dimensions: number, wanted: number, random: Random): number[] {
  const all = new Uint32Array(vectors.length / dimensions);
  for (let i = 0; i < all.length; i++) all[i] = i;
  const sampled = random.shuffle(all).subarray(0, Math.max(2048, SEEDING_SHARE * wanted));
  const sample = pickVectors(vectors, dimensions, sampled);
  const distances = new Float64Array(sampled.length).fill(Infinity);
  const chosen = [0];
  for (let batch = [0]; chosen.length < wanted; chosen.push(...batch)) {
    const centres = pickVectors(sample, dimensions, batch);
    const nearest = nearestCentres(sample, centres, dimensions);
    let total = 0;
    for (let i = 0; i < sampled.length; i++) {
      let squares = 0;
      for (let d = 0; d < dimensions; d++) {
        const difference = sample[i * dimensions + d] - centres[nearest[i] * dimensions + d];
        squares += difference * difference;
      }
      distances[i] = Math.min(distances[i], squares);
      total += distances[i];
    }
    batch = Array.from({ length: Math.min(Math.ceil(wanted / SEEDING_BATCHES), wanted - chosen.length) }, () => {
      let index = 0;
      for (
        let left = random.next() * total - distances[0];
        left > 0 && index < sampled.length - 1;
        left -= distances[index]
      )
        index++;
      total -= distances[index];
      distances[index] = 0;
      return index;
    });
  }
  return chosen.map((index) => sampled[index]);
}

/** The first index from `from` on at which the two differ, or their length. */
function nextChange(before: Uint16Array | undefined, after: Uint16Array, from: number): number {
  let at = from;
  if (before) while (at < after.length && before[at] === after[at]) at++;
  return at;
}

/** Groups vectors round `count` centres. */
export function kMeans(given: Vectors, dimensions: number, count: number, options?: KMeansOptions): Clustering {
  const { maxIterations, seed, onProgress, signal } = withDefaults(K_MEANS_DEFAULTS, options);
  const vectors = flattenVectors('the vectors', given, dimensions);
  const vectorCount = vectors.length / dimensions;
  checkInteger('the number of centres', count, 1, Math.min(vectorCount, MAX_CENTRES));
  checkInteger('maxIterations', maxIterations, 0);
  const quantise = createQuantiser(vectors, dimensions);
  const quantised = quantise(vectors);
  const padded = quantised.length / vectorCount;
  const centres = new Float32Array(count * dimensions);
  for (const [centre, index] of seedCentres(quantised, padded, count, createRandom(seed)).entries()) {
    for (let d = 0; d < dimensions; d++) centres[centre * dimensions + d] = vectors[index * dimensions + d];
  }

  const sums = new Float64Array(centres.length);
  const sizes = new Uint32Array(count);
  const move = (index: number, centre: number, sign: number): void => {
    sizes[centre] += sign;
    for (let d = 0; d < dimensions; d++) sums[centre * dimensions + d] += sign * vectors[index * dimensions + d];
  };
  let previous: Uint16Array | undefined;
  for (let iteration = 0; ; iteration++) {
    signal?.throwIfAborted();
    const assignments = nearestCentres(quantised, quantise(centres), padded);
    if (iteration === maxIterations) return { centres, assignments };
    // Only the vectors that changed sides touch the sums, and soon that is very few.
    let moved = 0;
    for (let i = nextChange(previous, assignments, 0); i < vectorCount; i = nextChange(previous, assignments, i + 1)) {
      if (previous) move(i, previous[i], -1);
      move(i, assignments[i], 1);
      moved++;
    }
    if (moved === 0) return { centres, assignments };
    for (let centre = 0; centre < count; centre++) {
      if (sizes[centre] === 0) continue;
      for (let at = centre * dimensions; at < (centre + 1) * dimensions; at++) centres[at] = sums[at] / sizes[centre];
    }
    previous = assignments;
    onProgress?.({ stage: 'clustering', fraction: (iteration + 1) / maxIterations });
  }
}
