import type { Box, Image, Random, Size } from '@viewsphere/core';
import { clamp, multiply3, similarity } from '@viewsphere/core/internal';
import { createPyramid, findForeground } from '@viewsphere/features';
import { type Picture, pictureOf, warpFinely } from '@viewsphere/features/internal';
import { CELL_PIXELS } from '@viewsphere/kernels';
import { FINE } from '../measuring/template.ts';
import { encodeKeypoints, type KeypointClasses } from '../model/keypoint-coding.ts';
import {
  extentOf,
  KEYPOINTS_PER_VIEW,
  type LearntView,
  MAX_THUMBNAIL_UNIT,
  photoFromView,
  unitPixels,
  viewFromRaster,
} from '../model/model.ts';
import { choosePatches } from '../model/observations.ts';
import { COARSE_FACTOR, coarseSize, encodeThumbnail } from '../model/thumbnail.ts';
import { PHOTO_KEYPOINTS } from '../settings.ts';
import { type Canvas, createCanvas } from './canvas.ts';
import { findFlaws } from './flaws.ts';
import { isInk, nearInk, onPapers } from './ink.ts';
import { learnStableKeypoints } from './stable-keypoints.ts';
import { boxOf, maskOf, type ViewSource } from './view-source.ts';

/** Linking views takes more keypoints than are kept. */
const LINKING_KEYPOINTS = PHOTO_KEYPOINTS / 2;
/** A thumbnail has at least the pixels of a template. */
const MIN_THUMBNAIL_UNIT = FINE * CELL_PIXELS;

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

function learnBox(
  picture: Picture,
  box: Box,
  givenMask: Image | undefined,
  random: Random,
): Omit<StudiedView, 'photo'> {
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
  const thumbnail = {
    grey: warpFinely(picture.grey, photoFromThumbnail, { width, height }),
    mask: createPyramid(mask).octave(1),
    colour: picture.warpColour(multiply3(photoFromThumbnail, similarity(COARSE_FACTOR)), coarseSize({ width, height })),
  };
  const observations = choosePatches(box, thumbnail);
  const view = {
    box,
    keypoints: encodeKeypoints(box, kept),
    thumbnail: encodeThumbnail(thumbnail),
    observations,
    flaws: findFlaws(box, canvas, kept, keypoints.strengths, observations.points.length),
  };
  return { view, canvas, keypoints };
}

export function learnView(source: ViewSource, random: Random): StudiedView {
  const { image, focalPixels } = source;
  const picture = pictureOf(image);
  const photo = { width: image.width, height: image.height };
  const mask = maskOf(source);
  const box = boxOf(source, mask);
  const alpha = source.mask ? undefined : mask;
  const prints = alpha && isInk(picture.grey.octave(0), alpha) ? onPapers(picture.grey.octave(0), alpha) : [];
  if (!alpha || prints.length === 0) return { ...learnBox(picture, box, mask, random), photo, focalPixels };
  // The margins of artwork are part of it, since they place it on the page.
  const [sheet, near] = [source.box ? box : boxOf({ image }, undefined), nearInk(alpha)];
  const [first, ...others] = prints.map((print) => learnBox(pictureOf(print), sheet, near, random));
  return { ...first, view: { ...first.view, extras: others.map(({ view }) => view) }, photo, focalPixels };
}
