// Ties an object's views to one frame: the origin at its centre, +X to the right and +Y up in the first linked view,
// +Z towards that view's camera, and the width of that view's box as the unit.

import {
  applyPose,
  type Camera,
  composePoses,
  invertPose,
  type Matrix3,
  type PosedCamera,
  transformPoint,
} from '@viewsphere/core';
import { invert3, multiply3, similarity, zoomPose } from '@viewsphere/core/internal';
import type { StudiedView } from '../learning/learn-view.ts';
import { extentOf, type LearntObject, type LearntView, photoFromView } from '../model/model.ts';
import { usualFocalPixels } from '../reporting/focal-length.ts';
import { keypointDepths } from './keypoint-depths.ts';
import { chooseFrame } from './object-frame.ts';
import { showsOtherFace } from './other-face.ts';
import type { ViewPair } from './pair-matching.ts';
import { type Reconstruction, reconstruct } from './reconstruction.ts';
import { type Matching, matchViews } from './view-pairs.ts';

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
    const pose = zoomPose(composePoses(camera.pose, worldFromObject), zoom);
    placed.set(index, { ...inViewUnits(index, camera), pose });
  }
  if (frame.isPlanar) {
    const planes = new Map([...placed].map(([index, camera]) => [index, planeOf(camera)]));
    if (!showsOtherFace(views, planes)) return spreadPlane(views, pairs, planes);
  }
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
