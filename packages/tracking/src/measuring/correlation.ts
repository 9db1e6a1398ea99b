// Finds an object by correlating templates of cells: that of a learnt view, which cannot drift, and one of its recent
// look, which keeps up with light and with turns that no view shows.

import { type Matrix3, type Point, transformPoint } from '@viewsphere/core';
import { clamp, homographyZoom, multiply3, similarity } from '@viewsphere/core/internal';
import type { Picture } from '@viewsphere/features/internal';
import {
  blendCells,
  CELL_CHANNELS,
  type CellMap,
  correlateCells,
  correlateFinely,
  stepShape,
} from '@viewsphere/kernels';
import { flattened } from '../homography-shape.ts';
import type { LiveView, Placement } from '../live-view.ts';
import { COARSE, FINE, findTemplate, RIM_CELLS, sampleCells, type Template } from './template.ts';

/** How a placement looks. A likeness is a correlation of cells, from −1 to 1. */
export interface Look extends Placement {
  /** To the whole learnt view. It forgives a rough placement, but clutter reaches about 0.4 by chance. */
  readonly likeness: number;
  /**
   * The same after a high-pass filter, and without the cells that something of another tone hides. Neighbouring cells of
   * any scene are alike, so what they share says little; without it, clutter reaches only about 0.2.
   */
  readonly fineLikeness: number;
  /** The plain likeness to the recent look. */
  readonly recentLikeness: number;
  /** The frame's cells there, with a rim. */
  readonly cells: CellMap;
}

export function meanLikeness({ likeness, recentLikeness }: Pick<Look, 'likeness' | 'recentLikeness'>): number {
  return (likeness + recentLikeness) / 2;
}

/** A cell whose brightness and colour are this far from the template's shows something else. */
const FOREIGN_TONE = 100;
/** How far the object is sought from where it is expected, in cells: first, and if that finds no good match. */
const NEAR_CELLS = 3;
const FAR_CELLS = FINE / 2;
/** From this plain likeness, an object is in clear sight. */
export const CLEAR_LIKENESS = 0.55;
/** A scan covers at most this many coarse cells each way. */
const SCAN_CELLS = 128;

/** The standard deviation of clutter's fine likeness. */
const CLUTTER_SPREAD = 0.072;

/** The fine likeness that clutter is expected to reach at the best of so many tries. */
function bestByChance(tries: number): number {
  return CLUTTER_SPREAD * Math.sqrt(2 * Math.log(tries));
}

/** What clutter reaches near one place. */
export const NEAR_CHANCE_LIKENESS = bestByChance((2 * NEAR_CELLS + 1) ** 2);

/** What it reaches anywhere in so many scans of a frame. Places under three cells apart count as one try. */
export function scanChanceLikeness(scans: number): number {
  return bestByChance(scans * (SCAN_CELLS / 3) ** 2);
}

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

function withRim({ columns, rows, cells }: CellMap, view: LiveView, frame: Picture): Template {
  return { columns, rows, cells, weights: view.weightsWithRim(frame) };
}

/** `recent` holds the cells of an earlier look of the same view. */
export function measureLook(placement: Placement, frame: Picture, recent?: CellMap): Look {
  const { view, homography } = placement;
  const template = view.template(FINE, frame);
  const cells = cellsAt(placement, frame, FINE, RIM_CELLS);
  const scores = correlateCells(cells, template);
  const likeness = scores[scores.length >> 1];
  const fineLikeness = correlateFinely(cells, template, FOREIGN_TONE);
  const recentLikeness = recent ? correlateCells(cells, withRim(recent, view, frame))[0] : likeness;
  return { view, homography, cells, likeness, fineLikeness, recentLikeness };
}

/** Moves a homography to the template's best place in the map that was sampled through it, and steps its size and roll. */
function moveTo(
  map: CellMap,
  template: Template,
  homography: Matrix3,
  relaxation: number,
): { homography: Matrix3; likeness: number; reach: number } {
  const { score, offset, column, row } = findTemplate(map, template);
  const { logZoom, radians } = stepShape(map, template, column, row);
  const step = similarity(Math.exp(logZoom), 0, 0, radians);
  return {
    homography: multiply3(flattened(shifted(homography, offset, FINE), relaxation), step),
    likeness: score,
    reach: Math.max(Math.abs(offset[0]), Math.abs(offset[1])),
  };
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
  // The learnt view cannot drift, and the recent look keeps up with changes, so the template is half of each.
  const template = recent ? withRim(blendCells(recent, learnt, 0.5), view, frame) : learnt;
  const moveWithin = (cells: number) =>
    moveTo(
      cellsAt({ view, homography }, frame, FINE, (recent ? RIM_CELLS : 0) + cells),
      template,
      homography,
      relaxation,
    );
  const near = moveWithin(NEAR_CELLS);
  // Without a recent look the start is a scan's peak, which is near.
  const found = !recent || (near.likeness > CLEAR_LIKENESS && near.reach < NEAR_CELLS) ? near : moveWithin(FAR_CELLS);
  return measureLook({ view, homography: found.homography }, frame, recent);
}

/** Where another view of the object fits near the present one, and its likeness there. */
export function tryView(present: Placement, view: LiveView, frame: Picture): Placement & { likeness: number } {
  const start = multiply3(flattened(present.homography), view.relationTo(present.view));
  const cells = cellsAt({ view, homography: start }, frame, FINE, NEAR_CELLS + 1);
  return { view, ...moveTo(cells, view.template(FINE, frame), start, 0) };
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
  const centred = whole ? multiply3(similarity(1, width / 2 - plain[2], height / 2 - plain[5]), plain) : plain;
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

/**
 * The mean distance between the colours of a look and its view, unless either is grey. It is taken at the view's
 * keypoints, since a plain background may fill most of a view.
 */
export function colourDistance({ view, cells: seen }: Look, frame: Picture): number | undefined {
  if (!frame.hasColour || !view.learnt.thumbnail.hasColour) return undefined;
  const { columns, rows, cells } = view.template(FINE, frame);
  const { points, count } = view.keypoints;
  let total = 0;
  for (let i = 0; i < count; i++) {
    const column = clamp(Math.floor(FINE * points[2 * i] + columns / 2), 0, columns - 1);
    const row = clamp(Math.floor(FINE * points[2 * i + 1] + rows / 2), 0, rows - 1);
    // A cell's last two numbers are its colour.
    const own = CELL_CHANNELS * (row * columns + column + 1) - 2;
    const at = CELL_CHANNELS * ((row + RIM_CELLS) * seen.columns + column + RIM_CELLS + 1) - 2;
    total += Math.hypot(cells[own] - seen.cells[at], cells[own + 1] - seen.cells[at + 1]);
  }
  return total / count;
}
