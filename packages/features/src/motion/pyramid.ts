import type { Image, Matrix3, Size } from '@viewsphere/core';
import { clamp, homographyZoom, multiply3, similarity } from '@viewsphere/core/internal';
import { MAX_WARP_SIDE, type Octaves, pyramidOf, toGrey, warpImage } from '@viewsphere/kernels';

/** A grey image and its halvings, each made when first asked for. The image must not change while it is in use. */
export interface Pyramid extends Octaves<Image> {
  /** Resamples through a homography, from the octave that neither aliases nor blurs. Edge pixels repeat. */
  warp(sourceFromTarget: Matrix3, size: Size): Image;
}

/** Bilinear samples may lie this many pixels apart before they miss detail. */
const WIDEST_STEP = 1.6;

/** The octave to take samples from that lie `step` pixels apart. */
export function octaveFor({ width, height, octaves }: Octaves<Image>, step: number): number {
  const excess = Math.max(step / WIDEST_STEP || 0, Math.max(width, height) / MAX_WARP_SIDE);
  return clamp(Math.ceil(Math.log2(excess)), 0, octaves - 1);
}

/** An image's halvings, for `detectKeypoints` and `followPoints` to share, so that a frame is reduced only once. */
export function createPyramid(image: Image): Pyramid {
  const grey = pyramidOf(toGrey(image));

  function warp(sourceFromTarget: Matrix3, size: Size): Image {
    const index = octaveFor(grey, homographyZoom(sourceFromTarget, [size.width / 2, size.height / 2]));
    return warpImage(grey.octave(index), multiply3(similarity(2 ** -index), sourceFromTarget), size);
  }

  return { ...grey, warp };
}

export function asPyramid(source: Image | Pyramid): Pyramid {
  return (source as Pyramid)?.octaves ? (source as Pyramid) : createPyramid(source as Image);
}
