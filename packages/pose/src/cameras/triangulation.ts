import type { Point, PosedCamera, Vector3 } from '@viewsphere/core';

export interface Sighting {
  /** A position in the list of cameras. */
  readonly camera: number;
  readonly pixel: Point;
}

/** The point seen at these pixels; undefined if the rays are parallel or meet behind a camera. */
export function triangulate(cameras: readonly PosedCamera[], sightings: readonly Sighting[]): Vector3 | undefined {
  if (sightings.length < 2) return undefined;
  // Linear least squares, written out because structure from motion runs it a million times.
  let xx = 0;
  let xy = 0;
  let xz = 0;
  let yy = 0;
  let yz = 0;
  let zz = 0;
  let u = 0;
  let v = 0;
  let w = 0;
  for (let i = 0; i < sightings.length; i++) {
    const { pose, focalPixels, centre } = cameras[sightings[i].camera];
    const { rotation: r, translation: t } = pose;
    for (let axis = 0; axis < 2; axis++) {
      const ray = (sightings[i].pixel[axis] - centre[axis]) / focalPixels;
      const x = r[3 * axis] - ray * r[6];
      const y = r[3 * axis + 1] - ray * r[7];
      const z = r[3 * axis + 2] - ray * r[8];
      const target = ray * t[2] - t[axis];
      xx += x * x;
      xy += x * y;
      xz += x * z;
      yy += y * y;
      yz += y * z;
      zz += z * z;
      u += x * target;
      v += y * target;
      w += z * target;
    }
  }
  const a = yy * zz - yz * yz;
  const b = xz * yz - xy * zz;
  const c = xy * yz - xz * yy;
  const e = xy * xz - xx * yz;
  const determinant = xx * a + xy * b + xz * c;
  if (!(determinant > 1e-14 * (xx + yy + zz) ** 3)) return undefined;
  const x = (a * u + b * v + c * w) / determinant;
  const y = (b * u + (xx * zz - xz * xz) * v + e * w) / determinant;
  const z = (c * u + e * v + (xx * yy - xy * xy) * w) / determinant;
  for (let i = 0; i < sightings.length; i++) {
    const { rotation: r, translation: t } = cameras[sightings[i].camera].pose;
    if (!(r[6] * x + r[7] * y + r[8] * z + t[2] > 0)) return undefined;
  }
  return [x, y, z];
}
