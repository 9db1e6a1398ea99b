import { invertPose, type Point, rayThrough, type Vector3 } from '@viewsphere/core';
import { addScaled3, dot3, scale3, transformVector, transpose3 } from '@viewsphere/core/internal';
import { decodePositions } from '../model/keypoint-coding.ts';
import type { LearntView, Surface } from '../model/model.ts';
import { NEIGHBOURHOOD_UNITS } from '../model/surface.ts';

/** A patch is taken to face its camera by at least this cosine, which keeps a wrong normal from smearing it. */
const MIN_FACING = 0.25;

/** A frame is three vectors. */
export const FRAME_LENGTH = 9;

/** A view's observations, ready for measuring. */
export interface ViewPatches {
  /** In view units, and in the thumbnail's pixels. */
  readonly places: Float32Array;
  readonly pixels: Float32Array;
  /** The surface point of each, or −1. */
  readonly points: Int32Array;
  /** For each that has one: the point, and how it moves over the surface with a thumbnail's pixel along x and along y. */
  readonly frames: Float32Array;
  /** The size of a thumbnail's pixel in view units, along x and y. */
  readonly pixelUnits: Point;
}

export function unpackPatches({ box, camera, observations, thumbnail }: LearntView, surface?: Surface): ViewPatches {
  const places = decodePositions(box, observations.positions);
  const sides = [thumbnail.width, thumbnail.height];
  const unit = Math.sqrt(box[2] * box[3]);
  const pixelUnits: Point = [box[2] / unit / sides[0], box[3] / unit / sides[1]];
  const pixels = places.map((value, i) => value / pixelUnits[i & 1] + sides[i & 1] / 2);
  const { points } = observations;
  if (!camera || !surface)
    return { places, pixels, points: points.map(() => -1), frames: new Float32Array(), pixelUnits };
  const frames = new Float32Array(FRAME_LENGTH * points.length);
  const objectFromCamera = transpose3(camera.pose.rotation);
  const eye = invertPose(camera.pose).translation;
  const axes = [0, 1].map((axis) => transformVector(objectFromCamera, [1 - axis, axis, 0]));
  for (let i = 0; i < points.length; i++) {
    const at = 3 * points[i];
    if (at < 0) continue;
    const point: Vector3 = [surface.points[at], surface.points[at + 1], surface.points[at + 2]];
    const ray = transformVector(objectFromCamera, rayThrough(camera, [places[2 * i], places[2 * i + 1]]));
    const squared = dot3(ray, ray);
    const depth = dot3(addScaled3(point, eye, -1), ray) / squared;
    const stored = scale3([surface.normals[at], surface.normals[at + 1], surface.normals[at + 2]], 1 / 127);
    const normal = addScaled3(stored, ray, -Math.max(0, MIN_FACING + dot3(stored, ray)) / squared);
    frames.set(point, FRAME_LENGTH * i);
    for (let axis = 0; axis < 2; axis++) {
      const along = addScaled3(axes[axis], ray, -dot3(normal, axes[axis]) / dot3(normal, ray));
      frames.set(scale3(along, (depth * pixelUnits[axis]) / camera.focalPixels), FRAME_LENGTH * i + 3 + 3 * axis);
    }
  }
  return { places, pixels, points, frames, pixelUnits };
}

/** The point of the object at a place in view units, on the tangent plane of the nearest patch. */
export function liftPlace(
  { places, points, frames, pixelUnits }: ViewPatches,
  x: number,
  y: number,
): Vector3 | undefined {
  let nearest = -1;
  for (let i = 0, least = (NEIGHBOURHOOD_UNITS / 2) ** 2; i < points.length; i++) {
    const squared = (places[2 * i] - x) ** 2 + (places[2 * i + 1] - y) ** 2;
    if (squared >= least || points[i] < 0) continue;
    nearest = i;
    least = squared;
  }
  if (nearest < 0) return undefined;
  const dx = (x - places[2 * nearest]) / pixelUnits[0];
  const dy = (y - places[2 * nearest + 1]) / pixelUnits[1];
  const along = (at: number): number => frames[at] + dx * frames[at + 3] + dy * frames[at + 6];
  return [along(FRAME_LENGTH * nearest), along(FRAME_LENGTH * nearest + 1), along(FRAME_LENGTH * nearest + 2)];
}
