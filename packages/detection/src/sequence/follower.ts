// Follows detections through a video: which are the same object, where each is between searches, and what is reported.

import { boxOverlap, clipBox, type Image, InputError, type Size } from '@viewsphere/core';
import {
  addScaled3,
  boxArea,
  boxCentre,
  centredBox,
  checkFinite,
  checkImageSize,
  dot3,
  quote,
} from '@viewsphere/core/internal';
import { createPyramid, type Pyramid } from '@viewsphere/features';
import type { Detection, ExplainedDetection } from '../detection.ts';
import { meetsEdges } from '../detector/edges.ts';
import { upOf } from '../fit/ground-contact.ts';
import { describeFit } from '../fit/object-fit.ts';
import { createObjectFitter } from '../fit/object-fitter.ts';
import { type CameraOptions, calibrateCamera } from '../fit/scene-camera.ts';
import type { ClassModel } from '../model/class-model.ts';
import { associate } from './association.ts';
import { type CameraMotion, CameraWatcher, UNKNOWN_MOTION } from './camera-motion.ts';
import { boundingPlanes } from './convex-body.ts';
import { createCutDetector } from './cuts.ts';
import { FIRST_REPORTED_FRAME, MISSED_SCORE, Track } from './track.ts';
import { type FollowedClass, TrackedPose, type VideoScene } from './tracked-pose.ts';
import { movesNoseFirst } from './travel.ts';

export type FollowedModel = Pick<ClassModel, 'className' | 'geometry' | 'sizeMetres'>;

export interface FollowedFrame extends Size, CameraOptions {
  readonly timeSeconds: number;
  /** From `reduceFrame`. Without them, nothing is known between detections, or of the camera's own motion. */
  readonly pixels?: Image;
}

export interface FollowerOptions {
  /** Whether the objects go the way they face. By default, if the class is named as a vehicle or an animal. */
  readonly noseFirst?: boolean;
}

export interface UpdateOptions {
  /** Reports just these detections, at once and in their order, with their scores and any ids. */
  readonly areGiven?: boolean;
  /** Given detections also keep their boxes, unless this is false. */
  readonly keepsBoxes?: boolean;
}

export interface Follower {
  /** Takes every frame in turn, with its detections at any score if it was searched. Gives the objects, best first. */
  update(frame: FollowedFrame, detections?: readonly ExplainedDetection[], options?: UpdateOptions): Detection[];
}

/** In the frame's longer side: an ordinary lens. */
const ASSUMED_FOCAL = 1.2;
/** A camera that stays in one place does not nod, and its road does not change, so its ground is trusted more than a photo's. */
const FIXED_GROUND_SPREAD_DEGREES = 0.25;
/** A detection starts a track from this score on, unless it overlaps another track by this much. */
const LEAST_NEW_SCORE = 0.2;
const DUPLICATE_OVERLAP = 0.5;
/** A less likely object is more often background, which the camera's motion is measured on. */
const LEAST_SOLID_SCORE = 0.4;
/** An object hides those that it is this much nearer than, with the middle of its box. */
const NEARER_SHARE = 0.9;
const COVER = 0.85;
/** A second out of sight, with the time to go behind something, to come out, and to be searched for. */
const LOST_AFTER_SECONDS = 3;
/** Without optical flow, an object's velocity is too uncertain to go by for that long. */
const UNFOLLOWED_LOST_AFTER_SECONDS = 1.5;
/** Between searches, an object is reported until this little of it is left in the frame. */
const LEAST_VISIBLE = 0.15;
/** A speed is reported once its standard deviation is under this many metres a second, plus this share of it. */
const SURE_SPEED = { metres: 1.5, share: 0.2 };

function sceneOf(frame: FollowedFrame, motion: CameraMotion): VideoScene {
  const { groundSpreadDegrees: spread = 0, ...scene } = calibrateCamera(frame, frame);
  const groundSpreadDegrees = motion.kind === 'travelling' ? spread : Math.min(spread, FIXED_GROUND_SPREAD_DEGREES);
  const { width, height, centre = [width / 2, height / 2] } = frame;
  const camera = scene.camera ?? { focalPixels: ASSUMED_FOCAL * Math.max(width, height), centre };
  return { ...scene, groundSpreadDegrees, camera, isCalibrated: !!scene.camera };
}

