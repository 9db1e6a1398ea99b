import type { Camera, Point, Pose, Size } from '@viewsphere/core';
import type { Picture } from '@viewsphere/features/internal';
import { type Measurement, type PoseState, predictPose, startPose } from '@viewsphere/pose';
import { FOCAL_SPREAD as ANY_FOCAL_SPREAD } from '@viewsphere/pose/internal';
import type { LiveObject } from '../live-object.ts';

/** A field of view of 61° along the longer side, which is about that of phones and webcams. */
const USUAL_FOCAL_RATIO = 0.85;
/** How far the log of an unknown focal length may be from the assumed one. Video seldom has a long lens. */
const FOCAL_SPREAD = ANY_FOCAL_SPREAD / 2;

/** A frame, and what is known of its camera. */
export interface Scene {
  readonly picture: Picture;
  readonly timeSeconds: number;
  readonly centre: Point;
  /** If it was given. */
  readonly focalPixels?: number;
  /** Otherwise, what earlier frames made of it. */
  readonly estimatedFocalPixels?: number;
}

export function usualFocalPixels({ width, height }: Size): number {
  return USUAL_FOCAL_RATIO * Math.max(width, height);
}

/** Without a given focal length, a solid is taken to be seen by the camera that it was learnt with. */
function assumedFocalPixels({ picture: { grey } }: Scene, object?: LiveObject): number {
  const focalRatio = object?.learnt.surface && object.learnt.focalRatio;
  return focalRatio ? focalRatio * Math.max(grey.width, grey.height) : usualFocalPixels(grey);
}

export function cameraOf(scene: Scene, object?: LiveObject): Camera {
  const focalPixels = scene.focalPixels ?? scene.estimatedFocalPixels ?? assumedFocalPixels(scene, object);
  return { focalPixels, centre: scene.centre };
}

/** The state of an object that was just found. */
export function startState(scene: Scene, object: LiveObject, pose: Pose): PoseState {
  const focalSpread = scene.focalPixels === undefined ? FOCAL_SPREAD : 0;
  return startPose(pose, cameraOf(scene, object), {
    radius: object.radius,
    focalSpread,
    timeSeconds: scene.timeSeconds,
  });
}

/** A track's state at this frame's time, with this frame's camera as far as that is given. */
export function predictState(state: PoseState, { timeSeconds, centre, focalPixels }: Scene): PoseState {
  const predicted = predictPose(state, timeSeconds);
  if (focalPixels === undefined) return { ...predicted, camera: { focalPixels: predicted.camera.focalPixels, centre } };
  if (state.settings.focalSpread === 0) return { ...predicted, camera: { focalPixels, centre } };
  return startPose(predicted.pose, { focalPixels, centre }, { radius: state.settings.radius, timeSeconds });
}

/** Holds an unknown focal length near the assumed one, since errors that repeat in every frame would else carry it off. */
export function focalPrior(scene: Scene, object: LiveObject): Measurement {
  return (equations) => equations.addFocal(assumedFocalPixels(scene, object), FOCAL_SPREAD);
}
