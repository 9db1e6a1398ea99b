import type { Random } from '@viewsphere/core';
import { distancesToCentres } from '@viewsphere/kernels';

/** Seeding looks at this many vectors for each centre, and picks the centres in this many batches. */
const SEEDING_SHARE = 16;
const SEEDING_BATCHES = 24;

function pickVectors(vectors: Int16Array, dimensions: number, indices: ArrayLike<number>): Int16Array {
  const picked = new Int16Array(indices.length * dimensions);
  for (let i = 0; i < indices.length; i++) {
    for (let d = 0; d < dimensions; d++) picked[i * dimensions + d] = vectors[indices[i] * dimensions + d];
  }
  return picked;
}

/** Lowers each vector's squared distance to that of the nearest new centre, and returns their sum. */
function lowerDistances(distances: Float64Array, vectors: Int16Array, centres: Int16Array, dimensions: number): number {
  const nearest = distancesToCentres(vectors, centres, dimensions);
  let total = 0;
  for (let i = 0; i < distances.length; i++) {
    if (nearest[i] < distances[i]) distances[i] = nearest[i];
    total += distances[i];
  }
  return total;
}

/** Where the running sum of the weights reaches `wanted`. */
function indexAtWeight(weights: Float64Array, wanted: number): number {
  let index = 0;
  for (let left = wanted - weights[0]; left > 0 && index < weights.length - 1; left -= weights[index]) index++;
  return index;
}

/** k-means++ (Arthur and Vassilvitskii, 2007) on a sample, in batches so that the kernel does the searching. */
export function seedCentres(vectors: Int16Array, dimensions: number, wanted: number, random: Random): number[] {
  const all = new Uint32Array(vectors.length / dimensions);
  for (let i = 0; i < all.length; i++) all[i] = i;
  const sampled = random.shuffle(all).subarray(0, Math.max(2048, SEEDING_SHARE * wanted));
  const sample = pickVectors(vectors, dimensions, sampled);
  const distances = new Float64Array(sampled.length).fill(Infinity);
  const chosen = [0];
  for (let batch = [0]; chosen.length < wanted; chosen.push(...batch)) {
    let total = lowerDistances(distances, sample, pickVectors(sample, dimensions, batch), dimensions);
    batch = [];
    for (let left = Math.min(Math.ceil(wanted / SEEDING_BATCHES), wanted - chosen.length); left > 0; left--) {
      const index = indexAtWeight(distances, random.next() * total);
      total -= distances[index];
      distances[index] = 0;
      batch.push(index);
    }
  }
  return chosen.map((index) => sampled[index]);
}
