// Finds an object near where it is expected by correlating templates: that of a learnt view, which cannot drift, and
// one of its recent look, which keeps up with light and turns that no view shows.
import {
  homographyJacobian,
  homographyZoom,
  type Matrix3,
  multiply3,
  similarity,
  transformPoint,
} from '@viewsphere/core';
import { type CellMap, correlateCells } from '@viewsphere/kernels';
import type { LiveView } from '../live-view.ts';
import type { Picture } from '../picture.ts';
import { blendCells, COARSE, FINE, findTemplate, peakOf, sampleCells, type Template, vertex } from './template.ts';

export interface Placement {
  readonly view: LiveView;
  readonly homography: Matrix3;
  /** The correlation with the learnt view, and with the recent look. */
  readonly likeness: number;
  readonly recentLikeness: number;
  /** The frame's cells there. */
  readonly cells: CellMap;
}

export function meritOf({ likeness, recentLikeness }: Placement): number {
  return (likeness + recentLikeness) / 2;
}

/** How far the object is sought from where it is expected, in cells. */
const SEARCH_CELLS = 7;
const ZOOM_STEP = 0.06;
const ROLL_STEP_RADIANS = 0.08;
/** Size and roll move only this share of the way to their best fit in one frame, since blur misleads both. */
const SHAPE_GAIN = 0.7;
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

/** The homography without its shear and perspective, or `share` of the way there. */
export function flattened(homography: Matrix3, share = 1): Matrix3 {
  const [a, b, c, d] = homographyJacobian(homography, [0, 0]);
  const plain = similarity(
    homographyZoom(homography, [0, 0]),
    ...transformPoint(homography, [0, 0]),
    Math.atan2(c - b, a + d),
  );
  return plain.map((value, i) => share * value + ((1 - share) * homography[i]) / homography[8]);
}

export function measurePlacement(view: LiveView, recent: CellMap, frame: Picture, homography: Matrix3): Placement {
  const template = view.template(FINE, frame);
  const cells = view.cellsIn(frame, homography, FINE, 0);
  const likenessTo = (look: CellMap): number => correlateCells(cells, look, template.weights)[0];
  return {
    view,
    homography,
    cells,
    likeness: likenessTo(template),
    recentLikeness: likenessTo(blendCells(template, recent, 1)),
  };
}

/** The best position, size and roll near `expected`, and the view among `others` that fits better, if one does. */
export function correlateNear(
  view: LiveView,
  others: readonly LiveView[],
  recent: CellMap,
  frame: Picture,
  expected: Matrix3,
): Placement {
  const mixed = blendCells(view.template(FINE, frame), recent, 0.5);
  const tryAt = (homography: Matrix3, margin = 1, template = mixed, through = view) => {
    const { score, offset } = findTemplate(through.cellsIn(frame, homography, FINE, margin), template);
    return { score, homography: shifted(homography, offset, FINE) };
  };
  let best = tryAt(tryAt(expected, SEARCH_CELLS).homography);
  const stepOf = (change: (sign: number) => Matrix3): number => {
    const [before, after] = [-1, 1].map((sign) => tryAt(multiply3(best.homography, change(sign))).score);
    return (
      SHAPE_GAIN * (2 * best.score > before + after ? vertex(before, best.score, after)[0] : Math.sign(after - before))
    );
  };
  const zoom = stepOf((sign) => similarity(Math.exp(sign * ZOOM_STEP)));
  const roll = stepOf((sign) => similarity(1, 0, 0, sign * ROLL_STEP_RADIANS));
  const reshaped = multiply3(best.homography, similarity(Math.exp(zoom * ZOOM_STEP), 0, 0, roll * ROLL_STEP_RADIANS));
  best = tryAt(flattened(reshaped, 0.1));

  let placement = measurePlacement(view, recent, frame, best.homography);
  for (const other of others) {
    const rival = tryAt(flattened(best.homography), 2, other.template(FINE, frame), other);
    if (rival.score < placement.likeness + HANDOVER_MARGIN) continue;
    placement = {
      ...measurePlacement(other, recent, frame, rival.homography),
      recentLikeness: placement.recentLikeness,
    };
  }
  return placement;
}

/** The likeliest places of the templates in the whole frame, at the size and roll of `last`. */
export function scanFrame(
  templates: readonly Template[],
  frame: Picture,
  last: Matrix3,
  withColour: boolean,
): Matrix3[] {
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
  const peaks = templates.map((template) => peakOf(correlateCells(map, template, template.weights), map, template));
  const places: typeof peaks = [];
  for (const peak of peaks.sort((a, b) => b.score - a.score)) {
    const isNear = ({ offset }: typeof peak): boolean =>
      Math.hypot(offset[0] - peak.offset[0], offset[1] - peak.offset[1]) < 3;
    if (places.length < SCAN_PLACES && !places.some(isNear)) places.push(peak);
  }
  return places.map(({ offset }) => shifted(centred, offset, COARSE));
}
