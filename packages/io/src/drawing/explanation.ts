// The four panels of figure 6 of Liebelt and Schmid, as SVG shapes to lay over the photo.
import type { Box, DetectedPart, PartEllipse, Point, Size } from '@viewsphere/core';
import { boxCentre, boxCorners, RADIANS_PER_DEGREE, SECTOR_DEGREES } from '@viewsphere/core/internal';
import { type DrawnDetection, drawCuboid, FRONT_COLOUR } from './results.ts';
import { drawDot, drawLines, drawPolygon, element, fillPolygon, lineWidthFor } from './svg.ts';

interface DrawnEvidence extends DrawnDetection {
  readonly parts: readonly DetectedPart[];
  readonly votes: readonly number[];
  readonly ellipses: readonly PartEllipse[];
}

/** The fields of a detector's explanation that are drawn. */
export interface DrawnExplanation {
  readonly windows: readonly { readonly box: Box; readonly probability: number }[];
  readonly detections: readonly DrawnEvidence[];
}

export interface Panel {
  readonly title: string;
  readonly shapes: string;
}

const GOLDEN_ANGLE_DEGREES = 137.5;
const DENSITY_CELLS = 72;
const ELLIPSE_SIGMAS = 1.5;

/** A part keeps its colour in every panel, and neighbours differ. */
export const partColour = (part: number): string => `hsl(${Math.round(part * GOLDEN_ANGLE_DEGREES) % 360}, 95%, 60%)`;

/** Each window adds a Gaussian of its own proportions, weighted by its probability. */
function drawDensity(windows: DrawnExplanation['windows'], { width, height }: Size): string {
  const step = Math.ceil(Math.max(width, height) / DENSITY_CELLS);
  const cells: { x: number; y: number; density: number }[] = [];
  for (let y = 0; y < height; y += step) {
    for (let x = 0; x < width; x += step) {
      let density = 0;
      for (const { box, probability } of windows) {
        const [centreX, centreY] = boxCentre(box);
        const [across, down] = [(x + step / 2 - centreX) / box[2], (y + step / 2 - centreY) / box[3]];
        density += probability * Math.exp(-8 * (across * across + down * down));
      }
      cells.push({ x, y, density });
    }
  }
  // The floor keeps a photo with nothing in it from glowing.
  const peak = cells.reduce((most, { density }) => Math.max(most, density), 0.5);
  const tiles = cells
    .filter(({ density }) => density > 0.03 * peak)
    .map(({ x, y, density }) => {
      const heat = density / peak;
      const fill = `hsl(${Math.round(55 * heat)}, 100%, 52%)`;
      return element('rect', { x, y, width: step, height: step, fill, 'fill-opacity': 0.85 * Math.sqrt(heat) });
    });
  return element('g', { 'shape-rendering': 'crispEdges' }, tiles.join(''));
}

function drawParts({ box, parts }: DrawnEvidence, lineWidth: number): string {
  const largest = Math.max(lineWidth * 1.5, Math.sqrt(box[2] * box[3]) / 28);
  const dots = parts.map(({ position, part, probability }) =>
    drawDot(position, largest * (0.35 + 0.65 * probability), partColour(part)),
  );
  return drawPolygon(boxCorners(box), { colour: '#fff', lineWidth: lineWidth / 2 }) + dots.join('');
}

/** A rose whose petals point where the nose would, seen from above with the camera below. The needle is the result. */
function drawVotes({ box, votes, viewpoint }: DrawnEvidence, lineWidth: number): string {
  const [cx, cy] = boxCentre(box);
  const radius = Math.max(lineWidth * 10, Math.min(box[2], box[3]) / 2);
  const at = (azimuth: number, reach: number): Point => [
    cx - Math.sin(azimuth * RADIANS_PER_DEGREE) * radius * reach,
    cy + Math.cos(azimuth * RADIANS_PER_DEGREE) * radius * reach,
  ];
  const most = Math.max(...votes, Number.MIN_VALUE);
  const petals = votes.map((vote, i) => {
    const rim = [-0.45, -0.22, 0, 0.22, 0.45].map((turn) => at((i + turn) * SECTOR_DEGREES, Math.sqrt(vote / most)));
    return fillPolygon([at(0, 0), ...rim], vote === most ? '#ffe14d' : '#00d5ff', 0.85);
  });
  const dial = { cx, cy, r: radius, fill: '#000', 'fill-opacity': 0.45, stroke: '#fff', 'stroke-width': lineWidth / 2 };
  const needle = drawLines([[at(0, 0), at(viewpoint.azimuth, 1.15)]], { colour: FRONT_COLOUR, lineWidth });
  return element('circle', dial) + petals.join('') + needle;
}

function drawEllipses({ ellipses, cuboid }: DrawnEvidence, lineWidth: number): string {
  const shapes = ellipses.map(({ part, weight, centre, covariance: [xx, xy, yy] }) => {
    const spread = Math.hypot((xx - yy) / 2, xy);
    const [rx, ry] = [spread, -spread].map((side) => ELLIPSE_SIGMAS * Math.sqrt(Math.max(0, (xx + yy) / 2 + side)));
    const turn = Math.atan2(2 * xy, xx - yy) / 2 / RADIANS_PER_DEGREE;
    const transform = `translate(${centre[0].toFixed(2)} ${centre[1].toFixed(2)}) rotate(${turn.toFixed(1)})`;
    const colour = partColour(part);
    const paint = { fill: colour, 'fill-opacity': 0.5 * weight, stroke: colour, 'stroke-width': lineWidth / 2 };
    return element('ellipse', { rx, ry, transform, ...paint });
  });
  return shapes.join('') + (cuboid ? drawCuboid(cuboid, { colour: '#fff', lineWidth: lineWidth / 2 }) : '');
}

/** Four overlays for one photo. Each starts by dimming it. */
export function drawExplanation({ windows, detections }: DrawnExplanation, image: Size): Panel[] {
  const lineWidth = lineWidthFor(image);
  const veil = fillPolygon(boxCorners([0, 0, image.width, image.height]), '#000', 0.35);
  const each = (draw: (evidence: DrawnEvidence, lineWidth: number) => string): string =>
    veil + detections.map((detection) => draw(detection, lineWidth)).join('');
  return [
    { title: 'Pre-detection density', shapes: veil + drawDensity(windows, image) },
    { title: 'Part detections', shapes: each(drawParts) },
    { title: 'Viewpoint votes', shapes: each(drawVotes) },
    { title: 'Projected part mixtures', shapes: each(drawEllipses) },
  ];
}
