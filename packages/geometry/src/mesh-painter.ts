import type { Matrix3, Mesh, ObjectView, Size, Vector3 } from '@viewsphere/core';
import { addScaled3, cross3, dot3, transformVector } from '@viewsphere/core/internal';
import { createRasteriser, type Surface } from '@viewsphere/kernels';
import { viewCamera } from './view-camera.ts';

/** A shaded picture with smooth edges. */
export interface Painting extends Size {
  /** The share of each pixel that the mesh covers. */
  readonly coverage: Float32Array;
  /** How brightly the covered share is lit, from 0.3 to 1.05, times the coverage. */
  readonly shade: Float32Array;
  /** What was seen, at twice the size. */
  readonly surface: Surface;
}

/** From the camera's upper left, in its own frame. */
const LIGHT: Vector3 = [-0.36, -0.6, -0.71];

function shadeTriangle({ positions, triangles }: Mesh, triangle: number, r: Matrix3, light: Vector3): number {
  const [a, b, c] = [3 * triangles[3 * triangle], 3 * triangles[3 * triangle + 1], 3 * triangles[3 * triangle + 2]];
  const corner = (at: number): Vector3 => [positions[at], positions[at + 1], positions[at + 2]];
  const side = (to: number): Vector3 => addScaled3(corner(to), corner(a), -1);
  const normal = transformVector(r, cross3(side(b), side(c)));
  // Files wind their triangles either way, so the side that shows is taken as the outside.
  const lit = ((normal[2] > 0 ? -1 : 1) * dot3(normal, light)) / (Math.sqrt(dot3(normal, normal)) || 1);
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
    const surface = rasteriser.render(camera);
    const { triangles } = surface;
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
    return { width, height, coverage, shade, surface };
  };
}
