// Brings views that were learnt apart into an object's frame. Their photos are gone, so the tracker finds the object
// in their thumbnails.

import { applyPose, type Camera, composePoses, invertPose, type Point, type Vector3 } from '@viewsphere/core';
import {
  argMax,
  clamp,
  invert3,
  joinArrays,
  median,
  multiply3,
  scale3,
  similarity,
  transformVector,
  zoomPose,
} from '@viewsphere/core/internal';
import { createPicture } from '@viewsphere/features/internal';
import { squaredErrors } from '@viewsphere/pose';
import { AMPLE_MATCHES } from '@viewsphere/pose/internal';
import { LiveObject } from '../live-object.ts';
import { type LiveView, RELATED_PLACES } from '../live-view.ts';
import { alignView } from '../measuring/alignment.ts';
import { isFirm } from '../measuring/patch-fit.ts';
import { findSurfacePoints } from '../measuring/surface-patches.ts';
import { liftPlace } from '../measuring/view-patches.ts';
import { extentOf, type LearntObject, type LearntView, type Surface } from '../model/model.ts';
import { MAX_PATCHES } from '../model/observations.ts';
import { attachSurface } from '../model/surface.ts';
import { asSeen, NOMINAL_UNIT_PIXELS } from '../recognition/keypoint-classifier.ts';
import { Recogniser } from '../recognition/recogniser.ts';
import { countPlaces } from '../recognition/view-matching.ts';
import { moveCamera } from './cameras.ts';

const EFFORT = { patches: MAX_PATCHES, octaves: 2 };

function withoutPose({ plane: _plane, camera: _camera, ...view }: LearntView): LearntView {
  return { ...view, observations: { ...view.observations, points: view.observations.points.map(() => -1) } };
}

/**
 * Gives an added view the plane of the first known one, if most of its patches are found there. Other known views may
 * show a second face of something that only seemed flat, and a view that is largely another face would be followed by it.
 */
function placeOnPlane(first: LiveView, added: LiveView): LearntView {
  const view = withoutPose(added.learnt);
  const match = added.match(asSeen(first.keypoints));
  if (!first.plane || !match || countPlaces(match.inliers) < RELATED_PLACES) return view;
  const firstFromAdded = multiply3(similarity(1 / NOMINAL_UNIT_PIXELS), match.homography);
  const homography = multiply3(invert3(first.viewFromThumbnail), firstFromAdded);
  const alignment = added.allows(homography)
    ? alignView({ view: added, homography }, first.pyramid, EFFORT)
    : undefined;
  if (!alignment || !isFirm({ ...alignment, tried: view.observations.points.length })) return view;
  return { ...view, plane: multiply3(invert3(multiply3(first.viewFromThumbnail, alignment.homography)), first.plane) };
}

/** An added view's pose in the known frame, and the known points that it shows. */
function locate(known: LiveObject, recogniser: Recogniser, added: LiveView, lens: Camera) {
  const [width, height] = extentOf(added.learnt.box).map((side) => Math.round(side * NOMINAL_UNIT_PIXELS));
  const frameFromView = similarity(NOMINAL_UNIT_PIXELS, width / 2, height / 2);
  const grey = added.pyramid.warp(invert3(multiply3(frameFromView, added.viewFromThumbnail)), { width, height });
  const scene = { picture: createPicture(grey, 1), timeSeconds: 0, ...moveCamera(lens, frameFromView) };
  const keypoints = { ...asSeen(added.keypoints), strengths: new Float32Array() };
  const sightings = recogniser.search(
    scene,
    { keypoints, frameFromProbe: similarity(1, width / 2, height / 2) },
    { misses: 4 },
  );
  const state = sightings.find((sighting) => sighting.look.view.learnt.camera && sighting.state)?.state;
  if (!state) return undefined;
  const { points, pixels, scales } = findSurfacePoints(known, scene.picture.grey, state, EFFORT);
  const seen = [...squaredErrors(state, points, pixels, scales)].flatMap((error, i) => {
    const place: Point = [
      (pixels[2 * i] - width / 2) / NOMINAL_UNIT_PIXELS,
      (pixels[2 * i + 1] - height / 2) / NOMINAL_UNIT_PIXELS,
    ];
    const point: Vector3 = [points[3 * i], points[3 * i + 1], points[3 * i + 2]];
    return error < 1 ? [{ place, point }] : [];
  });
  return seen.length >= AMPLE_MATCHES ? { pose: state.pose, seen } : undefined;
}

