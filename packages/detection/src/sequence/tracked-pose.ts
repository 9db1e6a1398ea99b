// One object's pose through a video. Optical flow measures how it moves, and each detection where it is.

import { type Box, boxOverlap, type Camera, clipBox, turnDegrees, type Vector3 } from '@viewsphere/core';
import { boxArea, cross3, dot3, RADIANS_PER_DEGREE, scale3, unit3, zoomPose } from '@viewsphere/core/internal';
import type { ExplainedDetection } from '../detection.ts';
import { massNear } from '../detector/azimuth.ts';
import { meetsEdges } from '../detector/edges.ts';
import { upOf } from '../fit/ground-contact.ts';
import type { ObjectFit } from '../fit/object-fit.ts';
import type { ObjectFitter } from '../fit/object-fitter.ts';
import type { SceneCamera } from '../fit/scene-camera.ts';
import { boxOfSides, clipPolygon, convexOutline, projectShape, sidesOfPolygon } from '../fit/silhouette.ts';
import { anglesOfPose, poseOfAngles } from '../fit/viewing-angles.ts';
import type { ClassModel } from '../model/class-model.ts';
import { AzimuthBelief, probabilityAt } from './azimuth-belief.ts';
import type { CameraMotion } from './camera-motion.ts';
import type { BoundingPlane } from './convex-body.ts';
import type { FramePair } from './frame-pair.ts';
import { MotionFilter, POSITION, rowOf, VELOCITY, YAW, YAW_RATE } from './motion-filter.ts';
import { measureFlow } from './object-flow.ts';
import { travelLikelihood, travelOf } from './travel.ts';

/** What all tracks of one class share. */
export interface FollowedClass {
  readonly geometry: ClassModel['geometry'];
  readonly fitter: ObjectFitter;
  readonly planes: readonly BoundingPlane[];
  readonly isNoseFirst: boolean;
}

/** A scene that has a camera, if need be with an assumed focal length. */
export interface VideoScene extends SceneCamera {
  readonly camera: Camera;
  readonly isCalibrated: boolean;
}

/** Standard deviations, in radii, radians and seconds. At the start: of the position, the yaw, and their rates. */
const START_SPREADS = [3, 3, 3, 0.2, 6, 6, 6, 1];
/** How far the rates wander in a second. A camera that is carried or driven adds its own jolts. */
const VELOCITY_WANDER = { steadyCamera: 0.8, movingCamera: 2.5 };
const YAW_RATE_WANDER = 0.6;
/** Without optical flow to say how an object turns, its detections must be followed closely. */
const UNFOLLOWED_YAW_RATE_WANDER = 2.5;
/** How far a followed position drifts in a second: at rest, and for each radius a second. */
const DRIFT = 0.05;
const DRIFT_PER_SPEED = 0.1;
/** Of a detection: across the line of sight, along it as a share of the range, and of its azimuth. */
const SIDEWAYS_SPREAD = 0.05;
const RANGE_SPREAD = 0.05;
const AZIMUTH_SPREAD_DEGREES = 6;
/** These are so many times larger where the image cuts the object off. */
const CUT_OFF_FACTOR = 4;
/** Detections that are closer in time than this repeat each other's errors. */
const INDEPENDENT_SECONDS = 0.2;
/** On the ground, the rate of climb that is left. */
const CLIMB_SPREAD = 0.1;
/** The size, the elevation and the roll are running means over about this long. */
const SIZE_MEMORY_SECONDS = 3;
const TILT_MEMORY_SECONDS = 0.4;
/** A box that overlaps the expected one by less is an outlier, or shows that the object has jumped. */
const AGREEING_OVERLAP = 0.55;
/** A larger turn is a change of mind, not one to be smoothed. */
const LARGEST_TURN_DEGREES = 35;
/** The chance that the belief is simply wrong, or that another object has taken the place: if followed, and if not. */
const SURPRISE = { followed: 1e-4, unfollowed: 0.01 };
const BELIEF_WANDER_DEGREES = 6;
/** A followed object's looks mislead for many frames at a time, so they make no azimuth less likely than this. */
const LEAST_LIKELIHOOD = 0.002;
/** Neighbouring frames repeat each other's doubtful guesses, so a frame counts as this power of its confidence. */
const CONFIDENCE_POWER = 4;
/** The travel counts as new evidence this often. */
const TRAVEL_SECONDS = 0.08;
/** Repeated looks can be wrong together, so only the travel or a surer detection raises the confidence beyond this. */
const MOST_CONFIDENCE_OF_LOOKS = 0.9;

