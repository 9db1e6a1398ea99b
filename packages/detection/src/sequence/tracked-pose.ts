// One object's pose through a video. Optical flow measures how it moves, and each detection where it is.

import { type Box, boxOverlap, type Camera, clipBox, turnDegrees, type Vector3 } from '@viewsphere/core';
import { boxArea, clamp, cross3, dot3, scale3, unit3, zoomPose } from '@viewsphere/core/internal';
import type { ExplainedDetection } from '../detection.ts';
import { meetsEdges } from '../detector/edges.ts';
import { upOf } from '../fit/ground-contact.ts';
import type { ObjectFit } from '../fit/object-fit.ts';
import type { ObjectFitter } from '../fit/object-fitter.ts';
import type { SceneCamera } from '../fit/scene-camera.ts';
import { boxOfSides, projectShape, sidesOfPolygon } from '../fit/silhouette.ts';
import { anglesOfPose, poseOfAngles } from '../fit/viewing-angles.ts';
import type { ClassModel } from '../model/class-model.ts';
import { marginsOf, visibleBox, withMargins } from './box-margins.ts';
import type { CameraMotion } from './camera-motion.ts';
import type { FramePair } from './frame-pair.ts';
import { MotionFilter, POSITION, rowOf, VELOCITY, YAW, YAW_RATE } from './motion-filter.ts';
import { measureFlow } from './object-flow.ts';
import { INDEPENDENT_SECONDS, START_YAW_SPREAD, TRAVEL_SECONDS, TrackedAzimuth } from './tracked-azimuth.ts';

/** What all tracks of one class share. */
export interface FollowedClass {
  readonly geometry: ClassModel['geometry'];
  readonly fitter: ObjectFitter;
  readonly planes: Float64Array;
  readonly isNoseFirst: boolean;
}

/** A scene that has a camera, if need be with an assumed focal length. */
export interface VideoScene extends SceneCamera {
  readonly camera: Camera;
  readonly isCalibrated: boolean;
}

/** Standard deviations, in radii, radians and seconds. At the start: of the position, the yaw, and their rates. */
const START_SPREADS = [3, 3, 3, START_YAW_SPREAD, 6, 6, 6, 1];
/** How far the rates wander in a second. A camera that is carried or driven adds its own jolts. */
const VELOCITY_WANDER = { steadyCamera: 0.6, movingCamera: 2.5 };
const YAW_RATE_WANDER = 0.6;
/** Without optical flow to say how an object turns, its detections must be followed closely. */
const UNFOLLOWED_YAW_RATE_WANDER = 2.5;
/** How far a followed position drifts in a second: at rest, and for each radius a second. */
const DRIFT = 0.05;
const DRIFT_PER_SPEED = 0.1;
/** Of a detection: across the line of sight, and along it as a share of the range. */
const SIDEWAYS_SPREAD = 0.05;
const RANGE_SPREAD = 0.05;
/** These are so many times larger where the image cuts the object off. */
const CUT_OFF_FACTOR = 4;
/** On the ground, the rate of climb that is left. */
const CLIMB_SPREAD = 0.1;
/** The size is a running mean over the first time; the elevation, the roll and the box's margins over the second. */
const SIZE_MEMORY_SECONDS = 3;
const TILT_MEMORY_SECONDS = 0.4;
/** A box is odd if it overlaps the expected one by less, or if a side is zoomed beyond these. */
const AGREEING_OVERLAP = 0.55;
const AGREEING_ZOOM = { smaller: 1 / 1.25, larger: 1.4 };
/** A track is established once detections have agreed with it for the first time, and yields after odd ones for the second. */
const ESTABLISHED_SECONDS = 0.15;
const LONGEST_ODD_SECONDS = 0.7;
const JUMP_SPREAD = 1;
const SUDDEN_LOSS = 0.5;

export class TrackedPose {
  /** Whether optical flow has held the object since it was last detected. */
  isHeld = true;
  /** The extent of the projected shape. */
  box: Box;
  /** The box that a detector should give: what the image shows of the shape, with the margins that detections have had. */
  expectedBox: Box;
  readonly #class: FollowedClass;
  readonly #filter: MotionFilter;
  readonly #azimuth: TrackedAzimuth;
  /** The size over the radius, and the radius. */
  #lengths: number[];
  #lengthsWeight = 0;
  #isMetric: boolean;
  #wasFollowed = false;
  #undetectedSeconds = Infinity;
  #margins = [0, 0, 0, 0];
  /** Since a detection was last paired with it, and for how long those have been odd, and have agreed. */
  #unseenSeconds = 0;
  #oddSeconds = 0;
  #unweighedSeconds = 0;
  #agreedSeconds = 0;
  /** The share of its surface that optical flow last held. */
  #heldShare = 1;