type Locate = (added: LiveView, lens: Camera) => ReturnType<typeof locate>;

/** Moves views that are linked to each other all at once, by the one that is tied best. */
function moveLinked({ solidViews, learnt: { views, surface } }: LiveObject, find: Locate) {
  const anchors = solidViews.flatMap((view) => {
    const { camera } = view.learnt;
    const located = camera && find(view, { focalPixels: camera.focalPixels, centre: camera.centre });
    if (!located) return [];
    const zooms = located.seen.flatMap(({ place, point }) => {
      const own = liftPlace(view.patches, ...place);
      return own ? applyPose(located.pose, point)[2] / applyPose(camera.pose, own)[2] : [];
    });
    return zooms.length >= RELATED_PLACES ? [{ before: camera.pose, after: located.pose, zooms }] : [];
  });
  if (!surface || anchors.length === 0) return undefined;
  const { before, after, zooms } = anchors[argMax(anchors.map((anchor) => anchor.zooms.length))];
  const zoom = median(zooms);
  const addedFromKnown = composePoses(invertPose(zoomPose(before, zoom)), after);
  const knownFromAdded = invertPose(addedFromKnown);
  const [points, normals] = [surface.points.slice(), surface.normals.slice()];
  for (let at = 0; at < points.length; at += 3) {
    points.set(applyPose(knownFromAdded, scale3([points[at], points[at + 1], points[at + 2]], zoom)), at);
    const turned = transformVector(knownFromAdded.rotation, normals.subarray(at, at + 3));
    normals.set(
      turned.map((value) => clamp(Math.round(value), -127, 127)),
      at,
    );
  }
  const moved = views.map(({ camera, ...rest }) =>
    camera ? { ...rest, camera: { ...camera, pose: composePoses(zoomPose(camera.pose, zoom), addedFromKnown) } } : rest,
  );
  return { views: moved as LearntView[], surface: { points, normals } };
}

/** Appends views that observe a surface of their own. */
function append(
  object: LearntObject,
  added: { readonly views: readonly LearntView[]; readonly surface?: Surface },
): LearntObject {
  const surfaces = [object.surface, added.surface].flatMap((surface) => surface ?? []);
  const first = (object.surface?.points.length ?? 0) / 3;
  const views = added.views.map((view) => ({
    ...view,
    observations: {
      ...view.observations,
      points: view.observations.points.map((point) => (point < 0 ? point : first + point)),
    },
  }));
  const surface = {
    points: joinArrays(
      Float32Array,
      surfaces.map(({ points }) => points),
    ),
    normals: joinArrays(
      Int8Array,
      surfaces.map(({ normals }) => normals),
    ),
  };
  return { ...object, views: [...object.views, ...views], ...(surface.points.length > 0 && { surface }) };
}

/** `earlier` with the views of `later` in its frame. Those that nothing ties to it lose their pose. */
export function joinObjects(earlier: LearntObject, later: LearntObject): LearntObject {
  if (later.views.length === 0) return earlier;
  const [known, added] = [new LiveObject(earlier), new LiveObject(later)];
  const wholeViews = added.views.filter(({ parent }) => !parent);
  const flat = known.views.find(({ plane }) => plane);
  if (flat) return append(earlier, { views: wholeViews.map((view) => placeOnPlane(flat, view)) });
  const lender = known.solidViews[0]?.learnt.camera;
  if (!lender) return append(earlier, { views: later.views.map(withoutPose) });
  const recogniser = new Recogniser([known]);
  const find: Locate = (view, lens) => locate(known, recogniser, view, lens);
  const moved = moveLinked(added, find);
  if (moved) return append(earlier, moved);
  // A view with no camera of its own borrows the known views' lens. Another lens would misplace the camera, but not
  // the points, which are the known ones.
  const lens: Camera = { focalPixels: lender.focalPixels, centre: [0, 0] };
  const located = wholeViews.map((view) => find(view, lens));
  const views = later.views.map((view, i) => ({
    ...withoutPose(view),
    ...(located[i] && { camera: { ...lens, pose: located[i].pose } }),
  }));
  const points = located.flatMap(
    (each, camera) => each?.seen.map(({ place, point }) => ({ point, sightings: [{ camera, pixel: place }] })) ?? [],
  );
  return append(earlier, attachSurface(views, points));
}
