// The contours of some of a shape's views, on the polar grid that the search reads.

import { boxAround, type Camera, type Matrix3, type Point, type Vector3 } from '@viewsphere/core';
import {
  addScaled3,
  argMax,
  clamp,
  multiply3,
  rotationAbout,
  scale3,
  transformVector,
} from '@viewsphere/core/internal';
import {
  CONTOUR_POINTS,
  type PackedPose,
  SHAPE_UNIT,
  SURFEL_WORDS,
  TEMPLATE_ANGLES,
  TEMPLATE_FEATURES,
  TEMPLATE_RINGS,
  type TemplateMatch,
  templateFeature,
} from '@viewsphere/kernels';
import { packPose } from './packed-pose.ts';
import { EDGE_SLOTS, type Shape } from './shape.ts';

/** So many features ask for the object's colour. As many may be creases, and the rest are on the contour. */
const FILL_FEATURES = 16;
/** A crease responds less than a contour does, by about this much. */
const CREASE_ALLOWANCE = 4;
const LEAST_CONTOUR_POINTS = 24;
const RADIANS_PER_ANGLE = (2 * Math.PI) / TEMPLATE_ANGLES;

type Edge = readonly [x: number, y: number, radians: number];

interface TemplateView {
  readonly rotation: Matrix3;
  /** The circle round the contour, in radii. */
  readonly middle: Point;
  readonly radius: number;
}

export interface Templates {
  readonly views: readonly TemplateView[];
  readonly features: Uint16Array;
}

/** Views that show a contour, each as far as can be from those before it. */
function spreadViews({ rotations, edgeCounts }: Shape, count: number): number[] {
  const gaps = Float32Array.from({ length: rotations.length / 9 }, (_, view) =>
    edgeCounts[2 * view] >= LEAST_CONTOUR_POINTS ? 2 : 0,
  );
  const chosen: number[] = [];
  for (let next = argMax(gaps); chosen.length < count && gaps[next] > 1e-4; next = argMax(gaps)) {
    chosen.push(next);
    for (let view = 0; view < gaps.length; view++) {
      let along = 0;
      for (let axis = 6; axis < 9; axis++) along += rotations[9 * view + axis] * rotations[9 * next + axis];
      gaps[view] = Math.min(gaps[view], 1 - along);
    }
  }
  return chosen;
}

/** The node nearest to a point in cells. Sliding along an edge, whose normal is at `radians`, costs little. */
function featureAt(x: number, y: number, radians?: number): number {
  const [normalX, normalY] = radians === undefined ? [0, 0] : [Math.cos(radians), Math.sin(radians)];
  const [nearRing, nearAngle] = [Math.round(Math.hypot(x, y)), Math.round(Math.atan2(y, x) / RADIANS_PER_ANGLE)];
  let [least, feature] = [Infinity, 0];
  for (let i = 0; i < 9; i++) {
    const ring = clamp(nearRing + (i % 3) - 1, 1, TEMPLATE_RINGS);
    const angle = (nearAngle + Math.floor(i / 3) - 1 + TEMPLATE_ANGLES) % TEMPLATE_ANGLES;
    const offX = ring * Math.cos(angle * RADIANS_PER_ANGLE) - x;
    const offY = ring * Math.sin(angle * RADIANS_PER_ANGLE) - y;
    const cost = offX * offX + offY * offY + 5 * (offX * normalX + offY * normalY) ** 2;
    if (!(cost < least)) continue;
    least = cost;
    feature = templateFeature(
      ring,
      angle,
      radians === undefined ? undefined : Math.round((radians / RADIANS_PER_ANGLE - angle) / 2) & 15,
    );
  }
  return feature;
}

/** Some of a view's surfels, far from each other and from its contour. All are in cells. */
function spreadFills(surfels: readonly Point[], contour: readonly Edge[]): Point[] {
  const gaps = surfels.map(([x, y]) =>
    contour.reduce((gap, edge) => Math.min(gap, 3 * ((edge[0] - x) ** 2 + (edge[1] - y) ** 2)), Infinity),
  );
  return Array.from({ length: Math.min(FILL_FEATURES, surfels.length) }, () => {
    const chosen = surfels[argMax(gaps)];
    for (let i = 0; i < gaps.length; i++)
      gaps[i] = Math.min(gaps[i], (surfels[i][0] - chosen[0]) ** 2 + (surfels[i][1] - chosen[1]) ** 2);
    return chosen;
  });
}

