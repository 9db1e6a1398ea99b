import type { Image } from '@viewsphere/core';
import {
  carMesh,
  createTarget,
  renderClipFrame,
  renderStreet,
  renderTargetView,
  type Target,
} from '@viewsphere/scenes';
import { expose } from 'comlink';

const STREETS = [
  { seed: 4, cars: 2, azimuthsDegrees: [42, 235] },
  { seed: 0, cars: 1, azimuthsDegrees: [305] },
  { seed: 5, cars: 2, azimuthsDegrees: [140, 85] },
];

let target: Target | undefined;

function sampleTarget(): Target {
  target ??= createTarget('box', 2);
  return target;
}

function toImageData({ data, width, height }: Image): ImageData {
  return new ImageData(new Uint8ClampedArray(data), width, height);
}

function toPng(image: Image): Promise<Blob> {
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext('2d')?.putImageData(toImageData(image), 0, 0);
  return canvas.convertToBlob();
}

const samples = {
  async streets(): Promise<File[]> {
    const render = async ({ seed, ...cars }: (typeof STREETS)[number], index: number): Promise<File> =>
      new File(
        [await toPng(renderStreet(seed, { width: 1000, height: 600, ...cars }).image)],
        `street-${index + 1}.png`,
        { lastModified: 0 },
      );
    return Promise.all(STREETS.map(render));
  },
  carMesh: () => carMesh(),
  clipFrame: (timeSeconds: number) => toImageData(renderClipFrame(sampleTarget(), timeSeconds, { noise: 0 }).image),
  targetViews: () =>
    [0, 30, -30].map((azimuthDegrees) => {
      const { image, box } = renderTargetView(sampleTarget(), { azimuthDegrees });
      return { image: toImageData(image), box };
    }),
};

export type Samples = typeof samples;
expose(samples);
