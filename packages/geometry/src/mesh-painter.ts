import type { Mesh, ObjectView, Size, Vector3 } from '@viewsphere/core';
import { createRasteriser } from '@viewsphere/kernels';
import { viewCamera } from './view-camera.ts';

/** A shaded picture with smooth edges. */
export interface Painting extends Size {
  /** The share of each pixel that the mesh covers. */
  readonly coverage: Float32Array;
  /** How brightly the covered share is lit, from 0.3 to 1.05, times the coverage. */
  readonly shade: Float32Array;
}

/** From the camera's upper left, in its own frame. */
const LIGHT: Vector3 = [-0.36, -0.6, -0.71];

function shadeTriangle({ positions, triangles }: Mesh, triangle: number, r: readonly number[], light: Vector3): number {
  const [a, b, c] = [3 * triangles[3 * triangle], 3 * triangles[3 * triangle + 1], 3 * triangles[3 * triangle + 2]];
  const u = [positions[b] - positions[a], positions[b + 1] - positions[a + 1], positions[b + 2] - positions[a + 2]];
  const v = [positions[c] - positions[a], positions[c + 1] - positions[a + 1], positions[c + 2] - positions[a + 2]];
  const normal = [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
  const along = (row: number): number => r[row] * normal[0] + r[row + 1] * normal[1] + r[row + 2] * normal[2];
  const [x, y, z] = [along(0), along(3), along(6)];
  // Files wind their triangles either way, so the side that shows is taken as the outside.
  const lit =
    ((z > 0 ? -1 : 1) * (x * light[0] + y * light[1] + z * light[2])) / (Math.sqrt(x * x + y * y + z * z) || 1);
  return 0.3 + 0.75 * Math.max(0, lit);
}

/** For a mesh from `orientMesh`. `light` is the unit vector towards the light, in the camera's frame. */
export function createMeshPainter(mesh: Mesh): (view: ObjectView, size: Size, light?: Vector3) => Painting {
  const rasteriser = createRasteriser(mesh);
  return (view, { width, height }, light = LIGHT) => {
    // Rendered at twice the size and averaged.
    const doubled: ObjectView = {
      ...view,
      centre: [2 * view.centre[0], 2 * view.centre[1]],
      radiusPixels: 2 * view.radiusPixels,
    };
    const camera = viewCamera(doubled, { width: 2 * width, height: 2 * height });
    const { triangles } = rasteriser.render(camera);
    const shades = new Float32Array(mesh.triangles.length / 3);
    const coverage = new Float32Array(width * height);
    const shade = new Float32Array(width * height);
    for (let y = 0, pixel = 0; y < 2 * height; y++) {
      for (let x = 0; x < 2 * width; x++, pixel++) {
        const triangle = triangles[pixel];
        if (triangle < 0) continue;
        shades[triangle] ||= shadeTriangle(mesh, triangle, camera.pose.rotation, light);
        coverage[(y >> 1) * width + (x >> 1)] += 1 / 4;
        shade[(y >> 1) * width + (x >> 1)] += shades[triangle] / 4;
      }
    }
    return { width, height, coverage, shade };
  };
}
