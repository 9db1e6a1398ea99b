import { createRandom } from '@viewsphere/core';
import { renderStreet } from '@viewsphere/scenes';

/** Histograms of `words` draws each, from two classes that favour slightly different bins. */
export function histograms(count: number, bins: number, words: number): { vectors: Float32Array; labels: Int8Array } {
  const random = createRandom(count);
  const favourites = [0, 1].map(() => random.shuffle(Array.from({ length: bins }, (_, bin) => bin)));
  const labels = new Int8Array(count).map((_, i) => (i % 2 ? 1 : -1));
  const vectors = new Float32Array(count * bins);
  for (let i = 0; i < count; i++) {
    for (let word = 0; word < words; word++) {
      const isTelling = random.next() < 2 / Math.sqrt(words);
      vectors[i * bins + (isTelling ? favourites[i % 2][Math.floor(bins * random.next() ** 2)] : random.below(bins))] +=
        1 / words;
    }
  }
  return { vectors, labels };
}

/** Overlapping Gaussians of random shape. */
export function blobs(count: number, dimensions: number, components: number): Float32Array {
  const random = createRandom(count);
  const normals = (scale: number): number[] => Array.from({ length: dimensions }, () => scale * random.normal());
  const shapes = Array.from({ length: components }, () => normals(3).map((centre) => ({ centre, row: normals(0.7) })));
  const draw = (): number[] => {
    const noise = normals(1);
    return shapes[random.below(components)].map(({ centre, row }) => row.reduce((s, v, i) => s + v * noise[i], centre));
  };
  return Float32Array.from(Array.from({ length: count }, draw).flat());
}

export const street = (width: number, height: number) => renderStreet(7, { width, height, cars: 2 }).image;

export const IMAGE_SIZE = { width: 640, height: 480 };

export const VIEW = {
  azimuthDegrees: 40,
  elevationDegrees: 12,
  distanceRadii: 4,
  centre: [320, 240],
  radiusPixels: 220,
} as const;
