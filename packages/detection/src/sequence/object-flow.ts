// Measures an object's velocity and its rate of turn by optical flow. Each pixel gets its depth from the class's shape, and
// where it goes is then linear in both. This runs for every object in every frame, so it keeps to plain numbers.

import { type Box, type Camera, clipBox, invertPose, type Matrix3, type Pose } from '@viewsphere/core';
import { boxArea, boxCentre, IDENTITY_POSE } from '@viewsphere/core/internal';
import { enterBody } from './convex-body.ts';
import { type FramePair, flowOf, isCovered, pixelSizeFor } from './frame-pair.ts';
import { type MotionFilter, rowOf, VELOCITY, YAW_RATE } from './motion-filter.ts';

export interface FollowedBody {
  readonly filter: MotionFilter;
  /** In the frame before, when the filter had not yet been turned with the camera. */
  readonly pose: Pose;
  readonly box: Box;
  /** The `boundingPlanes` of the unstretched shape. */
  readonly planes: Float64Array;
  readonly stretch: readonly number[];
  /** The boxes of objects in front of it. */
  readonly nearer: readonly Box[];
  /** What `measureFlow` gave for the frame before. */
  readonly heldShare: number;
}

/** The box is covered by this many points each way, and looked at in the octave where it is at most this large. */
const GRID = 6;
const WORKING_PIXELS = 90;
/** The share of the box that the grid spans. A patch on the outline would hold background too. */
const GRID_SPAN = 0.8;
const LEAST_TEXTURE = 1;
/** A flow vector's error: in working pixels, and as a share of its length, since its depth is only the class's. */
const FLOW_NOISE = 0.15;
const DEPTH_ERROR = 0.06;
const INLIER_SIGMAS = 2.5;
/** Neighbouring patches overlap and share their errors, so all of them say as much as this many would. */
const INDEPENDENT_POINTS = 10;
/** The least number of points that hold an object. */
const LEAST_POINTS = 5;
/** So large a share of the points overrules the predicted motion, if as many held just before: what hides comes by degrees. */
const OVERRULING_SHARE = 0.6;
/** Points that stay with the background may be background, or something that hides the object. */
const BACKGROUND_WEIGHT = 0.4;
const LEAST_DEPTH = 0.01;

class SurfacePoint {
  /** The pixel in the frame before, and in the frame after. */
  fromX = 0;
  fromY = 0;
  toX = 0;
  toY = 0;
  /** In the camera's frame after its turn: where the point was, and its velocity at a yaw rate of 1. */
  x = 0;
  y = 0;
  z = 0;
  swingX = 0;
  swingY = 0;
  swingZ = 0;
  /** In pixels: how far it is from where it was expected, and the standard deviation of that. */
  missX = 0;
  missY = 0;
  spread = 0;
  weight = 0;
}

const POINTS = /* @__PURE__ */ Array.from({ length: GRID * GRID }, () => new SurfacePoint());

/** The points of a grid over the box whose rays meet the shape. */
function surfacePoints(
  { pose, planes, stretch }: FollowedBody,
  box: Box,
  { focalPixels, centre }: Camera,
  turn: Matrix3,
): SurfacePoint[] {
  const { rotation: r, translation: t } = pose;
  const eye = invertPose(pose).translation.map((value, axis) => value / stretch[axis]);
  const points: SurfacePoint[] = [];
  for (let i = 0; i < GRID * GRID; i++) {
    const point = POINTS[i];
    point.fromX = box[0] + box[2] * (0.5 + GRID_SPAN * (((i % GRID) + 0.5) / GRID - 0.5));
    point.fromY = box[1] + box[3] * (0.5 + GRID_SPAN * ((Math.floor(i / GRID) + 0.5) / GRID - 0.5));
    const u = (point.fromX - centre[0]) / focalPixels;
    const v = (point.fromY - centre[1]) / focalPixels;
    const z = enterBody(
      planes,
      eye,
      (r[0] * u + r[3] * v + r[6]) / stretch[0],
      (r[1] * u + r[4] * v + r[7]) / stretch[1],
      (r[2] * u + r[5] * v + r[8]) / stretch[2],
    );
    if (z === 0) continue;
    point.x = z * (turn[0] * u + turn[1] * v + turn[2]);
    point.y = z * (turn[3] * u + turn[4] * v + turn[5]);
    point.z = z * (turn[6] * u + turn[7] * v + turn[8]);
    // The upright axis, crossed with the arm from the object's middle.
    point.swingX = r[4] * (z - t[2]) - r[7] * (z * v - t[1]);
    point.swingY = r[7] * (z * u - t[0]) - r[1] * (z - t[2]);
    point.swingZ = r[1] * (z * v - t[1]) - r[4] * (z * u - t[0]);
    points.push(point);
  }
  return points;
}

