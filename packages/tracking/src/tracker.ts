import {
  type Box,
  boxAround,
  checkFinite,
  checkPositive,
  type Frame,
  invert3,
  type Matrix3,
  multiply3,
  type Point,
  type Pose,
  transformPoint,
} from '@viewsphere/core';
import type { Camera } from '@viewsphere/pose';
import type { Follower } from './following/follower.ts';
import { Sequence } from './following/sequence.ts';
import { flattened } from './homography-shape.ts';
import type { LiveView } from './live-view.ts';
import type { InstanceModel } from './model/model.ts';
import { checkModel } from './model/model-file.ts';
import { type Picture, pictureOf } from './picture.ts';
import { epipolarOutline } from './recognition/epipolar-outline.ts';
import { groupByObject, Recogniser } from './recognition/recogniser.ts';
import { settleClaims } from './recognition/rivals.ts';
import { flatPose } from './reporting/flat-pose.ts';
import { FocalEstimate, usualFocalPixels } from './reporting/focal-length.ts';
import { followerCues, type ScoreCues, scoreOf, sightingCues } from './reporting/score.ts';
import { homographyAt, nearerView, solidPose } from './reporting/solid-pose.ts';
import { Steadier } from './reporting/steadier.ts';

export interface TrackerOptions {
  /** The camera's focal length. Without it, the tracker estimates one and reports it beside each pose. */
  readonly focalPixels?: number;
}

export interface FrameOptions {
  /** When the frame was taken. Without it the frame is a photo, independent of all others. */
  readonly timeSeconds?: number;
  /** This frame's focal length, such as from EXIF. The tracker's own option comes first. */
  readonly focalPixels?: number;
}

export interface TrackedObject {
  readonly name: string;
  /** The probability that it is this object, and that `box` overlaps the true one by half. */
  readonly score: number;
  /** The learnt view that fits best, counted from 0 within the object. */
  readonly view: number;
  /** The upright rectangle around the outline. */
  readonly box: Box;
  /** The view's corners: top left, top right, bottom right, bottom left. */
  readonly outline: Point[];
  readonly pose?: Pose;
  /** The focal length that the pose goes with. */
  readonly focalPixels?: number;
}

export interface Tracker {
  /** The objects in a frame, the surest first. Time running backwards, or a new frame size, starts a new sequence. */
  track(frame: Frame, options?: FrameOptions): TrackedObject[];
}

/** A view that fits worse than this has too few patches in place for a pose. */
const MIN_POSE_LIKENESS = 0.4;
/** With no earlier pose to start from, it must fit this well. */
const FRESH_POSE_LIKENESS = 0.6;
/** Below this share of patches in place, the pose is asked which view should fit better. */
const WELL_ALIGNED_SHARE = 0.6;

/** A solid narrows less than its face does as it turns, so this share of the squeeze is taken back. */
const SOLID_ROUNDNESS = 0.5;

function report(
  view: LiveView,
  score: number,
  outline: Point[],
  pose: Pose | undefined,
  camera: Camera,
): TrackedObject {
  const found = { name: view.object.name, score, view: view.index, box: boxAround(outline), outline };
  return pose ? { ...found, pose, focalPixels: camera.focalPixels } : found;
}

/** What a frame's objects share: the picture, what is known of the camera, and how they are scored. */
interface Shot {
  readonly picture: Picture;
  readonly focalPixels: number | undefined;
  readonly estimate: FocalEstimate;
  readonly score: (cues: ScoreCues) => number;
}

function cameraFor({ picture: { grey }, focalPixels, estimate }: Shot, view: LiveView, aligned?: Matrix3): Camera {
  const { plane } = view.learnt;
  const centre: Point = [grey.width / 2, grey.height / 2];
  if (focalPixels !== undefined) return { focalPixels, centre };
  const { focalRatio } = view.object;
  if (!plane)
    return {
      focalPixels: focalRatio ? focalRatio * Math.max(grey.width, grey.height) : usualFocalPixels(grey),
      centre,
    };
  const [left, right] = view.corners.map((corner) => transformPoint(invert3(plane), corner));
  if (aligned) estimate.add(multiply3(aligned, plane), Math.hypot(right[0] - left[0], right[1] - left[1]), grey);
  return { focalPixels: estimate.focalPixels(grey), centre };
}

function trackPhoto(recogniser: Recogniser, shot: Shot): TrackedObject[] {
  const claims = groupByObject(recogniser.searchPhoto(shot.picture)).map((all) => ({ ...all[0], all }));
  return settleClaims(claims, shot.picture).map((best) => {
    const { view, homography, alignment } = best.all.find((each) => each.view.learnt.plane) ?? best;
    const camera = cameraFor(shot, view, alignment?.homography);
    const { plane } = view.learnt;
    let pose = plane ? flatPose(view, plane, homography, camera) : solidPose(best.all, shot.picture, camera);
    if (!pose && view.learnt.camera)
      pose = solidPose(recogniser.searchThoroughly(shot.picture, view.object), shot.picture, camera);
    // Keypoints alone may fit just one face of a solid, whose homography is wrong for the rest.
    const whole = pose && !best.alignment && homographyAt(best.view, pose, camera);
    return report(
      best.view,
      shot.score(sightingCues(best)),
      epipolarOutline(whole ? { ...best, homography: flattened(whole, SOLID_ROUNDNESS) } : best),
      pose,
      camera,
    );
  });
}

function reportFollower(follower: Follower, steadier: Steadier, shot: Shot, timeSeconds: number): TrackedObject {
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

function startVideo(recogniser: Recogniser, { width, height }: Frame) {
  return {
    sequence: new Sequence(recogniser),
    steadiers: new Map<string, Steadier>(),
    estimate: new FocalEstimate(),
    width,
    height,
    timeSeconds: -Infinity,
  };
}

export function createScoredTracker(model: InstanceModel, options: TrackerOptions, score: Shot['score']): Tracker {
  checkModel(model);
  if (options.focalPixels !== undefined) checkPositive('focalPixels', options.focalPixels);
  const recogniser = new Recogniser(model);
  let video: ReturnType<typeof startVideo> | undefined;

  function track(frame: Frame, { timeSeconds, focalPixels: own }: FrameOptions = {}): TrackedObject[] {
    const focalPixels = options.focalPixels ?? own;
    if (focalPixels !== undefined) checkPositive('focalPixels', focalPixels);
    const picture = pictureOf(frame);
    if (timeSeconds === undefined)
      return trackPhoto(recogniser, { picture, focalPixels, estimate: new FocalEstimate(), score });
    checkFinite('timeSeconds', [timeSeconds]);
    if (!video || timeSeconds < video.timeSeconds || frame.width !== video.width || frame.height !== video.height) {
      video = startVideo(recogniser, frame);
    }
    const { sequence, steadiers, estimate } = video;
    video.timeSeconds = timeSeconds;
    video.steadiers = new Map();
    const found: TrackedObject[] = [];
    for (const follower of sequence.advance(picture, timeSeconds)) {
      const steadier = steadiers.get(follower.view.object.name) ?? new Steadier();
      video.steadiers.set(follower.view.object.name, steadier);
      found.push(reportFollower(follower, steadier, { picture, focalPixels, estimate, score }, timeSeconds));
    }
    return found;
  }

  return { track: (frame, frameOptions) => track(frame, frameOptions).sort((a, b) => b.score - a.score) };
}

export function createTracker(model: InstanceModel, options: TrackerOptions = {}): Tracker {
  return createScoredTracker(model, options, scoreOf);
}
