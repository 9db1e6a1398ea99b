import { checkInteger, type Image, type Mesh, type Vector3, withDefaults } from '@viewsphere/core';
import { createRasteriser } from '@viewsphere/kernels';
import { centreView, unitExtent } from './framing.ts';
import { meanHull } from './hull.ts';
import { orientMesh } from './orient-mesh.ts';
import { simplifyMesh } from './simplify-mesh.ts';
import { viewCamera } from './view-camera.ts';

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
/** From the camera's upper left, in its own frame. */
const LIGHT: Vector3 = [-0.36, -0.6, -0.71];

function shadeTriangle({ positions, triangles }: Mesh, triangle: number, r: readonly number[]): number {
  const [a, b, c] = triangles.subarray(3 * triangle, 3 * triangle + 3);
  const edge = (to: number): number[] => [0, 1, 2].map((axis) => positions[3 * to + axis] - positions[3 * a + axis]);
  const [u, v] = [edge(b), edge(c)];
  const normal = [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
  const [x, y, z] = [0, 3, 6].map((row) => r[row] * normal[0] + r[row + 1] * normal[1] + r[row + 2] * normal[2]);
  // Files wind their triangles either way, so the side that shows is taken as the outside.
  const lit = ((z > 0 ? -1 : 1) * (x * LIGHT[0] + y * LIGHT[1] + z * LIGHT[2])) / (Math.hypot(x, y, z) || 1);
  return 0.3 + 0.75 * Math.max(0, lit);
}

/** A shaded RGBA picture, on white, of a mesh with +Y up and +Z front. */
export function drawMesh(mesh: Mesh, options?: DrawMeshOptions): Image {
  const { sizePixels, ...angles } = withDefaults(DRAW_MESH_DEFAULTS, options);
  checkInteger('sizePixels', sizePixels, 1, MAX_SIZE_PIXELS);
  const oriented = orientMesh(mesh);
  const viewpoint = { ...angles, distanceRadii: DISTANCE_RADII };
  const extent = unitExtent(meanHull([simplifyMesh(oriented, 40_000).positions], 64), viewpoint);
  // Rendered at twice the size and averaged, for smooth edges.
  const side = 2 * sizePixels;
  const view = centreView(viewpoint, extent, (FILL * side) / Math.max(extent[2], extent[3], 0.1), side, side);
  const camera = viewCamera(view, { width: side, height: side });
  const { triangles } = createRasteriser(oriented).render(camera);
  const shades = new Float32Array(oriented.triangles.length / 3);
  const sums = new Float32Array(sizePixels * sizePixels * 4);
  for (const [pixel, triangle] of triangles.entries()) {
    if (triangle >= 0) shades[triangle] ||= shadeTriangle(oriented, triangle, camera.pose.rotation);
    const at = 4 * ((Math.floor(pixel / side) >> 1) * sizePixels + ((pixel % side) >> 1));
    for (let channel = 0; channel < 3; channel++) {
      sums[at + channel] += (triangle < 0 ? PAPER : CLAY[channel] * shades[triangle]) / 4;
    }
    sums[at + 3] = 255;
  }
  return { data: new Uint8ClampedArray(sums), width: sizePixels, height: sizePixels };
}
