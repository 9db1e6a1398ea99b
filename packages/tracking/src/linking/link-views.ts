// Ties an object's views to one frame: the origin at its centre, +X to the right and +Y up in the first linked view,
// +Z towards that view's camera, and the width of that view's box as the unit.
import {
  invert3,
  type Matrix3,
  mean,
  multiply3,
  type Pose,
  quantile,
  similarity,
  transformPoint,
  transformVector,
  transpose3,
  type Vector3,
} from '@viewsphere/core';
import { applyPose, type Camera, composePoses, invertPose, nearestRotation, type PosedCamera } from '@viewsphere/pose';
import type { StudiedView } from '../learning/learn-view.ts';
import { extentOf, type LearntObject, type LearntView, photoFromView } from '../model/model.ts';
import { usualFocalPixels } from '../reporting/focal-length.ts';
import { keypointDepths } from './keypoint-depths.ts';
import { type Reconstruction, reconstruct } from './reconstruction.ts';
import { type Matching, matchViews, type ViewPair } from './view-pairs.ts';

/** An object is flat if nine points in ten lie within this share of its width from one plane. */
const FLAT_THICKNESS = 0.015;
/** An estimated focal length must lie between these multiples of the usual one. */
const FOCAL_RANGE = [0.35, 8];
const RESTART_CHANGE = 0.3;

export interface LinkOptions {
  readonly size: number;
  readonly focalPixels?: number;
  readonly signal?: AbortSignal;
}

function canvasFromPhoto({ canvas, view }: StudiedView): Matrix3 {
  return invert3(multiply3(photoFromView(view.box), canvas.viewFromCanvas));
}

function moveCamera({ focalPixels, centre }: Camera, map: Matrix3): Camera {
  return { focalPixels: focalPixels * map[0], centre: transformPoint(map, centre) };
}

/** Passes one view's plane on to all that are joined to it by homographies. */
function spreadPlane(
  views: readonly StudiedView[],
  pairs: readonly ViewPair[],
  known: ReadonlyMap<number, Matrix3>,
): LearntView[] {
  const planes = new Map(known);
  for (const [view, plane] of planes) {
    for (const { from, to, homography } of pairs) {
      if (homography && from === view && !planes.has(to)) planes.set(to, multiply3(homography, plane));
      if (homography && to === view && !planes.has(from)) planes.set(from, multiply3(invert3(homography), plane));
    }
  }
  return views.map(({ view }, index) => (planes.has(index) ? { ...view, plane: planes.get(index) } : view));
}

/** The normal of the plane that the points lie closest to, facing the camera, and their thickness about it. */
function fitPlane(points: readonly Vector3[]): { normal: Vector3; offset: number; thickness: number } {
  const centre = [0, 1, 2].map((axis) => mean(points.map((point) => point[axis])));
  const moment = (i: number, j: number): number =>
    mean(points.map((point) => (point[i] - centre[i]) * (point[j] - centre[j])));
  const adjugate = invert3(
    Array.from({ length: 9 }, (_, at) => moment(Math.floor(at / 3), at % 3)),
    1,
  );
  let normal: Vector3 = [0, 0, -1];
  for (let step = 0; step < 8; step++) {
    const [x, y, z] = transformVector(adjugate, normal);
    normal = [x / Math.hypot(x, y, z), y / Math.hypot(x, y, z), z / Math.hypot(x, y, z)];
  }
  const heights = points.map(([x, y, z]) => x * normal[0] + y * normal[1] + z * normal[2]);
  const offset = quantile(heights, 0.5);
  return {
    normal,
    offset,
    thickness: quantile(
      heights.map((height) => Math.abs(height - offset)),
      0.9,
    ),
  };
}

/** The object's frame in that of the first view's camera, the width of that view's box, and whether it is flat. */
function chooseFrame(
  { view }: StudiedView,
  camera: Camera,
  points: readonly Vector3[],
): { pose: Pose; width: number; flat: boolean } {
  const middle = (axis: number): number =>
    mean(
      [0.03, 0.97].map((share) =>
        quantile(
          points.map((point) => point[axis]),
          share,
        ),
      ),
    );
  const widthAt = (depth: number): number => (extentOf(view.box)[0] * depth) / camera.focalPixels;
  const { normal, offset, thickness } = fitPlane(points);
  if (!(thickness < FLAT_THICKNESS * widthAt(middle(2)))) {
    const pose: Pose = { rotation: [1, 0, 0, 0, -1, 0, 0, 0, -1], translation: [middle(0), middle(1), middle(2)] };
    return { pose, width: widthAt(middle(2)), flat: false };
  }
  const onPlane = (x: number): Vector3 => {
    const [u, v] = [(x - camera.centre[0]) / camera.focalPixels, -camera.centre[1] / camera.focalPixels];
    const depth = offset / (normal[0] * u + normal[1] * v + normal[2]);
    return [u * depth, v * depth, depth];
  };
  const [left, right] = [-0.5, 0.5].map((side) => onPlane(side * extentOf(view.box)[0]));
  const [x, y, z] = right.map((value, i) => value - left[i]);
  const [a, b, c] = normal;
  const rotation = nearestRotation(transpose3([x, y, z, b * z - c * y, c * x - a * z, a * y - b * x, a, b, c]));
  return { pose: { rotation, translation: onPlane(0) }, width: Math.hypot(x, y, z), flat: true };
}