  constructor(followedClass: FollowedClass, found: ExplainedDetection, scene: VideoScene) {
    this.#class = followedClass;
    const fit = this.#fitTo(found, found.viewpoint.azimuth, scene);
    this.#filter = new MotionFilter(zoomPose(fit.pose, 1 / fit.radius), START_SPREADS);
    [this.box, this.expectedBox, this.#lengths, this.#isMetric] = [fit.box, found.box, [0, 0, 0, 0], fit.isMetric];
    this.#azimuth = new TrackedAzimuth(this.#filter, found);
    this.#measureFit(fit, found, scene, 1);
  }

  get #stretch(): number[] {
    return this.#class.geometry.halfSize.map((half, axis) => (half > 0 ? this.#lengths[axis] / 2 / half : 1));
  }

  /** The probability that the azimuth is right. */
  get confidence(): number {
    return this.#azimuth.confidence;
  }

  /** In radii: how far the object may be from where it is expected, across the line of sight. */
  get spread(): number {
    return Math.sqrt(
      this.#filter.varianceOf(rowOf(POSITION, ...unit3(cross3([0, 1, 0], this.#filter.pose.translation)))),
    );
  }

  get isEstablished(): boolean {
    return this.#agreedSeconds >= ESTABLISHED_SECONDS;
  }

