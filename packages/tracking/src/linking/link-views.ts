// Ties an object's views to one frame: the origin at its centre, +X to the right and +Y up in the first linked view,
// +Z towards that view's camera, and the width of that view's box as the unit. A rectangle's corners set these instead.

import {
  applyPose,
  composePoses,
  InputError,
  invertPose,
  type Matrix3,
  type Point,
  type PosedCamera,
  transformPoint,
} from '@viewsphere/core';
import { invert3, mean, multiply3, scale3, similarity, zoomPose } from '@viewsphere/core/internal';
import type { Reconstruction } from '@viewsphere/pose';
import { SAFE_MATCHES } from '@viewsphere/pose/internal';
import type { StudiedView } from '../learning/learn-view.ts';
import { usualFocalPixels } from '../measuring/scene.ts';
import { extentOf, type LearntObject, type LearntView, photoFromView } from '../model/model.ts';
import { attachSurface } from '../model/surface.ts';
import { decodeThumbnail } from '../model/thumbnail.ts';
import { MOST_SHARE } from '../settings.ts';
import { cameraInViewUnits, canvasFromPhoto } from './cameras.ts';
import { chooseFrame, frameOfRectangle } from './object-frame.ts';
import { showsOtherFace } from './other-face.ts';
import type { ViewPair } from './pair-matching.ts';
import { rectanglePlane } from './rectangle.ts';
import { reconstructViews, type SolidOptions } from './solid.ts';
import { ViewMatcher } from './view-pairs.ts';

export interface LinkOptions extends SolidOptions {
  readonly size: number;
  readonly corners?: readonly Point[];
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
  pairs: readonly ViewPair[],
  solid: Reconstruction,
  { size, corners }: LinkOptions,
): Omit<LearntObject, 'name'> {
  const firstIndex = solid.cameras.findIndex(Boolean);
  if (corners && firstIndex > 0)
    throw new InputError(
      'the first photo, which has the corners, shares too little with the others: add one in between',
    );
  const cameras = solid.cameras.map((camera, i) => camera && cameraInViewUnits(views[i], camera));
  const first = cameras[firstIndex] as PosedCamera;
  const landmarks = solid.landmarks.flatMap((landmark) => landmark ?? []);
  const inFirst = (chosen: typeof landmarks) => chosen.map(({ point }) => applyPose(first.pose, point));
  const own = chooseFrame(views[firstIndex], first, inFirst(landmarks));
  const viewFromPhoto = invert3(photoFromView(views[0].view.box));
  const frame = corners
    ? frameOfRectangle(
        corners.map((corner) => transformPoint(viewFromPhoto, corner)),
        first,
        inFirst(landmarks.filter(({ sightings }) => sightings.some(({ camera }) => camera === 0))),
      )
    : own;
  const worldFromObject = composePoses(invertPose(first.pose), frame.pose);
  const zoom = size / frame.width;
  const placed = cameras.map(
    (camera) => camera && { ...camera, pose: zoomPose(composePoses(camera.pose, worldFromObject), zoom) },
  );
  if (own.isPlanar) {
    const planes = new Map(placed.flatMap((camera, index) => (camera ? [[index, planeOf(camera)] as const] : [])));
    if (!showsOtherFace(views, planes)) return { views: spreadPlane(views, pairs, planes) };
  }
  const objectFromWorld = invertPose(worldFromObject);
  const points = landmarks.map(({ point, sightings }) => ({
    point: scale3(applyPose(objectFromWorld, point), zoom),
    sightings: sightings.map(({ camera, pixel }) => ({
      camera,
      pixel: transformPoint(views[camera].canvas.viewFromCanvas, pixel),
    })),
  }));
  const { photo } = views[firstIndex];
  const focalPixels = (solid.cameras[firstIndex] as PosedCamera).focalPixels / canvasFromPhoto(views[firstIndex])[0];
  return {
    ...attachSurface(
      views.map(({ view }, index) => (placed[index] ? { ...view, camera: placed[index] } : view)),
      points,
    ),
    focalRatio: focalPixels / Math.max(photo.width, photo.height),
  };
}

/** The plane of the first view: head on, or as its rectangle lies. */
function firstPlane(
  { view, photo, focalPixels: own }: StudiedView,
  { size, corners, focalPixels }: LinkOptions,
): Matrix3 {
  const zoom = extentOf(view.box)[0] / size;
  if (!corners) return [zoom, 0, 0, 0, -zoom, 0, 0, 0, 1];
  const known = own ?? focalPixels;
  const camera = {
    focalPixels: known ?? usualFocalPixels(photo),
    centre: [photo.width / 2, photo.height / 2] as const,
  };
  return multiply3(invert3(photoFromView(view.box)), rectanglePlane(corners, camera, known === undefined, size));
}

/** Views that show no depth are taken as those of a flat object, unless nothing suggests that it is one. */
export function linkViews(views: readonly StudiedView[], options: LinkOptions): Omit<LearntObject, 'name'> {
  if (views.length === 1) return placeLoneView(views, options);
  const matcher = new ViewMatcher(views);
  const solid = reconstructViews(matcher, options);
  const { pairs } = matcher;
  if (solid && solid.landmarks.filter(Boolean).length >= SAFE_MATCHES) return placeViews(views, pairs, solid, options);
  // A view that links with none of several is flat if the object fills its box, as a cover does.
  const isFlat =
    options.corners !== undefined ||
    pairs.some(({ from, homography }) => from === 0 && homography) ||
    mean(decodeThumbnail(views[0].view.thumbnail).mask.data) > MOST_SHARE * 255;
  return { views: spreadPlane(views, pairs, new Map(isFlat ? [[0, firstPlane(views[0], options)]] : [])) };
}

/** A single view is taken as flat. */
export function placeLoneView(views: readonly StudiedView[], options: LinkOptions): Omit<LearntObject, 'name'> {
  return { views: spreadPlane(views, [], new Map([[0, firstPlane(views[0], options)]])) };
}
