import type { LabelledPhoto } from '@viewsphere/core';
import { writeImage } from '@viewsphere/io';
import { renderStreet, type StreetOptions } from '@viewsphere/scenes';

export interface StreetTask extends StreetOptions {
  readonly seed: number;
  readonly path: string;
}

export function start(): (task: StreetTask) => Promise<LabelledPhoto> {
  return async ({ seed, path, ...options }) => {
    const { image, labels } = renderStreet(seed, options);
    await writeImage(path, image);
    return { source: path, width: image.width, height: image.height, labels };
  };
}
