// Finds an object by correlating templates of cells: that of a learnt view, which cannot drift, and one of its recent
// look, which keeps up with light and with turns that no view shows.

import { type Matrix3, type Point, transformPoint } from '@viewsphere/core';
import { clamp, homographyZoom, multiply3, similarity } from '@viewsphere/core/internal';
import type { Picture } from '@viewsphere/features/internal';
import { type CellMap, correlateCells } from '@viewsphere/kernels';
import { flattened } from '../homography-shape.ts';
import type { LiveView, Placement } from '../live-view.ts';
import {
  blendCells,
  COARSE,
  FINE,
  findTemplate,
  RIM_CELLS,
  sampleCells,
  type Template,
  unhiddenLikeness,
} from './template.ts';

/** How a placement looks. A likeness is a correlation of cells, from −1 to 1; clutter reaches about 0.3 by chance. */
export interface Look extends Placement {
  /** To the learnt view, and to the recent look. */
  readonly likeness: number;
  readonly recentLikeness: number;
  /** The frame's cells there, with a rim. */
  readonly cells: CellMap;
}

export function meanLikeness({ likeness, recentLikeness }: Pick<Look, 'likeness' | 'recentLikeness'>): number {
  return (likeness + recentLikeness) / 2;
}

/** From this likeness an object is in clear sight. Below it, a part may be hidden. */
export const CLEAR_LIKENESS = 0.58;
/** How far the object is sought from where it is expected, in cells. */
const SEARCH_CELLS = 7;
/** Size and roll are probed this far to either side, in logs and radians. */
const SHAPE_STEP = 0.07;
/** They move this many steps for a difference of 1 between the two scores. */
const SHAPE_GAIN = 2.5;
/** The template that is sought is this much learnt view, and the rest recent look. */
const LEARNT_SHARE = 0.25;
/** A scan covers at most this many coarse cells each way. */
const SCAN_CELLS = 128;

function shifted(homography: Matrix3, offset: Point, density: number): Matrix3 {
  // The shift is made in the frame, so that it leaves any perspective as it is.
  const from = transformPoint(homography, [0, 0]);
  const to = transformPoint(homography, [offset[0] / density, offset[1] / density]);
  return multiply3(similarity(1, to[0] - from[0], to[1] - from[1]), homography);
}

/** The frame's cells where a view would be, with `margin` cells around. */
export function cellsAt({ view, homography }: Placement, frame: Picture, density: number, margin: number): CellMap {
  const { columns, rows } = view.template(density, frame);
  const size = { columns: columns + 2 * margin, rows: rows + 2 * margin };
  return sampleCells(frame, homography, density, size, view.learnt.thumbnail.hasColour);
}

/** `recent` may come from another view, and so be of another size. */
export function measureLook(placement: Placement, frame: Picture, recent?: CellMap): Look {
  const { view, homography } = placement;
  const template = view.template(FINE, frame);
  const cells = cellsAt(placement, frame, FINE, RIM_CELLS);
  const orUnhidden = (whole: number, other: Template): number =>
    whole > CLEAR_LIKENESS ? whole : Math.min(CLEAR_LIKENESS, Math.max(whole, unhiddenLikeness(cells, other)));
  const likeness = orUnhidden(
    correlateCells(cells, template, template.weights)[RIM_CELLS * (2 * RIM_CELLS + 2)],
    template,
  );
  const look = recent && { ...blendCells(cells, recent, 1), weights: view.weightsWithRim(frame) };
  const recentLikeness = look ? orUnhidden(correlateCells(cells, look, look.weights)[0], look) : likeness;
  return { view, homography, cells, likeness, recentLikeness };
}

/**
 * The best position near the expected one, with a step towards a better size and roll. Correlation cannot measure shear
 * or perspective, so those fade by `relaxation`.
 */
export function correlateNear(
  { view, homography }: Placement,
  frame: Picture,
  recent: CellMap | undefined,
  relaxation: number,
): Look {
  const learnt = view.template(FINE, frame);
  const template = recent
    ? { ...blendCells(recent, learnt, LEARNT_SHARE), weights: view.weightsWithRim(frame) }
    : learnt;
  const findAt = (at: Matrix3, margin: number) =>
    findTemplate(cellsAt({ view, homography: at }, frame, FINE, (recent ? RIM_CELLS : 0) + margin), template);
  const found = flattened(shifted(homography, findAt(homography, SEARCH_CELLS).offset, FINE), relaxation);
  const reshaped = (zoom: number, roll: number): Matrix3 =>
    multiply3(found, similarity(Math.exp(zoom * SHAPE_STEP), 0, 0, roll * SHAPE_STEP));
  const climb = (zoom: number, roll: number): number =>
    clamp(SHAPE_GAIN * (findAt(reshaped(zoom, roll), 0).score - findAt(reshaped(-zoom, -roll), 0).score), -1, 1);
  return measureLook({ view, homography: reshaped(climb(1, 0), climb(0, 1)) }, frame, recent);
}

/** Where another view of the object fits near the present one, and its likeness there. */
export function tryView(present: Placement, view: LiveView, frame: Picture): Placement & { likeness: number } {
  const start = multiply3(flattened(present.homography), view.relationTo(present.view));
  const cells = cellsAt({ view, homography: start }, frame, FINE, SEARCH_CELLS - RIM_CELLS);
  const { score, offset } = findTemplate(cells, view.template(FINE, frame));
  return { view, homography: shifted(start, offset, FINE), likeness: score };
}

export interface ScanPeak {
  /** A position in the list of templates. */
  readonly template: number;
  readonly homography: Matrix3;
  readonly likeness: number;
}

/** Each coarse template's best place in the frame, at the size and roll of `shape`, the likeliest first. */
export function scanFrame(
  templates: readonly Template[],
  frame: Picture,
  shape: Matrix3,
  withColour: boolean,
): ScanPeak[] {
  const plain = flattened(shape);
  const { width, height } = frame.grey;
  const cell = homographyZoom(plain, [0, 0]) / COARSE;
  const [cos, sin] = [plain[0], plain[3]].map((value) => Math.abs(value) / (cell * COARSE));
  const spans = [cos * width + sin * height, sin * width + cos * height].map((span) => span / cell + COARSE / 2);
  const whole = Math.max(...spans) <= SCAN_CELLS;
  const centred = whole ? plain.with(2, width / 2).with(5, height / 2) : plain;
  const [columns, rows] = spans.map((span) => Math.ceil(Math.min(span, SCAN_CELLS)));
  const size = {
    columns: Math.max(columns, ...templates.map((template) => template.columns)),
    rows: Math.max(rows, ...templates.map((template) => template.rows)),
  };
  const map = sampleCells(frame, centred, COARSE, size, withColour);
  const peaks = templates.map((each, template) => {
    const { score, offset } = findTemplate(map, each);
    return { template, homography: shifted(centred, offset, COARSE), likeness: score };
  });
  return peaks.sort((a, b) => b.likeness - a.likeness);
}
