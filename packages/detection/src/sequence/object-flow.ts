// Measures an object's velocity and its rate of turn by optical flow. Each pixel gets its depth from the class's shape, and
// where it goes is then linear in both.

import { type Box, clipBox, invertPose, type Point, type Pose, rayThrough, type Vector3 } from '@viewsphere/core';
import { addScaled3, boxArea, boxCentre, cross3, scale3, transformVector } from '@viewsphere/core/internal';
import type { CameraMotion } from './camera-motion.ts';
import { type BoundingPlane, enterBody } from './convex-body.ts';
import { type FramePair, flowOf, pixelSizeFor } from './frame-pair.ts';
import { type MotionFilter, type Row, rowOf, VELOCITY, YAW_RATE } from './motion-filter.ts';

export interface FollowedBody {
  readonly filter: MotionFilter;
  /** In the frame before. */
  readonly box: Box;
  /** Of the unstretched shape. */
  readonly planes: readonly BoundingPlane[];
  readonly stretch: readonly number[];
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
/** The least number of points that hold an object, and the share that may overrule the predicted motion. */
const LEAST_POINTS = 5;
const OVERRULING_SHARE = 0.7;
/** Points that stay with the background may be background, or something that hides the object. */
const BACKGROUND_WEIGHT = 0.4;

interface SurfacePoint {
  readonly from: Point;
  /** In the camera's frame after its turn: where the point was, and its velocity at a yaw rate of 1. */
  readonly position: Vector3;
  readonly swing: Vector3;
}

interface FollowedPoint extends SurfacePoint {
  readonly to: Point;
  /** In pixels: from where it was expected. */
  readonly miss: Point;
  readonly spread: number;
  readonly weight: number;
}

function surfacePoints(
  { box, planes, stretch }: FollowedBody,
  pose: Pose,
  pair: FramePair,
  { turn }: CameraMotion,
): SurfacePoint[] {
  const [left, top, width, height] = clipBox(box, pair.size);
  const back = invertPose(pose);
  const unstretched = (v: Vector3): Vector3 => [v[0] / stretch[0], v[1] / stretch[1], v[2] / stretch[2]];
  const eye = unstretched(back.translation);
  const up: Vector3 = [pose.rotation[1], pose.rotation[4], pose.rotation[7]];
  const along = (step: number): number => 0.5 + GRID_SPAN * ((step + 0.5) / GRID - 0.5);
  const points: SurfacePoint[] = [];
  for (let i = 0; i < GRID * GRID; i++) {
    const from: Point = [left + width * along(i % GRID), top + height * along(Math.floor(i / GRID))];
    const ray = rayThrough(pair.camera, from);
    const depth = enterBody(planes, eye, unstretched(transformVector(back.rotation, ray)));
    if (depth === undefined) continue;
    const position = scale3(ray, depth);
    const swing = cross3(up, addScaled3(position, pose.translation, -1));
    points.push({ from, position: turn ? transformVector(turn, position) : position, swing });
  }
  return points;
}

/** The points that share one shift and one zoom against the prediction. `reach` is the largest shift that is expected. */
function findConsensus(
  points: readonly FollowedPoint[],
  middle: Point,
  reach: number,
  total: number,
): { inliers: FollowedPoint[]; shift: number } {
  let best = { inliers: [] as FollowedPoint[], shift: 0, support: 0 };
  for (const [i, one] of points.entries()) {
    const other = points[(i + (points.length >> 1) + (i % 3)) % points.length];
    const [dx, dy] = [other.from[0] - one.from[0], other.from[1] - one.from[1]];
    const zoom = (dx * (other.miss[0] - one.miss[0]) + dy * (other.miss[1] - one.miss[1])) / (dx * dx + dy * dy || 1);
    const x = one.miss[0] + zoom * (middle[0] - one.from[0]);
    const y = one.miss[1] + zoom * (middle[1] - one.from[1]);
    let support = 0;
    const inliers = points.filter(({ from, miss, spread, weight }) => {
      const across = miss[0] - x - zoom * (from[0] - middle[0]);
      const down = miss[1] - y - zoom * (from[1] - middle[1]);
      const share = (across * across + down * down) / (INLIER_SIGMAS * spread) ** 2;
      if (share < 1) support += weight * (1 - share / 2);
      return share < 1;
    });
    const shift = Math.hypot(x, y);
    const isCredible = shift < reach + INLIER_SIGMAS * one.spread || inliers.length > OVERRULING_SHARE * total;
    if (isCredible && support > best.support) best = { inliers, shift, support };
  }
  return best;
}

/** The point must move onto the ray through `to`: one row for x and one for y, in pixels. */
function rowsOf({ position, swing, to }: FollowedPoint, { camera, seconds }: FramePair): [Row, number][] {
  const ray = rayThrough(camera, to);
  const zoom = camera.focalPixels / position[2];
  return [0, 1].map((axis) => {
    const weights = [Number(axis === 0), Number(axis === 1), -ray[axis], swing[axis] - ray[axis] * swing[2]];
    return [
      rowOf(VELOCITY, ...weights.map((weight) => weight * zoom * seconds)),
      zoom * (ray[axis] * position[2] - position[axis]),
    ];
  });
}

/** Updates the rates of a filter that has been turned with the camera since it was at `pose`. False if the object is lost. */
export function measureFlow(body: FollowedBody, pose: Pose, pair: FramePair, motion: CameraMotion): boolean {
  const { filter, box } = body;
  const { camera, seconds } = pair;
  const surface = surfacePoints(body, pose, pair, motion);
  const [velocity, yawRate] = [filter.velocity, filter.valueOf(rowOf(YAW_RATE, 1))];
  const pixelOf = ([x, y, z]: Vector3): Point => [
    camera.centre[0] + (camera.focalPixels * x) / Math.max(z, 0.01),
    camera.centre[1] + (camera.focalPixels * y) / Math.max(z, 0.01),
  ];
  const guesses = surface.map(({ position, swing }) =>
    pixelOf(addScaled3(position, addScaled3(velocity, swing, yawRate), seconds)),
  );
  const [x, y, z] = pose.translation;
  const pixelsPerSpeed = (camera.focalPixels * seconds) / z;
  const variance = filter.varianceOf(rowOf(VELOCITY, 1, 0, -x / z)) + filter.varianceOf(rowOf(VELOCITY, 0, 1, -y / z));
  const reach = INLIER_SIGMAS * pixelsPerSpeed * Math.sqrt(variance / 2);
  const pixelSize = pixelSizeFor(pair, Math.sqrt(boxArea(clipBox(box, pair.size))), WORKING_PIXELS);
  // Coarse octaves see more background than object, so they are used only while the motion is in doubt.
  const octaves = reach > 6 * pixelSize ? 4 : reach > 2 * pixelSize ? 3 : 2;
  const flows = flowOf(
    pair,
    surface.map(({ from }) => from),
    guesses,
    { pixelSize, octaves },
  );
  const followed = flows.flatMap(({ from, to, texture }, i): FollowedPoint[] => {
    if (!to || texture < LEAST_TEXTURE) return [];
    const { position, swing } = surface[i];
    const resting = pixelOf(position);
    const moved = Math.hypot(to[0] - resting[0], to[1] - resting[1]);
    const weight = motion.turn && moved < INLIER_SIGMAS * FLOW_NOISE * pixelSize ? BACKGROUND_WEIGHT : 1;
    const spread = FLOW_NOISE * pixelSize + DEPTH_ERROR * moved;
    return [{ from, position, swing, to, miss: [to[0] - guesses[i][0], to[1] - guesses[i][1]], spread, weight }];
  });
  const { inliers, shift } = findConsensus(followed, boxCentre(clipBox(box, pair.size)), reach, surface.length);
  if (inliers.length < LEAST_POINTS) return false;
  if (shift > reach) filter.loosen(VELOCITY, 3, (shift - reach) / pixelsPerSpeed);
  const sharing = Math.sqrt(Math.max(1, inliers.length / INDEPENDENT_POINTS));
  for (const point of inliers) {
    for (const [row, value] of rowsOf(point, pair)) filter.measure(row, value, sharing * point.spread);
  }
  return true;
}
