import type { Image, Matrix3, Size } from '@viewsphere/core';
import { clamp, homographyZoom, multiply3, similarity } from '@viewsphere/core/internal';
import { halveImage, MAX_WARP_SIDE, toGrey, warpImage } from '@viewsphere/kernels';

/** A grey image and its halvings, each made when first asked for. The image must not change while it is in use. */
export interface Pyramid extends Size {
  /** How many octaves there are, the image itself included. */
  readonly octaves: number;
  /** The image, halved `index` times. */
  octave(index: number): Image;
  /** Resamples through a homography, from the octave that neither aliases nor blurs. Edge pixels repeat. */
  warp(sourceFromTarget: Matrix3, size: Size): Image;
}

/** Bilinear samples may lie this many pixels apart before they miss detail. */
const WIDEST_STEP = 1.6;

/** The octave to take samples from that lie `step` pixels apart. */
export function octaveFor({ width, height, octaves }: Omit<Pyramid, 'octave' | 'warp'>, step: number): number {
  const excess = Math.max(step / WIDEST_STEP || 0, Math.max(width, height) / MAX_WARP_SIDE);
  return clamp(Math.ceil(Math.log2(excess)), 0, octaves - 1);
}

/** An image's halvings, for `detectKeypoints` and `followPoints` to share, so that a frame is reduced only once. */
export function createPyramid(image: Image): Pyramid {
  const made = [toGrey(image)];
  const { width, height } = image;
  const octaves = 1 + Math.floor(Math.log2(Math.min(width, height)));

  function octave(index: number): Image {
    while (made.length <= index) made.push(halveImage(made[made.length - 1]));
    return made[index];
  }

  function warp(sourceFromTarget: Matrix3, size: Size): Image {
    const step = homographyZoom(sourceFromTarget, [size.width / 2, size.height / 2]);
    const index = octaveFor({ width, height, octaves }, step);
    return warpImage(octave(index), multiply3(similarity(2 ** -index), sourceFromTarget), size);
  }

  return { width, height, octaves, octave, warp };
}

export function asPyramid(source: Image | Pyramid): Pyramid {
  return (source as Pyramid)?.octaves ? (source as Pyramid) : createPyramid(source as Image);
}
