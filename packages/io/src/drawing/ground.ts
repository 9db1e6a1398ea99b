// The view from above: each object's footprint on a grid of metres, with north up.

import {
  type Box,
  boxAround,
  type Camera,
  invertPose,
  type Point,
  type Pose,
  rayThrough,
  type Size,
} from '@viewsphere/core';
import { boxCentre, centredBox, RADIANS_PER_DEGREE, transformVector } from '@viewsphere/core/internal';
import { type DrawnDetection, FRONT_COLOUR } from './results.ts';
import { colourOf, drawDot, drawLines, element, fillPolygon, lineWidthFor } from './svg.ts';

export interface GroundViewOptions {
  /**
   * What `calibrateCamera` gives. The map then shows the ground that the camera sees, and so stays still through a video.
   * Without it, the map is fitted round the objects.
   */
  readonly scene?: { readonly camera?: Camera; readonly cameraFromGround?: Pose };
  /** Where to draw it. By default a square in the image's top right corner. */
  readonly inset?: Box;
}

const INSET_SHARE = 0.3;
/** The map reaches as far as an object of a car's height is this share of the image's, which is about where search ends. */
const SMALLEST_SHARE = 1 / 16;
const CAR_HEIGHT_METRES = 1.5;
/** A map that is fitted round objects is at least this wide, and doubles until they fit, so that it seldom changes. */
const LEAST_SPAN_METRES = 10;
/** A line ahead of an object shows how far it goes in this time. */
const LEAD_SECONDS = 0.5;

/** The camera's foot, and the part of the ground that it sees. */
function seenGround({ camera, cameraFromGround }: GroundViewOptions['scene'] = {}, { width, height }: Size): Point[] {
  if (!camera || !cameraFromGround) return [];
  const { rotation, translation: eye } = invertPose(cameraFromGround);
  const farthest = (camera.focalPixels * CAR_HEIGHT_METRES) / (SMALLEST_SHARE * height);
  const corners: Point[] = [
    [0, height],
    [0, 0],
    [width, 0],
    [width, height],
  ];
  const seen = corners.map((pixel): Point => {
    const [east, north, up] = transformVector(rotation, rayThrough(camera, pixel));
    const depth = Math.min(up < 0 ? -eye[2] / up : Infinity, Math.max(farthest, 2 * eye[2]));
    return [eye[0] + depth * east, eye[1] + depth * north];
  });
  return [[eye[0], eye[1]], ...seen];
}

/** A square of ground, as west, south, width and height. */
function regionOf(seen: readonly Point[], positions: readonly Point[]): Box {
  const around = boxAround(seen.length > 0 ? seen : positions);
  const longest = Math.max(around[2], around[3]);
  const span =
    seen.length > 0
      ? 1.08 * longest
      : LEAST_SPAN_METRES * 2 ** Math.ceil(Math.log2(1 + (1.5 * longest) / LEAST_SPAN_METRES));
  const [east, north] = boxCentre(around).map((at) =>
    seen.length > 0 ? at : (Math.round((8 * at) / span) * span) / 8,
  );
  return centredBox(east, north, span, span);
}

/** 1, 2 or 5 times a power of ten, giving four to ten cells. */
function gridStep(span: number): number {
  const power = 10 ** Math.floor(Math.log10(span / 4));
  return power * ([5, 2].find((factor) => factor * power <= span / 4) ?? 1);
}

/**
 * Draws the detections that have a `ground` from above, as SVG in the image's pixels. Colours are those of
 * `drawDetections`, and each front is orange. With no ground in `scene` or in any detection, it draws nothing.
 *
 * @example
 * const shapes = drawDetections(found, photo) + drawGround(found, photo, { scene: calibrateCamera(photo, options) });
 */
export function drawGround(
  detections: readonly DrawnDetection[],
  image: Size,
  { scene, inset }: GroundViewOptions = {},
): string {
  const seen = seenGround(scene, image);
  const positions = detections.flatMap(({ ground }) => (ground ? [ground.position] : []));
  if (seen.length + positions.length === 0) return '';
  const lineWidth = lineWidthFor(image);
  const usual = Math.min(INSET_SHARE * Math.max(image.width, image.height), 0.5 * Math.min(image.width, image.height));
  const [x, y, width, height] = inset ?? [image.width - usual - 2 * lineWidth, 2 * lineWidth, usual, usual];
  const side = Math.min(width, height);
  const [west, south, span] = regionOf(seen, positions);
  const onMap = ([east, north]: Point): Point => [((east - west) / span) * side, (1 - (north - south) / span) * side];
  const write = (text: string, [left, base]: Point, fill: string): string =>
    element('text', { x: left, y: base, 'font-size': 6 * lineWidth, fill }, text);

  const step = gridStep(span);
  let grid = '';
  for (let i = 0; i * step <= span; i++) {
    const [across, down] = onMap([(Math.ceil(west / step) + i) * step, (Math.ceil(south / step) + i) * step]);
    grid += `M${across.toFixed(1)} 0v${side}M0 ${down.toFixed(1)}h${side}`;
  }
  const objects = detections.map(({ ground, size = [1, 1, 1], id }, index) => {
    if (!ground) return '';
    const [sin, cos] = [Math.sin, Math.cos].map((of) => of(ground.heading * RADIANS_PER_DEGREE));
    const at = (right: number, ahead: number): Point =>
      onMap([ground.position[0] + right * cos + ahead * sin, ground.position[1] - right * sin + ahead * cos]);
    const [halfWidth, halfLength] = [size[0] / 2, size[2] / 2];
    const footprint = [
      at(-halfWidth, halfLength),
      at(halfWidth, halfLength),
      at(halfWidth, -halfLength),
      at(-halfWidth, -halfLength),
    ];
    const colour = colourOf(id ?? index);
    const lead = [at(0, halfLength), at(0, halfLength + LEAD_SECONDS * (ground.speed ?? 0))];
    const [left, top, across, down] = boxAround(footprint);
    return (
      fillPolygon(footprint, colour, 0.9) +
      drawLines([footprint.slice(0, 2), lead], { colour: FRONT_COLOUR, lineWidth }) +
      (id === undefined
        ? ''
        : write(String(Number(id)), [left + across + lineWidth, top + down / 2 + 2 * lineWidth], colour))
    );
  });
  const map =
    element('rect', { width: side, height: side, fill: '#10151c', 'fill-opacity': 0.72 }) +
    (seen.length > 0
      ? fillPolygon(seen.slice(1).map(onMap), '#fff', 0.1) + drawDot(onMap(seen[0]), 2 * lineWidth, '#fff')
      : '') +
    element('path', { d: grid, stroke: '#fff', 'stroke-opacity': 0.2, 'stroke-width': lineWidth / 2 }) +
    objects.join('') +
    write(`↑N · ${Number(step.toPrecision(1))} m`, [2 * lineWidth, side - 2.5 * lineWidth], '#fff');
  // A nested document clips what lies beyond the map.
  return element('svg', { x, y, width: side, height: side }, map);
}