  /** From the camera, in the unit of `fit`. */
  get range(): number {
    return Math.hypot(...this.#filter.pose.translation) * this.#lengths[3];
  }

  /** False once the object's middle has passed the camera. */
  get isAhead(): boolean {
    return this.#filter.pose.translation[2] > 0.1;
  }

  fit({ camera }: VideoScene): ObjectFit {
    const [width, height, length, radius] = this.#lengths;
    const [pose, size] = [zoomPose(this.#filter.pose, radius), scale3([width, height, length], radius)];
    return { camera, pose, size, isMetric: this.#isMetric, radius, box: this.box, visibleBox: this.expectedBox };
  }

  /** The velocity against the camera in the unit of `fit`, and the standard deviation of its length. */
  velocity(): { readonly velocity: Vector3; readonly spread: number } {
    const { velocity } = this.#filter;
    const along = Math.hypot(...velocity) > 0 ? unit3(velocity) : ([0, 0, 1] as const);
    const spread = Math.sqrt(this.#filter.varianceOf(rowOf(VELOCITY, ...along)));
    return { velocity: scale3(velocity, this.#lengths[3]), spread: spread * this.#lengths[3] };
  }

  /** Moves on to the next frame. Without a `pair`, or once the object is lost, it keeps its velocity. `nearer` boxes hide it. */
  advance(
    seconds: number,
    scene: VideoScene,
    motion: CameraMotion,
    pair: FramePair | undefined,
    nearer: readonly Box[],
  ): void {
    const filter = this.#filter;
    const before = filter.pose;
    const root = Math.sqrt(seconds);
    if (motion.turn) filter.turnCamera(motion.turn);
    filter.loosen(VELOCITY, 3, root * VELOCITY_WANDER[motion.turn ? 'steadyCamera' : 'movingCamera']);
    filter.loosen(YAW_RATE, 1, root * (pair ? YAW_RATE_WANDER : UNFOLLOWED_YAW_RATE_WANDER));
    if (scene.cameraFromGround) filter.measure(rowOf(VELOCITY, ...upOf(scene.cameraFromGround)), 0, CLIMB_SPREAD);
    const body = {
      filter,
      pose: before,
      box: this.box,
      planes: this.#class.planes,
      stretch: this.#stretch,
      nearer,
      heldShare: this.#heldShare,
    };
    this.#heldShare = this.isHeld && pair ? measureFlow(body, pair, motion.turn) : 0;
    // What hides an object comes by degrees. A sudden loss is a cut or a jolt, after which nothing can be expected.
    if (this.#heldShare === 0 && (!pair || body.heldShare > SUDDEN_LOSS)) this.#agreedSeconds = 0;
    this.isHeld = this.#heldShare > 0;
    this.#wasFollowed = this.isHeld;
    // Kept up out of sight, a slight turn that was only noise would add up.
    if (pair && !this.isHeld) filter.scale(YAW_RATE, 1, Math.exp(-seconds / TILT_MEMORY_SECONDS));
    filter.advance(seconds);
    const yawRate = Math.abs(filter.valueOf(rowOf(YAW_RATE, 1)));
    filter.loosen(POSITION, 3, root * (DRIFT + DRIFT_PER_SPEED * (Math.hypot(...filter.velocity) + yawRate)));
    filter.loosen(YAW, 1, root * (DRIFT + DRIFT_PER_SPEED * yawRate));
    this.#undetectedSeconds += seconds;
    this.#unseenSeconds += seconds;
    this.#unweighedSeconds += seconds;
    if (this.isHeld && this.#class.isNoseFirst && (this.#unweighedSeconds > TRAVEL_SECONDS || !this.isEstablished)) {
      this.#azimuth.weighTravel(this.#unweighedSeconds, scene, motion);
      this.#unweighedSeconds = 0;
    }
    this.#project(scene);
  }

  /**
   * Takes a detection in the present frame. One that does not suit an established track is mostly of a part that
   * shows, or of two objects at once, and is passed over, unless it `isTrusted` or that goes on.
   */
  correct(found: ExplainedDetection, scene: VideoScene, isTrusted: boolean): void {
    const isFollowed = this.#wasFollowed;
    const [expected, seen] = [this.expectedBox, clipBox(found.box, scene.image)];
    const zooms = [seen[2] / expected[2], seen[3] / expected[3]];
    const isPart = Math.min(...zooms) < AGREEING_ZOOM.smaller;
    const isElsewhere = boxOverlap(expected, seen) < AGREEING_OVERLAP;
    const isOdd = isPart || Math.max(...zooms) > AGREEING_ZOOM.larger || (isFollowed && isElsewhere);
    // An object goes behind something for as long as it takes, but other errors of a detector do not last.
    const lasted = isPart ? Math.min(this.#unseenSeconds, INDEPENDENT_SECONDS) : LONGEST_ODD_SECONDS / 2;
    this.#oddSeconds = isOdd ? this.#oddSeconds + lasted : 0;
    this.#unseenSeconds = 0;
    if (isOdd && this.isEstablished && !isTrusted && this.#oddSeconds < LONGEST_ODD_SECONDS) return;
    if (!isOdd && !meetsEdges(seen, scene.image).some(Boolean))
      this.#agreedSeconds += Math.min(this.#undetectedSeconds, INDEPENDENT_SECONDS);

    const news = isFollowed ? clamp(this.#undetectedSeconds / INDEPENDENT_SECONDS, 0.05, 1) : 1;
    this.#azimuth.correct(found, { news, isFollowed, spreadFactor: this.#spreadFactor(found, scene) });
    if (isElsewhere) this.#filter.loosen(POSITION, 3, JUMP_SPREAD);
    if (isElsewhere && (isOdd || !this.isEstablished || isTrusted)) this.#filter.loosen(VELOCITY, 3, JUMP_SPREAD);
    this.#measureFit(this.#fitTo(found, this.#azimuth.degrees, scene), found, scene, news);
    this.isHeld = true;
  }

  #fitTo({ box, viewpoint }: ExplainedDetection, azimuthDegrees: number, scene: VideoScene): ObjectFit {
    const azimuth = { degrees: azimuthDegrees, spreadDegrees: 0.5 };
    const elevation = { degrees: viewpoint.elevation, spreadDegrees: 2 };
    const roll = viewpoint.roll === undefined ? undefined : { degrees: viewpoint.roll, spreadDegrees: 0.5 };
    return this.#class.fitter.fit({ box, azimuth, elevation, roll }, scene);
  }

  #spreadFactor({ box, score }: ExplainedDetection, { image }: VideoScene): number {
    return (meetsEdges(box, image).some(Boolean) ? CUT_OFF_FACTOR : 1) * (2 - score);
  }

  #measureFit(fit: ObjectFit, found: ExplainedDetection, scene: VideoScene, news: number): void {
    const factor = this.#spreadFactor(found, scene);
    const filter = this.#filter;
    const range = Math.hypot(...filter.pose.translation);
    const { azimuth, ...held } = anglesOfPose(filter.pose);
    const position = scale3(fit.pose.translation, 1 / fit.radius);
    const sight = unit3(position);
    const across = unit3(cross3([0, 1, 0], sight));
    for (const axis of [sight, across, cross3(sight, across)]) {
      const spread = axis === sight ? RANGE_SPREAD * Math.hypot(...position) : SIDEWAYS_SPREAD;
      filter.catchUp(rowOf(POSITION, ...axis), dot3(axis, position), factor * spread, news);
    }

    // Optical flow measured the velocity at the range that was believed then.
    if (this.#wasFollowed) filter.scale(VELOCITY, 3, Math.hypot(...filter.pose.translation) / range);

    const seen = anglesOfPose(fit.pose);
    const share = 1 - Math.exp(-this.#undetectedSeconds / TILT_MEMORY_SECONDS);
    const elevation = held.elevation + share * (seen.elevation - held.elevation);
    const roll = held.roll + share * turnDegrees(held.roll, seen.roll);
    filter.setRotation(poseOfAngles({ azimuth, elevation, roll }, filter.pose.translation).rotation);

    const margins = marginsOf(clipBox(found.box, scene.image), fit.visibleBox ?? fit.box);
    this.#margins = this.#margins.map((margin, side) => margin + share * (margins[side] - margin));

    // A near and whole object shows its size best.
    const weight = (news * Math.sqrt(boxArea(fit.visibleBox ?? fit.box))) / factor ** 2;
    this.#lengthsWeight = this.#lengthsWeight * Math.exp(-this.#undetectedSeconds / SIZE_MEMORY_SECONDS) + weight;
    const lengths = [...scale3(fit.size, 1 / fit.radius), fit.radius];
    this.#lengths = this.#lengths.map((length, i) => length + ((lengths[i] - length) * weight) / this.#lengthsWeight);
    this.#isMetric = fit.isMetric;
    this.#undetectedSeconds = 0;
    this.#project(scene);
  }

  #project({ camera, image }: VideoScene): void {
    const points = projectShape(this.#class.geometry.hull, this.#stretch, camera, this.#filter.pose);
    this.box = boxOfSides(sidesOfPolygon(points));
    this.expectedBox = clipBox(withMargins(visibleBox(points, this.box, image), this.#margins), image);
  }
}
