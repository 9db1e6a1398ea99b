import { decodeModelFile, encodeModelFile, InputError } from '@viewsphere/core';
import { joinArrays, sum, takeTensor } from '@viewsphere/core/internal';
import { CLASS_BYTES } from '@viewsphere/kernels';
import { checkModel, type InstanceModel, type LearntView, type StoredKeypoints } from './model.ts';
import { readHeaders, type ViewHeader } from './model-header.ts';
import { codedLength } from './thumbnail.ts';

const FORMAT = { kind: 'instance', formatVersion: 1 } as const;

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
  const column = (key: keyof StoredKeypoints) => views.map(({ keypoints }) => keypoints[key]);
  const codes = views.map(({ thumbnail }) => thumbnail.codes);
  const tensors = {
    positions: joinArrays(Uint16Array, column('positions')),
    shapes: joinArrays(Uint8Array, column('shapes')),
    classes: joinArrays(Uint8Array, column('classes')),
    depths: joinArrays(Float32Array, column('depths')),
    thumbnails: joinArrays(Uint8Array, codes),
  };
  return encodeModelFile({ ...FORMAT, settings: { objects }, tensors });
}

/** Reads a file written by `saveModel` or by `viewsphere learn`. A bad one gives a `ModelError`. */
export function loadModel(bytes: Uint8Array | ArrayBuffer): InstanceModel {
  if (typeof bytes?.byteLength !== 'number')
    throw new InputError("loadModel takes a file's bytes, as a Uint8Array or an ArrayBuffer");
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