/** Follows each point from where the filter expects it, and gives those that were found. */
function followSurface(
  points: readonly SurfacePoint[],
  filter: MotionFilter,
  pair: FramePair,
  options: { readonly pixelSize: number; readonly octaves: number },
  isCameraSteady: boolean,
): SurfacePoint[] {
  const {
    camera: { focalPixels, centre },
    seconds,
  } = pair;
  const { velocity } = filter;
  const yawRate = filter.valueOf(rowOf(YAW_RATE, 1));
  const [starts, guesses] = [new Float32Array(2 * points.length), new Float32Array(2 * points.length)];
  for (let i = 0; i < points.length; i++) {
    const { fromX, fromY, x, y, z, swingX, swingY, swingZ } = points[i];
    const zoom = focalPixels / Math.max(LEAST_DEPTH, z + seconds * (velocity[2] + yawRate * swingZ));
    starts[2 * i] = fromX;
    starts[2 * i + 1] = fromY;
    guesses[2 * i] = centre[0] + zoom * (x + seconds * (velocity[0] + yawRate * swingX));
    guesses[2 * i + 1] = centre[1] + zoom * (y + seconds * (velocity[1] + yawRate * swingY));
  }
  const { ends, isFound, textures } = flowOf(pair, starts, guesses, options);
  const noise = FLOW_NOISE * options.pixelSize;
  return points.filter((point, i) => {
    if (!isFound(i) || textures[i] < LEAST_TEXTURE) return false;
    point.toX = ends[2 * i];
    point.toY = ends[2 * i + 1];
    point.missX = point.toX - guesses[2 * i];
    point.missY = point.toY - guesses[2 * i + 1];
    const zoom = focalPixels / point.z;
    const moved = Math.sqrt(
      (point.toX - centre[0] - zoom * point.x) ** 2 + (point.toY - centre[1] - zoom * point.y) ** 2,
    );
    point.weight = isCameraSteady && moved < INLIER_SIGMAS * noise ? BACKGROUND_WEIGHT : 1;
    point.spread = noise + DEPTH_ERROR * moved;
    return true;
  });
}

/** The square of a point's distance from a shift and a zoom about `one`, where 1 is the limit of an inlier. */
function disagreement(point: SurfacePoint, one: SurfacePoint, zoom: number): number {
  const across = point.missX - one.missX - zoom * (point.fromX - one.fromX);
  const down = point.missY - one.missY - zoom * (point.fromY - one.fromY);
  return (across * across + down * down) / (INLIER_SIGMAS * point.spread) ** 2;
}

/**
 * The points that share one shift and one zoom against the prediction. The shift must be within `reach` pixels, unless
 * over `overruling` points share it.
 */
