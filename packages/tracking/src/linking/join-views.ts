// Brings views that were learnt apart into an object's frame. Their photos are gone, so only stored keypoints tie them.

import { applyPose, type Camera, composePoses, invertPose, type Point, type Vector3 } from '@viewsphere/core';
import { argMax, invert3, median, multiply3, similarity, zoomPose } from '@viewsphere/core/internal';
import { createPicture } from '@viewsphere/features/internal';
import { estimateCameraPose } from '@viewsphere/pose';
import { isLocked } from '../following/alignment.ts';
import { LiveView } from '../live-view.ts';
import { type LearntObject, type LearntView, viewFromRaster } from '../model/model.ts';
import { asSeen, NOMINAL_UNIT_PIXELS } from '../recognition/keypoint-classifier.ts';
import { countPlaces } from '../recognition/view-matching.ts';

const MIN_PLACES = 10;
/** The share of a view's patches that must lie on a plane for the view to count as showing it. */
const PLANE_SHARE = 0.6;
const MIN_POINTS = 20;
/** A point fits a pose if it lands within this share of the view's size. */
const FIT_UNITS = 0.01;

function unpack(object: LearntObject): LiveView[] {
  return object.views.map((_, index) => new LiveView(object, index));
}

function withoutPose({ plane: _plane, camera: _camera, ...view }: LearntView): LearntView {
  return view;
}

/**
 * Gives an added view the plane of the first known one, if optical flow finds most of it there. Other known views may
 * show a second face of something that only seemed flat, and a view that is largely another face would be followed by it.
 */
function placeOnPlane(first: LiveView, added: LiveView): LearntView {
  const view = withoutPose(added.learnt);
  const { plane, box } = first.learnt;
  const match = added.match(asSeen(first.keypoints));
  if (!plane || !match || countPlaces(match.inliers) < MIN_PLACES) return view;
  const { grey } = first.thumbnail;
  const firstFromGrey = viewFromRaster(box, grey);
  const rough = multiply3(invert3(firstFromGrey), multiply3(similarity(1 / NOMINAL_UNIT_PIXELS), match.homography));
  const alignment = added.allows(rough) ? added.align(createPicture(grey, 1), rough, 2) : undefined;
  if (!isLocked(alignment) || alignment.patches < (PLANE_SHARE * added.sheet(rough).points.length) / 2) return view;
  return { ...view, plane: multiply3(invert3(multiply3(firstFromGrey, alignment.homography)), plane) };
}

/** An added view's pose in the known frame, and the depths there of the keypoints that fit it. */
function locate(known: readonly LiveView[], added: LiveView, camera: Camera) {
  const seen = asSeen(added.keypoints);
  const keypointAt = new Map(
    Array.from({ length: seen.count }, (_, i) => [`${seen.points[2 * i]} ${seen.points[2 * i + 1]}`, i]),
  );
  const ties: { keypoint: number; place: Point; point: Vector3 }[] = [];
  for (const view of known) {
    const points = new Map(view.landmarks.map(({ keypoint, point }) => [keypoint, point]));
    for (const { keypoint: own, u, v } of (points.size > 0 && view.match(seen)?.agreeing) || []) {
      const [point, keypoint] = [points.get(own), keypointAt.get(`${u} ${v}`)];
      if (point && keypoint !== undefined)
        ties.push({ keypoint, point, place: [u / NOMINAL_UNIT_PIXELS, v / NOMINAL_UNIT_PIXELS] });
    }
  }
  if (ties.length < MIN_POINTS) return undefined;
  const fit = estimateCameraPose(
    ties.map(({ point }) => point),
    ties.map(({ place }) => place),
    camera,
    { thresholdPixels: FIT_UNITS, maxIterations: 400 },
  );
  if (!fit) return undefined;
  const depths = new Map(fit.inliers.map((i) => [ties[i].keypoint, applyPose(fit.model, ties[i].point)[2]]));
  return depths.size >= MIN_POINTS ? { pose: fit.model, depths } : undefined;
}

/** Moves views that are linked to each other all at once, by the one that is tied best. */
function moveLinked(known: readonly LiveView[], added: readonly LiveView[]): (LearntView | undefined)[] {
  const anchors = added.flatMap((view) => {
    const { camera, keypoints } = view.learnt;
    const located = camera && locate(known, view, camera);
    if (!located) return [];
    const zooms = [...located.depths]
      .map(([keypoint, depth]) => depth / keypoints.depths[keypoint])
      .filter(Number.isFinite);
    return zooms.length >= MIN_PLACES ? [{ before: camera.pose, after: located.pose, zooms }] : [];
  });
  if (anchors.length === 0) return [];
  const { before, after, zooms } = anchors[argMax(anchors.map((anchor) => anchor.zooms.length))];
  const zoom = median(zooms);
  const addedFromKnown = composePoses(invertPose(zoomPose(before, zoom)), after);
  return added.map(
    ({ learnt: { camera, keypoints, ...rest } }) =>
      camera && {
        ...rest,
        keypoints: { ...keypoints, depths: keypoints.depths.map((depth) => depth * zoom) },
        camera: { ...camera, pose: composePoses(zoomPose(camera.pose, zoom), addedFromKnown) },
      },
  );
}

/**
 * A view with no camera of its own borrows the known views' lens. Another lens would misplace the camera, but hardly the
 * points, since each takes its depth from a known point that lands on it.
 */
function placeAlone(known: readonly LiveView[], added: LiveView): LearntView | undefined {
  const lender = known.find(({ learnt }) => learnt.camera)?.learnt;
  if (!lender?.camera) return undefined;
  const lens: Camera = { focalPixels: lender.camera.focalPixels, centre: [0, 0] };
  const located = locate(known, added, lens);
  if (!located) return undefined;
  const { keypoints } = added.learnt;
  return {
    ...withoutPose(added.learnt),
    keypoints: { ...keypoints, depths: keypoints.depths.map((_, keypoint) => located.depths.get(keypoint) ?? 0) },
    camera: { ...lens, pose: located.pose },
  };
}

/** The views of `later` in the frame of `earlier`. Those that nothing ties to it lose their pose. */
export function joinViews(earlier: LearntObject, later: LearntObject): LearntView[] {
  const [known, added] = [earlier, later].map(unpack);
  const flat = known.find(({ learnt }) => learnt.plane);
  if (flat) return added.map((view) => placeOnPlane(flat, view));
  const moved = moveLinked(known, added);
  return added.map((view, i) => moved[i] ?? placeAlone(known, view) ?? withoutPose(view.learnt));
}