function speedOf({ pose }: Track, { cameraFromGround }: VideoScene, motion: CameraMotion): number | undefined {
  if (!cameraFromGround || motion.kind === 'travelling') return undefined;
  const { velocity, spread } = pose.velocity();
  const up = upOf(cameraFromGround);
  const speed = Math.hypot(...addScaled3(velocity, up, -dot3(velocity, up)));
  return spread < SURE_SPEED.metres + SURE_SPEED.share * speed ? speed : undefined;
}

function report(track: Track, scene: VideoScene, motion: CameraMotion): Detection {
  const { latest, id, score, pose: tracked } = track;
  const { box, viewpoint, cuboid, pose, size, ground } = describeFit(tracked.fit(scene), scene);
  const { distance, roll, ...angles } = viewpoint;
  // A detector without geometry gives no 3D box, and an assumed focal length gives no lengths.
  const hasLengths = !!latest.cuboid && scene.isCalibrated;
  const speed = speedOf(track, scene, motion);
  return {
    class: latest.class,
    score,
    box,
    id,
    viewpoint: {
      ...angles,
      ...(latest.viewpoint.roll !== undefined && { roll }),
      ...(hasLengths && { distance }),
      confidence: tracked.confidence,
    },
    ...(latest.cuboid && { cuboid }),
    ...(hasLengths && pose && { pose, size }),
    ...(hasLengths && ground && { ground: { ...ground, ...(speed !== undefined && { speed }) } }),
  };
}

