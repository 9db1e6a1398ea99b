import { distancesModule } from '../generated/distances.ts';
import { withKernel } from '../kernel.ts';

/** The longest a vector may be, so that its products fit 32 bits. */
const LONGEST = 32_000;

function squaredDistance(a: Float32Array, i: number, b: Float32Array, j: number, dimensions: number): number {
  let total = 0;
  for (let d = 0; d < dimensions; d++) {
    const difference = a[i * dimensions + d] - b[j * dimensions + d];
    total += difference * difference;
  }
  return total;
}

/** The targets' mean, and the scale that takes the vector furthest from it to `LONGEST`. */
function chooseScale(queries: Float32Array, targets: Float32Array, dimensions: number) {
  const middle = new Float32Array(dimensions);
  const share = dimensions / targets.length;
  for (let at = 0; at < targets.length; at += dimensions) {
    for (let d = 0; d < dimensions; d++) middle[d] += share * targets[at + d];
  }
  let most = Number.MIN_VALUE;
  for (const vectors of [queries, targets]) {
    for (let i = 0; i * dimensions < vectors.length; i++) {
      most = Math.max(most, squaredDistance(vectors, i, middle, 0, dimensions));
    }
  }
  return { middle, scale: LONGEST / Math.sqrt(most) };
}

/**
 * Three numbers for each query: the nearest target (−1 if there is none), its Euclidean distance, and the next distance.
 * The search runs on 16-bit copies of the finite vectors, and the two distances are then worked out exactly.
 */
export function nearestByDistance(queries: Float32Array, targets: Float32Array, dimensions: number): Float64Array {
  const [count, total] = [queries.length / dimensions, targets.length / dimensions];
  const padded = 8 * Math.ceil(dimensions / 8);
  const { middle, scale } = chooseScale(queries, targets, dimensions);
  const found = withKernel(distancesModule, (kernel) => {
    const [queriesAt, targetsAt] = [queries, targets].map((vectors) => {
      const length = (vectors.length / dimensions + 3) * padded;
      const address = kernel.zeros(2 * length);
      const words = kernel.view(Int16Array, address, length);
      for (let from = 0, to = 0; from < vectors.length; from += dimensions, to += padded) {
        for (let d = 0; d < dimensions; d++) words[to + d] = Math.floor((vectors[from + d] - middle[d]) * scale + 0.5);
      }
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
