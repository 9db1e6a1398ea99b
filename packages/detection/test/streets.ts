import { renderStreet } from '@viewsphere/scenes';

/** Rendered photos as `trainModel` takes them. Every third is background. */
export function streets(firstSeed, count, options = {}) {
  const rendered = Array.from({ length: count }, (_, i) =>
    renderStreet(firstSeed + i, { width: 200, height: 140, cars: i % 3 === 2 ? 0 : 1, ...options }),
  );
  return {
    photos: rendered.map(({ labels }, i) => ({ source: String(i), labels })),
    images: rendered.map(({ image }) => image),
    loadImage: (source) => rendered[Number(source)].image,
  };
}

export const SMALL_MODEL = { coarseWords: 16, objectWords: 64, partWords: 64, networkCrops: 0 };

export function cropImage({ data, width: stride }, [left, top, width, height]) {
  const cropped = new Uint8Array(4 * width * height);
  for (let y = 0; y < height; y++) {
    const start = 4 * ((top + y) * stride + left);
    cropped.set(data.subarray(start, start + 4 * width), 4 * y * width);
  }
  return { data: cropped, width, height };
}
