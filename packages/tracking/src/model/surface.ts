// Turns triangulated points into an object's surface: each gets a normal, and each view its observations of them.

import { applyPose, type Point, type PosedCamera, rayThrough, type Vector3 } from '@viewsphere/core';
import { invert3, scale3, transformVector, transpose3, unit3 } from '@viewsphere/core/internal';
import type { Landmark } from '@viewsphere/pose';
import { FLAT_UNITS, type LearntView, type Surface } from './model.ts';
import { observePoints } from './observations.ts';
import { decodeThumbnail } from './thumbnail.ts';

/** A point with the views that see it, at places in view units. */
export interface SurfacePoint extends Landmark {
  /** Without one, it is fitted to the point's neighbours. */
  readonly normal?: Vector3;
}

/** A patch's plane holds for about this many view units around it. */
export const NEIGHBOURHOOD_UNITS = 0.08;

/** Points in one view: x and y in view units, and the inverse of their depth, which is linear on a plane. */
export function listDepths(camera: PosedCamera, seen: readonly { place: Point; position: Vector3 }[]): Float64Array {
  const depths = new Float64Array(3 * seen.length);
  for (const [i, { place, position }] of seen.entries()) {
    depths[3 * i] = place[0];
    depths[3 * i + 1] = place[1];
    depths[3 * i + 2] = 1 / applyPose(camera.pose, position)[2];
  }
  return depths;
}

/** The outward normal at one of the `depths`, in the object's frame. With few neighbours it faces the camera. */
export function fitNormal(camera: PosedCamera, depths: Float64Array, index: number): Vector3 {
  const x = depths[3 * index];
  const y = depths[3 * index + 1];
  const nearness = depths[3 * index + 2];
  const near: number[] = [];
  for (let at = 0; at < depths.length; at += 3) {
    const dx = depths[at] - x;
    if (Math.abs(dx) > 2 * NEIGHBOURHOOD_UNITS) continue;
    const dy = depths[at + 1] - y;
    const squared = (dx * dx + dy * dy) / NEIGHBOURHOOD_UNITS ** 2;
    if (squared < 4) near.push(dx, dy, camera.focalPixels * (depths[at + 2] / nearness - 1), Math.exp(-squared));
  }
  let slope: Vector3 = [0, 0, 0];
  // Neighbours on another face are shut out step by step.
  for (const roughness of [NEIGHBOURHOOD_UNITS, 2 * FLAT_UNITS, FLAT_UNITS / 2]) {
    let [xx, xy, yy, xz, yz] = [FLAT_UNITS ** 2, 0, FLAT_UNITS ** 2, 0, 0];
    for (let at = 0; at < near.length; at += 4) {
      const error = (near[at + 2] - slope[0] * near[at] - slope[1] * near[at + 1]) / roughness;
      const weight = near[at + 3] / (1 + error * error) ** 2;
      xx += weight * near[at] * near[at];
      xy += weight * near[at] * near[at + 1];
      yy += weight * near[at + 1] * near[at + 1];
      xz += weight * near[at] * near[at + 2];
      yz += weight * near[at + 1] * near[at + 2];
    }
    slope = transformVector(invert3([xx, xy, 0, xy, yy, 0, 0, 0, 1]), [xz, yz, 0]);
  }
  const ray = rayThrough(camera, [x, y]);
  const inward: Vector3 = [slope[0], slope[1], 1 - slope[0] * ray[0] - slope[1] * ray[1]];
  return transformVector(transpose3(camera.pose.rotation), scale3(unit3(inward), -1));
}

/** Gives the views that have cameras their observations. Points that no view chooses are dropped. */
export function attachSurface(
  views: readonly LearntView[],
  points: readonly SurfacePoint[],
): { views: LearntView[]; surface: Surface } {
  const seenBy = views.map(() => [] as { place: Point; point: number; position: Vector3 }[]);
  for (const [point, { sightings, point: position }] of points.entries())
    for (const { camera, pixel } of sightings) seenBy[camera].push({ place: pixel, point, position });
  const kept = new Map<number, number>();
  const [positions, normals]: number[][] = [[], []];
  const observing = views.map((view, index) => {
    const { box, camera, thumbnail } = view;
    if (!camera) return view;
    const seen = seenBy[index];
    const depths = listDepths(camera, seen);
    const own = seen.map(({ place }, point) => ({ place, point }));
    const observations = observePoints(box, decodeThumbnail(thumbnail).grey, view.observations, own);
    const renumbered = observations.points.map((i) => {
      if (i < 0) return i;
      const { point, position } = seen[i];
      if (!kept.has(point)) {
        kept.set(point, kept.size);
        positions.push(...position);
        normals.push(...(points[point].normal ?? fitNormal(camera, depths, i)));
      }
      return kept.get(point) ?? -1;
    });
    return { ...view, observations: { ...observations, points: renumbered } };
  });
  return {
    views: observing,
    surface: {
      points: Float32Array.from(positions),
      normals: Int8Array.from(normals, (value) => Math.round(127 * value)),
    },
  };
}
