import {
  type Box,
  decodeModelFile,
  encodeModelFile,
  InputError,
  ModelError,
  type ModelFile,
  sum,
  takeTensor,
} from '@viewsphere/core';
import { CLASS_BYTES } from '@viewsphere/kernels';
import type { PosedCamera } from '@viewsphere/pose';
import { type InstanceModel, type LearntObject, type LearntView, MAX_ASPECT, VIEW_FLAWS } from './model.ts';
import { COARSE_FACTOR, codedLength } from './thumbnail.ts';

const FORMAT = { kind: 'instance', formatVersion: 1 } as const;
const MAX_THUMBNAIL_SIDE = 1024;
const MAX_KEYPOINTS = 4096;

/** What the header holds of a view. Its arrays follow those of the view before it, in five tensors. */
interface ViewHeader extends Omit<LearntView, 'keypoints' | 'thumbnail'> {
  readonly keypoints: number;
  readonly thumbnail: Omit<LearntView['thumbnail'], 'codes'>;
}

export function checkModel(model: InstanceModel): void {
  if (!Array.isArray(model?.objects))
    throw new InputError('a model must come from learnObject, mergeModels or loadModel');
}

export function join<List extends Uint8Array | Uint16Array | Float32Array>(
  Type: new (length: number) => List,
  parts: readonly List[],
): List {
  const joined = new Type(sum(parts.map(({ length }) => length)));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}

export function saveModel(model: InstanceModel): Uint8Array {
  checkModel(model);
  const headerOf = ({
    box,
    flaws,
    plane,
    camera,
    keypoints,
    thumbnail: { width, height, hasColour },
  }: LearntView): ViewHeader => ({
    box,
    flaws,
    plane,
    camera,
    keypoints: keypoints.depths.length,
    thumbnail: { width, height, hasColour },
  });
  const objects = model.objects.map(({ name, focalRatio, views }) => ({
    name,
    focalRatio,
    views: views.map(headerOf),
  }));
  const views = model.objects.flatMap((object) => object.views);
  const tensors = {
    positions: join(
      Uint16Array,
      views.map(({ keypoints }) => keypoints.positions),
    ),
    shapes: join(
      Uint8Array,
      views.map(({ keypoints }) => keypoints.shapes),
    ),
    classes: join(
      Uint8Array,
      views.map(({ keypoints }) => keypoints.classes),
    ),
    depths: join(
      Float32Array,
      views.map(({ keypoints }) => keypoints.depths),
    ),
    thumbnails: join(
      Uint8Array,
      views.map(({ thumbnail }) => thumbnail.codes),
    ),
  };
  return encodeModelFile({ ...FORMAT, settings: { objects }, tensors });
}

function expect(condition: unknown, what: string): asserts condition {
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

function checkView(view: ViewHeader): void {
  expect(isBox(view?.box), "a view's box");
  expect(
    Number.isInteger(view.keypoints) && isBetween(view.keypoints, 0, MAX_KEYPOINTS),
    "a view's number of keypoints",
  );
  expect(
    isSide(view.thumbnail?.width) && isSide(view.thumbnail.height) && typeof view.thumbnail.hasColour === 'boolean',
    "a view's thumbnail",
  );
  expect(Array.isArray(view.flaws) && view.flaws.every((flaw) => VIEW_FLAWS.includes(flaw)), "a view's rating");
  expect(view.plane === undefined || isNumbers(view.plane, 9), "a view's plane");
  expect(view.camera === undefined || isCamera(view.camera), "a view's camera");
}

function readHeaders({ settings }: ModelFile): (Omit<LearntObject, 'views'> & { views: ViewHeader[] })[] {
  const objects = (settings as { objects?: unknown } | null)?.objects;
  expect(Array.isArray(objects), 'its list of objects');
  for (const object of objects) {
    expect(typeof object?.name === 'string' && Array.isArray(object.views), 'an object');
    expect(object.focalRatio === undefined || isBetween(object.focalRatio, 1 / HUGE, HUGE), 'a focal length');
    object.views.forEach(checkView);
  }
  return objects;
}

/** Reads a file written by `saveModel` or by `viewsphere learn`. A bad one gives a `ModelError`. */
export function loadModel(bytes: Uint8Array | ArrayBuffer): InstanceModel {
  const file = decodeModelFile(bytes, FORMAT);
  const headers = readHeaders(file);
  const views = headers.flatMap((object) => object.views);
  const count = sum(views.map(({ keypoints }) => keypoints));
  const positions = takeTensor(file, 'positions', 'U16', 2 * count);
  const shapes = takeTensor(file, 'shapes', 'U8', 2 * count);
  const classes = takeTensor(file, 'classes', 'U8', CLASS_BYTES * count);
  const depths = takeTensor(file, 'depths', 'F32', count);
  const lengthOf = ({ thumbnail }: ViewHeader): number => codedLength(thumbnail, thumbnail.hasColour);
  const thumbnails = takeTensor(file, 'thumbnails', 'U8', sum(views.map(lengthOf)));
  let [keypointEnd, codeEnd] = [0, 0];
  const readView = (view: ViewHeader): LearntView => {
    const [from, codeFrom] = [keypointEnd, codeEnd];
    keypointEnd += view.keypoints;
    codeEnd += lengthOf(view);
    const keypoints = {
      positions: positions.subarray(2 * from, 2 * keypointEnd),
      shapes: shapes.subarray(2 * from, 2 * keypointEnd),
      classes: classes.subarray(CLASS_BYTES * from, CLASS_BYTES * keypointEnd),
      depths: depths.subarray(from, keypointEnd),
    };
    return { ...view, keypoints, thumbnail: { ...view.thumbnail, codes: thumbnails.subarray(codeFrom, codeEnd) } };
  };
  return { objects: headers.map((object) => ({ ...object, views: object.views.map(readView) })) };
}

export interface ModelSummary {
  readonly objects: string[];
  readonly views: number;
  readonly keypoints: number;
  /** What the file spends on keypoints. Their index takes none: it is worked out from the classifier on loading. */
  readonly keypointBytes: number;
}

export function describeModel(model: InstanceModel): ModelSummary {
  checkModel(model);
  const stored = model.objects.flatMap(({ views }) => views.map(({ keypoints }) => keypoints));
  return {
    objects: model.objects.map(({ name }) => name),
    views: stored.length,
    keypoints: sum(stored.map(({ depths }) => depths.length)),
    keypointBytes: sum(stored.flatMap((keypoints) => Object.values(keypoints).map(({ byteLength }) => byteLength))),
  };
}
