import { type Box, ModelError, type ModelFile, type PosedCamera } from '@viewsphere/core';
import { type LearntObject, type LearntView, MAX_ASPECT, VIEW_FLAWS } from './model.ts';
import { COARSE_FACTOR } from './thumbnail.ts';

const MAX_THUMBNAIL_SIDE = 1024;
const MAX_KEYPOINTS = 4096;

/** What the header holds of a view. Its arrays follow those of the view before it, and its extras' follow its own. */
export interface ViewHeader extends Omit<LearntView, 'keypoints' | 'thumbnail' | 'observations' | 'extras'> {
  readonly keypoints: number;
  readonly thumbnail: Omit<LearntView['thumbnail'], 'codes'>;
  /** Format 1 has neither of these. */
  readonly observations?: number;
  readonly extras?: readonly ViewHeader[];
}

export interface ObjectHeader extends Pick<LearntObject, 'name' | 'focalRatio'> {
  readonly views: readonly ViewHeader[];
  /** The number of its surface points. */
  readonly points?: number;
  readonly shape?: { readonly settings: unknown; readonly tensors: Readonly<Record<string, string>> };
}

export function expect(condition: unknown, what: string): asserts condition {
  if (!condition) throw new ModelError(`the model is damaged: ${what} is malformed`);
}

/** Far beyond any real value, and small enough that products of a few stay finite. */
const HUGE = 1e15;
const isNumbers = (list: unknown, length: number): boolean =>
  Array.isArray(list) &&
  list.length === length &&
  list.every((value) => typeof value === 'number' && Math.abs(value) < HUGE);
const isBetween = (value: unknown, low: number, high: number): boolean =>
  typeof value === 'number' && value >= low && value <= high;
const isBox = (box: Box): boolean =>
  isNumbers(box, 4) && box[2] >= 1 && box[3] >= 1 && isBetween(box[2] / box[3], 1 / MAX_ASPECT, MAX_ASPECT);
const isSide = (side: number): boolean =>
  isBetween(side, 2 * COARSE_FACTOR, MAX_THUMBNAIL_SIDE) && side % COARSE_FACTOR === 0;

const isCamera = (camera: PosedCamera): boolean =>
  isBetween(camera?.focalPixels, 1 / HUGE, HUGE) &&
  isNumbers(camera.centre, 2) &&
  isNumbers(camera.pose?.rotation, 9) &&
  isNumbers(camera.pose.translation, 3);

const isCount = (count: unknown, most: number): boolean => Number.isInteger(count) && isBetween(count, 0, most);

function checkView(view: ViewHeader, isExtra = false): void {
  expect(isBox(view?.box), "a view's box");
  expect(isCount(view.keypoints, MAX_KEYPOINTS), "a view's number of keypoints");
  expect(view.observations === undefined || isCount(view.observations, MAX_KEYPOINTS), "a view's number of patches");
  expect(
    isSide(view.thumbnail?.width) && isSide(view.thumbnail.height) && typeof view.thumbnail.hasColour === 'boolean',
    "a view's thumbnail",
  );
  expect(Array.isArray(view.flaws) && view.flaws.every((flaw) => VIEW_FLAWS.includes(flaw)), "a view's rating");
  expect(view.plane === undefined || isNumbers(view.plane, 9), "a view's plane");
  expect(view.camera === undefined || isCamera(view.camera), "a view's camera");
  expect(view.extras === undefined || (!isExtra && Array.isArray(view.extras)), "a view's list of extra views");
  for (const extra of view.extras ?? []) checkView(extra, true);
}

export function readHeaders({ settings }: ModelFile): ObjectHeader[] {
  const objects = (settings as { objects?: unknown } | null)?.objects;
  expect(Array.isArray(objects), 'its list of objects');
  for (const object of objects) {
    expect(typeof object?.name === 'string' && Array.isArray(object.views), 'an object');
    expect(object.focalRatio === undefined || isBetween(object.focalRatio, 1 / HUGE, HUGE), 'a focal length');
    expect(object.points === undefined || isCount(object.points, 2 ** 31), "an object's number of points");
    expect(
      object.shape === undefined || (typeof object.shape?.tensors === 'object' && object.shape.tensors),
      'a shape',
    );
    for (const view of object.views) checkView(view);
  }
  return objects;
}
