// Which way a followed object faces. The belief holds the rival peaks, such as front against rear, and the motion
// filter the exact turn within the best one.

import { turnDegrees } from '@viewsphere/core';
import { dot3, RADIANS_PER_DEGREE } from '@viewsphere/core/internal';
import type { ExplainedDetection } from '../detection.ts';
import { massNear } from '../detector/azimuth.ts';
import type { SceneCamera } from '../fit/scene-camera.ts';
import { anglesOfPose, poseOfAngles } from '../fit/viewing-angles.ts';
import { AzimuthBelief, probabilityAt } from './azimuth-belief.ts';
import type { CameraMotion } from './camera-motion.ts';
import { type MotionFilter, rowOf, YAW } from './motion-filter.ts';
import { travelLikelihood, travelOf } from './travel.ts';

/** Detections that are closer in time than this repeat each other's errors. */
export const INDEPENDENT_SECONDS = 0.2;
/** The travel counts as new evidence this often. */
export const TRAVEL_SECONDS = 0.07;
/** In radians, at the start and after a change of mind. */
export const START_YAW_SPREAD = 0.2;
/** Of a detection that is whole and sure. */
const AZIMUTH_SPREAD_DEGREES = 6;
/** A larger turn is a change of mind, not one to be smoothed. */
const LARGEST_TURN_DEGREES = 35;
/** The chance that the belief is simply wrong, or that another object has taken the place: if followed, and if not. */
const SURPRISE = { followed: 1e-4, unfollowed: 0.01 };
const BELIEF_WANDER_DEGREES = 4;
/** A followed object's looks mislead for many frames at a time, so they make no azimuth less likely than this. */
const LEAST_LIKELIHOOD = 0.002;
/** Neighbouring frames repeat each other's doubtful guesses, so a frame counts as this power of its confidence. */
const CONFIDENCE_POWER = 4;
/** Repeated looks can be wrong together, so only the travel or a surer detection raises the confidence beyond this. */
const MOST_CONFIDENCE_OF_LOOKS = 0.9;

/** How far a detection is to be believed. */
interface Trust {
  /** The share of its evidence that earlier ones have not given already. */
  readonly news: number;
  /** Whether optical flow has brought the object here. */
  readonly isFollowed: boolean;
  readonly spreadFactor: number;
}

export class TrackedAzimuth {
  readonly #filter: MotionFilter;
  readonly #belief = new AzimuthBelief();
  #travelsNoseFirst = false;
  #detectedConfidence: number;

  constructor(filter: MotionFilter, found: ExplainedDetection) {
    this.#filter = filter;
    this.#detectedConfidence = found.viewpoint.confidence;
    this.#weighLooks(found, 1, LEAST_LIKELIHOOD);
  }

  get degrees(): number {
    return anglesOfPose(this.#filter.pose).azimuth;
  }

  /** The probability that the azimuth is right. */
  get confidence(): number {
    const most = this.#travelsNoseFirst ? 0.99 : MOST_CONFIDENCE_OF_LOOKS;
    return Math.max(this.#detectedConfidence, Math.min(this.#belief.confidence, most));
  }

  correct(found: ExplainedDetection, { news, isFollowed, spreadFactor }: Trust): void {
    const yawSpread = Math.sqrt(this.#filter.varianceOf(rowOf(YAW, 1)));
    this.#belief.blur(
      Math.min(LARGEST_TURN_DEGREES / 2, BELIEF_WANDER_DEGREES * Math.sqrt(news) + yawSpread / RADIANS_PER_DEGREE),
      isFollowed ? news * SURPRISE.followed : SURPRISE.unfollowed,
    );
    this.#weighLooks(
      found,
      news * found.viewpoint.confidence ** CONFIDENCE_POWER,
      isFollowed ? LEAST_LIKELIHOOD : 1e-12,
    );
    this.#changeMind();
    const offset = turnDegrees(this.degrees, found.viewpoint.azimuth);
    const agrees = Math.abs(offset) < LARGEST_TURN_DEGREES;
    // Where the detection prefers another peak, its lesser peak still says where in this one the azimuth lies.
    const near = agrees ? offset : massNear(found.azimuthProbabilities, this.degrees).turn;
    this.#measureAzimuth(near, AZIMUTH_SPREAD_DEGREES * spreadFactor * (agrees ? 1 : 2), news);
    this.#detectedConfidence = agrees ? found.viewpoint.confidence : 0;
  }

  #weighLooks({ azimuthProbabilities }: ExplainedDetection, power: number, least: number): void {
    const azimuth = this.degrees;
    this.#belief.weigh((offset) => least + probabilityAt(azimuthProbabilities, azimuth + offset), power);
  }

  weighTravel(seconds: number, scene: SceneCamera & { readonly isCalibrated: boolean }, motion: CameraMotion): void {
    const travel = travelOf(this.#filter, motion, { ...scene, hasGround: !!scene.cameraFromGround });
    if (!travel) return;
    this.#belief.weigh(travelLikelihood(travel), Math.min(1, seconds / TRAVEL_SECONDS));
    const offset = turnDegrees(this.#changeMind(), travel.offsetDegrees);
    this.#travelsNoseFirst = Math.abs(offset) < LARGEST_TURN_DEGREES && motion.kind === 'fixed';
    if (!this.#travelsNoseFirst) return;
    // It does not move sideways. That ties the yaw to the velocity, and corrects whichever is less sure.
    const filter = this.#filter;
    const { rotation: r } = filter.pose;
    const [sideways, forwards] = [0, 2].map((axis) => dot3([r[axis], r[3 + axis], r[6 + axis]], filter.velocity));
    const row = rowOf(YAW, -forwards, r[0], r[3], r[6]);
    const slip = travel.slipDegrees * RADIANS_PER_DEGREE * Math.sqrt(Math.max(1, INDEPENDENT_SECONDS / seconds));
    filter.measure(row, filter.valueOf(row) - sideways, slip * Math.hypot(...filter.velocity));
  }

  /** Turns the object to the belief's peak if that is far away, and returns the turn. Within a peak the filter knows best. */
  #changeMind(): number {
    const offset = this.#belief.centreOnPeak();
    if (Math.abs(offset) < LARGEST_TURN_DEGREES) return 0;
    const { pose } = this.#filter;
    const angles = anglesOfPose(pose);
    this.#filter.setRotation(poseOfAngles({ ...angles, azimuth: angles.azimuth + offset }, pose.translation).rotation);
    this.#filter.loosen(YAW, 1, START_YAW_SPREAD);
    [this.#detectedConfidence, this.#travelsNoseFirst] = [0, false];
    return offset;
  }

  /** The azimuth falls as the object turns about its upright axis. */
  #measureAzimuth(offsetDegrees: number, spreadDegrees: number, news: number): void {
    const row = rowOf(YAW, 1);
    const yaw = this.#filter.valueOf(row) - offsetDegrees * RADIANS_PER_DEGREE;
    this.#filter.catchUp(row, yaw, spreadDegrees * RADIANS_PER_DEGREE, news);
  }
}