function planeOf({ focalPixels, centre, pose: { rotation: r, translation: t } }: PosedCamera): Matrix3 {
  return multiply3(similarity(focalPixels, ...centre), [r[0], r[1], t[0], r[3], r[4], t[1], r[6], r[7], t[2]]);
}

function placeViews(
  views: readonly StudiedView[],
  { pairs, pixels }: Matching,
  { cameras, points }: Reconstruction,
  size: number,
): LearntView[] {
  const inViewUnits = (index: number, camera: Camera): Camera => moveCamera(camera, views[index].canvas.viewFromCanvas);
  const [[firstIndex, first]] = cameras;
  const frame = chooseFrame(
    views[firstIndex],
    inViewUnits(firstIndex, first),
    points.map(({ point }) => applyPose(first.pose, point)),
  );
  const worldFromObject = composePoses(invertPose(first.pose), frame.pose);
  const zoom = size / frame.width;
  const placed = new Map<number, PosedCamera>();
  for (const [index, camera] of cameras) {
    const {
      rotation,
      translation: [x, y, z],
    } = composePoses(camera.pose, worldFromObject);
    placed.set(index, {
      ...inViewUnits(index, camera),
      pose: { rotation, translation: [x * zoom, y * zoom, z * zoom] },
    });
  }
  if (frame.flat)
    return spreadPlane(views, pairs, new Map([...placed].map(([index, camera]) => [index, planeOf(camera)])));
  return views.map(({ view }, index) => {
    if (!cameras.has(index)) return view;
    const depths = keypointDepths(index, pixels[index].slice(0, view.keypoints.depths.length), { cameras, points }).map(
      (depth) => depth * zoom,
    );
    return { ...view, keypoints: { ...view.keypoints, depths }, camera: placed.get(index) };
  });
}

/** Views that show no depth are taken as those of a flat object, seen head on in the first. */
export function linkViews(
  views: readonly StudiedView[],
  { size, focalPixels, signal }: LinkOptions,
): Omit<LearntObject, 'name'> {
  const { pairs, pixels } = matchViews(views, signal);
  const masks = views.map(({ canvas }) => canvas.mask);
  const cameras = views.map((view) => {
    const { width, height } = view.photo;
    const inPhoto: Camera = {
      focalPixels: focalPixels ?? view.focalPixels ?? usualFocalPixels(view.photo),
      centre: [width / 2, height / 2],
    };
    return moveCamera(inPhoto, canvasFromPhoto(view));
  });

  const adjustFocal = focalPixels === undefined && views.some((view) => view.focalPixels === undefined);
  let solid = reconstruct(cameras, pixels, pairs, masks, { adjustFocal, signal });
  const focalChange = ({ cameras: [[index, camera]] }: Reconstruction): number =>
    camera.focalPixels / cameras[index].focalPixels;
  const change = solid ? focalChange(solid) : 1;
  if (Math.abs(Math.log(change)) > RESTART_CHANGE) {
    // The first views were placed with a focal length that was far off.
    const better = cameras.map((camera) => ({ ...camera, focalPixels: camera.focalPixels * change }));
    solid = reconstruct(better, pixels, pairs, masks, { adjustFocal, signal }) ?? solid;
  }
  if (solid && !(focalChange(solid) > FOCAL_RANGE[0] && focalChange(solid) < FOCAL_RANGE[1])) {
    solid = reconstruct(cameras, pixels, pairs, masks, { adjustFocal: false, signal });
  }
  if (!solid) {
    const zoom = extentOf(views[0].view.box)[0] / size;
    return { views: spreadPlane(views, pairs, new Map([[0, [zoom, 0, 0, 0, -zoom, 0, 0, 0, 1]]])) };
  }
  const [[index, camera]] = solid.cameras;
  const { width, height } = views[index].photo;
  const focalRatio = camera.focalPixels / canvasFromPhoto(views[index])[0] / Math.max(width, height);
  return { views: placeViews(views, { pairs, pixels }, solid, size), focalRatio };
}
