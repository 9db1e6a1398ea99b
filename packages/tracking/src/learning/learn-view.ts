import type { Random, Size } from '@viewsphere/core';
import { clamp, multiply3, similarity } from '@viewsphere/core/internal';
import { createPyramid, findForeground } from '@viewsphere/features';
import { pictureOf, warpFinely } from '@viewsphere/features/internal';
import { encodeKeypoints, type KeypointClasses } from '../model/keypoint-coding.ts';
import { extentOf, type LearntView, photoFromView, unitPixels, viewFromRaster } from '../model/model.ts';
import { COARSE_FACTOR, coarseSize, encodeThumbnail } from '../model/thumbnail.ts';
import { type Canvas, createCanvas } from './canvas.ts';
import { findFlaws } from './flaws.ts';
import { learnStableKeypoints } from './stable-keypoints.ts';
import { boxOf, maskOf, type ViewSource } from './view-source.ts';

/** With the thumbnail, these fill 40 KB. */
const KEYPOINTS_PER_VIEW = 360;
/** Linking views takes more keypoints than are kept. */
const LINKING_KEYPOINTS = 900;
/** A thumbnail's size, as the root of its area. */
const MIN_THUMBNAIL_UNIT = 72;
const MAX_THUMBNAIL_UNIT = 138;

/** A learnt view, with what linking needs of it. */
export interface StudiedView {
  readonly view: LearntView;
  readonly canvas: Canvas;
  /** The kept keypoints, then more. */
  readonly keypoints: KeypointClasses;
  readonly photo: Size;
  readonly focalPixels?: number;
}

function firstKeypoints(
  { points, scales, angles, classes, count: total }: KeypointClasses,
  wanted: number,
): KeypointClasses {
  const count = Math.min(total, wanted);
  return {
    count,
    points: points.slice(0, 2 * count),
    scales,
    angles,
    classes: classes.slice(0, (classes.length / total) * count),
  };
}

export function learnView(source: ViewSource, random: Random): StudiedView {
  const picture = pictureOf(source.image);
  const givenMask = maskOf(source);
  const box = boxOf(source, givenMask);
  const unit = clamp(unitPixels(box), MIN_THUMBNAIL_UNIT, MAX_THUMBNAIL_UNIT);
  const [width, height] = extentOf(box).map((side) => COARSE_FACTOR * Math.floor((side * unit) / COARSE_FACTOR));
  const photoFromThumbnail = multiply3(photoFromView(box), viewFromRaster(box, { width, height }));
  const half = { width: width / 2, height: height / 2 };
  const mask = givenMask
    ? warpFinely(createPyramid(givenMask), multiply3(photoFromThumbnail, similarity(2)), half)
    : findForeground(picture, box, half);

  const canvas = createCanvas(picture, box, mask);
  const keypoints = learnStableKeypoints(canvas, LINKING_KEYPOINTS, random);
  const kept = firstKeypoints(keypoints, KEYPOINTS_PER_VIEW);
  const thumbnail = encodeThumbnail({
    grey: warpFinely(picture.grey, photoFromThumbnail, { width, height }),
    mask: createPyramid(mask).octave(1),
    colour: picture.warpColour(multiply3(photoFromThumbnail, similarity(COARSE_FACTOR)), coarseSize({ width, height })),
  });
  const view = {
    box,
    keypoints: encodeKeypoints(box, kept),
    thumbnail,
    flaws: findFlaws(box, canvas, kept, keypoints.strengths),
  };
  const photo = { width: source.image.width, height: source.image.height };
  return { view, canvas, keypoints, photo, focalPixels: source.focalPixels };
}
