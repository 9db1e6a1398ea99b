import { decodeModelFile, encodeModelFile, InputError, type ModelFile, type Tensor } from '@viewsphere/core';
import { joinArrays, sum, takeTensor } from '@viewsphere/core/internal';
import { CLASS_BYTES } from '@viewsphere/kernels';
import { readShape } from '../shapes/shape.ts';
import { migrateFormat1 } from './format-1.ts';
import { countKeypoints } from './keypoint-coding.ts';
import { checkModel, type InstanceModel, type LearntObject, type LearntView, withExtras } from './model.ts';
import { expect, type ObjectHeader, readHeaders, type ViewHeader } from './model-header.ts';
import { codedLength } from './thumbnail.ts';

const FORMAT = { kind: 'instance', formatVersion: 2 } as const;

function viewHeader({ box, flaws, plane, camera, keypoints, thumbnail, observations, extras }: LearntView): ViewHeader {
  const { width, height, hasColour } = thumbnail;
  return {
    box,
    flaws,
    plane,
    camera,
    keypoints: countKeypoints(keypoints),
    observations: observations.points.length,
    thumbnail: { width, height, hasColour },
    extras: extras?.map(viewHeader),
  };
}

/**
 * The bytes of a `.vsm` file.
 *
 * @example
 * await writeFile('poster.vsm', saveModel(learnObject('poster', [image])));
 */
export function saveModel(model: InstanceModel): Uint8Array {
  checkModel(model);
  const views = model.objects.flatMap((object) => withExtras(object.views));
  const surfaces = model.objects.flatMap(({ surface }) => surface ?? []);
  const column = (pick: (view: LearntView) => ArrayLike<number>) => views.map(pick);
  // biome-ignore format: a table
  const tensors: Record<string, Tensor> = {
    positions: joinArrays(Uint16Array, column(({ keypoints }) => keypoints.positions)),
    shapes: joinArrays(Uint8Array, column(({ keypoints }) => keypoints.shapes)),
    classes: joinArrays(Uint8Array, column(({ keypoints }) => keypoints.classes)),
    thumbnails: joinArrays(Uint8Array, column(({ thumbnail }) => thumbnail.codes)),
    observedPositions: joinArrays(Uint16Array, column(({ observations }) => observations.positions)),
    observedPoints: joinArrays(Int32Array, column(({ observations }) => observations.points)),
    points: joinArrays(Float32Array, surfaces.map(({ points }) => points)),
    normals: joinArrays(Int8Array, surfaces.map(({ normals }) => normals)),
  };
  const objects = model.objects.map(({ name, focalRatio, views, surface, shape }, index): ObjectHeader => {
    const names = Object.entries(shape?.tensors ?? {}).map(([key, tensor]) => {
      tensors[`shape ${index} ${key}`] = tensor;
      return [key, `shape ${index} ${key}`];
    });
    return {
      name,
      focalRatio,
      views: views.map(viewHeader),
      points: surface && surface.points.length / 3,
      shape: shape && { settings: shape.settings, tensors: Object.fromEntries(names) },
    };
  });
  return encodeModelFile({ ...FORMAT, settings: { objects }, tensors });
}

/** Hands out a tensor piece by piece, in order. */
function reader<List extends { subarray(from: number, to: number): List }>(list: List): (length: number) => List {
  let end = 0;
  return (length) => {
    end += length;
    return list.subarray(end - length, end);
  };
}

function readObjects(file: ModelFile, headers: readonly ObjectHeader[]): LearntObject[] {
  const all = headers.flatMap(({ views }) => views.flatMap((view) => [view, ...(view.extras ?? [])]));
  const lengthOf = ({ thumbnail }: ViewHeader): number => codedLength(thumbnail, thumbnail.hasColour);
  const keypointCount = sum(all.map(({ keypoints }) => keypoints));
  const observedCount = sum(all.map(({ observations = 0 }) => observations));
  const pointCount = sum(headers.map(({ points = 0 }) => points));
  const positions = reader(takeTensor(file, 'positions', 'U16', 2 * keypointCount));
  const shapes = reader(takeTensor(file, 'shapes', 'U8', 2 * keypointCount));
  const classes = reader(takeTensor(file, 'classes', 'U8', CLASS_BYTES * keypointCount));
  const codes = reader(takeTensor(file, 'thumbnails', 'U8', sum(all.map(lengthOf))));
  // Format 1 has none of these four.
  const observedPositions = reader(
    observedCount ? takeTensor(file, 'observedPositions', 'U16', 2 * observedCount) : new Uint16Array(),
  );
  const observedPoints = reader(
    observedCount ? takeTensor(file, 'observedPoints', 'I32', observedCount) : new Int32Array(),
  );
  const points = reader(pointCount ? takeTensor(file, 'points', 'F32', 3 * pointCount) : new Float32Array());
  const normals = reader(pointCount ? takeTensor(file, 'normals', 'I8', 3 * pointCount) : new Int8Array());

  function readView(header: ViewHeader, surfacePoints: number): LearntView {
    const { box, flaws, plane, camera, keypoints: count, observations: observed = 0, thumbnail, extras } = header;
    const view = {
      box,
      flaws,
      ...(plane && { plane }),
      ...(camera && { camera }),
      keypoints: { positions: positions(2 * count), shapes: shapes(2 * count), classes: classes(CLASS_BYTES * count) },
      thumbnail: { ...thumbnail, codes: codes(lengthOf(header)) },
      observations: { positions: observedPositions(2 * observed), points: observedPoints(observed) },
    };
    for (const point of view.observations.points) expect(point >= -1 && point < surfacePoints, "a patch's point");
    return extras ? { ...view, extras: extras.map((extra) => readView(extra, surfacePoints)) } : view;
  }

  function gatherShape({ settings, tensors }: NonNullable<ObjectHeader['shape']>) {
    for (const name of Object.values(tensors)) expect(Object.hasOwn(file.tensors, String(name)), "a shape's tensor");
    const entries = Object.entries(tensors).map(([key, name]) => [key, file.tensors[name]]);
    const shape = { settings, tensors: Object.fromEntries(entries) };
    // A damaged shape is refused now, and not when it is first tracked.
    readShape(shape);
    return shape;
  }

  return headers.map(({ name, focalRatio, views, points: count = 0, shape }) => ({
    name,
    views: views.map((view) => readView(view, count)),
    ...(count > 0 && { surface: { points: points(3 * count), normals: normals(3 * count) } }),
    ...(focalRatio && { focalRatio }),
    ...(shape && { shape: gatherShape(shape) }),
  }));
}

/**
 * Reads a file written by `saveModel` or by `viewsphere learn`, in any format so far. A bad one gives a `ModelError`.
 *
 * @example
 * const model = loadModel(await (await fetch('poster.vsm')).arrayBuffer());
 */
export function loadModel(bytes: Uint8Array | ArrayBuffer): InstanceModel {
  if (typeof bytes?.byteLength !== 'number')
    throw new InputError("loadModel takes a file's bytes, as a Uint8Array or an ArrayBuffer");
  const file = decodeModelFile(bytes, FORMAT);
  const objects = readObjects(file, readHeaders(file));
  return { objects: file.formatVersion === 1 ? migrateFormat1(file, objects) : objects };
}
