import type { Image, Mesh, Vector3 } from '@viewsphere/core';
import { centreView, checkInteger, unitExtent, withDefaults } from '@viewsphere/core/internal';
import { roughHull } from './hull.ts';
import { createMeshPainter } from './mesh-painter.ts';
import { orientMesh } from './orient-mesh.ts';

export interface DrawMeshOptions {
  readonly azimuthDegrees?: number;
  readonly elevationDegrees?: number;
  /** The side of the square picture. */
  readonly sizePixels?: number;
}

export const DRAW_MESH_DEFAULTS = { azimuthDegrees: 35, elevationDegrees: 10, sizePixels: 256 };

const DISTANCE_RADII = 6;
const FILL = 0.9;
const MAX_SIZE_PIXELS = 2048;
const CLAY: Vector3 = [176, 196, 222];
const PAPER = 255;

/**
 * A shaded RGBA picture, on white, of a mesh with +Y up and +Z front.
 *
 * @example
 * const { data, width, height } = drawMesh(orientMesh(mesh), { azimuthDegrees: 45 });
 */
export function drawMesh(mesh: Mesh, options?: DrawMeshOptions): Image {
  const { sizePixels, ...angles } = withDefaults(DRAW_MESH_DEFAULTS, options);
  checkInteger('sizePixels', sizePixels, 1, MAX_SIZE_PIXELS);
  const oriented = orientMesh(mesh);
  const viewpoint = { ...angles, distanceRadii: DISTANCE_RADII };
  const extent = unitExtent(roughHull(oriented), viewpoint);
  const radiusPixels = (FILL * sizePixels) / Math.max(extent[2], extent[3], 0.1);
  const view = centreView(viewpoint, extent, radiusPixels, [sizePixels / 2, sizePixels / 2]);
  const size = { width: sizePixels, height: sizePixels };
  const { coverage, shade } = createMeshPainter(oriented)(view, size);
  const data = new Uint8ClampedArray(4 * coverage.length).fill(255);
  for (let i = 0; i < coverage.length; i++) {
    for (let channel = 0; channel < 3; channel++)
      data[4 * i + channel] = PAPER * (1 - coverage[i]) + CLAY[channel] * shade[i];
  }
  return { data, ...size };
}
