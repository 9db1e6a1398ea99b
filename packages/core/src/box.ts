import { InputError } from './errors.ts';
import type { Size } from './image.ts';
import { quote } from './wording.ts';

/** In pixels: x right, y down, (0, 0) at the outer corner of the first pixel. */
export type Point = readonly [x: number, y: number];
export type Box = readonly [x: number, y: number, width: number, height: number];

export function checkBox(box: Box): void {
  if (typeof box?.every !== 'function') throw new InputError(`a box is [x, y, width, height], not ${quote(box)}`);
  if (box.length === 4 && box.every(Number.isFinite) && box[2] > 0 && box[3] > 0) return;
  throw new InputError(`[${box.join(', ')}] is not a box: it needs x, y, and a width and height above 0`);
}

export function boxArea(box: Box): number {
  return box[2] * box[3];
}

export function boxCentre(box: Box): Point {
  return [box[0] + box[2] / 2, box[1] + box[3] / 2];
}

export function centredBox(centreX: number, centreY: number, width: number, height: number): Box {
  return [centreX - width / 2, centreY - height / 2, width, height];
}

export function intersectionArea(a: Box, b: Box): number {
  const width = Math.min(a[0] + a[2], b[0] + b[2]) - Math.max(a[0], b[0]);
  const height = Math.min(a[1] + a[3], b[1] + b[3]) - Math.max(a[1], b[1]);
  return width > 0 && height > 0 ? width * height : 0;
}

/** A side is negative if the boxes do not meet. */
export function intersectBoxes(a: Box, b: Box): Box {
  const [left, top] = [Math.max(a[0], b[0]), Math.max(a[1], b[1])];
  return [left, top, Math.min(a[0] + a[2], b[0] + b[2]) - left, Math.min(a[1] + a[3], b[1] + b[3]) - top];
}

/** Intersection over union, from 0 to 1. */
export function boxOverlap(a: Box, b: Box): number {
  const shared = intersectionArea(a, b);
  return shared > 0 ? shared / (boxArea(a) + boxArea(b) - shared) : 0;
}

/** Non-maximum suppression: of items that are listed best first, up to `most` that overlap no better one by more. */
export function suppressOverlaps<Item>(
  items: readonly Item[],
  boxOf: (item: Item) => Box,
  overlap: number,
  most = Infinity,
): Item[] {
  const kept: Item[] = [];
  const boxes: Box[] = [];
  for (let i = 0; i < items.length && kept.length < most; i++) {
    const box = boxOf(items[i]);
    if (boxes.some((other) => boxOverlap(other, box) > overlap)) continue;
    boxes.push(box);
    kept.push(items[i]);
  }
  return kept;
}

/** The part of a box inside an image. It has no area if the box lies outside. */
export function clipBox(box: Box, { width, height }: Size): Box {
  const left = Math.min(Math.max(box[0], 0), width);
  const top = Math.min(Math.max(box[1], 0), height);
  const right = Math.min(Math.max(box[0] + box[2], 0), width);
  const bottom = Math.min(Math.max(box[1] + box[3], 0), height);
  return [left, top, right - left, bottom - top];
}

/** The upright rectangle around some points. */
export function boxAround(points: readonly Point[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return [left, top, right - left, bottom - top];
}

/** Clockwise from the top left. */
export function boxCorners([x, y, width, height]: Box): Point[] {
  return [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ];
}

/** The box of the pixels, counted in reading order, that pass a test; undefined if none does. */
export function boxOfPixels({ width, height }: Size, isInside: (pixel: number) => boolean): Box | undefined {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!isInside(y * width + x)) continue;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = y + 1;
    }
  }
  return right > 0 ? [left, top, right - left, bottom - top] : undefined;
}