export class TrackedPose {
  /** Whether optical flow has held the object since it was last detected. */
  isHeld = true;
  /** The extent of the projected shape. */
  box: Box;
  readonly #class: FollowedClass;
  readonly #filter: MotionFilter;
  readonly #belief = new AzimuthBelief();
  /** The size over the radius, and the radius. */
  #lengths: number[];
  #lengthsWeight = 0;
  #isMetric: boolean;
  #wasFollowed = false;
  #undetectedSeconds = Infinity;
  #outline: number[] = [];
  #outliers = 0;
  #travelsNoseFirst = false;
  #detectedConfidence = 0;

  constructor(followedClass: FollowedClass, found: ExplainedDetection, scene: VideoScene) {
    this.#class = followedClass;
    const fit = this.#fitTo(found, found.viewpoint.azimuth, scene);
    this.#filter = new MotionFilter(zoomPose(fit.pose, 1 / fit.radius), START_SPREADS);
    [this.box, this.#lengths, this.#isMetric] = [fit.box, [0, 0, 0, 0], fit.isMetric];
    this.#weighLooks(found, 1, LEAST_LIKELIHOOD);
    this.#measureFit(fit, found, scene);
    this.#detectedConfidence = found.viewpoint.confidence;
  }

  get #azimuth(): number {
    return anglesOfPose(this.#filter.pose).azimuth;
  }

  get #stretch(): number[] {
    return this.#class.geometry.halfSize.map((half, axis) => (half > 0 ? this.#lengths[axis] / 2 / half : 1));
  }

