// Things that both 3D views show: the ground under an object, and its front.

import type { Vector3 as Point3 } from '@viewsphere/core';
import { viewRotation } from '@viewsphere/core/internal';
import { FRONT_COLOUR } from '@viewsphere/io/internal';
import { ConeGeometry, Group, type Material, Mesh, MeshLambertMaterial, type Object3D, PolarGridHelper } from 'three';

export const GUIDE_COLOUR = 0x8a93a6;

/** Where the camera stands for an azimuth and an elevation. */
export function eyeAt(azimuthDegrees: number, elevationDegrees: number, distance: number): Point3 {
  const [x, y, z] = viewRotation(azimuthDegrees, elevationDegrees).slice(6);
  return [-x * distance, -y * distance, -z * distance];
}

/** A round grid at height `y`, with an arrowhead `frontZ` ahead of the origin. */
export function createGround(y: number, radius: number, frontZ: number): Object3D {
  const grid = new PolarGridHelper(radius, 8, 3, 64, GUIDE_COLOUR, GUIDE_COLOUR);
  Object.assign(grid.material as Material, { transparent: true, opacity: 0.35 });
  const head = new ConeGeometry(0.09 * radius, 0.18 * radius, 24).rotateX(Math.PI / 2).scale(1, 0.25, 1);
  const arrow = new Mesh(
    head.translate(0, 0, frontZ + 0.14 * radius),
    new MeshLambertMaterial({ color: FRONT_COLOUR }),
  );
  return new Group().add(grid, arrow).translateY(y);
}
