// SVG shapes, in the image's pixels, for what detect and track report.

import {
  type Box,
  boxAround,
  CUBOID_EDGES,
  directionOf,
  type Point,
  type Pose,
  projectPoint,
  type Size,
} from '@viewsphere/core';
import { boxCentre, boxCorners, RADIANS_PER_DEGREE } from '@viewsphere/core/internal';
import { drawLabels } from './labels.ts';
import { colourOf, drawLabel, drawLines, drawPolygon, fillPolygon, lineWidthFor, type Pen } from './svg.ts';

/** The fields of a detection that are drawn. */
export interface DrawnDetection {
  readonly class: string;
  readonly score: number;
  readonly box: Box;
  readonly id?: number;
  readonly viewpoint: { readonly azimuth: number };
  readonly cuboid?: readonly Point[];
  /** The width, height and length, in metres. */
  readonly size?: readonly number[];
  readonly ground?: { readonly position: Point; readonly heading: number; readonly speed?: number };
}

/** The fields of a tracked object that are drawn. */
export interface DrawnObject {
  readonly name: string;
  readonly score: number;
  readonly outline: readonly Point[];
  /** Closed polygons round its mesh, which are drawn in place of the outline. */
  readonly silhouette?: readonly (readonly Point[])[];
  readonly id?: number;
  readonly pose?: Pose;
  readonly focalPixels?: number;
}

export const FRONT_COLOUR = '#ff7a1a';

/** An arrow from the box's centre the way the nose points, as if on the ground seen from a little above. */
export function drawHeading(box: Box, azimuthDegrees: number, lineWidth: number): string {
  const [x, y] = boxCentre(box);
  const length = Math.min(box[2], 1.4 * box[3]) * 0.45;
  const at = (turn: number, reach: number): Point => {
    const angle = (azimuthDegrees + turn) * RADIANS_PER_DEGREE;
    return [x - Math.sin(angle) * length * reach, y + Math.cos(angle) * length * reach * 0.6];
  };
  const lines = [
    [at(0, 0), at(0, 1)],
    [at(-18, 0.7), at(0, 1), at(18, 0.7)],
  ];
  return drawLines(lines, { colour: FRONT_COLOUR, lineWidth: lineWidth * 1.3 });
}

/** The faces of `projectCuboid`, front first, each clockwise on screen when seen from outside. */
const FACES = [
  [0, 1, 2, 3],
  [7, 6, 5, 4],
  [4, 5, 1, 0],
  [3, 2, 6, 7],
  [0, 3, 7, 4],
  [1, 5, 6, 2],
];

function isClockwise([a, b, c, d]: readonly Point[]): boolean {
  return (c[0] - a[0]) * (d[1] - b[1]) > (c[1] - a[1]) * (d[0] - b[0]);
}

/** A 3D box from the corners of `projectCuboid`. Its front is orange, and crossed where it shows; hidden edges are thin. */
export function drawCuboid(corners: readonly Point[], pen: Pen): string {
  const pointsOf = (indices: readonly number[]): Point[] => indices.map((corner) => corners[corner]);
  const shown = FACES.filter((face) => isClockwise(pointsOf(face)));
  const edges = (isShown: boolean, isFront: boolean): string => {
    const chosen = CUBOID_EDGES.filter(
      (edge, i) => i < 4 === isFront && shown.some((face) => edge.every((end) => face.includes(end))) === isShown,
    );
    const colour = isFront ? FRONT_COLOUR : pen.colour;
    return drawLines(chosen.map(pointsOf), { colour, lineWidth: pen.lineWidth * (isShown ? 1 : 0.4) });
  };
  const cross = drawLines([pointsOf([0, 2]), pointsOf([1, 3])], { colour: FRONT_COLOUR, lineWidth: pen.lineWidth / 2 });
  const front = shown[0] === FACES[0] ? fillPolygon(pointsOf(FACES[0]), FRONT_COLOUR, 0.2) + cross : '';
  return edges(false, false) + edges(false, true) + front + edges(true, false) + edges(true, true);
}

