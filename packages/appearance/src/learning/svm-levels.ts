import type { Random } from '@viewsphere/core';

/** Levels are chosen from this many values above 0 for each step, among at most `MAX_LEVEL_VECTORS` vectors. */
const SAMPLES_PER_STEP = 12;
const MAX_LEVEL_VECTORS = 2048;

/** Each dimension's distinct values if they are few, else its quantiles. The last level repeats to fill the steps. */
export function chooseLevels(vectors: Float32Array, dimensions: number, steps: number, random: Random): Float32Array {
  const order = random
    .shuffle(new Uint32Array(vectors.length / dimensions).map((_, i) => i))
    .subarray(0, MAX_LEVEL_VECTORS);
  const levels = new Float32Array(dimensions * steps);
  const sampled = new Float32Array(SAMPLES_PER_STEP * steps);
  for (let d = 0; d < dimensions; d++) {
    let size = 0;
    for (let i = 0; i < order.length && size < sampled.length; i++) {
      sampled[size] = vectors[order[i] * dimensions + d];
      size += Number(sampled[size] > 0);
    }
    const values = sampled.subarray(0, size).sort();
    const distinct: number[] = [];
    for (let i = 0; i < size && distinct.length <= steps; i++)
      if (i === 0 || values[i] > values[i - 1]) distinct.push(values[i]);
    for (let step = 0; step < steps && size > 0; step++) {
      const few = distinct[Math.min(step, distinct.length - 1)];
      levels[d * steps + step] = distinct.length <= steps ? few : values[Math.floor(((step + 0.5) * size) / steps)];
    }
  }
  return levels;
}
