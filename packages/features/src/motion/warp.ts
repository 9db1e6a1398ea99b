import type { Image, Matrix3, Size } from '@viewsphere/core';
import { homographyZoom, multiply3, similarity } from '@viewsphere/core/internal';
import { checkWarp, pyramidOf, warpColours } from '@viewsphere/kernels';
import { octaveFor } from './pyramid.ts';

export interface WarpedImage extends Image {
  /** One byte a pixel: 255 where the source was, and 0 elsewhere. */
  readonly mask: Uint8Array;
}

/**
 * For each row of the target, the first pixel whose middle lies in the source, and the one after the last.
 * Along a row each of the source's four edges is one linear inequality, so the pixels inside form a single run.
 */
function findSpans(m: Matrix3, source: Size, { width, height }: Size): Int32Array {
  const [x, y, depth] = [0, 3, 6].map((row) => m.slice(row, row + 3));
  const edges = [x, y, x.map((v, i) => source.width * depth[i] - v), y.map((v, i) => source.height * depth[i] - v)];
  const spans = new Int32Array(2 * height);
  for (let row = 0; row < height; row++) {
    let first = 0;
    let end = width;
    for (const edge of edges) {
      const atStart = edge[0] / 2 + edge[1] * (row + 0.5) + edge[2];
      if (edge[0] > 0) first = Math.max(first, Math.ceil(-atStart / edge[0]));
      else if (edge[0] < 0) end = Math.min(end, Math.floor(-atStart / edge[0]) + 1);
      else if (atStart < 0) end = 0;
    }
    if (first >= end) continue;
    spans[2 * row] = first;
    spans[2 * row + 1] = end;
  }
  return spans;
}

function countPixels(spans: Int32Array): number {
  return spans.reduce((total, value, i) => total + (i % 2 ? value : -value), 0);
}

/**
 * Resamples a grey, RGB or RGBA image through a homography, into one with the same channels. What lies outside the source
 * is 0 in every channel and in the `mask`. A source that is shown much smaller is halved first, so that it does not alias.
 *
 * @param sourceFromTarget Row by row. It takes a point of the result to the source: see `estimateHomography`.
 * @example
 * // The right photo in the left one's frame, on a canvas twice as wide.
 * const rightFromLeft = estimateHomography(leftPoints, rightPoints).model;
 * const { data, mask } = warpImage(right, rightFromLeft, { width: 2 * left.width, height: left.height });
 */
export function warpImage(image: Image, sourceFromTarget: Matrix3, size: Size): WarpedImage {
  checkWarp(image, sourceFromTarget, size);
  // A homography and its negative are one map, but only one of them has the source in front of the camera.
  const [{ map, spans }] = [1, -1]
    .map((sign) => Array.from(sourceFromTarget, (value) => sign * value) as unknown as Matrix3)
    .map((signed) => ({ map: signed, spans: findSpans(signed, image, size) }))
    .sort((a, b) => countPixels(b.spans) - countPixels(a.spans));
  const mask = new Uint8Array(size.width * size.height);
  const rows: number[] = [];
  for (let row = 0; row < size.height; row++) {
    if (spans[2 * row + 1] > 0) rows.push(row);
    mask.fill(255, row * size.width + spans[2 * row], row * size.width + spans[2 * row + 1]);
  }
  const middle = rows[rows.length >> 1] ?? 0;
  const step = homographyZoom(map, [(spans[2 * middle] + spans[2 * middle + 1]) / 2, middle]);
  const pyramid = pyramidOf(image);
  const index = octaveFor(pyramid, step);
  return { ...warpColours(pyramid.octave(index), multiply3(similarity(2 ** -index), map), size, spans), mask };
}