/** The part of `createVideoDetector` that does not search, for callers whose searches run on other threads. */
export function createFollower(
  models: FollowedModel | readonly FollowedModel[],
  { noseFirst }: FollowerOptions = {},
): Follower {
  const classes = new Map<string, FollowedClass>();
  for (const model of [models].flat()) {
    const { geometry, className } = model;
    const planes = boundingPlanes(geometry.hull, geometry.halfSize);
    classes.set(className, {
      geometry,
      planes,
      fitter: createObjectFitter(model),
      isNoseFirst: noseFirst ?? movesNoseFirst(className),
    });
  }
  const watcher = new CameraWatcher();
  const isCut = createCutDetector();
  let tracks: Track[] = [];
  let lastId = 0;
  let last: (Size & { readonly timeSeconds: number; readonly pyramid?: Pyramid }) | undefined;
  let motion = UNKNOWN_MOTION;

  function advance({ width, height, timeSeconds, pixels, ground }: FollowedFrame, scene: VideoScene): void {
    const [before, after] = [last?.pyramid, pixels && createPyramid(pixels)];
    const seconds = timeSeconds - (last?.timeSeconds ?? timeSeconds);
    if (seconds < 0) throw new InputError(`time went back from ${last?.timeSeconds} to ${timeSeconds} seconds`);
    const isSameSize = last?.width === width && last.height === height;
    const previousSeconds = last?.timeSeconds;
    last = { width, height, timeSeconds, pyramid: after };
    tracks = tracks.filter(
      ({ detectedSeconds }) =>
        isSameSize &&
        (detectedSeconds === previousSeconds ||
          timeSeconds - detectedSeconds <= (pixels ? LOST_AFTER_SECONDS : UNFOLLOWED_LOST_AFTER_SECONDS)),
    );
    if (seconds === 0 || tracks.length === 0) return;
    const pair =
      before && after && !isCut(before, after)
        ? { before, after, seconds, size: scene.image, camera: scene.camera }
        : undefined;
    const solid = tracks
      .filter(({ pose, score }) => pose.isHeld && score > LEAST_SOLID_SCORE)
      .map(({ pose: { box, range } }) => ({ box, range }));
    motion = pair
      ? watcher.watch(
          pair,
          solid.map(({ box }) => box),
        )
      : UNKNOWN_MOTION;
    // Points of the ground stay at their pixels only for a fixed camera.
    if (ground && 'points' in ground && motion.kind !== 'fixed')
      motion = { kind: 'fixed', forwards: 0, turn: motion.turn };
    for (const { pose } of tracks) {
      const nearer = solid
        .filter(({ range }) => range < NEARER_SHARE * pose.range)
        .map(({ box }) => centredBox(...boxCentre(box), COVER * box[2], COVER * box[3]));
      pose.advance(seconds, scene, motion, pair, nearer);
    }
    tracks = tracks.filter(({ pose }) => pose.isAhead && boxArea(pose.expectedBox) > 0);
  }

  function start(found: ExplainedDetection, scene: VideoScene, timeSeconds: number): Track {
    const followedClass = classes.get(found.class);
    if (!followedClass) throw new InputError(`no model is of the class ${quote(found.class)}`);
    const track = new Track(new TrackedPose(followedClass, found, scene), found, timeSeconds);
    if (found.id !== undefined) [track.id, track.hasGivenId, lastId] = [found.id, true, Math.max(lastId, found.id)];
    tracks.push(track);
    return track;
  }

  /** Gives the tracks that the detections show, in their order. */
  function takeSearch(
    all: readonly ExplainedDetection[],
    scene: VideoScene,
    timeSeconds: number,
    areGiven: boolean,
  ): Track[] {
    const detections = areGiven
      ? all
      : all.filter(({ score }) => score > MISSED_SCORE).sort((a, b) => b.score - a.score);
    const paired = associate(tracks, detections, scene.image, areGiven);
    for (const [found, track] of paired) {
      track.pose.correct(found, scene, areGiven);
      track.searched(found, timeSeconds);
    }
    const seen = new Set(paired.values());
    const overlapsSeen = ({ class: name, box }: Pick<Detection, 'class' | 'box'>): boolean =>
      [...seen].some(
        ({ latest }) => latest.class === name && boxOverlap(latest.box, clipBox(box, scene.image)) > DUPLICATE_OVERLAP,
      );
    for (const track of tracks.filter((each) => !seen.has(each))) {
      track.searched(undefined, timeSeconds);
      const { box } = track.pose;
      // Optical flow alone is not trusted with an object that is leaving the frame, or is behind another.
      const isHidden = meetsEdges(box, scene.image).some(Boolean) || overlapsSeen({ class: track.latest.class, box });
      if (areGiven || isHidden) track.pose.isHeld = false;
    }
    tracks = tracks.filter((track) => seen.has(track) || track.id !== undefined);
    return detections.flatMap((found) => {
      const isNew = !paired.has(found) && (areGiven || (found.score >= LEAST_NEW_SCORE && !overlapsSeen(found)));
      return isNew ? start(found, scene, timeSeconds) : (paired.get(found) ?? []);
    });
  }

  return {
    update(frame, detections, { areGiven = false, keepsBoxes = true } = {}) {
      checkImageSize(frame);
      checkFinite('the time', [frame.timeSeconds]);
      const scene = sceneOf(frame, motion);
      advance(frame, scene);
      const detected = detections ? takeSearch(detections, scene, frame.timeSeconds, areGiven) : [];
      const isInView = ({ pose: { isHeld, box } }: Track): boolean =>
        isHeld && boxArea(clipBox(box, frame)) > LEAST_VISIBLE * boxArea(box);
      const shown = areGiven
        ? detected
        : tracks.filter((track) => (detected.includes(track) && track.pose.isHeld) || isInView(track));
      const reported = shown.flatMap((track) => {
        track.show();
        // What is first found at the edge may be on its way out, and would show for only a frame or two.
        const mayLeave =
          track.id === undefined && !track.isConfirmed && meetsEdges(track.pose.box, frame).some(Boolean);
        if (!areGiven && (track.frames < FIRST_REPORTED_FRAME || mayLeave)) return [];
        track.id ??= ++lastId;
        const { score, box } = track.latest;
        return { ...report(track, scene, motion), ...(areGiven && { score, ...(keepsBoxes && { box }) }) };
      });
      return areGiven ? reported : reported.sort((a, b) => b.score - a.score);
    },
  };
}
