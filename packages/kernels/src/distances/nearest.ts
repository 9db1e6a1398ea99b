import { distancesModule } from '../generated/distances.ts';
import { withKernel } from '../kernel.ts';
import { createQuantiser } from './quantiser.ts';

function squaredDistance(a: Float32Array, i: number, b: Float32Array, j: number, dimensions: number): number {
  let total = 0;
  for (let d = 0; d < dimensions; d++) {
    const difference = a[i * dimensions + d] - b[j * dimensions + d];
    total += difference * difference;
  }
  return total;
}

/**
 * Three numbers for each query: the nearest target (−1 if there is none), its Euclidean distance, and the next distance.
 * The search runs on 16-bit copies of the finite vectors, and the two distances are then worked out exactly.
 */
export function nearestByDistance(queries: Float32Array, targets: Float32Array, dimensions: number): Float64Array {
  const [count, total] = [queries.length / dimensions, targets.length / dimensions];
  const padded = 8 * Math.ceil(dimensions / 8);
  const quantise = createQuantiser([queries, targets], dimensions, padded);
  const found = withKernel(distancesModule, (kernel) => {
    const [queriesAt, targetsAt] = [queries, targets].map((vectors) => {
      const address = kernel.zeros(2 * (vectors.length / dimensions + 3) * padded);
      kernel.write(address, quantise(vectors));
      return address;
    });
    const [halves, results] = [kernel.allocate(4 * total), kernel.allocate(16 * (count + 1))];
    kernel.run.findNearestWords(queriesAt, count, targetsAt, total, 2 * padded, halves, results);
    return kernel.read(results, new Int32Array(4 * count));
  });
  const nearest = new Float64Array(3 * count);
  const distance = (query: number, target: number): number =>
    target < 0 ? Infinity : Math.sqrt(squaredDistance(queries, query, targets, target, dimensions));
  for (let i = 0; i < count; i++) {
    const [first, second] = [distance(i, found[4 * i]), distance(i, found[4 * i + 2])];
    nearest.set(first <= second ? [found[4 * i], first, second] : [found[4 * i + 2], second, first], 3 * i);
  }
  return nearest;
}

/** Each vector's squared distance to the nearest of a few centres. No vector is longer than 2^15. */
export function distancesToCentres(vectors: Int16Array, centres: Int16Array, dimensions: number): Float32Array {
  const count = vectors.length / dimensions;
  return withKernel(distancesModule, (kernel) => {
    const masks = kernel.put(new Int16Array(dimensions + 7).fill(-1, 0, dimensions));
    const distances = kernel.allocate(4 * count);
    const given = [kernel.put(vectors), count, kernel.put(centres), centres.length / dimensions] as const;
    kernel.run.leastDistances(...given, dimensions, masks, distances);
    return kernel.read(distances, new Float32Array(count));
  });
}
