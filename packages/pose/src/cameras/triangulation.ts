import type { Point, Vector3 } from '@viewsphere/core';
import { applyPose, type PosedCamera, rayThrough } from '@viewsphere/core';
import { NormalEquations } from '../algebra/cholesky.ts';

export interface Sighting {
  /** A position in the list of cameras. */
  readonly camera: number;
  readonly pixel: Point;
}

const equations = /* @__PURE__ */ new NormalEquations(3);

/** The point seen at these pixels; undefined if the rays are parallel or meet behind a camera. */
export function triangulate(cameras: readonly PosedCamera[], sightings: readonly Sighting[]): Vector3 | undefined {
  if (sightings.length < 2) return undefined;
  const { row } = equations.clear();
  for (const { camera, pixel } of sightings) {
    const { rotation, translation } = cameras[camera].pose;
    const ray = rayThrough(cameras[camera], pixel);
    for (let axis = 0; axis < 2; axis++) {
      for (let k = 0; k < 3; k++) row[k] = rotation[3 * axis + k] - ray[axis] * rotation[6 + k];
      equations.add(ray[axis] * translation[2] - translation[axis], 1);
    }
  }
  const point = equations.solve();
  if (!point || !sightings.every(({ camera }) => applyPose(cameras[camera].pose, point)[2] > 0)) return undefined;
  return [point[0], point[1], point[2]];
}