/** The first few surfels that a view shows, in its own frame. */
function surfelsOf({ surfels, visibility, rotations }: Shape, view: number, rotation: Matrix3): Vector3[] {
  const rowBytes = visibility.length / (rotations.length / 9);
  const shown: Vector3[] = [];
  for (let surfel = 0; surfel < 8 * rowBytes && shown.length < 5 * FILL_FEATURES; surfel++) {
    if (!(visibility[view * rowBytes + (surfel >> 3)] & (1 << (surfel & 7)))) continue;
    shown.push(transformVector(rotation, surfels.subarray(SURFEL_WORDS * surfel)));
  }
  return shown;
}

function makeTemplate(shape: Shape, view: number, target: Uint16Array): TemplateView {
  const { edgePoints, edgeTraits, edgeCounts } = shape;
  const rotation = Array.from(shape.rotations.subarray(9 * view, 9 * view + 9));
  const edgesFrom = (slot: number, count: number): Edge[] =>
    Array.from({ length: count }, (_, i) => {
      const at = 3 * (EDGE_SLOTS * view + slot + i);
      return [edgePoints[at], edgePoints[at + 1], (edgeTraits[at] * Math.PI) / 128];
    });
  const outline = edgesFrom(0, edgeCounts[2 * view]);
  const [left, top, width, height] = boxAround(outline.map(([x, y]) => [x, y]));
  const middle: Point = [left + width / 2, top + height / 2];
  const radius = Math.sqrt(
    outline.reduce((most, [x, y]) => Math.max(most, (x - middle[0]) ** 2 + (y - middle[1]) ** 2), 1),
  );
  const toCells = ([x, y, radians]: Edge): Edge => [
    ((x - middle[0]) * TEMPLATE_RINGS) / radius,
    ((y - middle[1]) * TEMPLATE_RINGS) / radius,
    radians,
  ];

  const contour = outline.slice(0, TEMPLATE_FEATURES).map(toCells);
  const creases = edgesFrom(CONTOUR_POINTS, Math.floor(edgeCounts[2 * view + 1] / 3)).map(toCells);
  const fills = spreadFills(
    surfelsOf(shape, view, rotation)
      .map(toCells)
      .map(([x, y]) => [x, y]),
    contour,
  );
  // A crease has the object on both sides, so either direction will do.
  const features = [
    ...creases.map(([x, y, radians], i) => featureAt(x, y, radians + Math.PI * i)),
    ...fills.map(([x, y]) => featureAt(x, y)),
  ];
  for (let i = 0; features.length < TEMPLATE_FEATURES; i++) features.push(featureAt(...contour[i % contour.length]));
  target.set([CREASE_ALLOWANCE * creases.length, ...features]);
  return { rotation, middle: [middle[0] / SHAPE_UNIT, middle[1] / SHAPE_UNIT], radius: radius / SHAPE_UNIT };
}

export function makeTemplates(shape: Shape, count: number): Templates {
  const chosen = spreadViews(shape, count);
  const features = new Uint16Array((1 + TEMPLATE_FEATURES) * chosen.length);
  return {
    views: chosen.map((view, i) => makeTemplate(shape, view, features.subarray((1 + TEMPLATE_FEATURES) * i))),
    features,
  };
}

export function poseOfMatch({ views }: Templates, match: TemplateMatch, { focalPixels, centre }: Camera): PackedPose {
  const { rotation, middle, radius } = views[match.template];
  const ray: Vector3 = [(match.x - centre[0]) / focalPixels, (match.y - centre[1]) / focalPixels, 1];
  const aside = Math.hypot(ray[0], ray[1]) || 1e-9;
  const tilt = Math.atan(aside) / aside;
  // A view was rendered looking straight at the mesh, so it is turned to face along the ray.
  const turn = multiply3(
    rotationAbout(-ray[1] * tilt, ray[0] * tilt, 0),
    rotationAbout(0, 0, match.roll * RADIANS_PER_ANGLE),
  );
  const depth = (focalPixels * radius * (1 + aside * aside) ** 0.25) / match.radius;
  return packPose({
    rotation: multiply3(turn, rotation),
    translation: addScaled3(scale3(ray, depth), transformVector(turn, [middle[0], middle[1], 0]), -1),
  });
}