/** Each detection's 3D box with its front marked, or without geometry its box and an arrow, and a label. */
export function drawDetections(
  detections: readonly DrawnDetection[],
  image: Size,
  lineWidth = lineWidthFor(image),
): string {
  const drawn = detections.map(({ class: name, score, box, id, viewpoint: { azimuth }, cuboid, ground }, index) => {
    const pen = { colour: colourOf(id ?? index), lineWidth };
    const shape = cuboid
      ? drawCuboid(cuboid, pen)
      : drawPolygon(boxCorners(box), pen) + drawHeading(box, azimuth, lineWidth);
    const title = id === undefined ? name : `${name} #${id}`;
    const speed = ground?.speed === undefined ? '' : ` ${ground.speed.toFixed(1)} m/s`;
    const full = `${title} ${score.toFixed(2)} ${directionOf(azimuth)} ${Math.round(azimuth) % 360}°${speed}`;
    const short = `${Math.round(azimuth) % 360}°${speed}`;
    // Long labels on small objects would hide their neighbours.
    const texts = box[2] > lineWidth * 55 ? [full, short] : [short];
    const [, top, , height] = boxAround(cuboid ?? boxCorners(box));
    return { shape, texts, area: [box[0], top, box[2], height] as const, pen };
  });
  // The best comes first and is drawn last, and labels lie over all lines.
  return (
    drawn
      .toReversed()
      .map(({ shape }) => shape)
      .join('') + drawLabels(drawn, image)
  );
}

const AXIS_COLOURS = ['#ff3b30', '#34c759', '#2f7bff'];

/** X in red, Y in green and Z in blue, from the object's origin. Side on, each is about `lengthPixels` long. */
function drawAxes({ pose, focalPixels }: DrawnObject, centre: Point, lengthPixels: number, lineWidth: number): string {
  if (!pose || !focalPixels || !(pose.translation[2] > 0)) return '';
  const length = pose.translation[2] * Math.min(0.5, lengthPixels / focalPixels);
  const at = (axis: number): Point =>
    projectPoint(
      { focalPixels, centre },
      pose,
      [0, 1, 2].map((k) => (k === axis ? length : 0)),
    );
  const farthestFirst = [0, 1, 2].sort((a, b) => pose.rotation[6 + b] - pose.rotation[6 + a]);
  return farthestFirst
    .map((axis) => drawLines([[at(-1), at(axis)]], { colour: AXIS_COLOURS[axis], lineWidth }))
    .join('');
}

/** Each tracked object's outline with its top edge marked, its axes if it has a pose, and a label. */
export function drawObjects(
  objects: readonly DrawnObject[],
  image: Size & { readonly centre?: Point },
  lineWidth = lineWidthFor(image),
): string {
  const draw = (object: DrawnObject): string => {
    const { name, id, score, outline, silhouette } = object;
    const pen = { colour: colourOf([...name].reduce((sum, char) => sum + char.charCodeAt(0), 0)), lineWidth };
    const [x, y, width, height] = boxAround(outline);
    const hasCopies = id !== undefined && objects.some((other) => other !== object && other.name === name);
    return (
      (silhouette?.map((polygon) => drawPolygon(polygon, { ...pen, lineWidth: 0.6 * lineWidth })).join('') ??
        drawPolygon(outline, pen) + drawLines([outline.slice(0, 2)], { colour: FRONT_COLOUR, lineWidth })) +
      drawAxes(
        object,
        image.centre ?? [image.width / 2, image.height / 2],
        0.4 * Math.sqrt(width * height),
        lineWidth,
      ) +
      drawLabel(`${name}${hasCopies ? ` #${id}` : ''} ${score.toFixed(2)}`, [x, y - lineWidth], image, pen)
    );
  };
  return objects.map(draw).join('');
}
