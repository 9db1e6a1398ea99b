import { isFloat32Array } from './checks.ts';
import { InputError } from './errors.ts';
import { countVectors } from './vectors.ts';
/** A triangle mesh: x, y, z for each vertex, and three vertex indices for each triangle. */
export interface Mesh {
  readonly positions: Float32Array;
  readonly triangles: Uint32Array;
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
