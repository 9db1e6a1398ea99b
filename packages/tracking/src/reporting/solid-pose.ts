import { homographyZoom, type Matrix3, type Point, type Pose, transformPoint, type Vector3 } from '@viewsphere/core';
import { applyPose, type Camera, estimateCameraPose, invertPose, rayThrough } from '@viewsphere/pose';
import { followPatches, type Sheet, withPoints } from '../following/alignment.ts';
import type { LiveView } from '../live-view.ts';
import type { Picture } from '../picture.ts';
import type { KeypointMatch } from '../recognition/view-matching.ts';

const MAX_PATCHES = 140;
const MIN_POINTS = 12;
/** A point fits the pose if it lands within this share of the view's size. */
const FIT_UNITS = 0.008;
const MIN_FIT_PIXELS = 1.5;

export interface ViewInFrame {
  readonly view: LiveView;
  readonly homography: Matrix3;
  readonly matches?: readonly KeypointMatch[];
}

interface Landmarks {
  /** By keypoint, where its depth is known. */
  readonly points: ReadonlyMap<number, Vector3>;
  /** The keypoints that are followed by optical flow, and the sheets that carry them. */
  readonly followed: readonly number[];
  readonly sheets: Map<Sheet, Sheet>;
}

const known = /* @__PURE__ */ new WeakMap<LiveView, Landmarks>();

function placeOf({ keypoints: { points } }: LiveView, keypoint: number): Point {
  return [points[2 * keypoint], points[2 * keypoint + 1]];
}

function landmarksOf(view: LiveView): Landmarks {
  const cached = known.get(view);
  if (cached) return cached;
  const { camera, keypoints } = view.learnt;
  const points = new Map<number, Vector3>();
  for (const [keypoint, depth] of keypoints.depths.entries()) {
    if (!camera || depth === 0) continue;
    points.set(
      keypoint,
      applyPose(
        invertPose(camera.pose),
        rayThrough(camera, placeOf(view, keypoint)).map((value) => value * depth),
      ),
    );
  }
  const landmarks = { points, followed: [...points.keys()].slice(0, MAX_PATCHES), sheets: new Map() };
  known.set(view, landmarks);
  return landmarks;
}

/** A solid object's pose, from the 3D points of the views that were found. */
export function solidPose(
  found: readonly ViewInFrame[],
  frame: Picture,
  camera: Camera,
  guess?: Pose,
): Pose | undefined {
  const objectPoints: number[] = [];
  const pixels: number[] = [];
  const add = (point: Vector3 | undefined, pixel: Point): void => {
    if (!point) return;
    objectPoints.push(point[0], point[1], point[2]);
    pixels.push(pixel[0], pixel[1]);
  };
  for (const { view, homography, matches = [] } of found) {
    const { points, followed, sheets } = landmarksOf(view);
    for (const { keypoint, u, v } of matches) add(points.get(keypoint), [u, v]);
    const plain = view.sheet(homography);
    const sheet =
      sheets.get(plain) ??
      withPoints(
        plain,
        followed.map((keypoint) => placeOf(view, keypoint)),
      );
    sheets.set(plain, sheet);
    const { found: patches, to, frameFromSheet } = followPatches(sheet, frame.grey, homography, 2);
    for (const [i, patch] of patches.entries())
      add(points.get(followed[patch]), transformPoint(frameFromSheet, [to[2 * i], to[2 * i + 1]]));
  }
  const thresholdPixels = Math.max(MIN_FIT_PIXELS, FIT_UNITS * homographyZoom(found[0].homography, [0, 0]));
  const fit = estimateCameraPose(objectPoints, pixels, camera, { thresholdPixels, maxIterations: 60, guess });
  return fit && fit.inliers.length >= Math.max(MIN_POINTS, pixels.length / 6) ? fit.model : undefined;
}
