// Geometry is kept in view units: the origin is the centre of the view's box, and 1 is the root of the box's area.

import type { Box, Matrix3, Point, PosedCamera, Size, Tensor } from '@viewsphere/core';
import { InputError } from '@viewsphere/core';
import { boxCorners, invert3, multiply3, quote, similarity } from '@viewsphere/core/internal';

/** A view's stable keypoints, as the file holds them. */
export interface StoredKeypoints {
  /** x and y in 65,535ths of the box. */
  readonly positions: Uint16Array;
  /** For each: its scale in twelfths of an octave below one view unit, and its angle in 256ths of a turn. */
  readonly shapes: Uint8Array;
  /** The Naive Bayes classifier: 64 bytes each. */
  readonly classes: Uint8Array;
}

/** The patches of a view that are worth following. Any first few are spread over the object. */
export interface Observations {
  /** x and y in 65,535ths of the box. */
  readonly positions: Uint16Array;
  /** The surface point that each shows, or −1. */
  readonly points: Int32Array;
}

/** The points of a solid object, which its views share. */
export interface Surface {
  /** x, y and z in turn, in the object's frame. */
  readonly points: Float32Array;
  /** Outward, in 127ths. */
  readonly normals: Int8Array;
}

/** A small picture of the box: its brightness, then colour and the object's mask at a quarter of the size. */
export interface CodedThumbnail extends Size {
  readonly hasColour: boolean;
  readonly codes: Uint8Array;
}

/** The longer side of a view's box is at most this many times the shorter. */
export const MAX_ASPECT = 20;

/** A view is learnt at a size between these, measured as the root of its area. */
export const MIN_UNIT_PIXELS = 96;
export const MAX_UNIT_PIXELS = 555;

/** The same for its thumbnail. */
export const MAX_THUMBNAIL_UNIT = 172;

/** With the thumbnail, these keep a view under 50 KB. */
export const KEYPOINTS_PER_VIEW = 360;

/** What lies within this share of a view's size from a plane counts as lying on it. */
export const FLAT_UNITS = 0.015;

/** From a square view's centre to its corners. */
export const VIEW_RADIUS = Math.SQRT1_2;

export const VIEW_FLAWS = ['little-texture', 'blur', 'repeated-pattern'] as const;
export type ViewFlaw = (typeof VIEW_FLAWS)[number];

export interface LearntView {
  /** In the pixels of the photo that it was learnt from. */
  readonly box: Box;
  readonly keypoints: StoredKeypoints;
  readonly thumbnail: CodedThumbnail;
  readonly observations: Observations;
  readonly flaws: readonly ViewFlaw[];
  /** For a flat object: the homography from its surface, the plane z = 0, to view units. */
  readonly plane?: Matrix3;
  /** For a solid object: the camera that took the view, in view units. */
  readonly camera?: PosedCamera;
  /** More views of the same artwork, which are reported as this one: close-ups of its parts, or it on other paper. */
  readonly extras?: readonly LearntView[];
}

/** What was learnt of a mesh's contours and edges. Only `shapes/` knows what is inside. */
export interface StoredShape {
  /** Anything that survives JSON. */
  readonly settings: unknown;
  readonly tensors: Readonly<Record<string, Tensor>>;
}

export const MAX_VIEWS = 200;

export interface LearntObject {
  readonly name: string;
  readonly views: readonly LearntView[];
  readonly surface?: Surface;
  /** The focal length that linking found or was given, over the longer side of the photos. */
  readonly focalRatio?: number;
  readonly shape?: StoredShape;
}

/** Plain data, so it can be sent to a worker. Treat its insides as private. */
export interface InstanceModel {
  readonly objects: readonly LearntObject[];
}

export function unitPixels(box: Box): number {
  return Math.sqrt(box[2] * box[3]);
}

export function photoFromView(box: Box): Matrix3 {
  return similarity(unitPixels(box), box[0] + box[2] / 2, box[1] + box[3] / 2);
}

/** The box's width and height in view units. */
export function extentOf(box: Box): Point {
  return [box[2] / unitPixels(box), box[3] / unitPixels(box)];
}

export function cornersOf(box: Box): Point[] {
  const [width, height] = extentOf(box);
  return boxCorners([-width / 2, -height / 2, width, height]);
}

/** The map from an image of `size` that is stretched over the box to view units. */
export function viewFromRaster(box: Box, size: Size): Matrix3 {
  const [width, height] = extentOf(box);
  return [width / size.width, 0, -width / 2, 0, height / size.height, -height / 2, 0, 0, 1];
}

/** The map from one box's view units to another's, for boxes in one photo. */
export function viewFromOther(box: Box, other: Box): Matrix3 {
  return multiply3(invert3(photoFromView(box)), photoFromView(other));
}

export function withExtras(views: readonly LearntView[]): LearntView[] {
  return views.flatMap((view) => [view, ...(view.extras ?? [])]);
}

export function checkModel(model: InstanceModel): void {
  if (!Array.isArray(model?.objects))
    throw new InputError('a model must come from learnObject, mergeModels or loadModel');
  // JSON turns typed arrays into plain objects, in which nothing would be found.
  const [view] = model.objects[0]?.views ?? [];
  if (view && !ArrayBuffer.isView(view.keypoints?.classes))
    throw new InputError('a model does not survive JSON: store it with saveModel, and open it with loadModel');
}

export function checkName(name: string): void {
  if (typeof name !== 'string' || name === '') throw new InputError('an object needs a name');
}

export function checkOptions(options: unknown): void {
  if (options !== undefined && (typeof options !== 'object' || options === null))
    throw new InputError(`options must be an object, not ${quote(options)}`);
}
