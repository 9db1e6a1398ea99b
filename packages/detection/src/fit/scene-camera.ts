// What is known of the camera and of the ground under it.

import { type Camera, InputError, type Point, type Pose, type Size } from '@viewsphere/core';
import { checkFinite, checkPositive, RADIANS_PER_DEGREE } from '@viewsphere/core/internal';
import { type GroundPoint, locateCamera } from './ground-points.ts';

/**
 * A flat ground, in one of two ways. With the camera's height, the origin is under the camera and north is where it
 * looks. With four or more points, the coordinates are theirs, and the focal length may be left out.
 */
export type Ground =
  | {
      readonly cameraHeightMetres: number;
      /** How far the camera looks down from the horizontal. By default it is level. */
      readonly pitchDegrees?: number;
    }
  | { readonly points: readonly GroundPoint[] };

export interface CameraOptions {
  /** Gives each viewpoint a distance and, if the class has a size, each detection a pose in metres. */
  readonly focalPixels?: number;
  /** The principal point. By default the image's middle. */
  readonly centre?: Point;
  /** Gives each detection a position and a heading, and rules out boxes that cannot stand on it. */
  readonly ground?: Ground;
}

export interface SceneCamera {
  readonly image: Size;
  /** Absent while the focal length is unknown. */
  readonly camera?: Camera;
  /** From the ground's frame (x east, y north, z up; metres) to the camera's. */
  readonly cameraFromGround?: Pose;
  /** The standard deviation of the real ground's slope against that plane, as seen from under the camera. */
  readonly groundSpreadDegrees?: number;
}

/** A height says nothing of the road ahead, which rises and dips, and a vehicle's camera nods. */
const ASSUMED_GROUND_SPREAD_DEGREES = 0.6;
const MEASURED_GROUND_SPREAD_DEGREES = 0.1;

function standCamera(heightMetres: number, pitchDegrees = 0): Pose {
  checkPositive("the camera's height", heightMetres);
  if (!(Math.abs(pitchDegrees) <= 90))
    throw new InputError(`the pitch must be from -90 (straight up) to 90 (straight down), not ${pitchDegrees}`);
  const [sin, cos] = [Math.sin, Math.cos].map((of) => of(pitchDegrees * RADIANS_PER_DEGREE));
  return { rotation: [1, 0, 0, 0, -sin, -cos, 0, cos, -sin], translation: [0, cos * heightMetres, sin * heightMetres] };
}

/** Every frame of a video asks the same question. */
let lastLocated: { key: string; found: ReturnType<typeof locateCamera> } | undefined;

/**
 * Checks what is given of a camera and works out the rest. The detector calls it for each image; call it yourself to
 * check a ground early, or to carry your own points between the ground and the image.
 *
 * @example
 * const { camera, cameraFromGround } = calibrateCamera(image, { focalPixels: 720, ground: { cameraHeightMetres: 1.65 } });
 * projectPoint(camera, cameraFromGround, [0, 20, 0]); // The pixel of the road 20 m ahead.
 */
export function calibrateCamera({ width, height }: Size, options: CameraOptions = {}): SceneCamera {
  const { focalPixels, centre, ground } = options;
  const image = { width, height };
  if (focalPixels !== undefined) checkPositive('the focal length', focalPixels);
  if (centre !== undefined) checkFinite("the camera's centre", [centre[0], centre[1]]);
  if (ground && 'points' in ground) {
    const key = JSON.stringify([image, focalPixels, centre, ground.points]);
    if (lastLocated?.key !== key) lastLocated = { key, found: locateCamera(ground.points, image, options) };
    const { pose, ...camera } = lastLocated.found;
    return { image, camera, cameraFromGround: pose, groundSpreadDegrees: MEASURED_GROUND_SPREAD_DEGREES };
  }
  const cameraFromGround = ground && standCamera(ground.cameraHeightMetres, ground.pitchDegrees);
  if (focalPixels === undefined) {
    if (ground) throw new InputError("the camera's height fixes the ground only together with the focal length");
    return { image };
  }
  const camera: Camera = { focalPixels, centre: centre ?? [width / 2, height / 2] };
  return { image, camera, ...(ground && { cameraFromGround, groundSpreadDegrees: ASSUMED_GROUND_SPREAD_DEGREES }) };
}
