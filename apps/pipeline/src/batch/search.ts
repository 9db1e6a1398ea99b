// What detect and track have in common: each looks at one picture at a time and finds a list of things.

import { type Box, type Frame, type Image, type Point, type Size, ViewsphereError } from '@viewsphere/core';
import { naming } from '@viewsphere/core/internal';
import { type AnnotatedPhoto, checkPhotoSize, type Panel, type PixelFormat, readImage } from '@viewsphere/io';

/** A box from the user's file or network. */
export interface GivenBox {
  readonly box: Box;
  /** The box is in shares of the picture's size. */
  readonly isNormalised?: boolean;
  /** A model's class, unless the file has no classes. */
  readonly class?: string;
  readonly id?: number;
  readonly score?: number;
}

export interface SearchContext {
  readonly focalPixels?: number;
  readonly centre?: Point;
  /** Only in a sequence. */
  readonly timeSeconds?: number;
  /** The picture was read from its file here, so the thread that asked has not seen it. */
  readonly isFromFile?: boolean;
  /** Given boxes, to use instead of searching. */
  readonly boxes?: readonly GivenBox[];
}

export interface Findings<Found> {
  readonly found: readonly Found[];
  /** To draw beside the result. */
  readonly panels?: readonly Panel[];
  /** A small grey copy of a sequence's frame, to follow objects in. */
  readonly pixels?: Image;
  /** For the user. Each text is shown once in a run. */
  readonly notes?: readonly string[];
}

export type Find<Found> = (image: Frame, context: SearchContext) => Findings<Found> | Promise<Findings<Found>>;

export interface SearchTask extends SearchContext {
  /** A photo's path, or a video's frame. */
  readonly source: string | Frame;
  /** The photo's size is checked against this. */
  readonly annotated?: AnnotatedPhoto;
}

export interface SearchResult<Found> extends Findings<Found> {
  readonly size?: Size;
  /** As given, or from the photo's EXIF. */
  readonly focalPixels?: number;
  /** The frame was not searched, so that nothing was found says nothing. */
  readonly isSkipped?: boolean;
  readonly error?: string;
}

/** Makes the task function of a job: it reads the photo, searches it, and turns a bad input into a result. */
export function searchWith<Found>(
  pixels: PixelFormat,
  find: Find<Found>,
): (task: SearchTask) => Promise<SearchResult<Found>> {
  return async ({ source, annotated, ...context }) => {
    if (typeof source !== 'string') {
      const size = { width: source.width, height: source.height };
      return { ...(await find(source, context)), size, focalPixels: context.focalPixels };
    }
    try {
      const photo = await readImage(source, { pixels });
      const size = { width: photo.width, height: photo.height };
      if (annotated) checkPhotoSize(annotated, size);
      const focalPixels = context.focalPixels ?? photo.focalPixels;
      return {
        ...(await naming(source, () => find(photo, { ...context, focalPixels, isFromFile: true }))),
        size,
        focalPixels,
      };
    } catch (error) {
      if (!(error instanceof ViewsphereError)) throw error;
      return { found: [], error: error.message };
    }
  };
}