function findConsensus(
  points: readonly SurfacePoint[],
  box: Box,
  reach: number,
  overruling: number,
): { inliers: SurfacePoint[]; shift: number } {
  const middle = boxCentre(box);
  let best = { one: points[0], zoom: 0, shift: 0, support: 0 };
  for (let i = 0; i < points.length; i++) {
    const one = points[i];
    const other = points[(i + (points.length >> 1) + (i % 3)) % points.length];
    const dx = other.fromX - one.fromX;
    const dy = other.fromY - one.fromY;
    const zoom = (dx * (other.missX - one.missX) + dy * (other.missY - one.missY)) / (dx * dx + dy * dy || 1);
    let support = 0;
    let count = 0;
    for (let k = 0; k < points.length; k++) {
      const share = disagreement(points[k], one, zoom);
      if (share >= 1) continue;
      support += points[k].weight * (1 - share / 2);
      count++;
    }
    if (support <= best.support) continue;
    const shift = Math.hypot(one.missX + zoom * (middle[0] - one.fromX), one.missY + zoom * (middle[1] - one.fromY));
    if (shift < reach + INLIER_SIGMAS * one.spread || count > overruling) best = { one, zoom, shift, support };
  }
  return {
    inliers: points.filter((point) => best.support > 0 && disagreement(point, best.one, best.zoom) < 1),
    shift: best.shift,
  };
}

/** Each point must move onto the ray through its new pixel: one measurement for x and one for y, in pixels. */
function measurePoints(points: readonly SurfacePoint[], filter: MotionFilter, { camera, seconds }: FramePair): void {
  const sharing = Math.sqrt(Math.max(1, points.length / INDEPENDENT_POINTS));
  const row = rowOf(VELOCITY);
  for (const point of points) {
    const zoom = camera.focalPixels / point.z;
    const step = zoom * seconds;
    for (let axis = 0; axis < 2; axis++) {
      const ray = ((axis ? point.toY : point.toX) - camera.centre[axis]) / camera.focalPixels;
      row[VELOCITY + axis] = step;
      row[VELOCITY + 1 - axis] = 0;
      row[VELOCITY + 2] = -ray * step;
      row[YAW_RATE] = ((axis ? point.swingY : point.swingX) - ray * point.swingZ) * step;
      filter.measure(row, zoom * (ray * point.z - (axis ? point.y : point.x)), sharing * point.spread);
    }
  }
}

/** Updates the filter's rates. Gives the share of the object's points that were held, which is 0 if it is lost. */
export function measureFlow(body: FollowedBody, pair: FramePair, cameraTurn?: Matrix3): number {
  const { filter, pose, nearer, heldShare } = body;
  const box = clipBox(body.box, pair.size);
  const surface = surfacePoints(body, box, pair.camera, cameraTurn ?? IDENTITY_POSE.rotation);
  const shown = surface.filter(({ fromX, fromY }) => !isCovered(fromX, fromY, nearer));
  if (shown.length < LEAST_POINTS) return 0;

  const [x, y, z] = pose.translation;
  const pixelsPerSpeed = (pair.camera.focalPixels * pair.seconds) / z;
  const variance = filter.varianceOf(rowOf(VELOCITY, 1, 0, -x / z)) + filter.varianceOf(rowOf(VELOCITY, 0, 1, -y / z));
  const reach = INLIER_SIGMAS * pixelsPerSpeed * Math.sqrt(variance / 2);
  const pixelSize = pixelSizeFor(pair, Math.sqrt(boxArea(box)), WORKING_PIXELS);
  // Coarse octaves see more background than object, so they are used only while the motion is in doubt.
  const octaves = reach > 6 * pixelSize ? 4 : reach > 2 * pixelSize ? 3 : 2;
  const followed = followSurface(shown, filter, pair, { pixelSize, octaves }, !!cameraTurn);
  const overruling = heldShare > OVERRULING_SHARE ? OVERRULING_SHARE * surface.length : Infinity;
  const { inliers, shift } = findConsensus(followed, box, reach, overruling);
  if (inliers.length < LEAST_POINTS) return 0;
  if (shift > reach) filter.loosen(VELOCITY, 3, (shift - reach) / pixelsPerSpeed);
  measurePoints(inliers, filter, pair);
  return inliers.length / surface.length;
}
