import { wordsModule } from '../generated/words.ts';
import { withKernel } from '../kernel.ts';
import { centreOffsets } from './packing.ts';

const STRIP_VALUES = 65_536;

/** The nearest of up to 65,536 centres for each vector. `dimensions` is even, and no vector is longer than 2^15. */
export function nearestCentres(
  vectors: Int16Array,
  centres: Int16Array,
  dimensions: number,
  words: Uint16Array = new Uint16Array(vectors.length / dimensions),
): Uint16Array {
  const stripVectors = 16 * Math.ceil(STRIP_VALUES / dimensions / 16);
  withKernel(wordsModule, (kernel) => {
    const offsets = centreOffsets(centres, dimensions, 2);
    const evenCentres = kernel.zeros(2 * offsets.length * dimensions);
    kernel.write(evenCentres, centres);
    const codebook = [evenCentres, kernel.put(offsets), offsets.length] as const;
    const panel = kernel.allocate(32 * dimensions);
    const strip = kernel.allocate(2 * stripVectors * dimensions);
    const found = kernel.allocate(2 * stripVectors);
    for (let first = 0; first < words.length; first += stripVectors) {
      const target = words.subarray(first, first + stripVectors);
      kernel.write(strip, vectors.subarray(first * dimensions, (first + target.length) * dimensions));
      kernel.run.nearest(strip, target.length, dimensions, ...codebook, panel, found);
      kernel.read(found, target);
    }
  });
  return words;
}
