// The outputs of the YOLO families, each known by its shape.

import { type Box, InputError, type Size } from '@viewsphere/core';
import { centredBox, sum } from '@viewsphere/core/internal';
import { COCO_CLASSES } from '../class-names.ts';
import type { InputStyle } from './letterbox.ts';

export interface Layout {
  readonly style: InputStyle;
  readonly classCount: number;
  /** Of two boxes that overlap more than this, the family's own tool keeps one. */
  readonly maxOverlap: number;
  countRows(output: Float32Array): number;
  scoreOf(output: Float32Array, row: number, classIndex: number): number;
  /** In the pixels of the network's input. */
  boxOf(output: Float32Array, row: number): Box;
}

const YOLOX_STYLE: InputStyle = { order: 'bgr', white: 255, isCentred: false };
const ULTRALYTICS_STYLE: InputStyle = { order: 'rgb', white: 1, isCentred: true };
const USUAL_STRIDES = [8, 16, 32];
const STRIDE_SETS = [USUAL_STRIDES, [...USUAL_STRIDES, 64], [4, ...USUAL_STRIDES]];
const YOLOV5_ANCHORS_PER_CELL = 3;
/** Left, top, right, bottom, score and class. */
const FINISHED_ROW_LENGTH = 6;

const cellsAt = ({ width, height }: Size, stride: number): number =>
  Math.ceil(width / stride) * Math.ceil(height / stride);

/** A row for each anchor: the box's centre and size, the objectness, and a score for each class. */
function rowsWithObjectness(classCount: number, style: InputStyle): Layout {
  const length = 5 + classCount;
  return {
    style,
    classCount,
    maxOverlap: 0.45,
    countRows: (output) => output.length / length,
    scoreOf: (output, row, classIndex) => output[row * length + 4] * output[row * length + 5 + classIndex],
    boxOf(output, row) {
      const [x, y, width, height] = output.subarray(row * length);
      return centredBox(x, y, width, height);
    },
  };
}

/** YOLOX's usual export gives each box relative to its cell, and one with `--decode_in_inference` gives pixels. */
function yolox(classCount: number, input: Size): Layout {
  const layout = rowsWithObjectness(classCount, YOLOX_STYLE);
  const length = 5 + classCount;
  const lastFineRow = cellsAt(input, USUAL_STRIDES[0]) - 1;
  return {
    ...layout,
    countRows(output) {
      const rows = layout.countRows(output);
      for (let row = 0; row < rows; row++) if (output[row * length + 4] !== 1) return rows;
      throw new InputError("its output has YOLOX's shape but no objectness, as YOLOv6's has, and cannot be read");
    },
    boxOf(output, row) {
      // The finest grid's last cell is at the right edge, so its x is large in pixels and small as an offset.
      if (output[lastFineRow * length] > input.width / 2) return layout.boxOf(output, row);
      let [cell, level] = [row, 0];
      while (cell >= cellsAt(input, USUAL_STRIDES[level])) cell -= cellsAt(input, USUAL_STRIDES[level++]);
      const stride = USUAL_STRIDES[level];
      const columns = Math.ceil(input.width / stride);
      const [right, down, logWidth, logHeight] = output.subarray(row * length);
      const [x, y] = [(cell % columns) + right, Math.floor(cell / columns) + down];
      return centredBox(x * stride, y * stride, Math.exp(logWidth) * stride, Math.exp(logHeight) * stride);
    },
  };
}

/** From YOLOv8 on: a column for each anchor, with the box's centre and size and a score for each class. */
function columns(classCount: number, anchors: number): Layout {
  return {
    style: ULTRALYTICS_STYLE,
    classCount,
    maxOverlap: 0.7,
    countRows: () => anchors,
    scoreOf: (output, row, classIndex) => output[(4 + classIndex) * anchors + row],
    boxOf: (output, row) =>
      centredBox(output[row], output[anchors + row], output[2 * anchors + row], output[3 * anchors + row]),
  };
}

/** Ultralytics' end-to-end networks, and its exports with `nms=True`, give finished detections. */
function finishedRows(classCount: number): Layout {
  const length = FINISHED_ROW_LENGTH;
  return {
    style: ULTRALYTICS_STYLE,
    classCount,
    maxOverlap: 1,
    countRows: (output) => output.length / length,
    scoreOf: (output, row, classIndex) => (output[row * length + 5] === classIndex ? output[row * length + 4] : 0),
    boxOf(output, row) {
      const [left, top, right, bottom] = output.subarray(row * length);
      return [left, top, right - left, bottom - top];
    },
  };
}

/** `namedClasses` is how many classes the file's metadata names, if it names any. */
export function recogniseLayout(shape: readonly number[], input: Size, namedClasses?: number): Layout {
  const [batch, first, second] = shape;
  const cellCounts = STRIDE_SETS.map((strides) => sum(strides.map((stride) => cellsAt(input, stride))));
  const isClassCount = (count: number): boolean => count >= 1 && count === (namedClasses ?? count);
  if (shape.length === 3 && batch === 1) {
    // Without names, 84 values in a row are more likely a box and COCO's scores than an objectness and 79 classes.
    const hasObjectness =
      isClassCount(second - 5) && (namedClasses !== undefined || second !== 4 + COCO_CLASSES.length);
    if (hasObjectness && first === cellCounts[0]) return yolox(second - 5, input);
    if (hasObjectness && cellCounts.includes(first / YOLOV5_ANCHORS_PER_CELL)) {
      return rowsWithObjectness(second - 5, ULTRALYTICS_STYLE);
    }
    const isKnownCount = first - 4 === (namedClasses ?? COCO_CLASSES.length);
    if (isKnownCount || (isClassCount(first - 4) && cellCounts.includes(second))) return columns(first - 4, second);
    if (namedClasses !== undefined && second === FINISHED_ROW_LENGTH) return finishedRows(namedClasses);
  }
  throw new InputError(
    `its output has the shape ${shape.join('×')}, which is not that of a YOLOX or Ultralytics YOLO detector`,
  );
}