  /** The probability that the azimuth is right. */
  get confidence(): number {
    const most = this.#travelsNoseFirst ? 0.99 : MOST_CONFIDENCE_OF_LOOKS;
    return Math.max(this.#detectedConfidence, Math.min(this.#belief.confidence, most));
  }

  /** In radii: how far the object may be from where it is expected, across the line of sight. */
  get spread(): number {
    return Math.sqrt(
      this.#filter.varianceOf(rowOf(POSITION, ...unit3(cross3([0, 1, 0], this.#filter.pose.translation)))),
    );
  }

  /** False once the object's middle has passed the camera. */
  get isAhead(): boolean {
    return this.#filter.pose.translation[2] > 0.1;
  }

  fit({ camera, image }: VideoScene): ObjectFit {
    const [width, height, length, radius] = this.#lengths;
    const pose = zoomPose(this.#filter.pose, radius);
    const visible = meetsEdges(this.box, image).some(Boolean)
      ? clipPolygon(
          convexOutline(this.#outline).flatMap((i) => [this.#outline[2 * i], this.#outline[2 * i + 1]]),
          [0, 0, image.width, image.height],
        )
      : [];
    return {
      camera,
      pose,
      size: scale3([width, height, length], radius),
      isMetric: this.#isMetric,
      radius,
      box: this.box,
      ...(visible.length > 0 && { visibleBox: boxOfSides(sidesOfPolygon(visible)) }),
    };
  }

  /** The velocity against the camera in the unit of `fit`, and the standard deviation of its length. */
  velocity(): { readonly velocity: Vector3; readonly spread: number } {
    const { velocity } = this.#filter;
    const along = Math.hypot(...velocity) > 0 ? unit3(velocity) : ([0, 0, 1] as const);
    const spread = Math.sqrt(this.#filter.varianceOf(rowOf(VELOCITY, ...along)));
    return { velocity: scale3(velocity, this.#lengths[3]), spread: spread * this.#lengths[3] };
  }

  /** Moves on to the next frame. Without a `pair`, or once the object is lost, it keeps its velocity. */
  advance(seconds: number, scene: VideoScene, motion: CameraMotion, pair?: FramePair): void {
    const filter = this.#filter;
    const before = filter.pose;
    const root = Math.sqrt(seconds);
    if (motion.turn) filter.turnCamera(motion.turn);
    filter.loosen(VELOCITY, 3, root * VELOCITY_WANDER[motion.turn ? 'steadyCamera' : 'movingCamera']);
    filter.loosen(YAW_RATE, 1, root * (pair ? YAW_RATE_WANDER : UNFOLLOWED_YAW_RATE_WANDER));
    if (scene.cameraFromGround) filter.measure(rowOf(VELOCITY, ...upOf(scene.cameraFromGround)), 0, CLIMB_SPREAD);
    const body = { filter, box: this.box, planes: this.#class.planes, stretch: this.#stretch };
    this.isHeld &&= !!pair && measureFlow(body, before, pair, motion);
    this.#wasFollowed = this.isHeld;
    filter.advance(seconds);
    filter.loosen(POSITION, 3, root * (DRIFT + DRIFT_PER_SPEED * Math.hypot(...filter.velocity)));
    filter.loosen(YAW, 1, root * DRIFT);
    this.#undetectedSeconds += seconds;
    if (this.isHeld && this.#class.isNoseFirst) this.#weighTravel(seconds, scene, motion);
    this.#project(scene);
  }

  /** Takes a detection in the present frame. A box that `isTrusted` is never taken for an outlier. */
  correct(found: ExplainedDetection, scene: VideoScene, isTrusted: boolean): void {
    const isFollowed = this.#wasFollowed;
    const news = isFollowed ? Math.min(1, this.#undetectedSeconds / INDEPENDENT_SECONDS) : 1;
    this.#belief.blur(
      BELIEF_WANDER_DEGREES * Math.sqrt(news) + 1,
      isFollowed ? news * SURPRISE.followed : SURPRISE.unfollowed,
    );
    this.#weighLooks(
      found,
      news * found.viewpoint.confidence ** CONFIDENCE_POWER,
      isFollowed ? LEAST_LIKELIHOOD : 1e-12,
    );
    this.#changeMind();

    const factor = this.#spreadFactor(found, scene) / Math.sqrt(Math.max(news, 0.05));
    const offset = turnDegrees(this.#azimuth, found.viewpoint.azimuth);
    const agrees = Math.abs(offset) < LARGEST_TURN_DEGREES;
    // Where the detection prefers another peak, its lesser peak still says where in this one the azimuth lies.
    const near = agrees ? offset : massNear(found.azimuthProbabilities, this.#azimuth).turn;
    this.#measureAzimuth(near, AZIMUTH_SPREAD_DEGREES * factor * (agrees ? 1 : 2));
    this.#detectedConfidence = agrees ? found.viewpoint.confidence : 0;

    const fit = this.#fitTo(found, this.#azimuth, scene);
    const isOutlier = boxOverlap(clipBox(this.box, scene.image), clipBox(found.box, scene.image)) < AGREEING_OVERLAP;
    this.#outliers = isOutlier ? this.#outliers + 1 : 0;
    // One odd box of a followed object is mostly of a part of it. A second shows that the flow has slipped.
    const hasJumped = isOutlier && (isTrusted || !isFollowed || this.#outliers > 1);
    if (hasJumped) {
      this.#filter.loosen(POSITION, 3, 1);
      this.#filter.loosen(VELOCITY, 3, 1);
    }
    if (hasJumped || !isOutlier) this.#measureFit(fit, found, scene, news);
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

  #weighLooks({ azimuthProbabilities }: ExplainedDetection, power: number, least: number): void {
    const azimuth = this.#azimuth;
    this.#belief.weigh((offset) => least + probabilityAt(azimuthProbabilities, azimuth + offset), power);
  }

  #weighTravel(seconds: number, scene: VideoScene, motion: CameraMotion): void {
    const travel = travelOf(this.#filter, motion, { ...scene, hasGround: !!scene.cameraFromGround });
    if (!travel) return;
    this.#belief.blur(1, SURPRISE.followed * seconds);
    this.#belief.weigh(travelLikelihood(travel), Math.min(1, seconds / TRAVEL_SECONDS));
    const offset = turnDegrees(this.#changeMind(), travel.offsetDegrees);
    this.#travelsNoseFirst = Math.abs(offset) < LARGEST_TURN_DEGREES && motion.kind === 'fixed';
    if (this.#travelsNoseFirst)
      this.#measureAzimuth(offset, travel.spreadDegrees * Math.sqrt(Math.max(1, INDEPENDENT_SECONDS / seconds)));
  }

  /** Turns the object to the belief's peak if that is far away, and returns the turn. */
  #changeMind(): number {
    const offset = this.#belief.likeliestOffset;
    if (Math.abs(offset) < LARGEST_TURN_DEGREES) return 0;
    const { pose } = this.#filter;
    const angles = anglesOfPose(pose);
    this.#filter.setRotation(poseOfAngles({ ...angles, azimuth: angles.azimuth + offset }, pose.translation).rotation);
    this.#filter.loosen(YAW, 1, START_SPREADS[YAW]);
    this.#belief.recentre(offset);
    [this.#detectedConfidence, this.#travelsNoseFirst] = [0, false];
    return offset;
  }

  /** The azimuth falls as the object turns about its upright axis. */
  #measureAzimuth(offsetDegrees: number, spreadDegrees: number): void {
    const [row, before] = [rowOf(YAW, 1), this.#azimuth];
    const yaw = this.#filter.valueOf(row) - offsetDegrees * RADIANS_PER_DEGREE;
    this.#filter.measure(row, yaw, spreadDegrees * RADIANS_PER_DEGREE);
    this.#belief.recentre(turnDegrees(before, this.#azimuth));
  }

  #measureFit(fit: ObjectFit, found: ExplainedDetection, scene: VideoScene, news = 1): void {
    const filter = this.#filter;
    const factor = this.#spreadFactor(found, scene) / Math.sqrt(Math.max(news, 0.05));
    const { azimuth, ...held } = anglesOfPose(filter.pose);
    const position = scale3(fit.pose.translation, 1 / fit.radius);
    const sight = unit3(position);
    const across = unit3(cross3([0, 1, 0], sight));
    for (const axis of [sight, across, cross3(sight, across)]) {
      const spread = axis === sight ? RANGE_SPREAD * Math.hypot(...position) : SIDEWAYS_SPREAD;
      filter.measure(rowOf(POSITION, ...axis), dot3(axis, position), factor * spread);
    }

    const seen = anglesOfPose(fit.pose);
    const share = 1 - Math.exp(-this.#undetectedSeconds / TILT_MEMORY_SECONDS);
    const elevation = held.elevation + share * (seen.elevation - held.elevation);
    const roll = held.roll + share * turnDegrees(held.roll, seen.roll);
    filter.setRotation(poseOfAngles({ azimuth, elevation, roll }, filter.pose.translation).rotation);

    // A near and whole object shows its size best.
    const weight = Math.sqrt(boxArea(found.box)) / factor ** 2;
    this.#lengthsWeight = this.#lengthsWeight * Math.exp(-this.#undetectedSeconds / SIZE_MEMORY_SECONDS) + weight;
    const lengths = [...scale3(fit.size, 1 / fit.radius), fit.radius];
    this.#lengths = this.#lengths.map((length, i) => length + ((lengths[i] - length) * weight) / this.#lengthsWeight);
    this.#isMetric = fit.isMetric;
    this.#undetectedSeconds = 0;
    this.#project(scene);
  }

  #project({ camera }: VideoScene): void {
    this.#outline = projectShape(this.#class.geometry.hull, this.#stretch, camera, this.#filter.pose);
    this.box = boxOfSides(sidesOfPolygon(this.#outline));
  }
}
