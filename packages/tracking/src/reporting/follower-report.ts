import type { Follower } from '../following/follower.ts';
import { flatPose } from './flat-pose.ts';
import { followerCues } from './score.ts';
import { cameraFor, report, type Shot, type TrackedObject } from './shot.ts';
import { nearerView, solidPose } from './solid-pose.ts';
import type { Steadier } from './steadier.ts';

/** A view that fits worse than this has too few patches in place for a pose. */
const MIN_POSE_LIKENESS = 0.4;
/** With no earlier pose to start from, it must fit this well. */
const FRESH_POSE_LIKENESS = 0.6;

/** Below this share of patches in place, the pose is asked which view should fit better. */
const WELL_ALIGNED_SHARE = 0.6;

export function reportFollower(follower: Follower, steadier: Steadier, shot: Shot, timeSeconds: number): TrackedObject {
  const expected = steadier.expectedPose(timeSeconds);
  if (expected && (follower.alignment?.share ?? 0) < WELL_ALIGNED_SHARE) {
    const nearer = nearerView(follower.view, follower.views, expected, cameraFor(shot, follower.view));
    if (nearer) follower.offer(nearer.view, nearer.homography, shot.picture);
  }
  const { view, alignment } = follower;
  const homography = steadier.steadyHomography(follower, timeSeconds);
  const camera = cameraFor(shot, view, alignment?.homography);
  const { plane } = view.learnt;
  let pose = plane && flatPose(view, plane, homography, camera, steadier.lastFlatPose);
  if (plane) steadier.lastFlatPose = pose;
  else {
    const isMeasurable =
      view.learnt.camera && (alignment || follower.likeness >= (expected ? MIN_POSE_LIKENESS : FRESH_POSE_LIKENESS));
    const measured = isMeasurable ? solidPose([follower], shot.picture, camera, expected) : undefined;
    pose = measured ? steadier.steadyPose(measured, timeSeconds) : expected;
  }
  return report(view, shot.score(followerCues(follower)), view.outline(homography), pose, camera);
}
