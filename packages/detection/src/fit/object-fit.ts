import {
  type Box,
  type Camera,
  clipBox,
  composePoses,
  directionOf,
  invertPose,
  type Point,
  type Pose,
  type Vector3,
  wrapDegrees,
} from '@viewsphere/core';
import { CUBOID_CORNERS, RADIANS_PER_DEGREE, scale3 } from '@viewsphere/core/internal';
import type { AnglePrior } from '@viewsphere/pose';
import type { Detection, GroundPlace, Viewpoint } from '../detection.ts';
import type { SceneCamera } from './scene-camera.ts';
import { projectShape } from './silhouette.ts';
import { anglesOfPose } from './viewing-angles.ts';

/** What is believed of one object before its 3D fit. */
export interface ObjectPrior {
  /** The whole object's box, which may reach past the image. */
  readonly box: Box;
  /** For a box that leans with its object: its clockwise turn about its middle. */
  readonly boxRollDegrees?: number;
  /** Whether the image cuts off the left, top, right and bottom. By default, where the box meets the image's edge. */
  readonly cutOff?: readonly boolean[];
  readonly azimuth: AnglePrior;
  /** A ground replaces these two. Left out, the elevation is any that the class was learnt at, and the roll the box's. */
  readonly elevation?: AnglePrior;
  readonly roll?: AnglePrior;
  /** Sets the strength of the perspective while the focal length is unknown. */
  readonly distanceRadii?: number;
}

/** A class's shape, stretched and placed so that it explains one object. */
export interface ObjectFit {
  /** The scene's camera or, while the focal length is unknown, one that looks straight at the object. */
  readonly camera: Camera;
  /** The origin is the middle of the 3D box, with +Y up and +Z front. */
  readonly pose: Pose;
  /** The width, height and length of the 3D box. */
  readonly size: Vector3;
  /** Whether the lengths are in metres. If not, they are in the class's radii. */
  readonly isMetric: boolean;
  /** Of the smallest sphere about the origin that holds the shape. */
  readonly radius: number;
  /** The extent of the projected shape, which may reach past the image. */
  readonly box: Box;
  /** The extent of what the image shows of it. Less than the clipped `box` if, say, the roof's top is out of view. */
  readonly visibleBox?: Box;
}

export interface FitDescription extends Pick<Detection, 'box' | 'pose' | 'size' | 'ground'> {
  readonly viewpoint: Omit<Viewpoint, 'confidence'>;
  readonly cuboid: readonly Point[];
}

/** Where an object stands on the ground, and where its front points. */
export function placeOnGround(pose: Pose, cameraFromGround: Pose): GroundPlace {
  const { rotation, translation } = composePoses(invertPose(cameraFromGround), pose);
  return {
    position: [translation[0], translation[1]],
    heading: wrapDegrees(Math.atan2(rotation[2], rotation[5]) / RADIANS_PER_DEGREE),
  };
}

/** All that a detection reports of a fit. */
export function describeFit(fit: ObjectFit, scene: SceneCamera): FitDescription {
  const { camera, pose, size, isMetric } = fit;
  const angles = anglesOfPose(pose);
  const corners = projectShape(CUBOID_CORNERS, scale3(size, 0.5), camera, pose);
  const distance = scene.camera && { distance: Math.hypot(...pose.translation) / fit.radius };
  return {
    box: fit.visibleBox ?? clipBox(fit.box, scene.image),
    viewpoint: { ...angles, ...distance, name: directionOf(angles.azimuth) },
    cuboid: Array.from({ length: corners.length / 2 }, (_, i) => [corners[2 * i], corners[2 * i + 1]]),
    ...(isMetric && { pose, size }),
    ...(isMetric && scene.cameraFromGround && { ground: placeOnGround(pose, scene.cameraFromGround) }),
  };
}
