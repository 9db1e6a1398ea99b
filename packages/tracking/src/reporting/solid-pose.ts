import {
  boxAround,
  type Camera,
  invertPose,
  type Matrix3,
  type Point,
  type Pose,
  projectPoint,
  transformPoint,
  type Vector3,
} from '@viewsphere/core';
import { argMax, dot3, homographyZoom } from '@viewsphere/core/internal';
import type { Picture } from '@viewsphere/features/internal';
import { estimateCameraPose, estimateHomography } from '@viewsphere/pose';
import { type Alignment, followPatches } from '../following/alignment.ts';
import type { LiveView } from '../live-view.ts';
import { unitPixels, VIEW_RADIUS } from '../model/model.ts';
import type { KeypointMatch } from '../recognition/view-matching.ts';

const MIN_POINTS = 12;
const MIN_INLIER_SHARE = 0.15;
/** Fewer than this can agree by chance, so in a photo, which has no past to go by, they must be half of all. */
const SURE_POINTS = 18;
const PREDICTING_POINTS = 40;
/** Parallax up to this share of the view's size is averaged over. */
const PARALLAX_SHARE = 0.15;
/** A point fits the pose if it lands within this share of the view's size. */
const POSE_FIT_UNITS = 0.005;
const MIN_FIT_PIXELS = 1.5;

export interface ViewInFrame {
  readonly view: LiveView;
  readonly homography: Matrix3;
  readonly alignment?: Alignment;
  readonly matches?: readonly KeypointMatch[];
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
  for (const { view, homography, alignment, matches } of found) {
    const { landmarks } = view;
    if (landmarks.length === 0) continue;
    if (matches) {
      const points = new Map(landmarks.map(({ keypoint, point }) => [keypoint, point]));
      for (const { keypoint, u, v } of matches) add(points.get(keypoint), [u, v]);
    }
    const { to, frameFromSheet, ...patches } =
      alignment?.followed ?? followPatches(view.sheet(homography), frame.grey, homography, 2);
    for (const [i, landmark] of patches.landmarks.entries()) {
      if (landmark >= 0) add(landmarks[landmark].point, transformPoint(frameFromSheet, [to[2 * i], to[2 * i + 1]]));
    }
  }
  if (pixels.length < 2 * MIN_POINTS) return undefined;
  const thresholdPixels = Math.max(MIN_FIT_PIXELS, POSE_FIT_UNITS * homographyZoom(found[0].homography, [0, 0]));
  const fit = estimateCameraPose(objectPoints, pixels, camera, {
    thresholdPixels,
    maxIterations: guess ? 10 : 400,
    guess,
  });
  const count = pixels.length / 2;
  const needed = Math.max(
    MIN_POINTS,
    MIN_INLIER_SHARE * count,
    found[0].matches ? Math.min(SURE_POINTS, count / 2) : 0,
  );
  return fit && fit.inliers.length >= needed ? fit.model : undefined;
}

/** The cosine between the directions from which two poses see the object. */
function closeness(a: Pose, b: Pose): number {
  const [p, q] = [a, b].map((pose) => invertPose(pose).translation);
  return dot3(p, q) / (Math.hypot(...p) * Math.hypot(...q));
}

/** The view taken from nearest to where the camera now stands, and its homography, unless that is `present`. */
export function nearerView(
  present: LiveView,
  views: readonly LiveView[],
  pose: Pose,
  camera: Camera,
): ViewInFrame | undefined {
  const view = views[argMax(views.map(({ learnt }) => (learnt.camera ? closeness(learnt.camera.pose, pose) : -1)))];
  const homography = view === present ? undefined : homographyAt(view, pose, camera);
  return homography && { view, homography };
}

/** The homography that best carries all of a view's landmarks to where a pose puts them. */
export function homographyAt(view: LiveView, pose: Pose, camera: Camera): Matrix3 | undefined {
  const some = view.landmarks.filter((_, i, all) => i % Math.ceil(all.length / PREDICTING_POINTS) === 0);
  const pixels = some.map(({ point }) => projectPoint(camera, pose, point));
  if (some.length < MIN_POINTS || !pixels.flat().every(Number.isFinite)) return undefined;
  const fit = estimateHomography(
    some.map(({ place }) => place),
    pixels,
    {
      thresholdPixels: Math.max(1, PARALLAX_SHARE * unitPixels(boxAround(pixels))),
      maxIterations: 10,
      reachPixels: VIEW_RADIUS,
    },
  );
  return fit && view.allows(fit.model) ? fit.model : undefined;
}
