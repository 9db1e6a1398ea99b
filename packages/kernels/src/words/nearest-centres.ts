import { wordsModule } from '../generated/words.ts';
import { withKernel } from '../kernel.ts';
import { centreOffsets } from './packing.ts';

const STRIP_VECTORS = 1024;

/** The nearest of up to 65,536 centres for each vector. `dimensions` is even, and no vector is longer than 2^15. */
export function nearestCentres(vectors: Int16Array, centres: Int16Array, dimensions: number): Uint16Array {
  const words = new Uint16Array(vectors.length / dimensions);
  withKernel(wordsModule, (kernel) => {
    const offsets = centreOffsets(centres, dimensions, 2);
    const evenCentres = kernel.zeros(2 * offsets.length * dimensions);
    kernel.write(evenCentres, centres);
    const codebook = [evenCentres, kernel.put(offsets), offsets.length] as const;
    const panel = kernel.allocate(32 * dimensions);
    const strip = kernel.allocate(2 * STRIP_VECTORS * dimensions);
    const found = kernel.allocate(2 * STRIP_VECTORS);
    for (let first = 0; first < words.length; first += STRIP_VECTORS) {
      const target = words.subarray(first, first + STRIP_VECTORS);
      kernel.write(strip, vectors.subarray(first * dimensions, (first + target.length) * dimensions));
      kernel.run.nearest(strip, target.length, dimensions, ...codebook, panel, found);
      kernel.read(found, target);
    }
  });
  return words;
}
