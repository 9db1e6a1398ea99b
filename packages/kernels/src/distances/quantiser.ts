import { distancesModule, type Exports } from '../generated/distances.ts';
import { type Kernel, withKernel } from '../kernel.ts';

/** The longest a vector may be, so that its products fit 32 bits. */
const LONGEST = 32_000;
/** Values copied in one call: few enough to stay in the cache until they are read. */
const STRIP_VALUES = 16_384;

function forEachStrip(
  kernel: Kernel<Exports>,
  vectors: Float32Array,
  dimensions: number,
  visit: (address: number, count: number, first: number) => void,
): void {
  const stripValues = dimensions * Math.ceil(STRIP_VALUES / dimensions);
  for (let at = 0; at < vectors.length; at += stripValues) {
    const strip = vectors.subarray(at, at + stripValues);
    kernel.scoped(() => visit(kernel.put(strip), strip.length / dimensions, at / dimensions));
  }
}

/**
 * Gives the function that centres and scales vectors to 16 bits for a nearest-neighbour search, with zeros after each up
 * to `padded` values. It suits the finite vectors of these lists, and any mean of them.
 */
export function createQuantiser(
  lists: readonly Float32Array[],
  dimensions: number,
  padded: number,
): (vectors: Float32Array) => Int16Array {
  const masks = new Int32Array(padded + 3).fill(-1, 0, dimensions);
  const { middle, scale } = withKernel(distancesModule, (kernel) => {
    const bounds = [Infinity, -Infinity].map((start) => new Float32Array(dimensions).fill(start));
    const [leastAt, greatestAt] = bounds.map((values) => kernel.put(values));
    for (const list of lists)
      forEachStrip(kernel, list, dimensions, (at, count) =>
        kernel.run.widenBounds(at, count, dimensions, leastAt, greatestAt),
      );
    const [least, greatest] = [kernel.read(leastAt, bounds[0]), kernel.read(greatestAt, bounds[1])];
    const centre = least.map((value, d) => (value + greatest[d]) / 2);
    // Lengths are measured against the widest range, so that their squares neither overflow nor vanish.
    const range = least.reduce((widest, value, d) => Math.max(widest, greatest[d] - value), 1e-30);
    const given = [dimensions, kernel.put(centre), kernel.put(masks), 1 / range] as const;
    let longest = 1 / 4;
    for (const list of lists)
      forEachStrip(kernel, list, dimensions, (at, count) => {
        longest = Math.max(longest, kernel.run.longestSquared(at, count, ...given));
      });
    return { middle: centre, scale: LONGEST / range / Math.sqrt(longest) };
  });
  return (vectors) =>
    withKernel(distancesModule, (kernel) => {
      const words = new Int16Array((vectors.length / dimensions) * padded);
      const given = [dimensions, kernel.put(middle), kernel.put(masks), scale] as const;
      forEachStrip(kernel, vectors, dimensions, (at, count, first) => {
        const target = kernel.allocate(2 * count * padded);
        kernel.run.quantise(at, count, ...given, target, padded);
        kernel.read(target, words.subarray(first * padded, (first + count) * padded));
      });
      return words;
    });
}
