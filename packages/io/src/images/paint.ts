import type { Box, Image } from '@viewsphere/core';
import { svgDocument } from '../drawing/svg.ts';
import { loadFont, loadSharp, sharpFromPixels } from './sharp.ts';

/** An RGB copy of an image with SVG shapes painted over it. `view` is the region of the shapes that the image shows. */
export async function paintShapes(image: Image, shapes: string, view?: Box): Promise<Image> {
  await loadFont();
  const overlay = { input: Buffer.from(svgDocument(image, shapes, view)), left: 0, top: 0, limitInputPixels: false };
  const data = await sharpFromPixels(image).toColourspace('srgb').composite([overlay]).removeAlpha().raw().toBuffer();
  return { data, width: image.width, height: image.height };
}

/** An SVG document as RGB pixels. */
export async function renderSvg(svg: string): Promise<Image> {
  await loadFont();
  const flat = loadSharp()(Buffer.from(svg), { unlimited: true }).flatten({ background: 'white' });
  const { data, info } = await flat.raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}
