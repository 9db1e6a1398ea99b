import type { Random } from '@viewsphere/core';
import type { WhitenedGaussian } from '@viewsphere/kernels';
import { kmeans } from 'ml-kmeans';

/** k-means only has to land EM in the right basin, which a sample does. */
const START_VECTORS_PER_COMPONENT = 32;
const START_ITERATIONS = 8;

/** A random sample of the vectors, or all of them if they are no more than `wanted`. */
export function sampleVectors(vectors: Float32Array, dimensions: number, wanted: number, random: Random): Float32Array {
  const count = vectors.length / dimensions;
  if (count <= wanted) return vectors;
  const sample = new Float32Array(wanted * dimensions);
  for (let at = 0; at < sample.length; at += dimensions) {
    const first = random.below(count) * dimensions;
    for (let axis = 0; axis < dimensions; axis++) sample[at + axis] = vectors[first + axis];
  }
  return sample;
}

/** Narrow round Gaussians on k-means centres: one EM step from them gives each cluster's own mean and covariance. */
export function startFromKMeans(
  vectors: Float32Array,
  scales: number[],
  size: number,
  random: Random,
): WhitenedGaussian[] {
  const dimensions = scales.length;
  const chosen = sampleVectors(vectors, dimensions, size * START_VECTORS_PER_COMPONENT, random);
  const sample = Array.from({ length: chosen.length / dimensions }, (_, index) =>
    scales.map((scale, axis) => scale * chosen[index * dimensions + axis]),
  );
  // k-means++ cannot pick more centres than there are different vectors.
  const different = new Set<string>();
  for (let i = 0; i < sample.length && different.size < size; i++) different.add(String(sample[i]));
  const { centroids } = kmeans(sample, different.size, {
    seed: 1 + random.below(2 ** 30),
    maxIterations: START_ITERATIONS,
  });
  const whitening = scales.map((scale, i) => scales.map((_, j) => (i === j ? 100 * scale : 0)));
  return centroids
    .filter((centre) => centre.every(Number.isFinite))
    .map((centre) => ({ weight: 1, mean: centre.map((value, axis) => value / scales[axis]), whitening }));
}
