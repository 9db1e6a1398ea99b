// A YOLO row is a class and a shape. Ultralytics may add a confidence and then a track's number, and CVAT the number
// alone. Nothing in a row says which of these it has, so each reading is tried.

import { type Box, boxAround, InputError, type Point } from '@viewsphere/core';
import { centredBox } from '@viewsphere/core/internal';

export interface RowReading {
  /** The kind of shape and what follows it. The rows of one data set nearly always share it. */
  readonly layout: string;
  /** Whether the numbers have a structure that would hardly arise by chance. */
  readonly isDistinct: boolean;
  /** In shares of the image's size. */
  readonly box: Box;
  readonly score?: number;
  readonly trackId?: number;
}

/** Tools let a shape stick out of the image a little. Beyond this, the values are pixels. */
const MAX_FRACTION = 2;
/** What rounding does to a coordinate. */
const ROUNDING = 0.002;
/** A network may put a keypoint this share of the box's size outside it. */
const KEYPOINT_MARGIN = 0.25;
/** Whole-body poses have 133. */
const MAX_KEYPOINTS = 150;
/** So many points, all in the box and in a tangle, are no outline. */
const DISTINCT_KEYPOINTS = 5;

const isFraction = (value: number): boolean => Math.abs(value) <= MAX_FRACTION;
const isShare = (value: number): boolean => value >= 0 && value <= 1;
const pointsOf = (values: readonly number[], stride = 2): Point[] =>
  Array.from({ length: Math.floor(values.length / stride) }, (_, i) => [values[stride * i], values[stride * i + 1]]);

function crossesItself(corners: readonly Point[]): boolean {
  const side = (a: Point, b: Point, c: Point): number => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
  const edges = corners.map((corner, i) => [corner, corners[(i + 1) % corners.length]]);
  return edges.some(([a, b], i) =>
    edges.some(([c, d], j) => j > i && side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0),
  );
}

type Shape = Pick<RowReading, 'layout' | 'isDistinct' | 'box'>;

/** Keypoints follow a box as x, y, and perhaps a visibility or a confidence. One that is not seen is at 0, 0. */
function keypointShapes(values: readonly number[], box: Box): Shape[] {
  const rest = values.slice(4);
  const isOnBox = ([x, y]: Point): boolean =>
    (x === 0 && y === 0) ||
    [x, y].every((at, i) => Math.abs(at - values[i]) <= (0.5 + KEYPOINT_MARGIN) * values[2 + i]);
  return [3, 2].flatMap((stride) => {
    const count = rest.length / stride;
    if (!Number.isInteger(count) || count > MAX_KEYPOINTS) return [];
    const thirds = stride === 3 ? rest.filter((_, i) => i % 3 === 2) : [];
    const areFlags = stride === 3 && thirds.every((flag) => [0, 1, 2].includes(flag));
    const isSure = areFlags && count > 1;
    if (!isSure && !(pointsOf(rest, stride).every(isOnBox) && (areFlags || thirds.every(isShare)))) return [];
    if (!areFlags && !crossesItself(pointsOf(values))) return [];
    return { layout: `${count}×${stride} keypoints`, isDistinct: areFlags || count >= DISTINCT_KEYPOINTS, box };
  });
}

function shapesOf(values: readonly number[], keypointValues?: number): Shape[] {
  if (values.length < 4 || !values.slice(0, 4).every(isFraction)) return [];
  const box = centredBox(values[0], values[1], values[2], values[3]);
  if (values.length === 4) {
    const isInImage = [0, 1].every((i) => box[i] >= -ROUNDING && box[i] + box[2 + i] <= 1 + ROUNDING);
    return [{ layout: 'box', isDistinct: isInImage, box }];
  }
  if (keypointValues) return values.length === 4 + keypointValues ? [{ layout: 'pose', isDistinct: true, box }] : [];
  const shapes = keypointShapes(values, box);
  if (values.length % 2 === 1 || !values.every(isFraction)) return shapes;
  const isTurnedBox =
    values.length === 8 &&
    [0, 1].every((i) => Math.abs(values[i] + values[4 + i] - values[2 + i] - values[6 + i]) < ROUNDING);
  return [{ layout: 'polygon', isDistinct: isTurnedBox, box: boxAround(pointsOf(values)) }, ...shapes];
}

/** Every way to read the numbers after a row's class. `endsWhole` says that the last is written without a point. */
export function readingsOf(values: readonly number[], endsWhole: boolean, keypointValues?: number): RowReading[] {
  const [last, before] = [values[values.length - 1], values[values.length - 2]];
  const endings: Pick<RowReading, 'score' | 'trackId'>[] = [
    {},
    ...(endsWhole ? [{ trackId: last }] : isShare(last) ? [{ score: last }] : []),
    ...(endsWhole && isShare(before) ? [{ score: before, trackId: last }] : []),
  ];
  return endings.flatMap((ending) => {
    const fields = Object.keys(ending);
    const shapes = shapesOf(values.slice(0, values.length - fields.length), keypointValues);
    return shapes.map((shape) => ({ ...shape, ...ending, layout: [shape.layout, ...fields].join(' ') }));
  });
}

function explainUnreadable(values: readonly number[], keypointValues?: number): string {
  if (!values.slice(0, 4).every(isFraction)) {
    return "these look like pixels, and YOLO boxes are normalised to 0–1 by the image's size";
  }
  if (keypointValues)
    return `by kpt_shape, a row is a class and then ${4 + keypointValues} numbers, and this has ${values.length}`;
  if (values.length === 5) {
    return `the sixth value, ${values[4]}, is no confidence or track number. YOLO has no azimuths: use CSV or COCO`;
  }
  return 'a YOLO row is a class, then 4 numbers or the x and y of each corner from 0 to 1, then perhaps a confidence and a track number. For keypoints, put kpt_shape in data.yaml';
}

/** The one reading of a row. Where it has several, `usualLayouts` gives those of the rows that have only one. */
export function readRow(
  values: readonly number[],
  endsWhole: boolean,
  keypointValues: number | undefined,
  usualLayouts: () => ReadonlySet<string>,
): RowReading {
  const all = readingsOf(values, endsWhole, keypointValues);
  if (all.length === 0) throw new InputError(explainUnreadable(values, keypointValues));
  if (all.length === 1) return all[0];
  const usual = all.filter(({ layout }) => usualLayouts().has(layout));
  const distinct = all.filter(({ isDistinct }) => isDistinct);
  const [first, ...others] = [usual, distinct, all].find((list) => list.length > 0) ?? all;
  const rival = others.find(({ box }) => box.some((value, i) => value !== first.box[i]));
  if (!rival) return first;
  const advice = /keypoints/.test(first.layout + rival.layout)
    ? 'it could be a polygon, or a box with keypoints: for those, put kpt_shape in data.yaml'
    : `it could end with a corner, or with a confidence and the track number ${values.at(-1)}: write a corner as ${values.at(-1)}.0, or save without confidences`;
  throw new InputError(advice);
}
