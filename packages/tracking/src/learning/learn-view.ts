import {
  type Box,
  checkBox,
  clamp,
  clipBox,
  countChannels,
  type Frame,
  type Image,
  InputError,
  multiply3,
  type Random,
  type Size,
  similarity,
} from '@viewsphere/core';
import { createPyramid } from '@viewsphere/features';
import { encodeKeypoints, type KeypointClasses } from '../model/keypoint-coding.ts';
import { extentOf, type LearntView, MAX_ASPECT, photoFromView, unitPixels, viewFromRaster } from '../model/model.ts';
import { COARSE_FACTOR, coarseSize, encodeThumbnail } from '../model/thumbnail.ts';
import { pictureOf, warpFinely } from '../picture.ts';
import { type Canvas, createCanvas } from './canvas.ts';
import { findFlaws } from './flaws.ts';
import { findForeground } from './foreground.ts';
import { learnStableKeypoints } from './stable-keypoints.ts';

export interface ViewSource {
  readonly image: Frame;
  /** Where the object is. Without it, the box is that of the mask, or else the whole image. */
  readonly box?: Box;
  /** An image of the same size, bright on the object. Without it, an RGBA image's transparency is the mask. */
  readonly mask?: Image;
  /** This photo's focal length, if it is known. */
  readonly focalPixels?: number;
}

/** With the thumbnail, these fill 40 KB. */
const KEYPOINTS_PER_VIEW = 360;
/** Linking views takes more keypoints than are kept. */
const LINKING_KEYPOINTS = 900;
/** A thumbnail's size, as the root of its area. */
const MIN_THUMBNAIL_UNIT = 72;
const MAX_THUMBNAIL_UNIT = 138;
export const MIN_BOX_PIXELS = 16;

/** A learnt view, with what linking needs of it. */
export interface StudiedView {
  readonly view: LearntView;
  readonly canvas: Canvas;
  /** The kept keypoints, then more. */
  readonly keypoints: KeypointClasses;
  readonly photo: Size;
  readonly focalPixels?: number;
}

function channelOf(image: Image, channel: number): Image {
  const channels = countChannels(image);
  const data = new Uint8Array(image.width * image.height);
  for (let i = 0; i < data.length; i++) data[i] = image.data[i * channels + channel];
  return { data, width: image.width, height: image.height };
}

function transparencyOf(image: Image): Image | undefined {
  if (countChannels(image) !== 4) return undefined;
  for (let at = 3; at < image.data.length; at += 4) if (image.data[at] < 128) return channelOf(image, 3);
  return undefined;
}

function maskOf({ image, mask }: ViewSource): Image | undefined {
  if (!mask) return transparencyOf(image);
  if (mask.width !== image.width || mask.height !== image.height) {
    throw new InputError(`the mask is ${mask.width}×${mask.height}, but its image is ${image.width}×${image.height}`);
  }
  const plane = transparencyOf(mask) ?? createPyramid(mask).octave(0);
  // Masks come as 0 and 1 as well as 0 and 255.
  let brightest = 1;
  for (const value of plane.data) if (value > brightest) brightest = value;
  return { ...plane, data: plane.data.map((value) => (2 * value > brightest ? 255 : 0)) };
}

function boxOfMask({ data, width, height }: Image): Box {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (data[y * width + x] < 128) continue;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = y + 1;
    }
  }
  if (right === 0) throw new InputError('the mask is empty, or the image is wholly transparent');
  return [left, top, right - left, bottom - top];
}

function boxOf({ image, box }: ViewSource, mask: Image | undefined): Box {
  if (box) checkBox(box);
  const inside = clipBox(box ?? (mask ? boxOfMask(mask) : [0, 0, image.width, image.height]), image);
  const [short, long] = [Math.min(inside[2], inside[3]), Math.max(inside[2], inside[3])];
  if (box && short === 0)
    throw new InputError(`the box [${box.join(', ')}] lies outside the ${image.width}×${image.height} image`);
  if (short < MIN_BOX_PIXELS || long > MAX_ASPECT * short) {
    throw new InputError(
      `a view of ${Math.round(inside[2])}×${Math.round(inside[3])} pixels is too small or thin: ` +
        `each side needs ${MIN_BOX_PIXELS} pixels, and 1/${MAX_ASPECT} of the other`,
    );
  }
  return inside;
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
