import { createRequire } from 'node:module';
import type { Image } from '@viewsphere/core';
import { countChannels } from '@viewsphere/core/internal';
import type { default as createSharp, Sharp } from 'sharp';

let loaded: typeof createSharp | undefined;

/**
 * Loads the native image library, which takes longer than all the rest of start-up. It happens on first use; call it
 * yourself only before starting worker threads that read images, so that the library outlives them.
 */
export function loadSharp(): typeof createSharp {
  loaded ??= createRequire(import.meta.url)('sharp') as typeof createSharp;
  return loaded;
}

export function sharpFromPixels(image: Image): Sharp {
  const raw = { width: image.width, height: image.height, channels: countChannels(image) };
  return loadSharp()(image.data, { raw, limitInputPixels: false });
}

let fontLoaded: Promise<unknown> | undefined;

/** Slim containers have no font at all, and would draw boxes for letters. Using a font once makes it known to SVG. */
export function loadFont(): Promise<unknown> {
  const fontfile = createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf');
  fontLoaded ??= loadSharp()({ text: { text: 'a', fontfile } })
    .raw()
    .toBuffer();
  return fontLoaded;
}
