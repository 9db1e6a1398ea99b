// Finds an object near where it is expected by correlating templates: that of a learnt view, which cannot drift, and
// one of its recent look, which keeps up with light and turns that no view shows.

import { type Matrix3, transformPoint } from '@viewsphere/core';
import { clamp, homographyZoom, multiply3, similarity } from '@viewsphere/core/internal';
import type { Picture } from '@viewsphere/features/internal';
import { type CellMap, correlateCells } from '@viewsphere/kernels';
import { flattened } from '../homography-shape.ts';
import type { LiveView } from '../live-view.ts';
import type { Alignment } from './alignment.ts';
import { blendCells, COARSE, FINE, findTemplate, RIM_CELLS, sampleCells, type Template } from './template.ts';

export interface Placement {
  readonly view: LiveView;
  readonly homography: Matrix3;
  /** The correlation with the learnt view, and with the recent look. */
  readonly likeness: number;
  readonly recentLikeness: number;
  /** The frame's cells there, with a rim. */
  readonly cells: CellMap;
  /** Set when optical flow gave the homography. */
  readonly alignment?: Alignment;
}

export function meritOf({ likeness, recentLikeness }: Placement): number {
  return (likeness + recentLikeness) / 2;
}

/** How far the object is sought from where it is expected, in cells. */
const SEARCH_CELLS = 7;
const ZOOM_STEP = 0.06;
const ROLL_STEP_RADIANS = 0.08;
/** Size or roll moves this many steps for a difference of 1 between the scores to either side. */
const SHAPE_GAIN = 4;
/** The template that is sought is this much learnt view, and the rest recent look. */
const LEARNT_SHARE = 0.25;
/** Correlation cannot measure shear or perspective, so they fade by this share a frame. */
const RELAXATION = 0.1;

const HANDOVER_CELLS = 5;
/** Another view takes over when it fits better by this much. */
const HANDOVER_MARGIN = 0.02;
/** A scan covers at most this many coarse cells each way, and looks closely at this many places. */
const SCAN_CELLS = 96;
const SCAN_PLACES = 2;

function shifted(homography: Matrix3, [x, y]: readonly [number, number], density: number): Matrix3 {
  // The shift is made in the frame, so that it leaves any perspective as it is.
  const [from, to] = [transformPoint(homography, [0, 0]), transformPoint(homography, [x / density, y / density])];
  return multiply3(similarity(1, to[0] - from[0], to[1] - from[1]), homography);
}

/** Measures a placement. `recent` may come from another view, and so be of another size. */
export function measurePlacement(
  view: LiveView,
  recent: CellMap | undefined,
  frame: Picture,
  homography: Matrix3,
): Placement {
  const template = view.template(FINE, frame);
  const cells = view.cellsIn(frame, homography, FINE, RIM_CELLS);
  const look = recent ? blendCells(cells, recent, 1) : cells;
  const likeness = correlateCells(cells, template, template.weights)[RIM_CELLS * (2 * RIM_CELLS + 2)];
  return {
    view,
    homography,
    cells,
    likeness,
    recentLikeness: correlateCells(cells, look, view.weightsWithRim(frame))[0],
  };
}

/** The best position near `expected`, with a better size, or every third turn a better roll. */
export function correlateNear(
  view: LiveView,
  recent: CellMap,
  frame: Picture,
  expected: Matrix3,
  turn: number,
): Placement {
  const mixed = {
    ...blendCells(recent, view.template(FINE, frame), LEARNT_SHARE),
    weights: view.weightsWithRim(frame),
  };
  const findAt = (homography: Matrix3, margin: number) =>
    findTemplate(view.cellsIn(frame, homography, FINE, RIM_CELLS + margin), mixed);
  const found = flattened(shifted(expected, findAt(expected, SEARCH_CELLS).offset, FINE), RELAXATION);
  const reshaped = (steps: number): Matrix3 =>
    multiply3(
      found,
      turn % 3 < 2 ? similarity(Math.exp(steps * ZOOM_STEP)) : similarity(1, 0, 0, steps * ROLL_STEP_RADIANS),
    );
  const [before, after] = [-1, 1].map((steps) => findAt(reshaped(steps), 0).score);
  return measurePlacement(view, recent, frame, reshaped(clamp(SHAPE_GAIN * (after - before), -1, 1)));
}

/** Where another view of the object fits, if that is better than the present one does and than `floor`. */
export function handOver(present: Placement, other: LiveView, frame: Picture, floor: number): Matrix3 | undefined {
  const start = multiply3(flattened(present.homography), other.relationTo(present.view));
  const { score, offset } = findTemplate(
    other.cellsIn(frame, start, FINE, HANDOVER_CELLS),
    other.template(FINE, frame),
  );
  return score > Math.max(floor, present.likeness + HANDOVER_MARGIN) ? shifted(start, offset, FINE) : undefined;
}

/** The likeliest places of the templates in the whole frame, at the size and roll of `last`. */
export function scanFrame(
  templates: readonly Template[],
  frame: Picture,
  last: Matrix3,
  withColour: boolean,
): { template: number; homography: Matrix3 }[] {
  const plain = flattened(last);
  const { width, height } = frame.grey;
  const cell = homographyZoom(plain, [0, 0]) / COARSE;
  const [cos, sin] = [plain[0], plain[3]].map((value) => Math.abs(value) / (cell * COARSE));
  const spans = [cos * width + sin * height, sin * width + cos * height].map((span) => span / cell + COARSE / 2);
  const whole = Math.max(...spans) <= SCAN_CELLS;
  const centred = whole ? [...plain.slice(0, 2), width / 2, ...plain.slice(3, 5), height / 2, 0, 0, 1] : plain;
  const [columns, rows] = spans.map((span) => Math.ceil(Math.min(span, SCAN_CELLS)));
  const size = {
    columns: Math.max(columns, ...templates.map((template) => template.columns)),
    rows: Math.max(rows, ...templates.map((template) => template.rows)),
  };
  const map = sampleCells(frame, centred, COARSE, size, withColour);
  const peaks = templates.map((template, index) => ({ ...findTemplate(map, template), index }));
  const places: typeof peaks = [];
  for (const peak of peaks.sort((a, b) => b.score - a.score)) {
    const isNear = ({ offset }: typeof peak): boolean =>
      Math.hypot(offset[0] - peak.offset[0], offset[1] - peak.offset[1]) < 3;
    if (places.length < SCAN_PLACES && !places.some(isNear)) places.push(peak);
  }
  return places.map(({ offset, index }) => ({ template: index, homography: shifted(centred, offset, COARSE) }));
}
