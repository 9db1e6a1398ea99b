// What it means for an object to stand on the ground: upright, and with its base on the plane.

import { type Box, composePoses, invertPose, type Pose, rayThrough, type Vector3 } from '@viewsphere/core';
import { boxCentre, dot3, RADIANS_PER_DEGREE, scale3, unit3 } from '@viewsphere/core/internal';
import type { ObjectFit } from './object-fit.ts';
import type { SceneCamera } from './scene-camera.ts';
import { anglesOfPose, type ViewingAngles } from './viewing-angles.ts';

/** How far an object may lean on level ground. */
const LEAN_SPREAD_DEGREES = 1;
/** How exactly a box's bottom shows the base, as a share of the object's height. */
const BASE_SPREAD = 0.03;
/** The search keeps boxes of objects up to this many times the usual size, or a share of it, on ground this uneven. */
const SEARCHED_SIZE_RATIO = 2;
const SEARCHED_SLOPE_DEGREES = 3;

/** The ground's normal in the camera's frame. */
export function upOf({ rotation }: Pose): Vector3 {
  return [rotation[2], rotation[5], rotation[8]];
}

/** The elevation and the roll of something upright that lies along a ray. */
export function standingAngles(ray: Vector3, { rotation: r }: Pose): Omit<ViewingAngles, 'azimuth'> {
  const rotation = [r[1], r[2], r[0], r[4], r[5], r[3], r[7], r[8], r[6]];
  return anglesOfPose({ rotation, translation: ray });
}

/** In standard deviations: the object's lean to the east and to the north, and the height of its base. */
export function groundResiduals(
  { pose, size }: Pick<ObjectFit, 'pose' | 'size'>,
  groundFromCamera: Pose,
  groundSpreadDegrees = 0,
): number[] {
  const { rotation, translation } = composePoses(groundFromCamera, pose);
  const camera = groundFromCamera.translation;
  const reach = Math.hypot(translation[0] - camera[0], translation[1] - camera[1]);
  const baseSpread = Math.hypot(BASE_SPREAD * size[1], reach * groundSpreadDegrees * RADIANS_PER_DEGREE);
  const leanSpread = LEAN_SPREAD_DEGREES * RADIANS_PER_DEGREE;
  return [rotation[1] / leanSpread, rotation[4] / leanSpread, (translation[2] - size[1] / 2) / baseSpread];
}

/**
 * Whether a box could hold an object that stands on the scene's ground. It is generous, since it runs on rough
 * proposals. Without a ground every box could; without a size, every box that reaches down to the horizon.
 */
export function createGroundTest(
  { camera, cameraFromGround }: SceneCamera,
  sizeMetres?: Vector3,
): (box: Box) => boolean {
  if (!camera || !cameraFromGround) return () => true;
  const down = scale3(upOf(cameraFromGround), -1);
  const cameraHeight = invertPose(cameraFromGround).translation[2];
  const slack = Math.sin(SEARCHED_SLOPE_DEGREES * RADIANS_PER_DEGREE);
  return (box) => {
    const [x, y] = boxCentre(box);
    const rayAt = (pixelY: number): Vector3 => unit3(rayThrough(camera, [x, pixelY]));
    if (!sizeMetres) return dot3(rayAt(box[1] + box[3]), down) > -slack;
    // Seen from above, an object's box also spans its width or its length, whichever way it is turned.
    const [width, height, length] = sizeMetres;
    const sine = dot3(rayAt(y), down);
    const spans = [Math.min(width, length), Math.hypot(width, length)].map(
      (depth) => height * Math.sqrt(Math.max(0, 1 - sine * sine)) + depth * Math.abs(sine),
    );
    const radians = Math.acos(Math.min(1, dot3(rayAt(box[1]), rayAt(box[1] + box[3]))));
    // How far below the camera an object of the usual size would have its base.
    const drops = spans.flatMap((span) =>
      [-slack, slack].map((slope) => ((sine + slope) * span) / radians + height / 2),
    );
    return (
      Math.max(...drops) >= cameraHeight / SEARCHED_SIZE_RATIO &&
      Math.min(...drops) <= cameraHeight * SEARCHED_SIZE_RATIO
    );
  };
}
