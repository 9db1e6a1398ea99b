// All of an object's points lie within its silhouette in every picture. That ties two sides together which few matches do.

import { type Image, type Point, type PosedCamera, projectPoint, type Vector3 } from '@viewsphere/core';
import { addScaled3, thinOut } from '@viewsphere/core/internal';
import { GATE_PIXELS, SIGHTINGS, STRAY_SHARE } from './settings.ts';
import type { Structure } from './structure.ts';

/** A silhouette is taken as a convex polygon with this many sides. */
const SIDES = 20;
/** More cameras than this would only take longer. */
const MEASURED_CAMERAS = 10;
/** A silhouette with room for an object that is larger by this share says too little. */
const SLACK = 0.3;
const DIRECTIONS = Array.from({ length: SIDES }, (_, i): Point => {
  const radians = (2 * Math.PI * i) / SIDES;
  return [Math.cos(radians), Math.sin(radians)];
});

/** How far a mask reaches in each of `DIRECTIONS`. */
function convexReach({ data, width, height }: Image): number[] {
  const ends: Point[] = [];
  for (let y = 0; y < height; y++) {
    const row = data.subarray(y * width, (y + 1) * width) as Uint8Array;
    const left = row.findIndex(Boolean);
    if (left >= 0) ends.push([left, y + 0.5], [row.findLastIndex(Boolean) + 1, y + 0.5]);
  }
  return DIRECTIONS.map(([dx, dy]) => ends.reduce((most, [x, y]) => Math.max(most, x * dx + y * dy), -Infinity));
}

export function samplePoints({ points }: Structure): Vector3[] {
  return thinOut(
    points.flatMap((landmark) => (landmark ? [landmark.point] : [])),
    SIGHTINGS.fine / 2,
  );
}

/** Some points are strays themselves, and some masks miss a thin part. */
export function fitsSilhouettes(pixelsOutside: readonly number[]): boolean {
  return pixelsOutside.filter((pixels) => pixels > GATE_PIXELS.loose).length <= 2 * STRAY_SHARE * pixelsOutside.length;
}

/** The function gives how many pixels a point lies outside a camera's silhouette. */
function measureIn(camera: PosedCamera, mask: Image): (point: Vector3) => number {
  const reach = convexReach(mask);
  return (point) => {
    const [x, y] = projectPoint(camera, camera.pose, point);
    let outside = 0;
    for (let i = 0; i < reach.length; i++)
      outside = Math.max(outside, x * DIRECTIONS[i][0] + y * DIRECTIONS[i][1] - reach[i]);
    return outside;
  };
}

/** The same for some of a structure's cameras. A silhouette that its own points overhang, or do not nearly fill, is left out. */
export function measureOutside(
  structure: Structure,
  masks: readonly Image[],
): (points: readonly Vector3[]) => number[] {
  const own = samplePoints(structure);
  const { middle } = structure;
  const swollen = own.map((point) => addScaled3(point, addScaled3(point, middle, -1), SLACK));
  const measures = thinOut([...structure.placed], MEASURED_CAMERAS)
    .map((index) => measureIn(structure.cameras[index], masks[index]))
    .filter((measure) => fitsSilhouettes(own.map(measure)) && !fitsSilhouettes(swollen.map(measure)));
  return (points) => measures.flatMap((measure) => points.map(measure));
}

/** Takes out the cameras that no third view confirms, and that would see the structure beside their silhouettes. */
export function dropOverhanging(structure: Structure, cameras: readonly number[], masks: readonly Image[]): void {
  const points = samplePoints(structure);
  for (const index of cameras) {
    if (structure.agreementOf(index) !== undefined) continue;
    if (!fitsSilhouettes(points.map(measureIn(structure.cameras[index], masks[index])))) structure.placed.delete(index);
  }
}
