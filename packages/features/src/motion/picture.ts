import { type Frame, type Image, InputError, type Matrix3, type Size } from '@viewsphere/core';
import { countChannels, multiply3, similarity } from '@viewsphere/core/internal';
import { toChroma } from '@viewsphere/kernels';
import { createPyramid, type Pyramid } from './pyramid.ts';

/** Brightness and colour that can be resampled at will. Colour is worked out only if something asks for it. */
export interface Picture {
  readonly grey: Pyramid;
  readonly hasColour: boolean;
  /** What it was made from, if that was a frame. */
  readonly frame?: Frame;
  warpColour(pictureFromTarget: Matrix3, size: Size): [u: Image, v: Image] | undefined;
}

/** `colour` gives the two planes, which are `colourZoom` times the size of `grey`. */
export function createPicture(grey: Image, colourZoom: number, colour?: () => readonly Image[]): Picture {
  let planes: Pyramid[] | undefined;
  return {
    grey: createPyramid(grey),
    hasColour: colour !== undefined,
    warpColour(pictureFromTarget, size) {
      planes ??= colour?.().map(createPyramid);
      const map = multiply3(similarity(colourZoom), pictureFromTarget);
      return planes && [planes[0].warp(map, size), planes[1].warp(map, size)];
    },
  };
}

export function pictureOf(frame: Frame): Picture {
  countChannels(frame);
  const [width, height] = [Math.ceil(frame.width / 2), Math.ceil(frame.height / 2)];
  const { chroma } = frame;
  if (chroma && (chroma.u?.length !== width * height || chroma.v?.length !== width * height)) {
    throw new InputError(
      `the chroma of a ${frame.width}×${frame.height} frame is two planes of ${width}×${height} bytes`,
    );
  }
  const planes = (): Image[] => {
    const { u, v } = chroma ?? (toChroma(frame) as NonNullable<typeof chroma>);
    return [u, v].map((data) => ({ data, width, height }));
  };
  const hasColour = chroma !== undefined || frame.data.length > frame.width * frame.height;
  return { ...createPicture(frame, 0.5, hasColour ? planes : undefined), frame };
}

/** Resamples with four samples a pixel, for pictures that are kept. */
export function warpFinely(source: Pyramid, sourceFromTarget: Matrix3, { width, height }: Size): Image {
  const double = source.warp(multiply3(sourceFromTarget, similarity(0.5)), { width: 2 * width, height: 2 * height });
  return createPyramid(double).octave(1);
}
