import type { Matrix3, Mesh, PosedCamera, Vector3 } from '@viewsphere/core';
import { cross3, dot3, unit3 } from '@viewsphere/core/internal';
import { createRasteriser } from '@viewsphere/kernels';
import type { SimpleMesh } from '../simplify-mesh.ts';
import type { ColourReader } from './surface-colours.ts';

/** A square picture of a mesh of radius 1. Each array but `pixels` has its values for every pixel, row by row. */
export interface RenderedView {
  readonly side: number;
  readonly camera: PosedCamera;
  /** The pixels that show the mesh. None is within `MARGIN` of the picture's edge. */
  readonly pixels: Int32Array;
  /** -1 off the mesh. */
  readonly triangles: Int32Array;
  /** In the mesh's frame; NaN off it. */
  readonly points: Float32Array;
  /** In the mesh's frame, on the side that faces the camera. */
  readonly normals: Float32Array;
  /** Red, green, blue, and 255 where the mesh has a colour. Absent for a plain mesh. */
  readonly colours?: Uint8Array;
}

/** Between the distances of a part in the hand and one across a table. */
const DISTANCE_RADII = 7;
export const MARGIN = 4;
/** A triangle no longer than this many pixels is given one colour, which is read once. */
const FLAT_PIXELS = 4;

/** The rotation of a camera that looks at the origin from a direction. Its roll is arbitrary. */
export function lookFrom([x, y, z]: Vector3): Matrix3 {
  const forward: Vector3 = [-x, -y, -z];
  const right = unit3(cross3(forward, Math.abs(y) < 0.999 ? [0, 1, 0] : [0, 0, -y]));
  return [...right, ...cross3(forward, right), ...forward];
}

/** Evenly spread directions: a Fibonacci spiral. */
export function spreadDirections(count: number): Vector3[] {
  return Array.from({ length: count }, (_, index) => {
    const height = 1 - (2 * index + 1) / count;
    const [across, turn] = [Math.sqrt(1 - height * height), index * Math.PI * (3 - Math.sqrt(5))];
    return [across * Math.sin(turn), height, across * Math.cos(turn)];
  });
}

/** For each triangle, its normal and then its longest side. */
function measureFaces({ positions: p, triangles }: Mesh): Float32Array {
  const faces = new Float32Array((4 * triangles.length) / 3);
  for (let i = 0; i < triangles.length; i += 3) {
    const [ab, bc, ca] = [0, 1, 2].map((k): Vector3 => {
      const [from, to] = [3 * triangles[i + k], 3 * triangles[i + ((k + 1) % 3)]];
      return [p[to] - p[from], p[to + 1] - p[from + 1], p[to + 2] - p[from + 2]];
    });
    const longest = Math.sqrt(Math.max(dot3(ab, ab), dot3(bc, bc), dot3(ca, ca)));
    faces.set([...unit3(cross3(ab, bc)).map((value) => value || 0), longest], (4 * i) / 3);
  }
  return faces;
}

export type ViewRenderer = (rotation: Matrix3, side: number, pivot?: Vector3) => RenderedView;

/** The camera looks at `pivot`, which is the origin unless given, and the whole mesh is in view. */
export function createViewRenderer(mesh: SimpleMesh, readColour?: ColourReader): ViewRenderer {
  const rasteriser = createRasteriser(mesh);
  const faces = measureFaces(mesh);
  const faceColours = new Uint32Array(mesh.triangles.length / 3);
  const point = new Float32Array(3);
  return (r, side, pivot = [0, 0, 0]) => {
    const reach = 1 + Math.hypot(...pivot);
    const shift = (row: number): number => -(r[row] * pivot[0] + r[row + 1] * pivot[1] + r[row + 2] * pivot[2]);
    const camera: PosedCamera = {
      focalPixels: ((side / 2 - MARGIN) * Math.sqrt(DISTANCE_RADII ** 2 - reach ** 2)) / reach,
      centre: [side / 2, side / 2],
      pose: { rotation: r, translation: [shift(0), shift(3), shift(6) + DISTANCE_RADII] },
    };
    const { triangles, points } = rasteriser.render({ ...camera, width: side, height: side });
    const [eyeX, eyeY, eyeZ] = pivot.map((value, axis) => value - DISTANCE_RADII * r[6 + axis]);
    const pixels = new Int32Array(triangles.length);
    const normals = new Float32Array(points.length);
    const colours = readColour && new Uint8Array(4 * triangles.length);
    const wholeColours = colours && new Uint32Array(colours.buffer);
    const flatLength = (FLAT_PIXELS * DISTANCE_RADII) / camera.focalPixels;
    let count = 0;
    for (let pixel = 0, at = 0; pixel < triangles.length; pixel++, at += 3) {
      const triangle = triangles[pixel];
      if (triangle < 0) continue;
      pixels[count++] = pixel;
      const x = faces[4 * triangle];
      const y = faces[4 * triangle + 1];
      const z = faces[4 * triangle + 2];
      // Files wind their triangles either way, so the side that shows is taken as the outside.
      const sign = x * (eyeX - points[at]) + y * (eyeY - points[at + 1]) + z * (eyeZ - points[at + 2]) < 0 ? -1 : 1;
      normals[at] = sign * x;
      normals[at + 1] = sign * y;
      normals[at + 2] = sign * z;
      if (!colours || !wholeColours) continue;
      const isFlat = faces[4 * triangle + 3] < flatLength;
      if (isFlat && faceColours[triangle] !== 0) {
        wholeColours[pixel] = faceColours[triangle];
        continue;
      }
      for (let axis = 0; axis < 3; axis++) point[axis] = points[at + axis];
      if (readColour(mesh.sources ? mesh.sources[triangle] : triangle, point, colours, 4 * pixel))
        colours[4 * pixel + 3] = 255;
      if (isFlat) faceColours[triangle] = wholeColours[pixel];
    }
    return { side, camera, pixels: pixels.subarray(0, count), triangles, points, normals, colours };
  };
}

/** The distance of a pixel's point along the camera's axis, from the origin. */
export function depthAt({ points, camera }: RenderedView, pixel: number): number {
  const r = camera.pose.rotation;
  return r[6] * points[3 * pixel] + r[7] * points[3 * pixel + 1] + r[8] * points[3 * pixel + 2];
}
