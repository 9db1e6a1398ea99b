import { isFloat32Array } from './checks.ts';
import { InputError } from './errors.ts';
import type { Image } from './image.ts';
import { countVectors } from './vectors.ts';

/** What some of a mesh's triangles look like. With a texture, the surface's colour is the product of the two. */
export interface MeshMaterial {
  /** sRGB, from 0 to 255. Absent where the file states none. */
  readonly colour?: readonly [red: number, green: number, blue: number];
  readonly texture?: Image;
}

/** A triangle mesh: x, y, z for each vertex, and three vertex indices for each triangle. The rest is its appearance. */
export interface Mesh {
  readonly positions: Float32Array;
  readonly triangles: Uint32Array;
  /** Red, green and blue for each vertex, in sRGB. */
  readonly colours?: Uint8Array;
  /**
   * u and v for each entry of `triangles`, so that a seam splits no vertex. (0, 0) is the texture's top left corner and
   * (1, 1) its bottom right. Beyond them it repeats.
   */
  readonly textureCoordinates?: Float32Array;
  readonly materials?: readonly MeshMaterial[];
  /** For each triangle, its index in `materials`. Without it, all have the first. */
  readonly triangleMaterials?: Uint32Array;
}

export type Axis = 'x' | 'y' | 'z' | '-x' | '-y' | '-z';

/** Which of a mesh file's axes point up and to the front. glTF defines them as `y` and `z`. */
export interface MeshAxes {
  readonly up: Axis;
  readonly front: Axis;
}

export const GLTF_AXES: MeshAxes = { up: 'y', front: 'z' };

export function checkMesh({ positions, triangles }: Mesh): void {
  if (!isFloat32Array(positions) || triangles?.[Symbol.toStringTag] !== 'Uint32Array') {
    throw new InputError('a mesh needs positions in a Float32Array and triangles in a Uint32Array');
  }
  const vertexCount = countVectors('the list of vertices', positions, 3);
  if (triangles.length % 3 !== 0) throw new InputError(`${triangles.length} corners are not a multiple of 3`);
  if (triangles.length === 0) throw new InputError('the mesh has no triangles');
  for (let i = 0; i < triangles.length; i++) {
    if (triangles[i] >= vertexCount)
      throw new InputError(`a triangle uses vertex ${triangles[i]}, and the mesh has ${vertexCount}`);
  }
}
